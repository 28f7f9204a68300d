//! The host of a match. It has no engine, no I/O and no clock.
//!
//! ```text
//!            commands: answer, say, undo, hold, hint
//!  screen  ───────────────────────────────────────────▶  host
//!          ◀───────────────────────────────────────────
//!            updates: an event, and the table as that viewer may know it
//! ```
//!
//! Whoever runs a [`Host`] does four things, again and again: hands it [`Command`]s, tells it how
//! much time has passed, works on its [`Thought`]s, and takes [`Update`]s from one [`Feed`] for each
//! [`Viewer`].
//!
//! It exists for the game, and is no interface for other programs.

mod feed;

mod host;
mod lesson;
mod messages;
mod pacing;
mod people;
mod record;
mod rehearsal;
mod review;
mod thought;

pub use feed::Feed;
pub use host::{Host, Tick};
pub use lesson::{Lesson, LessonTip};
pub use messages::*;
pub use pacing::seconds;
pub use record::{Library, MatchResult, SavedMatch, TableNotes};
pub use rehearsal::{ending_by_the_hints, ending_by_the_solution};
pub use review::{MissedWin, missed_wins, puzzle_name};
pub use thought::{Conclusion, Effort, Thought, Ticket};
