//! The match, from both its sides. Nothing here draws.
//!
//! - `screen/` knows only updates. It turns an [`Intent`] into commands, and updates into the [`Sight`].
//! - `hosting/` runs the host in this process. Nothing outside `play` can name what it holds.
//! - `joining/` stands in its place at a table on a server.
//! - `saving/` keeps matches on the shelf.
//!
//! Commands and updates pass between them only as the messages of `wire.rs`.

mod go;
mod hosting;
mod intent;
mod joining;
mod record;
mod saving;
mod screen;
mod states;
mod wire;

use bevy::prelude::*;

pub use go::{Go, daily_recipe, fresh_seed, with_a_cast};
pub use hosting::{HostFacts, StandIn, host_of, whole_log};
pub use intent::Intent;
pub use joining::{Reach, Visit, awaits_server};
pub use saving::{
    Autosave, FoundPuzzle, Keeping, MissedWins, NeverSaved, Page, SaveFile, SavedGame, Shelf,
    ShelfEntry, ShelfIntent, Tries, TryAt, Unattended, Whereabouts, read_save,
};
pub use screen::{LogLine, Shown, Sight};
pub use states::{Screen, TableIsSet, TableState, exists_at_table};
pub use wire::Received;

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_message::<Go>();
    app.add_plugins((
        states::plugin,
        wire::plugin,
        hosting::plugin,
        joining::plugin,
        screen::plugin,
        saving::plugin,
    ));
}
