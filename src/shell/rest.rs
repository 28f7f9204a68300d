//! A window in the background wakes only a few times a second, unless a game goes on in it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use super::Flags;
use crate::play::{Sight, TableState};

const SCRIPTED: Duration = Duration::from_millis(1);
const PLAYING: Duration = Duration::from_millis(33);
const RESTING: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, set_background_rate.run_if(resource_exists::<WinitSettings>));
}

fn set_background_rate(
    sight: Option<Sight>,
    state: Option<Res<State<TableState>>>,
    flags: Res<Flags>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_playing = state.is_some_and(|state| *state == TableState::Playing);
    let is_moving = is_playing && sight.is_some_and(|sight| sight.waiting_for().is_none());
    let pause = match (flags.is_scripted(), is_moving) {
        (true, _) => SCRIPTED,
        (false, true) => PLAYING,
        (false, false) => RESTING,
    };
    settings.unfocused_mode = UpdateMode::reactive_low_power(pause);
}
