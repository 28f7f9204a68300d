//! What everyone at a table knows of it, apart from its game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use warpfall_rules::{Level, Seat, Setup, Temperament};

use crate::names::TableCode;

/// What the person who opens a table chooses.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Its seed counts for nothing: the server draws one for each game, and tells nobody.
    pub setup: Setup,
    /// Who plays each seat, unless a person takes it.
    pub rivals: [Rival; 6],
    pub allows_hints: bool,
    /// Of animation; 0 is none.
    pub speed: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    pub level: Level,
    pub temperament: Temperament,
}

impl Plan {
    /// Those with animation.
    pub const SPEEDS: RangeInclusive<f32> = 0.5..=4.0;

    /// With rivals of one level, and no hints.
    pub fn new(setup: Setup, level: Level) -> Self {
        let rivals =
            Seat::ALL.map(|seat| Rival { level, temperament: Temperament::usual_at(seat) });
        Self { setup, rivals, allows_hints: false, speed: 1.0 }
    }
}

/// As one device is told it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub code: TableCode,
    /// Where others in the room reach a server that was started for them.
    pub room_address: Option<String>,
    pub plan: Plan,
    pub phase: Phase,
    /// One for each seat.
    pub chairs: Vec<Chair>,
    /// The devices that have no seat.
    pub watchers: usize,
    pub own_seat: Option<Seat>,
    /// Whether the table was opened with this device's key.
    pub is_organiser: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Gathering,
    Playing,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chair {
    /// The plan's. Until a game begins, a person can take its place.
    Rival,
    Person {
        name: String,
        is_present: bool,
        has_stand_in: bool,
    },
    /// Its person was removed from the game. An AI plays it until someone sits down.
    Vacant,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    pub seat: Seat,
    /// As it was when the line was said.
    pub name: String,
    pub text: String,
}

impl ChatLine {
    /// In letters.
    pub const LONGEST: usize = 200;
}
