//! The host's side: a few systems that run `warpfall_host` in this process.

mod carrier;
pub(super) mod current;
mod opening;
mod probe;
mod record;
mod thinking;

use bevy::prelude::*;

pub use current::HostFacts;
pub use opening::StandIn;
pub use probe::{host_of, whole_log};

use super::states::{Screen, Setting};
use super::wire::Exchange;

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, thinking::plugin));
    let open =
        (opening::open_match, carrier::carry_updates.run_if(resource_exists::<current::Match>));
    app.add_systems(OnEnter(Screen::Table), open.chain().in_set(Setting::Host));
    let frame = (
        carrier::carry_commands,
        carrier::let_time_pass,
        thinking::think,
        record::enter_result,
        carrier::carry_updates,
    );
    app.add_systems(
        Update,
        frame.chain().in_set(Exchange::Host).run_if(resource_exists::<current::Match>),
    );
}
