//! Who wins the game, and its end.

use std::cmp::Reverse;

use crate::flow::Step;
use crate::model::{Event, HouseRule, Moment, Seat, SeatSet};
use crate::state::Game;

impl Game {
    pub(crate) fn has_bases_to_win(&self, seat: Seat) -> bool {
        self.foreign_bases(seat).has_at_least(self.setup.house_rules.bases_to_win())
    }

    /// Who would win if each of `gainers` had one more foreign base. Of several teams only one
    /// does: that with the most foreign bases in all, and of equals the first from the offense.
    pub(crate) fn winners_after_gains(&self, gainers: SeatSet) -> SeatSet {
        let bases = |seat| self.foreign_bases(seat).len() + usize::from(gainers.contains(seat));
        let has_enough = |seat| bases(seat) >= self.setup.house_rules.bases_to_win();
        let contenders = self.with_partners(self.seats().filter(has_enough));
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
        if self.seats().iter().any(|seat| self.has_bases_to_win(seat)) {
            self.winners = self.winners_after_gains(SeatSet::EMPTY);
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
