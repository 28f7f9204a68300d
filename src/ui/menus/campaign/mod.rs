//! The campaign: its map, each chapter's story, each mission's brief, and the puzzles from the
//! player's own games.

mod brief;
mod chapter;
mod missed_wins;
mod region;
mod scenery;
mod star_map;

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((star_map::plugin, chapter::plugin, brief::plugin, missed_wins::plugin));
}
