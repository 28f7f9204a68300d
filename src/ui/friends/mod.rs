//! All that is seen of a table on a server, apart from its game.

mod chairs;
mod chat;
mod invitation;
mod lobby;
mod reach;
mod way_in;

use bevy::prelude::App;

pub use chat::{chat_field, chat_lines};
pub use invitation::{CODE, to_scan};

pub fn plugin(app: &mut App) {
    app.add_plugins((way_in::plugin, lobby::plugin, invitation::plugin, reach::plugin));
}
