//! The ways to win that can secretly take the place of the usual one.

use crate::model::HouseRules;

named! {
    /// What a winner needs beside [`Goal::fewest_bases`].
    pub enum Goal as "goal" {
        /// Bases in three other systems, or in both at a table of three.
        Spread = "spread",
        /// Three bases in one other system.
        Cluster = "cluster",
        /// Two or more tokens on each of those bases.
        Garrison = "garrison",
        /// As many home bases.
        Homeland = "homeland",
        /// More cards than anyone else.
        Treasury = "treasury",
        /// More lost tokens than anyone else.
        Martyrdom = "martyrdom",
    }
}

bit_set! {
    /// A set of goals.
    pub struct GoalSet(u8) of Goal::ALL.len(), Goal, |index| Goal::ALL[index]
}

impl GoalSet {
    /// All six.
    pub const ALL: Self = Self::first_few(Goal::ALL.len());
}

impl Goal {
    /// The foreign bases that every goal asks for.
    pub fn fewest_bases(rules: HouseRules) -> usize {
        rules.bases_to_win() - 1
    }

    /// So many foreign bases win whatever the goal is, so that every game ends.
    pub fn bases_that_always_win(rules: HouseRules) -> usize {
        rules.bases_to_win() + 2
    }
}
