//! A game, its players, and all that has been done and said in it.

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, Game, IllegalAction, Player, Remark, Snapshot, UntimelyRemark, digest,
};

use crate::checkpoint::{Chain, Checkpoint, Latest};
use crate::{Gap, Replay, Replayed};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    Remark(Remark),
    Checkpoint(Checkpoint),
    #[serde(untagged)]
    Action(Action),
}

impl Entry {
    pub fn action(&self) -> Option<Action> {
        if let Entry::Action(action) = self { Some(*action) } else { None }
    }

    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        if let Entry::Checkpoint(checkpoint) = self { Some(checkpoint) } else { None }
    }
}

/// Something that a player has done or said.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deed {
    Action(Action),
    Remark(Remark),
}

/// Play goes on from the present state alone, so a corrected rule can only leave a gap in the
/// replay. A *decision* is one action of the history, and they count from 0.
#[derive(Debug, Clone, PartialEq)]
pub struct Save {
    /// The name that players see.
    pub title: String,
    /// One for each seat, in seat order.
    pub players: Vec<Player>,
    pub(crate) start: Game,
    pub(crate) history: Vec<Entry>,
    pub(crate) state: Game,
    pub(crate) latest: Latest,
}

impl Save {
    pub fn new(game: Game, players: Vec<Player>) -> Self {
        Self {
            title: String::new(),
            players,
            start: game.clone(),
            history: Vec::new(),
            state: game,
            latest: Latest::default(),
        }
    }

    /// The game before the first action.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The game now.
    pub fn state(&self) -> &Game {
        &self.state
    }

    pub fn actions(&self) -> impl DoubleEndedIterator<Item = Action> + Clone + '_ {
        self.history.iter().filter_map(Entry::action)
    }

    pub fn deeds(&self) -> impl Iterator<Item = Deed> + '_ {
        self.history.iter().filter_map(|entry| match *entry {
            Entry::Action(action) => Some(Deed::Action(action)),
            Entry::Remark(remark) => Some(Deed::Remark(remark)),
            Entry::Checkpoint(_) => None,
        })
    }

    /// Does what a later copy of this save has in its history. Returns whether the rules allow it.
    pub fn redo(&mut self, deed: Deed) -> bool {
        match deed {
            Deed::Action(action) => self.play(action).is_ok(),
            Deed::Remark(remark) => self.say(remark).is_ok(),
        }
    }

    /// How many have been made.
    pub fn decisions(&self) -> usize {
        self.actions().count()
    }

    /// The same for every copy of one game, whichever release has written it. Passes are left
    /// out, as releases differ in whom they ask.
    pub fn identity(&self) -> String {
        let moves = self.actions().filter(|&action| action != Action::Done);
        let actions: String = moves.map(|action| format!(";{action}")).collect();
        digest(format!("{}{actions}", self.start.setup().seed).as_bytes())
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Snapshot>, IllegalAction> {
        let challenges = self.state.challenges();
        let snapshots = self.state.apply_with_snapshots(action)?;
        self.history.push(Entry::Action(action));
        if Checkpoint::is_due(challenges, &self.state) {
            let checkpoint = self.chain().extend_to(&self.state);
            self.latest = Latest::new(checkpoint.clone(), self.state.clone());
            self.history.push(Entry::Checkpoint(checkpoint));
        }
        Ok(snapshots)
    }

    pub fn say(&mut self, remark: Remark) -> Result<Snapshot, UntimelyRemark> {
        let snapshot = self.state.say(remark)?;
        self.history.push(Entry::Remark(remark));
        Ok(snapshot)
    }

    /// Plays the next action of `recorded`, of which this is the beginning, and takes over the
    /// checkpoint that follows it.
    pub fn follow(&mut self, recorded: &Save) -> Option<Vec<Snapshot>> {
        let [action, rest @ ..] = &recorded.history[recorded.place_of(self.decisions())..] else {
            return None;
        };
        let snapshots = self.state.apply_with_snapshots(action.action()?).ok()?;
        self.history.push(action.clone());
        if let Some(checkpoint @ Entry::Checkpoint(_)) = rest.first() {
            self.history.push(checkpoint.clone());
            self.state = self.chain().game(&self.start).unwrap_or_else(|| self.state.clone());
        }
        Some(snapshots)
    }

    /// Takes back every decision from this one on. `game` is as it stood before it.
    pub fn go_back(&mut self, decision: usize, game: Game) {
        self.history.truncate(self.place_of(decision));
        self.state = game;
    }

    /// The remarks that were made once this many decisions had been.
    pub fn remarks_after(&self, decisions: usize) -> impl Iterator<Item = Remark> + '_ {
        let first = decisions.checked_sub(1).map_or(0, |last| self.place_of(last));
        self.history[first..self.place_of(decisions)].iter().filter_map(|entry| match entry {
            Entry::Remark(remark) => Some(*remark),
            Entry::Action(_) | Entry::Checkpoint(_) => None,
        })
    }

    /// The game as it stood before this decision. Within a gap, that is where the gap begins.
    #[must_use]
    pub fn rewound_to(&self, decision: usize) -> Save {
        let (mut save, end) = (self.clone(), self.place_of(decision));
        if end == self.history.len() {
            return save;
        }
        save.history.truncate(end);
        let last_checkpoint = save.history.iter().rposition(|entry| entry.checkpoint().is_some());
        let restored = last_checkpoint.zip(save.chain().game(&self.start));
        let (first, game) = restored.unwrap_or_else(|| (0, self.start.clone()));
        save.state = game;
        let is_refused = |entry: &Entry| match *entry {
            Entry::Action(action) => save.state.apply_quietly(action).is_err(),
            Entry::Remark(remark) => {
                // A remark changes no rule, so one that no longer fits can be left out.
                save.state.say(remark).ok();
                false
            }
            Entry::Checkpoint(_) => false,
        };
        if let Some(played) = self.history[first..end].iter().position(is_refused) {
            save.history.truncate(first + played);
        }
        save
    }

    pub fn replay(&self) -> Replay {
        Replay::of(self.clone())
    }

    /// Where today's rules do not give the game that was played.
    pub fn gaps(&self) -> Vec<Gap> {
        self.replay().filter_map(Replayed::gap).collect()
    }

    /// Where a decision stands in the history, or the end if it is still to be made.
    fn place_of(&self, decision: usize) -> usize {
        let mut actions =
            self.history.iter().enumerate().filter(|(_, entry)| entry.action().is_some());
        actions.nth(decision).map_or(self.history.len(), |(place, _)| place)
    }

    fn chain(&self) -> Chain {
        let checkpoints = self.history.iter().filter_map(Entry::checkpoint);
        let known = checkpoints.clone().next_back().and_then(|last| self.latest.chain_to(last));
        known.unwrap_or_else(|| {
            let mut chain = Chain::starting_at(&self.start);
            checkpoints.for_each(|checkpoint| chain.follow(checkpoint));
            chain
        })
    }
}
