//! The main menu, the set-up, and the dialogs that open over them or over the table.

mod alien_choice;
mod aliens_in_play;
mod campaign;
mod cards;
mod code;
mod confirm;
mod daily;
mod draft;
mod keys;
mod lessons;
mod library;
mod main_menu;
mod manual;
mod options;
mod pause;
mod presets;
mod record;
mod review;
mod rival_choice;
mod seat;
mod set_up;
mod settings;

mod talk;

use bevy::prelude::*;

pub use code::LONGEST_LINK;
pub use draft::{Draft, NamedByFlags};
pub use set_up::PLAYER_COUNTS;
pub use settings::{SPEEDS, SWITCH};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        main_menu::plugin,
        draft::plugin,
        set_up::plugin,
        alien_choice::plugin,
        rival_choice::plugin,
        aliens_in_play::plugin,
        options::plugin,
        lessons::plugin,
        library::plugin,
    ));
    app.add_plugins((
        manual::plugin,
        settings::plugin,
        keys::plugin,
        pause::plugin,
        review::plugin,
        seat::plugin,
        confirm::plugin,
    ));
    app.add_plugins((
        talk::plugin,
        cards::plugin,
        campaign::plugin,
        daily::plugin,
        record::plugin,
        code::plugin,
    ));
}
