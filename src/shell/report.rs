//! Tells a script who has won.

use bevy::prelude::*;
use warpfall_rules::Seat;

use super::Flags;
use crate::base::platform;
use crate::play::{HostFacts, Sight, TableState};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TableState::Over), report_winners);
}

pub(super) fn report_winners(
    sight: Sight,
    facts: HostFacts,
    flags: Res<Flags>,
    mut exit: MessageWriter<AppExit>,
) {
    // Only its host knows a game's state.
    let fingerprint = facts.fingerprint();
    if fingerprint.is_none() && !sight.is_apart() {
        return;
    }
    let winners: Vec<_> = sight.scene().winners().iter().map(Seat::name).collect();
    if flags.exit_on_end || platform::IS_WEB {
        fingerprint.iter().for_each(|state| platform::print(&format!("state: {state}")));
        platform::print(&format!("winners: {}", winners.join(",")));
    }
    if flags.exit_on_end && !platform::IS_WEB {
        exit.write(AppExit::Success);
    }
}
