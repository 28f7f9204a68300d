//! Games in storage: the autosave, the shelf, export and import. `docs/saves.md` has the whole.

mod autosave;
mod bundle;
mod catalogue;
pub(super) mod claim;
pub(super) mod file;
mod jobs;
mod missed_wins;
mod old_places;
mod opening;
mod shelf;
#[cfg(test)]
mod tests;
mod transfer;
mod tries;
mod upgrade;
mod whereabouts;

use bevy::prelude::*;

pub use autosave::Autosave;
pub use catalogue::{Page, SavedGame, ShelfEntry};
pub use claim::Keeping;

pub use file::{SaveFile, read_save};
pub use missed_wins::{FoundPuzzle, MissedWins};
pub use opening::Unattended;
pub(super) use shelf::KeptFromTable;
pub use shelf::{NeverSaved, Shelf, ShelfIntent};
pub use tries::{Tries, TryAt};
pub use whereabouts::Whereabouts;

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, shelf::plugin, missed_wins::plugin, whereabouts::plugin));
}
