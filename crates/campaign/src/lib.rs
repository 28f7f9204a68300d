//! Games that somebody else has set up: the campaign's missions, the daily game, and game codes.
//!
//! It exists for the game and the lab, and is no interface for other programs.

mod attempt;
mod chapters;
mod coaching;
mod code;
mod daily;
mod files;
mod first_choices;
mod idea;
mod mission;
mod pattern;
mod tally;
mod trial;

pub use attempt::{Attempt, Defeat, Ending};
pub use chapters::{Campaign, Chapter, Term};
pub use code::{CodeError, Recipe, short_seed};
pub use files::{
    FileError, PROOFS_FILE, Proofs, read_missions, read_proved_missions, write_proofs,
};
pub use idea::Idea;
pub use mission::{Aim, Condition, MISSED_WIN, Mission, Opponent, Proof, Shortfall};
pub use pattern::AnswerPattern;
pub use tally::{Measure, Tally};
pub use trial::Trial;

/// The seat of whoever plays one of the campaign's missions.
pub const PLAYER: warpfall_rules::Seat = warpfall_rules::Seat::Red;
