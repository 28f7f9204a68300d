//! Tells of what happens, in as much detail as the caller asked for.

use crate::model::{AlienSet, Counts, Event, Move};
use crate::state::Game;

/// An event with the game as it stood just then. The game is there to be viewed, not played on.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    /// What happened.
    pub event: Event,
    /// The game just after it.
    pub game: Game,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    #[default]
    Nothing,
    Full,
    Snapshots,
}

/// What is no part of the state. Its lists are empty between two calls.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Log {
    pub detail: Detail,
    pub events: Vec<Event>,
    pub snapshots: Vec<Snapshot>,
    pub moves: Vec<Move>,
    pub moved: bool,
    /// The picks of each seat that those moves have ended.
    pub ended_picks: [AlienSet; 6],
    counts: Option<Box<Counts>>,
    /// A scenario can name even a decision that has one option.
    pub asks_always: bool,
}

impl Game {
    /// From now on, counts what happens, however it is played.
    pub fn start_counting(&mut self) {
        self.log.counts = Some(Box::default());
    }

    /// What was counted since [`Game::start_counting`].
    pub fn counts(&self) -> Option<&Counts> {
        self.log.counts.as_deref()
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, event: Event) {
        if let Some(counts) = &mut self.log.counts {
            counts.note(&event);
        }
        match self.log.detail {
            Detail::Nothing => {}
            Detail::Full => self.log.events.push(event),
            Detail::Snapshots => self.record_snapshot(event),
        }
    }

    #[cold]
    pub(crate) fn record_snapshot(&mut self, event: Event) {
        let mut log = std::mem::take(&mut self.log);
        log.snapshots.push(Snapshot { event, game: self.clone() });
        self.log = log;
    }
}
