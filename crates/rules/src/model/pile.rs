//! The places where a card can be.

use serde::{Deserialize, Serialize};

use crate::model::Seat;

/// Every card is in exactly one pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Pile {
    /// The cards to draw from.
    Deck,
    /// The used cards, face up.
    Discards,
    /// Face up and in use.
    Table,
    /// Not part of this game for now.
    Box,
    /// A player's hand.
    Hand(Seat),
    /// A player's second hand.
    Hoard(Seat) = 10,
    /// Out of reach until the challenge ends.
    Aside(Seat) = 16,
    /// Played by this player, and not yet revealed.
    FaceDown(Seat) = 22,
}

impl Pile {
    pub(crate) const COUNT: usize = 4 + 4 * 6;

    pub(crate) fn all() -> impl Iterator<Item = Pile> {
        let of_seats =
            [Pile::Hand, Pile::Hoard, Pile::Aside, Pile::FaceDown].map(|pile| Seat::ALL.map(pile));
        [Pile::Deck, Pile::Discards, Pile::Table, Pile::Box]
            .into_iter()
            .chain(of_seats.into_iter().flatten())
    }

    pub(crate) fn index(self) -> usize {
        // The match compiles to the tag itself.
        let first = match self {
            Pile::Deck => 0,
            Pile::Discards => 1,
            Pile::Table => 2,
            Pile::Box => 3,
            Pile::Hand(_) => 4,
            Pile::Hoard(_) => 10,
            Pile::Aside(_) => 16,
            Pile::FaceDown(_) => 22,
        };
        first + self.owner().map_or(0, Seat::index)
    }

    /// The player whose pile it is.
    pub fn owner(self) -> Option<Seat> {
        match self {
            Pile::Hand(seat) | Pile::Hoard(seat) | Pile::Aside(seat) | Pile::FaceDown(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }
}
