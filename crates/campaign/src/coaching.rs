//! A try at a mission is what the coach works toward.

use warpfall_ai::Objective;
use warpfall_rules::{Level, Seat, Snapshot, Temperament};

use crate::{Attempt, Measure};

/// For each token or base by which a condition beside the win is missed now: the chance that this is
/// made up for in time.
const CHANCE_TO_MAKE_UP_ONE: f32 = 0.85;

impl Objective for Attempt<'_> {
    fn branch(&self) -> Box<dyn Objective + '_> {
        Box::new(self.clone())
    }

    fn observe(&mut self, mut snapshots: Vec<Snapshot>) {
        self.follow(&mut snapshots);
    }

    fn is_met(&self) -> Option<bool> {
        self.ending().map(|ending| ending.is_won)
    }

    fn is_decided_soon(&self) -> bool {
        self.mission().is_puzzle()
    }

    fn part_of_wins_that_count(&self) -> f32 {
        let shortfalls = self.mission().goal.shortfalls(self.tally());
        let beside_the_win = shortfalls
            .filter(|short| !matches!(short.measure, Measure::Victory | Measure::SoleVictory));
        let missing = beside_the_win.flat_map(|short| 0..short.reached.abs_diff(short.bound));
        missing.fold(1.0, |part, _| part * CHANCE_TO_MAKE_UP_ONE)
    }

    fn manner_of(&self, seat: Seat) -> Option<(Level, Temperament)> {
        self.mission().opponent(seat).map(|opponent| (opponent.level, opponent.temperament))
    }
}
