//! Enters a finished game in the record, and a finished mission in the campaign's progress.

use bevy::prelude::*;
use warpfall_rules::{Alien, AlienSet, Event, Seat, SeatSet};

use super::current::{Match, Moved};
use super::intent::Intent;
use super::rounds::{Round, RoundStep};
use super::saving::Keeping;
use super::states::exists_at_table;
use crate::base::progress::{GameResult, MissionProgress};
use crate::base::{ProgressChange, store};

pub fn plugin(app: &mut App) {
    exists_at_table::<Aided>(app);
    app.add_systems(Round, (note_aid, enter_result).chain().in_set(RoundStep::Follow));
}

/// Whether a hint or an undo has been used in this match.
#[derive(Resource, PartialEq)]
pub(super) struct Aided(pub bool);

impl FromWorld for Aided {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Match>().notes().was_aided)
    }
}

fn note_aid(mut aided: ResMut<Aided>, mut intents: MessageReader<Intent>) {
    if intents.read().filter(|intent| matches!(intent, Intent::Hint | Intent::Undo)).count() > 0 {
        aided.set_if_neq(Aided(true));
    }
}

/// It is entered as the engine gets there, so that leaving before the table does loses nothing.
fn enter_result(
    mut moves: MessageReader<Moved>,
    (current, aided): (Res<Match>, Res<Aided>),
    mut changes: MessageWriter<ProgressChange>,
) {
    let has_just_ended = moves.read().count() > 0 && current.pending().is_none();
    let is_a_persons = current.people().any() && !matches!(current.keeping(), Keeping::Nowhere);
    if !has_just_ended || !is_a_persons || current.lesson().is_some() {
        return;
    }
    if let Some(attempt) = current.attempt() {
        let progress =
            MissionProgress { earned: attempt.ending().unwrap_or_default(), is_skipped: false };
        changes.write(ProgressChange::MissionPlayed(attempt.mission().id.clone(), progress));
    }
    if current.attempt().is_none_or(|attempt| !attempt.mission().is_puzzle()) {
        changes.write(ProgressChange::GameFinished(
            current.save().identity(),
            result(&current, &aided),
        ));
    }
}

fn result(current: &Match, aided: &Aided) -> GameResult {
    let (game, people) = (current.game(), current.people());
    let partners: SeatSet =
        people.iter().filter_map(|seat| game.public_view().partner(seat)).collect();
    let levels = (game.setup().seats() - partners).iter().filter_map(|seat| current.ai_level(seat));
    let dealt = first_aliens(current);
    let aliens_of = |seats: SeatSet| {
        dealt
            .iter()
            .filter(|(seat, _)| seats.contains(*seat))
            .map(|&(_, alien)| alien)
            .collect::<AlienSet>()
    };
    GameResult {
        date: store::now(),
        warp: game.setup().warp,
        opponents: levels.max_by_key(|level| level.index()),
        aliens: aliens_of(people),
        winning_aliens: aliens_of(people & game.winners()),
        is_won: (people & game.winners()).any(),
        was_aided: aided.0,
        challenges: current.position().challenges(),
        daily: current.notes().daily,
    }
}

/// Each seat's aliens as play began, face up or down.
fn first_aliens(current: &Match) -> Vec<(Seat, Alien)> {
    let mut snapshots = super::playback::all_snapshots(current).map(|reached| reached.snapshot);
    let first = snapshots.find(|snapshot| matches!(snapshot.event, Event::ChallengeStarted { .. }));
    let game = first.as_ref().map_or(current.game(), |snapshot| &snapshot.game);
    let of_seat = |seat| {
        let view = game.view(seat);
        (view.aliens(seat) | view.face_down()).iter().map(move |alien| (seat, alien))
    };
    game.setup().seats().iter().flat_map(of_seat).collect()
}
