//! Table talk. An AI says its piece as soon as it can, so a remark never holds the game up.

use bevy::prelude::*;
use warpfall_rules::{Remark, Seat, View};

use super::current::{Change, Match, Mode, is_window};
use super::intent::Intent;
use super::prompting::Prompting;
use super::rounds::{Round, RoundStep};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Round,
        speak_for_people.in_set(RoundStep::Decide).before(super::ai::think_for_seats),
    );
}

/// What `seat` can say in the engine's game.
pub(super) fn open_to(seat: Seat, current: &Match, prompting: &Prompting) -> Vec<Remark> {
    // At any other time, how far the engine has got depends on what people hold.
    let is_where_all_know = prompting.prompt(current).is_some_and(|prompt| !is_window(prompt));
    let may_speak = current.people().contains(seat)
        && current.lesson().is_none()
        && current.pending().is_some()
        && (is_where_all_know || !current.keeps_secrets());
    if may_speak { current.game().public_view().sayable(seat) } else { Vec::new() }
}

fn speak_for_people(
    mut intents: MessageReader<Intent>,
    (current, prompting): (Res<Match>, Res<Prompting>),
    mut changes: MessageWriter<Change>,
) {
    for intent in intents.read() {
        if let Intent::Say(remark) = *intent
            && open_to(remark.seat, &current, &prompting).contains(&remark)
        {
            changes.write(Change::Say(remark));
        }
    }
}

/// What an AI says next, or in a replay what was said next.
pub(super) fn next_remark(current: &Match) -> Option<Remark> {
    let (game, decisions) = (current.game(), current.decisions());
    let opinion = |view: View| {
        let seat = view.seat()?;
        warpfall_ai::speak(
            view,
            current.ai_level(seat)?,
            current.temperament(seat),
            game.setup().seed,
        )
    };
    match current.mode() {
        Mode::Live => current.pending().and_then(|_| warpfall_ai::next_remark(game, opinion)),
        Mode::Lesson(_) => None,
        Mode::Replay { recorded, .. } => recorded
            .save
            .remarks_after(decisions)
            .nth(current.save().remarks_after(decisions).count()),
    }
}
