//! Plays a person's possible uses out, a slice in each frame, to learn whether a window matters.

use bevy::prelude::*;
use warpfall_ai::{Importance, Weighing};
use warpfall_rules::Question;

use super::coach::Coach;
use super::current::{Match, Moved};
use super::prompting::{Prompting, ask_people};
use super::rounds::{Round, RoundClock, RoundStep};
use super::seats::{People, person};
use super::states::exists_at_table;
use super::windows::{OpenWindow, Stop};
use crate::base::{Pace, Settings};

/// Uses played out in one frame. A count, so that a frame does the same on any machine.
const TRIALS_IN_A_FRAME: usize = 32;

pub fn plugin(app: &mut App) {
    exists_at_table::<WindowWeighing>(app);
    app.add_systems(Round, weigh_window.in_set(RoundStep::Ask).before(ask_people));
}

/// The weighing of the window at which the engine stands. It begins while the table catches up.
#[derive(Resource, Default)]
pub(super) struct WindowWeighing {
    weighing: Option<Weighing>,
    pub verdict: Option<Importance>,
}

fn weigh_window(
    mut window_weighing: ResMut<WindowWeighing>,
    mut moves: MessageReader<Moved>,
    (current, prompting, coach, settings): (Res<Match>, Res<Prompting>, Res<Coach>, Res<Settings>),
    (clock, pace): (Res<RoundClock>, Res<Pace>),
    people: People,
    mut trials_left: Local<usize>,
) {
    let has_moved = moves.read().count() > 0;
    if has_moved {
        *window_weighing = WindowWeighing::default();
    }
    if clock.is_first {
        *trials_left = if pace.is_instant() { usize::MAX } else { TRIALS_IN_A_FRAME };
    }
    let is_due = window_weighing.verdict.is_none() && (has_moved || prompting.asked().is_none());
    let Some(prompt) = current.pending().filter(|_| is_due) else { return };
    let (Question::Window(cue), Some(person)) = (prompt.question, person(&people, prompt.seat))
    else {
        return;
    };
    let window =
        OpenWindow { prompt, cue, person, current: &current, coach: &coach, settings: &settings };
    let Stop::IfOneMatters(uses) = window.stop() else { return };
    let view = current.game().view(prompt.seat);
    let begin = || Weighing::new(view, &uses, &person.declined, super::ai::dice(&current).seed());
    let WindowWeighing { weighing, verdict } = &mut *window_weighing;
    let weighing = weighing.get_or_insert_with(begin);
    while verdict.is_none() && *trials_left > 0 {
        *verdict = weighing.work(view);
        *trials_left -= 1;
    }
}
