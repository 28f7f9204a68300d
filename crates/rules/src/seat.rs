//! The players and the two sides of a challenge.

use std::ops::{Index, IndexMut};

named! {
    /// A player, by colour. Seats go clockwise in this order.
    pub enum Seat as "colour" {
        Red = "red", Blue = "blue", Yellow = "yellow", Purple = "purple", Cyan = "cyan", Orange = "orange",
    }
}

named! {
    pub enum Side as "side" { Offense = "offense", Defense = "defense" }
}

bit_set! {
    pub struct SeatSet(u8) of Seat, |index| Seat::ALL[index]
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
