//! What a turn remembers.

use serde::{Deserialize, Serialize};

use crate::model::{Seat, SeatSet};

/// Whether the offense makes another challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Again {
    No,
    May,
    Will,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub offense: Seat,
    pub challenges: u8,
    pub again: Again,
    /// The seats that have challenged out of turn. Each may once, so that no chain is endless.
    pub out_of_turn: SeatSet,
    /// The offense draws a card before each further challenge.
    pub draws: bool,
    /// The seat that is drawing a new hand keeps its old one.
    pub keeps_hand: bool,
}

impl Turn {
    pub fn of(offense: Seat) -> Self {
        Self {
            offense,
            challenges: 0,
            again: Again::No,
            out_of_turn: SeatSet::EMPTY,
            draws: false,
            keeps_hand: false,
        }
    }
}
