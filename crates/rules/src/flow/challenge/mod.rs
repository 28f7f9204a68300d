//! The course of a challenge, phase by phase. Abilities act on it through windows; nothing here
//! names an alien.

mod alliance;
mod beside;
mod deal;
mod destiny;
mod main_players;
mod omens;
mod overruling;
mod plan;
mod resolve;
mod retrieval;
mod take_back;
#[cfg(test)]
mod tests;
mod totals;
mod treaty;

use crate::flow::{MAX_CHALLENGES, Step};
use crate::model::{
    CallOff, CardSet, Cause, Cue, Event, Moment, Outcome, Pile, Seat, Stipulation, TokenSet,
    Transfer, Use, Zone,
};
use crate::state::{Again, Challenge, ChallengeKind, Game, Phase};

impl Game {
    pub(crate) fn begin(&mut self, offense: Seat, kind: ChallengeKind) {
        let mut number = 1;
        if kind == ChallengeKind::Regular {
            self.turn.challenges = self.turn.challenges.saturating_add(1);
            self.turn.again = Again::No;
            number = self.turn.challenges;
        }
        let defense = kind.given_defense();
        let mut fresh = Challenge { live: true, kind, number, defense, ..Challenge::idle(offense) };
        let limit = self.table_rules().most_tokens_sent();
        fresh.seats.iter_mut().for_each(|seat| seat.limit = limit);
        if self.challenge.live {
            self.interrupt_with(fresh);
        } else {
            self.challenge.reset(fresh);
        }
        self.challenges = self.challenges.saturating_add(1);
        if number > 1 && self.turn.draws {
            self.draw(offense, 1);
        }
        self.emit(Event::ChallengeStarted { offense, number });
        self.schedule([Step::Advance]);
    }

    /// The present challenge waits while `inner` is played. A power that is off in it stays off.
    fn interrupt_with(&mut self, mut inner: Challenge) {
        self.warp().interrupt_challenge(self);
        self.interrupt_talk();
        for seat in self.seats() {
            inner.seats[seat].off = self.challenge.seats[seat].off;
        }
        self.suspended = Some(Box::new(std::mem::replace(&mut self.challenge, inner)));
    }

    /// Goes on at `phase` as soon as the uses under way are over.
    pub(crate) fn jump(&mut self, phase: Phase) {
        self.challenge.phase = phase;
        self.challenge.jumped = true;
    }

    /// Runs phase after phase, until one asks something or leaves work on the stack. Its own step
    /// stays there until the challenge ends.
    pub(crate) fn advance(&mut self) {
        let depth = self.stack.len();
        loop {
            self.next_phase();
            if let Some([Step::Window(window)]) = self.stack.get(depth..)
                && self.nobody_can_act(window)
            {
                self.stack.pop();
            }
            if self.stack.len() != depth
                || !self.challenge.live
                || !matches!(self.stack.last(), Some(Step::Advance))
            {
                return;
            }
        }
    }

    #[inline(always)]
    fn next_phase(&mut self) {
        self.challenge.jumped = false;
        self.end_lapsed_loans();
        if self.setup.novas > 0 && self.review_expansions() {
            return;
        }
        let phase = self.challenge.phase;
        self.challenge.phase = phase.next();
        match phase {
            Phase::Start => {
                self.schedule([Step::CheckWin]);
                self.open_window_now(Moment::Start);
            }
            Phase::Retrieve => {
                self.pay_novas();
                self.retrieve(None);
            }
            Phase::Draw => self.draw_destiny(),
            Phase::Flip => self.flip(),
            Phase::Name => self.name_defense(),
            Phase::Named => self.announce_defense(),
            Phase::BeforeLaunch => self.open_window_now(Moment::BeforeLaunch),
            Phase::Aim => self.aim(None),
            Phase::Launch => self.launch(),
            Phase::Launched => self.launched(),
            Phase::Invite => self.call_for_allies(),
            Phase::Join => self.call_guests(),
            Phase::Allied => {
                self.drop_pleas_of(self.challenge.defense.into_iter().collect());
                self.note_parties();
                self.open_window_now(Moment::Allied);
            }
            Phase::Planning => self.open_planning(),
            Phase::Prepare => self.prepare(),
            Phase::FirstCard => self.first_card(),
            Phase::SecondCard => self.second_card(),
            Phase::Reveal => self.reveal(),
            Phase::LastWord => {
                self.open_window_if_awaited(Cue::about(Moment::Deciding, self.challenge.offense))
            }
            Phase::Decide => self.decide(),
            Phase::Land => self.land(),
            Phase::Spoils => self.open_spoils(),
            Phase::Collect => self.collect_spoils(),
            Phase::Bargain => self.open_bargaining(),
            Phase::DealOver => self.close_bargaining(),
            Phase::After => {
                self.schedule([Step::CheckWin]);
                self.open_window_now(Moment::After);
            }
            Phase::Cleanup => {
                self.expose_all();

                self.open_window_now(Moment::Cleanup);
            }
            Phase::Clear => self.clear_table(),
            Phase::End => self.end_challenge(),
        }
    }

    pub(crate) fn stipulate(&mut self, stipulation: Stipulation) {
        self.challenge.stipulations.push(stipulation);
        self.emit(Event::Stipulated { stipulation });
    }

    /// Tokens and cards go back, and the challenge goes on as after a deal.
    pub(crate) fn call_off_as_a_deal(&mut self, usage: Use) {
        self.call_off(CallOff::Effect(usage.seat, usage.source));
        self.conclude(Outcome::Dealt, None);
        self.dismiss_all_allies();
        self.jump(Phase::DealOver);
    }

    /// Ends the challenge with no result: tokens and unrevealed cards go back.
    pub(crate) fn call_off(&mut self, why: CallOff) {
        self.emit(Event::CalledOff { why });
        self.take_back_all();
        self.jump(Phase::Clear);
    }

    pub(crate) fn clear_cone(&mut self) {
        for seat in self.clockwise(self.challenge.offense).rev() {
            self.send_home(seat, Zone::Cone, Cause::Return);
        }
    }

    fn clear_table(&mut self) {
        for seat in self.seats() {
            if self.piles[Pile::Aside(seat)].any() {
                self.give_back(seat, CardSet::ALL, Pile::Aside(seat), Transfer::Return);
            }
        }
        self.transfer(
            CardSet::CHALLENGE | CardSet::KICKERS,
            Pile::Table,
            Pile::Discards,
            Transfer::Discard,
        );
        self.run_deferred(Moment::Over);
        self.clear_cone();
    }

    fn end_challenge(&mut self) {
        // Clearing the table can itself leave something to clear.
        let is_due = |usage: &Use| usage.at(Moment::Over);
        if self.total(Zone::Cone) > 0 || self.challenge.deferred.iter().any(is_due) {
            self.run_deferred(Moment::Over);
            return self.clear_cone();
        }
        self.stack.pop();
        let is_of_the_turn =
            self.challenge.kind == ChallengeKind::Regular && !self.challenge.is_usurped;
        if is_of_the_turn && self.challenge.number < MAX_CHALLENGES {
            self.turn.again = self.challenge.again;
        }
        self.end_talk_of_the_challenge();
        self.challenge.live = false;
        self.warp().end_challenge(self);
        if self.suspended.is_none() {
            self.loss.unsettled = TokenSet::default();
        }
        self.emit(Event::ChallengeEnded);
        match self.suspended.take() {
            Some(challenge) => self.challenge = *challenge,
            None => self.challenge.reset(Challenge::idle(self.turn.offense)),
        }
        self.schedule([Step::CheckWin]);
    }
}
