//! The computer's seats. A search gets a slice of each frame, so it needs no thread.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use warpfall_ai::{Advice, Search};
use warpfall_rules::{Action, Dice, Level, View};

use super::current::{Change, Decider};
use super::playback::Playback;
use super::rounds::{Round, RoundClock, RoundStep};
use super::seats::Seated;
use super::{Match, TableState, coach};
use crate::base::Pace;

/// An AI thinks while the table plays, but stays within this many snapshots of it.
const LEAD: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, warpfall_ai::warm_up).add_systems(
        Round,
        think_for_seats.in_set(RoundStep::Decide).run_if(in_state(TableState::Playing)),
    );
}

/// A seat that the computer plays.
#[derive(Component)]
pub(super) struct Ai {
    level: Level,
    /// A search under way, and how many decisions and remarks had been made when it began.
    search: Option<([usize; 2], Search)>,
}

impl Ai {
    pub fn new(level: Level) -> Self {
        Self { level, search: None }
    }
}

/// While this exists, the computer makes people's choices before the first challenge.
#[derive(Resource)]
pub struct StandIn;

/// Dice that depend only on the game so far, so that a seed repeats however the frames fall.
pub(super) fn dice(current: &Match) -> Dice {
    // How many windows were passed depends on what people hold, and must not show in what an AI
    // does.
    let counts = |action: &Action| !current.keeps_secrets() || *action != Action::Done;
    let decisions = current.save().actions().filter(counts).count();
    warpfall_ai::dice_after(current.game().setup().seed, decisions)
}

/// Searches until the deadline, and for one deal at least.
pub(super) fn search_until(search: &mut Search, view: View, deadline: Instant) -> Option<Advice> {
    loop {
        let advice = search.work(view, 1);
        if advice.is_some() || Instant::now() > deadline {
            return advice;
        }
    }
}

pub(super) fn think_for_seats(
    mut seats: Query<(&Seated, Option<&mut Ai>)>,
    current: Res<Match>,
    playback: Res<Playback>,
    clock: Res<RoundClock>,
    pace: Res<Pace>,
    stand_in: Option<Res<StandIn>>,
    mut changes: MessageWriter<Change>,
) {
    let Some(prompt) = current.pending() else { return };
    // How far an AI could run ahead depends on what the people could play, and would show.
    let may_go_on =
        if current.keeps_secrets() { playback.has_caught_up() } else { playback.backlog() < LEAD };
    let is_out_of_time =
        pace.is_instant() && !current.keeps_secrets() && Instant::now() > clock.deadline;
    if !may_go_on || is_out_of_time {
        return;
    }
    let mut substitute = Ai::new(Level::Normal);
    let ai = match seats.iter_mut().find(|(seated, _)| seated.0 == prompt.seat) {
        Some((_, Some(ai))) => ai.into_inner(),
        _ if stand_in.is_some() && current.game().challenges() == 0 => &mut substitute,
        _ => return,
    };
    let (view, mut dice) = (current.game().view(prompt.seat), dice(&current));
    if let Some(action) =
        current.lesson().and_then(|lesson| coach::scripted_answer(lesson, prompt, view))
    {
        changes.write(Change::Play(action, Decider::Computer));
        return;
    }
    let temperament = current.temperament(prompt.seat);
    let action = if ai.level == Level::Hard {
        let now = [current.decisions(), view.remarks().len()];
        ai.search.take_if(|(begun, _)| *begun != now);
        let begin = || Search::in_character(view, temperament, dice.seed());
        let search = ai.search.take().map_or_else(begin, |(_, search)| search);
        let (_, search) = ai.search.insert((now, search));
        let Some(advice) = search_until(search, view, clock.deadline) else { return };
        ai.search = None;
        advice.action
    } else {
        warpfall_ai::decide_in_character(view, ai.level, temperament, &mut dice)
    };
    changes.write(Change::Play(action, Decider::Computer));
}
