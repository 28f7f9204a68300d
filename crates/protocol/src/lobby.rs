//! What everyone at a table knows of it, apart from its game.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Character, Level, Seat, SeatSet, Setup};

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
    /// One is dealt at the start of a game, if none is chosen.
    pub character: Option<Character>,
}

impl Plan {
    /// With rivals of one level, and no hints.
    pub fn new(setup: Setup, level: Level) -> Self {
        let rivals = [Rival { level, character: None }; _];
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
    /// By which a device that was away can tell that this is another game.
    pub games_begun: u32,
    /// One for each seat.
    pub chairs: Vec<Chair>,
    /// The devices that have no seat.
    pub watchers: usize,
    pub own_seat: Option<Seat>,
    /// Whether the table was opened with this device's key.
    pub is_organiser: bool,
}

impl Lobby {
    pub fn chair(&self, seat: Seat) -> Option<&Chair> {
        self.chairs.get(seat.index())
    }

    fn seats_where(&self, holds: impl Fn(&Chair) -> bool) -> SeatSet {
        self.plan.setup.seats().filter(|seat| self.chair(seat).is_some_and(&holds))
    }

    /// The seats whose people play them themselves.
    pub fn at_play(&self) -> SeatSet {
        self.seats_where(|chair| matches!(chair, Chair::Person { has_stand_in: false, .. }))
    }

    pub fn with_stand_ins(&self) -> SeatSet {
        self.seats_where(|chair| matches!(chair, Chair::Person { has_stand_in: true, .. }))
    }

    /// The seats whose people have no device at the table.
    pub fn away(&self) -> SeatSet {
        self.seats_where(|chair| matches!(chair, Chair::Person { is_present: false, .. }))
    }

    /// Those that a newcomer could take now.
    pub fn free_seats(&self) -> SeatSet {
        let free = if self.phase == Phase::Playing { Chair::Vacant } else { Chair::Rival };
        self.seats_where(|chair| *chair == free)
    }

    /// Whether this device does more than watch.
    pub fn has_a_say(&self) -> bool {
        self.own_seat.is_some() || self.is_organiser
    }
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

impl Chair {
    pub fn name(&self) -> Option<&str> {
        if let Self::Person { name, .. } = self { Some(name) } else { None }
    }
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
