//! The game as the table shows it. It trails the engine's, event by event.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_campaign::Attempt;
use warpfall_rules::{Event, Game, Moment, SeatSet, Snapshot};
use warpfall_saves::{Played, Replayed};

use super::coach::Coach;
use super::current::{Jumped, Moved, Spoke};
use super::privacy::Privacy;
use super::prompting::Prompting;
use super::rounds::{AnotherRound, Round, RoundClock, RoundStep};
use super::seats::People;
use super::{Intent, Match, TableState, Wish, ai_comments, exists_at_table, timing};
use crate::base::{Pace, Settings};

pub fn plugin(app: &mut App) {
    exists_at_table::<Playback>(app);
    app.add_message::<Shown>().add_message::<Reached>();
    app.add_systems(Round, (take_in_moves, show_next_snapshot).chain().in_set(RoundStep::Show));
}

/// An event that the table has reached, as the screen may show it.
#[derive(Message)]
pub struct Shown {
    pub event: Event,
    /// What an AI said about it.
    pub comment: Option<String>,
}

/// A snapshot that the table has reached, secrets and all.
#[derive(Message)]
pub(super) struct Reached {
    pub snapshot: Snapshot,
    pub at: Bookmark,
    pub comment: Option<String>,
}

/// The place of a snapshot among all of a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Bookmark {
    /// How many decisions came before the one that led to it.
    pub decision: usize,
    snapshot: usize,
}

/// Every snapshot of a match, apart from those in its gaps.
pub(super) fn all_snapshots(current: &Match) -> impl Iterator<Item = Reached> {
    let mut attempt = current.attempt().map(|attempt| Attempt::new(attempt.mission()));
    current.save().replay().flat_map(move |replayed| match replayed {
        Replayed::Action(Played { decision, before, action, mut snapshots }) => {
            if let Some(attempt) = &mut attempt {
                attempt.follow(&mut snapshots);
            }
            numbered(decision, snapshots, ai_comments::about(action, &before, current)).collect()
        }
        Replayed::Remark { decisions, snapshot } => vec![spoken(*snapshot, decisions)],
        Replayed::Gap(_) => Vec::new(),
    })
}

/// A remark belongs to the decision before it, and comes after all its snapshots.
fn spoken(snapshot: Snapshot, decisions: usize) -> Reached {
    let at = Bookmark { decision: decisions.saturating_sub(1), snapshot: u32::MAX as usize };
    Reached { snapshot, at, comment: None }
}

/// The comment goes with the first snapshot.
fn numbered(
    decision: usize,
    snapshots: Vec<Snapshot>,
    mut comment: Option<String>,
) -> impl Iterator<Item = Reached> {
    let reached = move |(index, snapshot)| Reached {
        snapshot,
        at: Bookmark { decision, snapshot: index },
        comment: comment.take(),
    };
    snapshots.into_iter().enumerate().map(reached)
}

#[derive(Resource)]
pub(super) struct Playback {
    /// Where the table last waited for a person, if the saved game is to open there.
    pub bookmark: Option<Bookmark>,
    shown: Game,
    queue: VecDeque<Reached>,
    /// Seconds of animation for which the last snapshot stays up. Below 0, the next one is overdue.
    wait: f32,
    /// Real seconds that are left to break in.
    reaction_time: f32,
    /// The window that the last snapshot opened.
    window: Option<Moment>,
    is_skipping: bool,
}

impl FromWorld for Playback {
    fn from_world(world: &mut World) -> Self {
        let current = world.resource::<Match>();
        let Some(bookmark) = current.bookmark() else { return Self::at(current.position()) };
        let mut playback = Self { bookmark: Some(bookmark), ..Self::at(current.save().start()) };
        for reached in all_snapshots(current) {
            if reached.at < bookmark {
                playback.show(&reached.snapshot);
            } else {
                playback.queue.push_back(reached);
            }
        }
        playback
    }
}

impl Playback {
    fn at(game: &Game) -> Self {
        Self {
            bookmark: None,
            shown: game.clone(),
            queue: default(),
            wait: 0.0,
            reaction_time: 0.0,
            window: None,
            is_skipping: false,
        }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// The snapshots that are still to be shown.
    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    fn is_ready_for_more(&self) -> bool {
        self.wait <= 0.0 && self.reaction_time <= 0.0
    }

    pub fn has_caught_up(&self) -> bool {
        self.queue.is_empty() && self.is_ready_for_more()
    }

    pub fn window(&self) -> Option<Moment> {
        self.window
    }

    pub fn reaction_time(&self) -> f32 {
        self.reaction_time
    }

    fn enqueue(&mut self, moved: &Moved, current: &Match) {
        let comment = ai_comments::about(moved.action, &moved.before, current);
        self.queue.extend(numbered(moved.decision, moved.snapshots.clone(), comment));
        if moved.is_by_person() {
            // A choice made token by token does not wait for each to arrive.
            self.is_skipping = moved.goes_on && moved.snapshots.len() == 1;
        }
    }

    /// The table waits for a person.
    fn rest(&mut self, current: &Match) {
        self.is_skipping = false;
        self.stop_waiting();
        if current.reopens_where_it_waited() {
            let end = Bookmark { decision: current.decisions(), snapshot: 0 };
            self.bookmark = Some(self.queue.front().map_or(end, |next| next.at));
        }
    }

    fn let_time_pass(&mut self, pace: &Pace, time: &Time) {
        self.wait = self.wait.max(0.0) - pace.step;
        self.reaction_time = (self.reaction_time - time.delta_secs()).max(0.0);
    }

    fn stop_waiting(&mut self) {
        (self.wait, self.reaction_time) = (0.0, 0.0);
    }

    fn show(&mut self, snapshot: &Snapshot) {
        self.shown.clone_from(&snapshot.game);
        self.window =
            if let Event::WindowOpened { cue } = snapshot.event { Some(cue.moment) } else { None };
    }

    fn begin_snapshot(&mut self, snapshot: &Snapshot, reaction_time: Option<f32>) {
        self.show(snapshot);
        // What only one seat sees takes no time.
        self.wait += snapshot.event.seen_by(None).map_or(0.0, |event| timing::seconds_for(&event));
        if let Some(seconds) =
            reaction_time.filter(|_| self.window.is_some_and(timing::gives_time_to_react))
        {
            (self.wait, self.reaction_time) = (0.0, seconds);
        }
        self.is_skipping &= snapshot.event != Event::ChallengeEnded;
    }
}

/// The people whose break-in stops the table at the next window, whether or not they can act in it.
pub(super) fn breaking_in(current: &Match, people: &People) -> SeatSet {
    let breaking =
        people.iter().filter(|(_, person)| person.wish_for_now() == Some(Wish::Anything));
    breaking.filter(|_| current.keeps_secrets()).map(|(seated, _)| seated.0).collect()
}

fn take_in_moves(
    mut playback: ResMut<Playback>,
    (mut moves, mut remarks): (MessageReader<Moved>, MessageReader<Spoke>),
    (mut jumps, mut intents): (MessageReader<Jumped>, MessageReader<Intent>),
    (current, prompting): (Res<Match>, Res<Prompting>),
) {
    if jumps.read().count() > 0 {
        *playback = Playback::at(current.position());
    }
    let has_moved = moves.read().map(|moved| playback.enqueue(moved, &current)).count() > 0;
    playback.queue.extend(remarks.read().map(|said| spoken(said.snapshot.clone(), said.decisions)));
    playback.is_skipping |= intents.read().filter(|intent| **intent == Intent::Skip).count() > 0;
    if prompting.waiting_for().is_some() && !has_moved {
        playback.rest(&current);
    }
}

/// Shows at most one snapshot, since what it shows may stop the table.
fn show_next_snapshot(
    mut playback: ResMut<Playback>,
    (current, prompting, privacy, coach): (Res<Match>, Res<Prompting>, Res<Privacy>, Res<Coach>),
    (clock, pace, time, settings): (Res<RoundClock>, Res<Pace>, Res<Time>, Res<Settings>),
    (state, people): (Res<State<TableState>>, People),
    (mut shown, mut reached): (MessageWriter<Shown>, MessageWriter<Reached>),
    mut another_round: MessageWriter<AnotherRound>,
) {
    let is_held =
        *state == TableState::Paused || coach.holds_table() || prompting.aside().is_some();
    if is_held || (privacy.holds_table() && !playback.is_skipping) {
        return;
    }
    // No time passes in the frame in which a stop ends, whichever kind of stop it was.
    if clock.is_first && prompting.waiting_for().is_none() {
        playback.let_time_pass(&pace, &time);
    }
    let was_ready = playback.is_ready_for_more();
    let is_broken_into = playback.window.is_some() && breaking_in(&current, &people).any();
    if playback.is_skipping || is_broken_into {
        playback.stop_waiting();
    } else if pace.is_instant() {
        playback.wait = 0.0;
    }
    if current.keeps_secrets() && !was_ready && playback.is_ready_for_more() {
        // An AI must get to act in this very frame, as it would after a person's silent pass.
        another_round.write(AnotherRound);
    }
    let reaction_time = current.keeps_secrets().then_some(settings.reaction_time);
    if playback.is_ready_for_more()
        && !is_broken_into
        && let Some(next) = playback.queue.pop_front()
    {
        playback.begin_snapshot(&next.snapshot, reaction_time);
        let event = next.snapshot.event.seen_by(privacy.viewer());
        shown.write_batch(event.map(|event| Shown { event, comment: next.comment.clone() }));
        reached.write(next);
        another_round.write(AnotherRound);
    }
}
