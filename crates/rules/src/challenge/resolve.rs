//! The outcome: losses, landing, consolation and rewards.

use super::{Outcome, Phase};
use crate::movement::Freeing;
use crate::step::Step;
use crate::turn::Again;
use crate::{Card, Cause, Event, Game, Moment, SeatSet, Side, Transfer, Zone};

impl Game {
    pub(super) fn conclude(&mut self, outcome: Outcome, totals: Option<[i32; 2]>) {
        self.challenge.outcome = Some(outcome);
        if matches!(outcome, Outcome::Won(Side::Offense) | Outcome::Dealt) {
            self.earn_second_challenge();
        }
        self.emit(Event::Decided { outcome, totals });
    }

    pub(crate) fn earn_second_challenge(&mut self) {
        if self.challenge.number == 1 {
            self.challenge.again = Again::May;
        }
    }

    pub(super) fn decide(&mut self) {
        let cards = self.challenge.fronts.map(|front| front.counts_as.unwrap_or(Card::Compromise));
        let reckoning = self.reckon();
        let outcome = reckoning.outcome(cards);
        self.conclude(outcome, self.both_attack().then(|| reckoning.sums(cards).map(|sum| sum.total())));
        if outcome == Outcome::Bargaining {
            return self.allies().iter().for_each(|ally| self.dismiss(ally));
        }
        self.challenge.phase = Phase::Land;
        if let Outcome::Won(winner) = outcome
            && cards[winner.other()] == Card::Compromise
            && let Some(loser) = self.main(winner.other())
        {
            self.challenge.parts[loser].consolation = self.committed(loser);
        }
        for seat in self.losers() {
            self.tokens_at(seat, self.post(seat)).iter().for_each(|id| self.loss.doomed.insert(id));
        }
        self.loss.of_result = true;
        self.next([Step::Lose]);
        self.open_window(Moment::Won);
    }

    pub(super) fn land(&mut self) {
        self.next([Step::CheckWin]);
        self.open_window(Moment::Landed);
        let (Some(winner), Some(target)) = (self.winner(), self.challenge.target) else { return };
        let allies = self.challenge.fronts[winner].allies;
        let allies_land = (winner == Side::Offense) != self.challenge.reverse && !self.challenge.allies_go_home;
        let mut landing = if allies_land { allies } else { SeatSet::EMPTY };
        for ally in allies - landing {
            self.challenge.parts[ally].rewards = self.count(ally, Zone::Cone);
        }
        let offense = self.challenge.offense;
        if winner == Side::Offense {
            landing = landing.with(offense);
        }
        self.shift_all(landing, Zone::Cone, target);
        self.announce(Cause::Landing);
        if let Zone::Moon(moon) = target
            && winner == Side::Offense
            && self.count(offense, target) > 0
        {
            self.next([Step::ReadMoon(offense, moon)]);
            // A moon has room for one colour.
            self.others(offense).iter().for_each(|seat| self.send_home(seat, target, Cause::Evicted));
        }
        self.clear_cone();
    }

    pub(crate) fn add_rewards(&mut self, seat: crate::Seat, more: u8) {
        let due = &mut self.challenge.parts[seat].rewards;
        *due = due.saturating_add(more);
    }

    pub(crate) fn spoils_are_due(&self) -> bool {
        !self.challenge.no_spoils
            && self.challenge.parts.iter().any(|part| part.rewards > 0 || part.consolation > 0)
    }

    pub(super) fn open_spoils(&mut self) {
        if self.challenge.defense.is_some() && self.winner().is_some() {
            self.open_window(Moment::Spoils);
        }
    }

    pub(super) fn collect_spoils(&mut self) {
        if !self.spoils_are_due() {
            return;
        }
        for seat in self.clockwise(self.challenge.offense).rev() {
            let part = self.challenge.parts[seat];
            if let Some(winner) = self.opponent(seat) {
                self.steal(seat, winner, part.consolation, Transfer::Consolation);
            }
            if part.rewards > 0 {
                self.next([Step::Free(Freeing { seat, left: part.rewards, cause: Cause::Reward })]);
            }
        }
    }
}
