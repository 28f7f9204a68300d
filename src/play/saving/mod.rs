//! Games in storage: the autosave, the shelf, export and import.

mod autosave;
mod file;
mod shelf;
mod transfer;

use bevy::prelude::*;

pub use autosave::Autosave;
pub use file::{TableNotes, read_save};
pub use shelf::{SavedGame, Shelf, ShelfIntent};

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, shelf::plugin, transfer::plugin));
}
