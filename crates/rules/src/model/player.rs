//! Who sits in a seat.

use serde::{Deserialize, Serialize};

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

/// A person or a computer player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What the table calls it.
    pub name: String,
    /// A person, if there is no level.
    pub ai: Option<Level>,
}
