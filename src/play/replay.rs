//! Watching a game again.

use bevy::prelude::*;
use warpfall_rules::Event;
use warpfall_saves::{Gap, Played, Replayed, Save};

use super::current::{Change, Decider, Mode, Moved};
use super::playback::Playback;
use super::rounds::{Round, RoundClock, RoundStep};
use super::saving::{SaveFile, TableNotes};
use super::{Intent, Keeping, Match, ReplayCommand, TableState, exists_at_table};
use crate::base::Notice;

pub fn plugin(app: &mut App) {
    exists_at_table::<Replayer>(app);
    app.add_systems(
        Round,
        run_replay.in_set(RoundStep::Decide).run_if(in_state(TableState::Playing)),
    );
}

#[derive(Resource)]
pub(super) struct Replayer {
    pub is_paused: bool,
    /// It plays on until an action shows on the table.
    is_stepping: bool,
    gaps: Vec<Gap>,
    /// How many of them lie behind it.
    gaps_passed: usize,
}

impl FromWorld for Replayer {
    fn from_world(world: &mut World) -> Self {
        let current = world.resource::<Match>();
        let gaps = match current.mode() {
            Mode::Replay { recorded, .. } => recorded.save.gaps(),
            Mode::Live | Mode::Lesson(_) => Vec::new(),
        };
        let mut replayer = Self {
            is_paused: current.held_for().is_some(),
            is_stepping: false,
            gaps,
            gaps_passed: 0,
        };
        replayer.jump_to(current.decisions());
        replayer
    }
}

impl Replayer {
    fn jump_to(&mut self, decision: usize) {
        self.gaps_passed = self.gaps.partition_point(|gap| gap.to <= decision);
    }

    /// The gap that begins at this decision, which then lies behind.
    fn reach_gap(&mut self, decision: usize) -> Option<Gap> {
        let gap = *self.gaps.get(self.gaps_passed).filter(|gap| gap.from <= decision)?;
        self.gaps_passed += 1;
        Some(gap)
    }
}

pub(super) fn open(mut file: SaveFile, held_after: Option<usize>) -> Match {
    // Neither the replay nor its end screen opens where the table last waited.
    file.notes.bookmark = None;
    let opening = SaveFile::new(file.save.rewound_to(held_after.unwrap_or(0)), file.notes.clone());
    let mode = Mode::Replay { recorded: Box::new(file), opens_held: held_after.is_some() };
    Match::new(opening, mode, Keeping::Nowhere)
}

/// The game that a replay is of, at its end screen.
pub(super) fn result(replay: &Match) -> Option<Match> {
    let Mode::Replay { recorded, .. } = replay.mode() else { return None };
    Some(Match::new((**recorded).clone(), Mode::Live, Keeping::Nowhere))
}

/// A new game from where a replay stands, with its mission and its open hands.
pub(super) fn play_on(replay: &Match) -> Match {
    let mut notes = TableNotes {
        // A replay has shown every hand.
        was_aided: true,
        is_over: false,
        people: default(),
        ..replay.notes().clone()
    };
    notes.chosen_passes.retain(|&decision| decision < replay.decisions());
    Match::new(SaveFile::new(replay.save().clone(), notes), Mode::Live, Keeping::AsNewGame)
}

/// How many decisions came before the last one that showed on the table.
fn previous_step(save: &Save) -> usize {
    let shows =
        |played: &Played| played.snapshots.iter().any(|snapshot| !is_unseen(&snapshot.event));
    save.replay()
        .filter_map(Replayed::played)
        .filter(shows)
        .last()
        .map_or(0, |played| played.decision)
}

fn is_unseen(event: &Event) -> bool {
    matches!(event, Event::WindowOpened { .. })
}

fn run_replay(
    mut replayer: ResMut<Replayer>,
    mut intents: MessageReader<Intent>,
    mut moves: MessageReader<Moved>,
    (current, playback, clock): (Res<Match>, Res<Playback>, Res<RoundClock>),
    mut changes: MessageWriter<Change>,
    mut notices: MessageWriter<Notice>,
) {
    let Mode::Replay { recorded, .. } = current.mode() else { return };
    let mut snapshots = moves.read().flat_map(|moved| &moved.snapshots);
    replayer.is_stepping &= snapshots.all(|snapshot| is_unseen(&snapshot.event));
    for intent in intents.read() {
        let Intent::Replay(command) = *intent else { continue };
        let wanted = match command {
            ReplayCommand::Watch(_) => continue,
            ReplayCommand::PlayOrPause => {
                replayer.is_paused ^= true;
                continue;
            }
            ReplayCommand::Step => None,
            ReplayCommand::StepBack => Some(previous_step(current.save())),
            ReplayCommand::Seek(decisions) => Some(decisions),
        };
        (replayer.is_paused, replayer.is_stepping) = (true, wanted.is_none());
        if let Some(decision) = wanted {
            replayer.jump_to(decision);
            changes.write(Change::Seek(decision));
        }
    }

    replayer.is_stepping |= !replayer.is_paused && playback.has_caught_up() && clock.is_first;
    if !replayer.is_stepping {
        return;
    }
    let decision = current.decisions();
    if let Some(Gap { challenge, to, .. }) = replayer.reach_gap(decision) {
        notices.write(Notice::ReplayHasGap { challenge, is_last: to == recorded.save.decisions() });
        changes.write(Change::Seek(to));
        replayer.is_stepping = false;
    } else if let Some(action) = recorded.save.actions().nth(decision) {
        changes.write(Change::Play(action, Decider::Computer));
    } else {
        replayer.is_stepping = false;
    }
}
