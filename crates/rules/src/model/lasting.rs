//! What a power keeps from one challenge to the next.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, Seat};

/// What it means is up to the alien that keeps it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasting {
    /// Something that it counts.
    Count(u8),
    /// A player whom it has named.
    Seat(Seat),
    /// A further power that it has taken on, which works for as long as its own does.
    Form(Alien),
}

impl Lasting {
    /// The number, if it is one.
    pub fn count(self) -> Option<u8> {
        if let Lasting::Count(count) = self { Some(count) } else { None }
    }

    /// The player, if it is one.
    pub fn seat(self) -> Option<Seat> {
        if let Lasting::Seat(seat) = self { Some(seat) } else { None }
    }

    /// The power, if it is one.
    pub fn form(self) -> Option<Alien> {
        if let Lasting::Form(alien) = self { Some(alien) } else { None }
    }
}
