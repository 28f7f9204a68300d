//! A match as it is kept: the game, its history and the table's notes.

mod history;
mod notes;
mod result;

pub(crate) use history::{Decider, Match, Mode, Move, is_same_question, is_window};
pub(crate) use notes::{Bookmark, Notebook, TipGiven};
pub use notes::{Library, SavedMatch, TableNotes};
pub use result::MatchResult;
