//! The controls of a replay.

use warpfall_rules::{Action, Event, Snapshot};
use warpfall_saves::{Gap, Played, Replayed, Save};

use crate::messages::{ReplayCommand, ReplayGap, ReplayStatus};
use crate::record::Match;

pub struct Replayer {
    is_paused: bool,
    /// It plays on until an action shows on the table.
    is_stepping: bool,
    gaps: Vec<Gap>,
    /// How many of them lie behind it.
    gaps_passed: usize,
    /// Each time that it has skipped one.
    skips: Vec<ReplayGap>,
}

pub enum ReplayStep {
    Play(Action),
    /// Go to the game after this many decisions.
    Seek(usize),
}

impl Replayer {
    pub fn new(recorded: &Save, decisions: usize, is_paused: bool) -> Self {
        let mut replayer = Self {
            is_paused,
            is_stepping: false,
            gaps: recorded.gaps(),
            gaps_passed: 0,
            skips: Vec::new(),
        };
        replayer.jump_to(decisions);
        replayer
    }

    pub fn status(&self, current: &Match) -> Option<ReplayStatus> {
        Some(ReplayStatus {
            is_paused: self.is_paused,
            played: current.decisions(),
            recorded: current.recorded()?.save.decisions(),
            is_at_an_end: current.pending().is_none(),
        })
    }

    pub fn skips(&self) -> &[ReplayGap] {
        &self.skips
    }

    /// Returns the decision to go to, if the command names one.
    pub fn obey(&mut self, command: ReplayCommand, so_far: &Save) -> Option<usize> {
        let wanted = match command {
            ReplayCommand::PlayOrPause => {
                self.is_paused ^= true;
                return None;
            }
            ReplayCommand::Step => None,
            ReplayCommand::StepBack => Some(previous_step(so_far)),
            ReplayCommand::Seek(decisions) => Some(decisions),
        };
        (self.is_paused, self.is_stepping) = (true, wanted.is_none());
        wanted.inspect(|&decision| self.jump_to(decision))
    }

    /// The table has shown all that was played.
    pub fn go_on_unless_paused(&mut self) {
        self.is_stepping |= !self.is_paused;
    }

    pub fn see_snapshots(&mut self, snapshots: &[Snapshot]) {
        self.is_stepping &= !shows_on_the_table(snapshots);
    }

    pub fn next_step(&mut self, current: &Match) -> Option<ReplayStep> {
        let recorded = &current.recorded().filter(|_| self.is_stepping)?.save;
        let decision = current.decisions();
        if let Some(&Gap { challenge, to, .. }) =
            self.gaps.get(self.gaps_passed).filter(|gap| gap.from <= decision)
        {
            self.skips.push(ReplayGap { challenge, is_last: to == recorded.decisions() });
            (self.gaps_passed, self.is_stepping) = (self.gaps_passed + 1, false);
            return Some(ReplayStep::Seek(to));
        }
        let action = recorded.actions().nth(decision).filter(|_| current.pending().is_some());
        self.is_stepping = action.is_some();
        action.map(ReplayStep::Play)
    }

    fn jump_to(&mut self, decision: usize) {
        self.gaps_passed = self.gaps.partition_point(|gap| gap.to <= decision);
    }
}

fn shows_on_the_table(snapshots: &[Snapshot]) -> bool {
    snapshots.iter().any(|snapshot| !matches!(snapshot.event, Event::WindowOpened { .. }))
}

/// How many decisions came before the last one that showed on the table.
fn previous_step(save: &Save) -> usize {
    let shows = |played: &Played| shows_on_the_table(&played.snapshots);
    save.replay()
        .filter_map(Replayed::played)
        .filter(shows)
        .last()
        .map_or(0, |played| played.decision)
}
