//! The launch, invitations and allies.

use crate::flow::{Returning, Sending, Step};
use crate::model::{
    Action, CallOff, Cause, Choice, Comet, Cue, Event, Moment, Outcome, Question, Seat, SeatSet,
    Side, Zone,
};
use crate::state::{Game, Phase};

impl Game {
    pub(super) fn call_for_tokens(&mut self, seat: Seat) {
        self.open_window_if_awaited(Cue::about(Moment::Committed, seat));
        self.schedule([Step::CommitTokens(seat)]);
        self.open_window_if_awaited(Cue::about(Moment::Mustering, seat));
        self.open_window_for(Cue::about(Moment::Sending, seat));
    }

    pub(super) fn launch(&mut self) {
        self.call_for_tokens(self.challenge.offense);
    }

    pub(crate) fn commit_tokens(&mut self, seat: Seat) {
        let cause = self.cause_of_sending(seat);
        let sending = Sending::new(seat, Zone::Cone, self.challenge.seats[seat].limit, cause);
        self.send(Sending { sent: self.count(seat, Zone::Cone), ..sending }, None);
    }

    /// The numbers of tokens that `seat` is able and allowed to have on the cone.
    pub(crate) fn possible_commitments(
        &self,
        seat: Seat,
    ) -> impl Iterator<Item = Choice> + Clone + use<> {
        let able = self.count_in(seat, self.free_bases(seat).with(Zone::Cone));
        let is_on_the_cone = self.challenge_zone(seat) == Zone::Cone;
        Choice::numbers_up_to(if is_on_the_cone {
            able.min(self.challenge.seats[seat].limit)
        } else {
            0
        })
    }

    /// `seat` brings tokens to the cone, or takes some back, until it has `wanted` there.
    pub(crate) fn recommit(&mut self, seat: Seat, wanted: u8) {
        let committed = self.committed(seat);
        if wanted > committed {
            let sending = Sending::new(seat, Zone::Cone, wanted, self.cause_of_sending(seat));
            self.schedule([Step::Send(sending.exactly(wanted, committed))]);
        } else if self.places_to_return_to(seat, Zone::Cone).any() {
            self.schedule([Step::Return(Returning::new(
                seat,
                Zone::Cone,
                committed - wanted,
                Cause::Return,
            ))]);
        }
    }

    fn cause_of_sending(&self, seat: Seat) -> Cause {
        if seat == self.challenge.offense { Cause::Launch } else { Cause::Alliance }
    }

    pub(super) fn launched(&mut self) {
        if self.committed(self.challenge.offense) == 0 {
            self.call_off(CallOff::NoTokens);
        } else if self.challenge.defense.is_none() {
            // An empty planet or a vacant moon is taken without cards.
            self.conclude(Outcome::Won(Side::Offense), None);
            self.jump(Phase::Land);
        } else {
            self.open_window(Moment::BeforeAlliances);
        }
    }

    pub(super) fn call_for_allies(&mut self) {
        if self.challenge.target.is_some_and(Zone::is_moon) {
            return self.jump(Phase::Allied);
        }
        self.open_window(Moment::Invited);
        if self.challenge.comet == Some(Comet::Muster) {
            return self.call_up_everyone();
        }
        self.schedule([Step::Invite(Side::Offense), Step::Invite(Side::Defense)]);
    }

    fn call_up_everyone(&mut self) {
        let everyone = self.possible_allies() - self.challenge.barred;
        self.challenge.sides.iter_mut().for_each(|side| side.may_join |= everyone);
        self.challenge.must_join |= everyone;
        self.drop_talk_of_invitations(Side::Defense);
    }

    /// Seats that have a token to send.
    pub(crate) fn possible_allies(&self) -> SeatSet {
        self.non_main_players().filter(|seat| self.free_bases(seat).any())
    }

    /// The side that `seat` is on, or has been ordered to join.
    fn side_taken_by(&self, seat: Seat) -> Option<Side> {
        let is_ordered_to = |side: &Side| {
            let [own, other] =
                [*side, side.other()].map(|side| self.challenge.sides[side].may_join);
            (self.challenge.must_join & (own - other)).contains(seat)
        };
        self.side_of(seat).or_else(|| Side::ALL.into_iter().find(is_ordered_to))
    }

    /// Nobody sides against its partner.
    pub(crate) fn is_open_to(&self, side: Side, seat: Seat) -> bool {
        self.partner(seat).and_then(|partner| self.side_taken_by(partner)) != Some(side.other())
    }

    pub(crate) fn possible_guests(&self, side: Side) -> SeatSet {
        let is_silenced = self.main(side).is_some_and(|host| self.challenge.is_silenced(host));
        self.possible_allies().filter(|seat| !is_silenced && self.is_open_to(side, seat))
    }

    pub(crate) fn invite(&mut self, side: Side, answer: Option<Action>) {
        let Some(host) = self.main(side) else { return };
        let candidates = self.possible_guests(side);
        let partner = self.with_partners(SeatSet::of(host)) & candidates;
        let state = &mut self.challenge.sides[side];
        state.invited |= partner;
        match answer {
            Some(Action::Seat(guest)) => state.invited = state.invited.with(guest),
            Some(_) => {
                let guests = state.invited;
                state.may_join |= guests;
                self.note_invitations(host, side, candidates);
                self.emit(Event::Invited { host, guests });
                self.note_promised_invitations(host, candidates, guests);
                return self.drop_talk_of_invitations(side);
            }
            None if candidates.is_empty() => return self.drop_talk_of_invitations(side),
            None => {}
        }
        let left = candidates - state.invited;
        self.ask(Step::Invite(side), host, Question::Invite(side), |_, actions| {
            actions.extend(left.iter().map(Action::Seat));
            actions.push(Action::Done);
        });
    }

    pub(super) fn call_guests(&mut self) {
        let guests = self.challenge.sides[Side::Offense].may_join
            | self.challenge.sides[Side::Defense].may_join;
        self.stack.extend(
            self.clockwise(self.challenge.offense)
                .rev()
                .filter(|&seat| guests.contains(seat))
                .map(Step::Join),
        );
    }

    pub(crate) fn join(&mut self, seat: Seat, answer: Option<Action>) {
        match answer {
            Some(Action::Side(side)) => {
                let state = &mut self.challenge.sides[side];
                state.allies = state.allies.with(seat);
                state.joined = state.joined.with(seat);
                self.note_answer_to_invitations(seat, Some(side));
                self.emit(Event::Joined { seat, side });
                if !self.challenge.must_join.contains(seat) {
                    self.note_promised_help(seat, Some(side));
                }
                self.schedule([Step::Enter(seat)]);
                self.open_window_if_awaited(Cue::about(Moment::Answered, seat));
            }
            Some(_) => {
                self.note_answer_to_invitations(seat, None);
                self.emit(Event::Declined { seat });
                self.note_promised_help(seat, None);
                self.open_window_if_awaited(Cue::about(Moment::Answered, seat));
            }
            None if self.challenge.barred.contains(seat) || self.free_bases(seat).is_empty() => {}
            None => {
                self.withdraw_invitations_against_its_partner(seat);
                self.ask(Step::Join(seat), seat, Question::Join, |game, actions| {
                    let may_join =
                        |side: &Side| game.challenge.sides[*side].may_join.contains(seat);
                    actions.extend(Side::ALL.into_iter().filter(may_join).map(Action::Side));
                    let may_decline =
                        !actions.is_empty() && !game.challenge.must_join.contains(seat);
                    actions.extend(may_decline.then_some(Action::Done));
                });
            }
        }
    }

    pub(crate) fn enter(&mut self, seat: Seat) {
        if self.is_ally(seat) && self.committed(seat) == 0 {
            self.call_for_tokens(seat);
        }
    }

    /// A guest whose partner has taken the other side meanwhile has refused nobody.
    fn withdraw_invitations_against_its_partner(&mut self, guest: Seat) {
        for side in Side::ALL {
            if !self.is_open_to(side, guest) {
                self.challenge.sides[side].invited -= SeatSet::of(guest);
                self.challenge.sides[side].may_join -= SeatSet::of(guest);
            }
        }
    }

    /// Takes an ally out of the challenge; its tokens go back to bases.
    pub(crate) fn dismiss(&mut self, ally: Seat) {
        self.challenge.sides.iter_mut().for_each(|state| state.allies = state.allies.without(ally));
        self.send_home(ally, Zone::Cone, Cause::Return);
    }

    pub(super) fn dismiss_all_allies(&mut self) {
        for ally in self.allies() {
            self.dismiss(ally);
        }
    }
}
