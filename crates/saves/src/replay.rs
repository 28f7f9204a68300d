//! Plays a history again by today's rules, and steps over what they no longer allow.

use warpfall_rules::{Action, Game, Snapshot};

use crate::Save;
use crate::checkpoint::Chain;
use crate::save::Entry;

/// A part of the history that today's rules play otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gap {
    /// The challenge at whose start the replay was last known to be right; 0 for the set-up.
    pub challenge: u32,
    /// The first decision that can't be played.
    pub from: usize,
    /// The decision at which the replay goes on. It is `from` if every action was legal, but they
    /// led to another position.
    pub to: usize,
}

pub struct Played {
    pub decision: usize,
    pub before: Box<Game>,
    pub action: Action,
    pub snapshots: Vec<Snapshot>,
}

pub enum Replayed {
    Action(Played),
    Remark { decisions: usize, snapshot: Box<Snapshot> },
    Gap(Gap),
}

impl Replayed {
    pub fn played(self) -> Option<Played> {
        if let Replayed::Action(played) = self { Some(played) } else { None }
    }

    pub fn gap(self) -> Option<Gap> {
        if let Replayed::Gap(gap) = self { Some(gap) } else { None }
    }
}

pub struct Replay {
    entries: std::vec::IntoIter<Entry>,
    /// The saved state, which is the last checkpoint.
    end: Option<Game>,
    chain: Chain,
    game: Game,
    decisions: usize,
    last_right_challenge: u32,
    /// The decision that was refused, until the next checkpoint.
    refused: Option<usize>,
}

impl Replay {
    pub(crate) fn of(Save { start, history, state, .. }: Save) -> Self {
        Self {
            entries: history.into_iter(),
            end: Some(state),
            chain: Chain::starting_at(&start),
            last_right_challenge: start.challenges(),
            game: start,
            decisions: 0,
            refused: None,
        }
    }

    fn play(&mut self, action: Action) -> Option<Played> {
        let decision = self.decisions;
        self.decisions += 1;
        if self.refused.is_some() {
            return None;
        }
        let before = Box::new(self.game.clone());
        let snapshots = self.game.apply_with_snapshots(action).ok();
        self.refused = snapshots.is_none().then_some(decision);
        Some(Played { decision, before, action, snapshots: snapshots? })
    }

    fn go_on_from(&mut self, recorded: Game) -> Option<Gap> {
        let is_right = self.refused.is_none() && self.game.is_same_position_as(&recorded);
        let challenge = std::mem::replace(&mut self.last_right_challenge, recorded.challenges());
        let from = self.refused.take().unwrap_or(self.decisions);
        self.game = recorded;
        (!is_right).then_some(Gap { challenge, from, to: self.decisions })
    }

    fn take_in(&mut self, entry: Entry) -> Option<Replayed> {
        match entry {
            Entry::Action(action) => self.play(action).map(Replayed::Action),
            Entry::Remark(_) if self.refused.is_some() => None,
            Entry::Remark(remark) => {
                let snapshot = Box::new(self.game.say(remark).ok()?);
                Some(Replayed::Remark { decisions: self.decisions, snapshot })
            }
            Entry::Checkpoint(checkpoint) => {
                self.chain.follow(&checkpoint);
                let recorded = self.chain.game(&self.game)?;
                self.go_on_from(recorded).map(Replayed::Gap)
            }
        }
    }
}

impl Iterator for Replay {
    type Item = Replayed;

    fn next(&mut self) -> Option<Replayed> {
        while let Some(entry) = self.entries.next() {
            if let Some(replayed) = self.take_in(entry) {
                return Some(replayed);
            }
        }
        let end = self.end.take()?;
        self.go_on_from(end).map(Replayed::Gap)
    }
}
