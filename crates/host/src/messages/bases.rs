//! Who has gained or lost which base, and why.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Seat, SeatSet, Source, Zone};

/// What an event means for the race.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BaseNews {
    Changed(Vec<BaseChange>),
    Recap(Recap),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BaseChange {
    pub seat: Seat,
    pub planet: Zone,
    pub is_gained: bool,
    pub cause: Option<BaseCause>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BaseCause {
    /// The challenge for that planet was won or lost.
    Challenge,
    Deal,
    NoDeal,
    LastTokenSent,
    /// This player has used this.
    Effect(Seat, Source),
}

/// At the end of a challenge: how things stand against the end of the last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recap {
    pub changes: Vec<BaseChange>,
    /// Those who have come within one base of the win.
    pub match_point: SeatSet,
}
