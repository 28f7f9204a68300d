//! Who wins the game, and its end.

use std::cmp::Reverse;

use crate::flow::Step;
use crate::model::{Event, Goal, HouseRule, Lasting, Moment, Seat, SeatSet, ZoneSet};
use crate::state::Game;

impl Game {
    pub(crate) fn has_bases_to_win(&self, seat: Seat) -> bool {
        let (bases, rules) = (self.foreign_bases(seat), self.setup.house_rules);
        bases.has_at_least(Goal::fewest_bases(rules))
            && self.secret_goal().map_or(bases.has_at_least(rules.bases_to_win()), |goal| {
                self.would_win_by(seat, goal)
            })
    }

    pub(crate) fn would_win_by(&self, seat: Seat, goal: Goal) -> bool {
        let (bases, rules) = (self.foreign_bases(seat).len(), self.setup.house_rules);
        bases >= Goal::bases_that_always_win(rules)
            || (bases >= Goal::fewest_bases(rules) && self.meets(seat, goal))
    }

    /// The way to win, if an alien has replaced the usual one.
    pub(crate) fn secret_goal(&self) -> Option<Goal> {
        let mut kept = self.held_aliens.iter().flat_map(|held| held.all_lasting());
        kept.find_map(
            |(_, lasting)| if let Lasting::Goal { goal, .. } = lasting { Some(goal) } else { None },
        )
    }

    /// Apart from the number of its foreign bases. It rests on public facts.
    pub(crate) fn meets(&self, seat: Seat, goal: Goal) -> bool {
        const SYSTEMS_TO_SPREAD_OVER: usize = 3;
        const BASES_IN_A_CLUSTER: usize = 3;
        let (bases, needed) =
            (self.foreign_bases(seat), Goal::fewest_bases(self.setup.house_rules));
        let others = self.others(seat);
        let has_most =
            |count: &dyn Fn(Seat) -> usize| others.iter().all(|other| count(other) < count(seat));
        match goal {
            Goal::Spread => {
                others.filter(|system| bases.planets_in(system) > 0).len()
                    >= SYSTEMS_TO_SPREAD_OVER.min(others.len())
            }
            Goal::Cluster => {
                others.iter().any(|system| bases.planets_in(system) >= BASES_IN_A_CLUSTER)
            }
            Goal::Garrison => bases.filter(|base| self.count(seat, base) > 1).len() >= needed,
            Goal::Homeland => self.bases(seat).planets_in(seat) >= needed,
            Goal::Treasury => has_most(&|player| self.hand(player).len()),
            Goal::Martyrdom => has_most(&|player| self.count_in(player, ZoneSet::LOST).into()),
        }
    }

    /// Who would win in the usual way if each of `gainers` had one more foreign base.
    pub(crate) fn winners_after_gains(&self, gainers: SeatSet) -> SeatSet {
        let bases = |seat| self.foreign_bases(seat).len() + usize::from(gainers.contains(seat));
        let has_enough = |seat| bases(seat) >= self.setup.house_rules.bases_to_win();
        self.winners_among(self.seats().filter(has_enough), bases)
    }

    /// Of several teams only one wins: that with the most foreign bases in all, and of equals the
    /// first from the offense.
    fn winners_among(&self, contenders: SeatSet, bases: impl Fn(Seat) -> usize + Copy) -> SeatSet {
        let contenders = self.with_partners(contenders);
        if !self.has_rule(HouseRule::Teams) {
            return contenders;
        }
        self.clockwise(self.challenge.offense)
            .filter(|&seat| contenders.contains(seat))
            .map(|seat| self.with_partners(SeatSet::of(seat)))
            .min_by_key(|team| Reverse(team.iter().map(bases).sum::<usize>()))
            .unwrap_or_default()
    }

    pub(crate) fn check_win(&mut self) {
        let contenders = self.seats().filter(|seat| self.has_bases_to_win(seat));
        if contenders.any() {
            self.winners = self.winners_among(contenders, |seat| self.foreign_bases(seat).len());
            self.secret_goal().into_iter().for_each(|goal| self.emit(Event::GoalShown { goal }));
            self.schedule([Step::EndGame]);
            self.open_window(Moment::Victory);
        }
    }

    pub(crate) fn end_game(&mut self) {
        self.stack.clear();
        self.spent.clear();
        if self.challenge.live {
            self.settle_promises();
        }
        let unfinished =
            usize::from(self.challenge.live) + usize::from(self.suspended.take().is_some());
        self.challenge.live = false;
        (0..unfinished).for_each(|_| self.emit(Event::ChallengeEnded));
        self.emit(Event::GameEnded { winners: self.winners });
    }
}
