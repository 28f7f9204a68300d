//! The screen's side. All that it knows of a match has come as updates.

mod commands;
mod curtain;
mod pads;
mod playback;
mod sight;
mod stream;
mod table_state;

use bevy::prelude::*;

pub use playback::Shown;
pub use sight::Sight;
pub use stream::LogLine;

pub fn plugin(app: &mut App) {
    app.add_plugins((playback::plugin, commands::plugin, table_state::plugin, pads::plugin));
}
