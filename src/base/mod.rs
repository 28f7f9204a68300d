//! What knows nothing of a match: the platform, storage, sockets, settings, progress, the theme,
//! art and the input map.

mod art;
mod canvas;
mod former_campaign;
pub mod input;
pub mod kept;
pub mod known_tables;
mod notice;
mod pace;
pub mod platform;
pub mod progress;
pub mod settings;
pub mod socket;
pub mod store;
pub mod theme;

use bevy::prelude::*;

pub use art::{Art, ship_picture};
pub use canvas::{Canvas, Form};
pub use known_tables::{KnownTables, KnownTablesChange};
pub use notice::Notice;
pub use pace::{Pace, SpeedFlag, TableSpeed};
pub use progress::{Progress, ProgressChange};
pub use settings::{Settings, SettingsChange};
pub use store::Store;

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>();
    app.add_plugins((settings::plugin, kept::plugin::<Progress>, kept::plugin::<KnownTables>));
    app.add_plugins((pace::plugin, canvas::plugin, art::plugin, input::plugin));
}

/// The parts of a frame. `lib.rs` puts them in order, and says what each does.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Input,
    Play,
    Arrange,
    React,
    Animate,
    Save,
}
