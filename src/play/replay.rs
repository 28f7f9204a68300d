//! Watching a game again.

use bevy::prelude::*;
use warpfall_rules::{Event, Save, SaveError};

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
}

impl FromWorld for Replayer {
    fn from_world(world: &mut World) -> Self {
        Self { is_paused: world.resource::<Match>().held_for().is_some(), is_stepping: false }
    }
}

/// A replay runs as far as today's rules allow. The notice says so, if that is not the whole game.
pub(super) fn open(mut file: SaveFile, held_after: Option<usize>) -> (Match, Option<Notice>) {
    // Neither the replay nor its end screen opens where the table last waited.
    file.notes.bookmark = None;
    let save = &file.save;
    let recorded = save.actions.len();
    let (played, notice) = match save.replay() {
        Ok(()) => (recorded, None),
        Err(SaveError::Diverged { number, .. }) => {
            (number - 1, Some(Notice::ReplayEndsEarly { played: number - 1, recorded }))
        }
        Err(_) => (recorded, Some(Notice::ReplayEndsOtherwise)),
    };
    let opening = SaveFile::new(save.rewound_to(held_after.unwrap_or(0)), file.notes.clone());
    let mode = Mode::Replay {
        recorded: Box::new(save.rewound_to(played)),
        opens_held: held_after.is_some(),
        finished: Box::new(file),
    };
    (Match::new(opening, mode, Keeping::Nowhere), notice)
}

/// The game that a replay is of, at its end screen.
pub(super) fn result(replay: &Match) -> Option<Match> {
    let Mode::Replay { finished, .. } = replay.mode() else { return None };
    Some(Match::new((**finished).clone(), Mode::Live, Keeping::Nowhere))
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
    let mut game = save.start.clone();
    let shows = save
        .actions
        .iter()
        .map(|&action| game.apply(action).is_ok_and(|events| !events.is_empty()));
    shows.enumerate().filter(|&(_, shows)| shows).last().map_or(0, |(decision, _)| decision)
}

fn run_replay(
    mut replayer: ResMut<Replayer>,
    mut intents: MessageReader<Intent>,
    mut moves: MessageReader<Moved>,
    (current, playback, clock): (Res<Match>, Res<Playback>, Res<RoundClock>),
    mut changes: MessageWriter<Change>,
) {
    let Mode::Replay { recorded, .. } = current.mode() else { return };
    let mut snapshots = moves.read().flat_map(|moved| &moved.snapshots);
    replayer.is_stepping &=
        snapshots.all(|snapshot| matches!(snapshot.event, Event::WindowOpened { .. }));
    for intent in intents.read() {
        let Intent::Replay(command) = *intent else { continue };
        let stopped = Replayer { is_paused: true, is_stepping: command == ReplayCommand::Step };
        match command {
            ReplayCommand::Watch(_) => continue,
            ReplayCommand::PlayOrPause => replayer.is_paused ^= true,
            ReplayCommand::Step => *replayer = stopped,
            ReplayCommand::StepBack | ReplayCommand::Seek(_) => {
                *replayer = stopped;
                let wanted = if let ReplayCommand::Seek(decisions) = command {
                    decisions
                } else {
                    previous_step(current.save())
                };
                changes.write(Change::Seek(wanted));
            }
        }
    }
    replayer.is_stepping |= !replayer.is_paused && playback.has_caught_up() && clock.is_first;
    match recorded.actions.get(current.decisions()) {
        Some(&action) if replayer.is_stepping => {
            _ = changes.write(Change::Play(action, Decider::Computer))
        }
        _ => replayer.is_stepping = false,
    }
}
