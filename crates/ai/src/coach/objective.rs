//! A goal other than winning the game.

use warpfall_rules::{Level, Seat, Snapshot, Temperament};

/// A try at a goal, which follows the game.
pub trait Objective: Send + Sync {
    /// A copy, to follow one playout.
    fn branch(&self) -> Box<dyn Objective + '_>;

    /// Takes note of what an action led to.
    fn observe(&mut self, snapshots: Vec<Snapshot>);

    /// Nothing while the try goes on.
    fn is_met(&self) -> Option<bool>;

    /// Whether a playout can go on to the end of the try.
    fn is_decided_soon(&self) -> bool;

    /// Otherwise: roughly what part of the games that are won from here would meet the goal too.
    fn part_of_wins_that_count(&self) -> f32;

    /// How a rival plays, if the person has been told.
    fn manner_of(&self, seat: Seat) -> Option<(Level, Temperament)>;
}
