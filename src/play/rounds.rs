//! A round takes the match on by at most one decision. A frame runs rounds until nothing moves, so
//! that a window which nobody is asked about takes no time, and so tells nobody that it was there.

use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Screen;
use super::playback::Playback;
use crate::base::{Pace, Stage};

/// The part of a frame that AIs may think in while the table plays.
const THINKING_TIME: Duration = Duration::from_millis(2);
/// Half a frame at 60 a second, once the table has nothing left to show and a person waits.
const AWAITED_THINKING_TIME: Duration = Duration::from_millis(8);
/// Without animation, a frame is there only to show progress.
const HURRIED_THINKING_TIME: Duration = Duration::from_millis(25);

pub fn plugin(app: &mut App) {
    let mut round = Schedule::new(Round);

    round.configure_sets(
        (
            RoundStep::Decide,
            RoundStep::Apply,
            RoundStep::Follow,
            RoundStep::Show,
            RoundStep::Record,
            RoundStep::Ask,
            RoundStep::Prepare,
        )
            .chain(),
    );
    app.add_schedule(round).add_message::<AnotherRound>();
    app.add_systems(Update, run_rounds.in_set(Stage::Play).run_if(in_state(Screen::Table)));
}

#[derive(ScheduleLabel, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Round;

/// The parts of a round, in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum RoundStep {
    /// A person's intent, an AI or a replay names a change.
    Decide,
    /// The match is changed.
    Apply,
    /// Wishes, privacy and the undo history follow the change.
    Follow,
    /// The shown game catches up, event by event.
    Show,
    /// The story and the coach note what was shown.
    Record,
    /// The next prompt is put to a person, or passed.
    Ask,
    /// What goes with a prompt is got ready.
    Prepare,
}

/// Asks for another round in this frame: something happened that may let it do more.
#[derive(Message)]
pub(super) struct AnotherRound;

#[derive(Resource)]
pub(super) struct RoundClock {
    /// Only the first round of a frame lets time pass.
    pub is_first: bool,
    /// When thinking must stop for this frame.
    pub deadline: Instant,
}

fn thinking_time(world: &World) -> Duration {
    if world.resource::<Pace>().is_instant() {
        HURRIED_THINKING_TIME
    } else if world.get_resource::<Playback>().is_some_and(Playback::has_caught_up) {
        AWAITED_THINKING_TIME
    } else {
        THINKING_TIME
    }
}

fn run_rounds(world: &mut World) {
    let deadline = Instant::now() + thinking_time(world);
    world.insert_resource(RoundClock { is_first: true, deadline });
    loop {
        world.run_schedule(Round);
        // Time passes late in the first round, so whoever decides gets a second look.
        let was_first = std::mem::take(&mut world.resource_mut::<RoundClock>().is_first);
        if world.resource_mut::<Messages<AnotherRound>>().drain().count() == 0 && !was_first {
            return;
        }
    }
}
