//! Bit sets: copied for free, and always walked in the same order.

/// The bits that are set in each byte.
pub(crate) static MEMBERS: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < table.len() {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// An array with `$word` at each `$place`, in a way that a constant allows.
macro_rules! each_word {
    ($place:ident => $word:expr) => {{
        let (mut words, mut $place) = ([0; WORDS], 0);
        while $place < WORDS {
            words[$place] = $word;
            $place += 1;
        }
        words
    }};
}

/// Declares a set of `$item`, of which there are `$count`. Each has an `index`, and `$at` is its
/// inverse. The set takes as many words as it needs, so that content can grow.
macro_rules! bit_set {
    ($(#[$meta:meta])* $vis:vis struct $set:ident($word:ty) of $count:expr, $item:ty, $at:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
        #[serde(from = "Vec<_Item>", into = "Vec<_Item>")]
        $vis struct $set([$word; WORDS]);

        type _Item = $item;
        const WORD_BITS: usize = <$word>::BITS as usize;
        const WORDS: usize = usize::div_ceil($count, WORD_BITS);

        #[allow(dead_code, reason = "a private set may not need every method")]
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self([0; WORDS]);

            /// The first `count` values there are.
            pub(crate) const fn first_few(count: usize) -> Self {
                Self(each_word!(place => match count.saturating_sub(place * WORD_BITS) {
                    bits @ ..WORD_BITS => (1 << bits) - 1,
                    _ => <$word>::MAX,
                }))
            }

            /// The values from the index `start` up to, but without, `end`.
            pub(crate) const fn range(start: usize, end: usize) -> Self {
                Self::first_few(end).difference(Self::first_few(start))
            }

            /// Those that come before `item`.
            pub(crate) const fn before(item: $item) -> Self {
                Self::first_few(item.index())
            }

            /// For a small `count`, cheaper than `len` where no instruction counts bits.
            pub(crate) fn has_at_least(self, count: usize) -> bool {
                (1..count).fold(self, |rest, _| rest.without_first()).any()
            }

            pub(crate) const fn union(self, other: Self) -> Self {
                Self(each_word!(place => self.0[place] | other.0[place]))
            }

            pub(crate) const fn intersection(self, other: Self) -> Self {
                Self(each_word!(place => self.0[place] & other.0[place]))
            }

            pub(crate) const fn difference(self, other: Self) -> Self {
                Self(each_word!(place => self.0[place] & !other.0[place]))
            }

            /// `item` alone if `wanted`, without a branch.
            pub(crate) const fn of_if(item: $item, wanted: bool) -> Self {
                let (mut words, index) = ([0; WORDS], item.index());
                let place = if WORDS == 1 { 0 } else { index / WORD_BITS };
                words[place] = (wanted as $word) << (index % WORD_BITS);
                Self(words)
            }

            /// The set of one member.
            pub const fn of(item: $item) -> Self {
                Self::of_if(item, true)
            }

            /// Whether `item` is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.intersection(Self::of(item)).any()
            }

            /// The set with `item` added.
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                self.union(Self::of(item))
            }

            /// The set with `item` left out.
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                self.difference(Self::of(item))
            }

            /// Whether it has no member.
            pub const fn is_empty(self) -> bool {
                !self.any()
            }

            /// Whether it has a member.
            pub const fn any(self) -> bool {
                let (mut bits, mut place) = (0, 0);
                while place < WORDS {
                    (bits, place) = (bits | self.0[place], place + 1);
                }
                bits != 0
            }

            /// How many members it has.
            pub fn len(self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }

            /// The member that comes first.
            #[inline]
            pub fn first(self) -> Option<$item> {
                let place = self.0.iter().position(|&word| word != 0)?;
                Some($at(place * WORD_BITS + self.0[place].trailing_zeros() as usize))
            }

            #[inline]
            fn without_first(mut self) -> Self {
                let empty_words = self.0[..WORDS - 1].iter().take_while(|&&word| word == 0);
                let word = &mut self.0[empty_words.count()];
                *word &= word.wrapping_sub(1);
                self
            }

            /// The members, in order.
            pub fn iter(self) -> Members {
                Members(self)
            }

            /// The members that `keep` accepts.
            #[must_use]
            #[inline]
            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }

            /// One member, chosen at random.
            pub fn random(self, dice: &mut $crate::Dice) -> Option<$item> {
                self.nth(dice.below(self.len()))
            }

            fn nth(self, mut skip: usize) -> Option<$item> {
                // Whole bytes first, as a deck is long.
                for (place, word) in self.0.into_iter().enumerate() {
                    for (number, byte) in word.to_le_bytes().into_iter().enumerate() {
                        let members = $crate::model::sets::MEMBERS[usize::from(byte)].into();
                        if skip < members {
                            let rest = (0..skip).fold(byte, |rest, _| rest & (rest - 1));
                            let bit = 8 * number + rest.trailing_zeros() as usize;
                            return Some($at(place * WORD_BITS + bit));
                        }
                        skip -= members;
                    }
                }
                None
            }

            /// Up to `count` members, chosen at random.
            #[must_use]
            pub fn sample(self, count: usize, dice: &mut $crate::Dice) -> Self {
                let (mut rest, size) = (self, self.len());
                for drawn in 0..count.min(size) {
                    rest = rest.nth(dice.below(size - drawn)).map_or(rest, |item| rest.without(item));
                }
                self - rest
            }
        }

        /// The members of a set, in order.
        #[derive(Clone)]
        $vis struct Members($set);

        impl Iterator for Members {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0 = self.0.without_first();
                Some(item)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members;

            fn into_iter(self) -> Members {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl From<Vec<$item>> for $set {
            fn from(items: Vec<$item>) -> Self {
                items.into_iter().collect()
            }
        }

        impl From<$set> for Vec<$item> {
            fn from(set: $set) -> Self {
                set.iter().collect()
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, union);
        bit_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, intersection);
        bit_set!(@op $set, Sub sub, SubAssign sub_assign, difference);
    };
    (@op $set:ident, $op:ident $call:ident, $assign:ident $assign_call:ident, $combine:ident) => {
        impl std::ops::$op for $set {
            type Output = Self;

            fn $call(self, other: Self) -> Self {
                self.$combine(other)
            }
        }

        impl std::ops::$assign for $set {
            fn $assign_call(&mut self, other: Self) {
                *self = std::ops::$op::$call(*self, other);
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::Dice;

    bounded! {
        struct Piece < 250
    }

    bit_set! {
        struct Pieces(u64) of Piece::COUNT, Piece, |index| Piece(index as u8)
    }

    #[test]
    fn a_set_of_several_words_does_as_a_plain_set_does() {
        let mut dice = Dice::new(1);
        for size in 0..120 {
            let mut some = || (0..size).map(|_| Piece(dice.below(Piece::COUNT) as u8)).collect();
            let plain: [BTreeSet<Piece>; 2] = [some(), some()];
            let [one, other] = plain.clone().map(Pieces::from_iter);
            assert!((one | other).iter().eq(&plain[0] | &plain[1]));
            assert!((one & other).iter().eq(&plain[0] & &plain[1]));
            assert!((one - other).iter().eq(&plain[0] - &plain[1]));
            assert!((0..=size).map_while(|place| one.nth(place)).eq(plain[0].clone()));
            assert_eq!((one.len(), one.has_at_least(3)), (plain[0].len(), plain[0].len() >= 3));
            assert!(Pieces::range(size, 2 * size).iter().map(Piece::index).eq(size..2 * size));
        }
    }
}
