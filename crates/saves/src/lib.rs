//! A game with its history, the replay of that history, and the file that holds them.
//! `docs/saves.md` has the format.
//!
//! It exists for the game and the lab, and is no interface for other programs.

mod checkpoint;
mod document;
pub mod format_1;
mod replay;
mod save;

pub use document::{Document, SaveError};
pub use replay::{Gap, Played, Replay, Replayed};
pub use save::{Deed, Save};
