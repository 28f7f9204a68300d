//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::model::Seat;

named! {
    /// How well a computer player plays.
    pub enum Level as "AI level" {
        /// Takes any legal action.
        Random = "random",
        /// Plays as a beginner does.
        Easy = "easy",
        /// Follows rules of thumb.
        Normal = "normal",
        /// Searches.
        Hard = "hard",
    }
}

named! {
    /// What makes one computer player unlike another of its level, where the odds leave room.
    pub enum Temperament as "temperament" {
        /// Invites freely, and stands by those who have helped it.
        Loyal = "loyal",
        /// Would rather attack.
        Bold = "bold",
        /// Shares no base that it need not, and drives a hard bargain.
        Grasping = "grasping",
        /// Would rather keep its tokens.
        Wary = "wary",
    }
}

impl Temperament {
    /// Where nobody has chosen, the temperaments go round the table.
    pub fn usual_at(seat: Seat) -> Self {
        Self::ALL[seat.index() % Self::ALL.len()]
    }
}

/// A person or a computer player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What the table calls it.
    pub name: String,
    /// A person, if there is no level.
    pub ai: Option<Level>,
    /// How the computer plays this seat, whenever it does.
    pub temperament: Temperament,
}

impl Player {
    /// The most letters of a name that a table shows.
    pub const LONGEST_NAME: usize = 14;

    /// With the temperament that is usual at `seat`.
    pub fn at(seat: Seat, name: String, ai: Option<Level>) -> Self {
        Self { name, ai, temperament: Temperament::usual_at(seat) }
    }
}
