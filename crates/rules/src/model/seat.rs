//! The players and the two sides of a challenge.

use std::ops::{Index, IndexMut};

named! {
    /// A player, by colour. Seats go clockwise in this order.
    pub enum Seat as "colour" {
        /// The first seat.
        Red = "red",
        /// The second.
        Blue = "blue",
        /// The third.
        Yellow = "yellow",
        /// The fourth.
        Purple = "purple",
        /// The fifth.
        Cyan = "cyan",
        /// The sixth.
        Orange = "orange",
    }
}

named! {
    /// One of the two sides of a challenge.
    pub enum Side as "side" {
        /// The side that attacks.
        Offense = "offense",
        /// The side that is attacked.
        Defense = "defense",
    }
}

bit_set! {
    /// A set of seats.
    pub struct SeatSet(u8) of Seat::ALL.len(), Seat, |index| Seat::ALL[index]
}

impl Seat {
    /// The next seat clockwise at a table of `players`.
    #[must_use]
    pub fn left(self, players: u8) -> Seat {
        let next = self.index() + 1;
        if next < usize::from(players).min(Seat::ALL.len()) { Seat::ALL[next] } else { Seat::Red }
    }
}

impl Side {
    /// The opposing side.
    #[must_use]
    pub fn other(self) -> Side {
        match self {
            Side::Offense => Side::Defense,
            Side::Defense => Side::Offense,
        }
    }
}

macro_rules! index_arrays_by {
    ($ty:ty, $len:literal) => {
        impl<T> Index<$ty> for [T; $len] {
            type Output = T;

            fn index(&self, key: $ty) -> &T {
                &self[key as usize]
            }
        }

        impl<T> IndexMut<$ty> for [T; $len] {
            fn index_mut(&mut self, key: $ty) -> &mut T {
                &mut self[key as usize]
            }
        }
    };
}

index_arrays_by!(Seat, 6);
index_arrays_by!(Side, 2);

impl SeatSet {
    /// The members of these groups, one group after the other.
    pub(crate) fn in_turn(groups: [SeatSet; 4]) -> impl Iterator<Item = Seat> {
        // A byte for each group, so that one scan for the lowest bit finds the next seat.
        let mut bits = u32::from_le_bytes(groups.map(|group| group.0[0]));
        std::iter::from_fn(move || {
            let seat = (bits != 0).then(|| Seat::ALL[bits.trailing_zeros() as usize % 8])?;
            bits &= bits - 1;
            Some(seat)
        })
    }

    /// The witnesses of what is done in the open.
    pub const EVERYONE: Self = Self::first_few(Seat::ALL.len());
}
