//! A visit to a table on a server, whose host is there and not in this process.
//!
//! ```text
//!  screen ── carrier.rs ── connection.rs ── socket ── server
//!                               │
//!                            visit.rs ── lobby, chat and "reconnecting"
//! ```

mod carrier;
mod connection;
mod heartbeat;
mod remembering;
mod replay;
mod travel;
mod visit;

use bevy::prelude::*;

pub use connection::awaits_server;
pub use visit::{Reach, Visit};

use super::states::{Screen, Setting};
use super::wire::Exchange;
use crate::base::Stage;

pub fn plugin(app: &mut App) {
    app.add_message::<carrier::Heard>().add_plugins(travel::plugin);
    let is_on_screen = resource_exists::<travel::OnScreen>;
    app.add_systems(
        OnEnter(Screen::Table),
        carrier::carry_whole_table.in_set(Setting::Host).run_if(is_on_screen),
    );
    let inward = (
        carrier::listen,
        carrier::carry_updates,
        carrier::carry_notices,
        replay::keep_replay,
        remembering::put_table_in_address,
        (travel::follow_table, remembering::remember_table)
            .run_if(resource_exists_and_changed::<Visit>),
    );
    let outward = (carrier::carry_commands.run_if(is_on_screen), replay::say_it_is_shelved);
    app.add_systems(
        Update,
        (inward.chain().before(Exchange::Send), outward.chain().after(Exchange::Send))
            .in_set(Stage::Play)
            .run_if(resource_exists::<Visit>),
    );
    // In the frame of the press, since a change of screen drops the intents that are unread.
    app.add_systems(Last, carrier::carry_requests.run_if(resource_exists::<Visit>));
}
