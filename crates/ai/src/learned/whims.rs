//! How far a rival strays from what the networks expect of it.
//!
//! A rival that always took the networks' favourite could be steered by any trifle that tips one of
//! its close calls. A search would find those trifles and count on them, and nobody plays like that.

use warpfall_rules::{Action, Dice, SeatSet};

use super::brain::Skill;
use crate::heuristic::Judge;

/// Those of one deal. They are the same for every answer that is played out on it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Whims {
    seats: SeatSet,
    seed: u64,
}

impl Whims {
    pub fn draw(seats: SeatSet, dice: &mut Dice) -> Self {
        Self { seats, seed: dice.seed() }
    }

    /// How much the seat likes an answer for no reason, as a share of a win.
    pub(super) fn liking(&self, judge: &Judge, action: Action) -> f32 {
        if !self.seats.contains(judge.me) {
            return 0.0;
        }
        let skill = Skill::for_question(judge.prompt.question);
        // Counted from the last, so that passing keeps its place as other answers come and go.
        let place = judge.prompt.actions.iter().rev().position(|&other| other == action);
        let occasion = [judge.me.index(), skill as usize, place.unwrap_or(0)];
        let seed = occasion.into_iter().fold(0, |seed, part| (seed << 16) | part as u64);
        // About as far as a search finds the networks to be out.
        let greatest = match skill {
            Skill::Send => 0.01,
            Skill::Invite => 0.025,
            _ => 0.05,
        };
        greatest * Dice::new(self.seed ^ seed).unit()
    }
}
