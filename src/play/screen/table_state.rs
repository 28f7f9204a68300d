//! Whether the table plays, is covered by a dialog, or shows its end.

use bevy::prelude::*;

use super::sight::Sight;
use crate::base::Stage;
use crate::play::intent::Intent;
use crate::play::states::{Screen, Setting, TableState};

pub fn plugin(app: &mut App) {
    let begin = |mut next: ResMut<NextState<TableState>>| next.set(TableState::Playing);
    app.add_systems(OnEnter(Screen::Table), begin.in_set(Setting::Screen));
    app.add_systems(
        Update,
        choose_table_state.in_set(Stage::Arrange).run_if(in_state(Screen::Table)),
    );
}

fn choose_table_state(
    mut intents: MessageReader<Intent>,
    sight: Sight,
    state: Res<State<TableState>>,
    mut next: ResMut<NextState<TableState>>,
) {
    let asked = intents
        .read()
        .filter_map(|intent| if let Intent::Pause(on) = intent { Some(*on) } else { None });
    let is_paused = asked.last().unwrap_or(*state == TableState::Paused);
    let wanted = match (sight.is_over(), is_paused) {
        (true, _) => TableState::Over,
        (false, true) => TableState::Paused,
        (false, false) => TableState::Playing,
    };
    if *state != wanted {
        next.set(wanted);
    }
}
