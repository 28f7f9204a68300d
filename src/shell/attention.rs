//! At a table on a server, a device calls its person to their turn: by its title, a chime and a buzz.

use std::time::Duration;

use bevy::prelude::*;

use super::launch::TITLE;
use crate::base::{Stage, platform};
use crate::play::{Screen, Sight};
use crate::table::Called;
use crate::text::friends;

/// Someone who has answered more lately than this is still looking.
const ATTENTION_SPAN: Duration = Duration::from_secs(4);

pub fn plugin(app: &mut App) {
    let systems = (set_title, call_person.run_if(in_state(Screen::Table)));
    app.add_systems(Update, systems.in_set(Stage::React));
}

fn is_own_turn(sight: &Sight) -> bool {
    sight.is_apart() && sight.waiting_for().is_some()
}

fn set_title(sight: Option<Sight>, mut window: Single<&mut Window>) {
    let title = if sight.as_ref().is_some_and(is_own_turn) { friends::YOUR_TURN } else { TITLE };
    if window.title != title {
        window.title = title.into();
        platform::set_title(title);
    }
}

/// The whole room hears it, so a turn that the others are not told of passes in silence.
fn call_person(
    sight: Sight,
    time: Res<Time<Real>>,
    mut calls: MessageWriter<Called>,
    mut was_awaited: Local<bool>,
    mut last_awaited: Local<Option<Duration>>,
) {
    let is_awaited = is_own_turn(&sight) && (sight.awaited() & sight.people()).any();
    let is_new = !std::mem::replace(&mut *was_awaited, is_awaited);
    if !is_awaited {
        return;
    }
    let last = last_awaited.replace(time.elapsed());
    if is_new && last.is_none_or(|then| time.elapsed() > then + ATTENTION_SPAN) {
        calls.write(Called);
        platform::buzz();
    }
}
