//! The outcome: losses, landing, consolation and rewards.

use crate::flow::{Freeing, Step};
use crate::model::{Card, Cause, Comet, Event, Moment, Outcome, Pick, Seat, SeatSet, Side, Zone};
use crate::state::{Again, Game, Phase};

impl Game {
    pub(super) fn conclude(&mut self, outcome: Outcome, totals: Option<[i32; 2]>) {
        self.challenge.outcome = Some(outcome);
        let succeeded = matches!(outcome, Outcome::Won(Side::Offense) | Outcome::Dealt);
        if succeeded && self.challenge.number < self.table_rules().challenges_in_a_turn() {
            self.challenge.again = Again::May;
        }
        self.emit(Event::Decided { outcome, totals });
    }

    pub(super) fn decide(&mut self) {
        let cards = self.challenge.sides.map(|state| state.counts_as.unwrap_or(Card::Compromise));
        let reckoning = self.reckon();
        let outcome = reckoning.outcome(cards);
        self.conclude(
            outcome,
            self.both_attack().then(|| reckoning.sums(cards).map(|sum| sum.total())),
        );
        if outcome == Outcome::Bargaining {
            return self.dismiss_all_allies();
        }
        if let Outcome::Won(winner) = outcome
            && let Some(loser) = self.main(winner.other())
        {
            if cards[winner.other()] == Card::Compromise {
                self.console(loser, self.kicked(winner.other(), self.committed(loser)));
            } else if reckoning.modifiers.consoled.contains(loser) && self.both_attack() {
                self.console(loser, self.committed(loser).into());
            }
        }
        self.doom_the_losers();
    }

    /// Below 0 it is the winner who takes cards.
    pub(crate) fn console(&mut self, loser: Seat, cards: i16) {
        let taker = self.opponent(loser).filter(|_| cards < 0).unwrap_or(loser);
        let times = if self.challenge.comet == Some(Comet::Mercy) { 2 } else { 1 };
        self.challenge.seats[taker].consolation =
            u8::try_from(cards.abs() * times).unwrap_or(u8::MAX);
    }

    pub(super) fn doom_the_losers(&mut self) {
        self.challenge.phase = Phase::Land;
        for seat in self.losers() - self.challenge.frozen {
            self.tokens_at(seat, self.challenge_zone(seat))
                .iter()
                .for_each(|id| self.loss.doomed.insert(id));
        }
        self.loss.of_result = true;
        self.schedule([Step::Lose]);
        self.open_window(Moment::Won);
    }

    /// One of `seat`'s doomed tokens on the cone lands after all.
    pub(crate) fn land_a_doomed_token(&mut self, seat: Seat) {
        let doomed = self.select(seat, Zone::Cone, Some(Pick::Plain), self.loss.doomed);
        if let Some((id, target)) = doomed.zip(self.challenge.target) {
            self.loss.doomed.remove(id);
            self.shift(id, target);
            self.announce(Cause::Effect);
        }
    }

    pub(super) fn land(&mut self) {
        self.schedule([Step::CheckWin]);
        self.open_window(Moment::Landed);
        let (Some(winner), Some(target)) = (self.winner(), self.challenge.target) else { return };
        let allies = self.challenge.sides[winner].allies;
        let mut landing = if self.cone_lands_allies_of(winner) {
            allies - self.challenge.kept_from_landing
        } else {
            SeatSet::EMPTY
        };
        for ally in allies - landing {
            self.challenge.seats[ally].rewards = self.committed(ally);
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
            self.schedule([Step::ReadMoon(offense, moon)]);
            // A moon has room for one colour.
            self.others(offense)
                .iter()
                .for_each(|seat| self.send_home(seat, target, Cause::Evicted));
        }
        self.clear_cone();
    }

    pub(crate) fn add_rewards(&mut self, seat: Seat, more: u8) {
        let due = &mut self.challenge.seats[seat].rewards;
        *due = due.saturating_add(more);
    }

    pub(crate) fn consolation_due(&self, seat: Seat) -> u8 {
        if self.challenge.no_spoils { 0 } else { self.challenge.seats[seat].consolation }
    }

    pub(crate) fn rewards_due(&self, seat: Seat) -> u8 {
        if self.challenge.no_spoils { 0 } else { self.challenge.seats[seat].rewards }
    }

    pub(crate) fn spoils_are_due(&self) -> bool {
        !self.challenge.no_spoils
            && self.challenge.seats.iter().any(|part| part.rewards > 0 || part.consolation > 0)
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
            let part = self.challenge.seats[seat];
            if let Some(giver) = self.side_of(seat).and_then(|side| self.main(side.other())) {
                self.take_consolation(seat, giver, part.consolation);
            }
            if part.rewards > 0 {
                self.schedule([Step::Free(Freeing {
                    seat,
                    left: part.rewards,
                    cause: Cause::Reward,
                })]);
            }
        }
    }
}
