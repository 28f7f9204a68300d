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

/// Declares a set of `$item`, which has an `index`; `$at` is its inverse.
macro_rules! bit_set {
    ($(#[$meta:meta])* $vis:vis struct $set:ident($bits:ty) of $item:ty, $at:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Default, serde::Serialize, serde::Deserialize)]
        #[serde(from = "Vec<_Item>", into = "Vec<_Item>")]
        $vis struct $set(pub(crate) $bits);

        type _Item = $item;

        #[allow(dead_code, reason = "a private set may not need every method")]
        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);

            /// The first `count` values there are.
            pub(crate) const fn first_few(count: usize) -> Self {
                Self((1 << count) - 1)
            }

            /// Those that come before `item`.
            pub(crate) const fn before(item: $item) -> Self {
                Self::first_few(item.index())
            }

            /// For a small `count`, cheaper than `len` where no instruction counts bits.
            pub(crate) fn has_at_least(self, count: usize) -> bool {
                (1..count).fold(self.0, |bits, _| bits & bits.wrapping_sub(1)) != 0
            }

            pub(crate) const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// `item` alone if `wanted`, without a branch.
            pub(crate) fn of_if(item: $item, wanted: bool) -> Self {
                Self(<$bits>::from(wanted) << item.index())
            }

            /// The set of one member.
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// Whether `item` is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            /// The set with `item` added.
            #[must_use]
            pub const fn with(self, item: $item) -> Self {
                Self(self.0 | Self::of(item).0)
            }

            /// The set with `item` left out.
            #[must_use]
            pub const fn without(self, item: $item) -> Self {
                Self(self.0 & !Self::of(item).0)
            }

            /// Whether it has no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether it has a member.
            pub const fn any(self) -> bool {
                self.0 != 0
            }

            /// How many members it has.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The member that comes first.
            pub fn first(self) -> Option<$item> {
                self.any().then(|| $at(self.0.trailing_zeros() as usize))
            }

            /// The members, in order.
            pub fn iter(self) -> Members {
                Members(self)
            }

            /// The members that `keep` accepts.
            #[must_use]
            pub fn filter(self, mut keep: impl FnMut($item) -> bool) -> Self {
                self.iter().filter(|&item| keep(item)).collect()
            }

            /// One member, chosen at random.
            pub fn random(self, dice: &mut $crate::Dice) -> Option<$item> {
                self.nth(dice.below(self.len()))
            }

            fn nth(self, mut skip: usize) -> Option<$item> {
                let mut rest = self.0;
                // Whole bytes first, as a deck is long.
                for (index, byte) in self.0.to_le_bytes().into_iter().enumerate() {
                    let members = $crate::model::sets::MEMBERS[usize::from(byte)].into();
                    if skip < members {
                        break;
                    }
                    (skip, rest) = (skip - members, rest & !(0xff << (8 * index)));
                }
                (0..skip).for_each(|_| rest &= rest.wrapping_sub(1));
                Self(rest).first()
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

            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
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

        bit_set!(@op $set, BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!(@op $set, BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!(@op $set, Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    (@op $set:ident, $op:ident $call:ident, $assign:ident $assign_call:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;

            fn $call(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            fn $assign_call(&mut self, other: Self) {
                *self = std::ops::$op::$call(*self, other);
            }
        }
    };
}
