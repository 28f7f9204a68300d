//! What a seat does with a secret of its own: bombs, and a goal.

use warpfall_rules::{Alien, Card, Goal, Lasting, Zone, ZoneSet};

use super::aliens::kept_by;
use crate::heuristic::Judge;

impl Judge<'_> {
    pub fn own_bombs(&self) -> ZoneSet {
        kept_by(Alien::Saboteur, self.view, self.me).map_or(ZoneSet::EMPTY, Lasting::planets)
    }

    /// At home a bomb strikes only others.
    pub(super) fn as_a_place_for_a_bomb(&self, planet: Zone) -> f32 {
        let own_loss = self.view.count(self.me, planet) > 0 && planet.system() != Some(self.me);
        f32::from(planet.system() == Some(self.me)) - f32::from(own_loss)
    }

    fn own_goal(&self) -> Option<Goal> {
        if let Lasting::Goal { goal, .. } = kept_by(Alien::Schizoid, self.view, self.me)? {
            Some(goal)
        } else {
            None
        }
    }

    pub fn needs_garrisons(&self) -> bool {
        self.own_goal() == Some(Goal::Garrison)
    }

    /// At first its hand serves as a die that nobody else sees. Later it wants one that only it meets.
    pub(super) fn liking_for(&self, goal: Goal) -> f32 {
        let pips: usize = self.view.hand().filter_map(Card::attack).map(usize::from).sum();
        let meets =
            |seat| f32::from(self.view.meets(seat, goal)) * self.view.foreign_bases(seat) as f32;
        let rivals = self.rivals().iter().map(meets).fold(0.0, f32::max);
        meets(self.me) - rivals + 0.1 * f32::from(pips % Goal::ALL.len() == goal.index())
    }

    /// Whether a rival would win by its goal with one more base, and this seat would not.
    pub(super) fn goal_favours_a_rival(&self) -> bool {
        let is_close = |seat| {
            self.view.foreign_bases(seat) + 1 >= Goal::fewest_bases(self.view.house_rules())
                && self.own_goal().is_some_and(|goal| self.view.meets(seat, goal))
        };
        !is_close(self.me) && self.rivals().iter().any(is_close)
    }
}
