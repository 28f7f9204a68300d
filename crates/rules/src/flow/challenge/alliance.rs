//! The launch, invitations and allies.

use crate::flow::{Sending, Step};
use crate::model::{
    Action, CallOff, Cause, Cue, Event, Moment, Outcome, Question, Seat, SeatSet, Side, Zone,
};
use crate::state::{Game, Phase};

impl Game {
    pub(super) fn call_for_tokens(&mut self, seat: Seat) {
        self.schedule([Step::CommitTokens(seat)]);
        self.open_window_for(Cue::about(Moment::Sending, seat));
    }

    pub(super) fn launch(&mut self) {
        self.call_for_tokens(self.challenge.offense);
    }

    pub(crate) fn commit_tokens(&mut self, seat: Seat) {
        let cause = if seat == self.challenge.offense { Cause::Launch } else { Cause::Alliance };
        let sending = Sending::new(seat, Zone::Cone, self.challenge.seats[seat].limit, cause);
        self.send(Sending { sent: self.count(seat, Zone::Cone), ..sending }, None);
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
        self.schedule([Step::Invite(Side::Offense), Step::Invite(Side::Defense)]);
    }

    /// Seats that have a token to send.
    pub(crate) fn possible_allies(&self) -> SeatSet {
        self.non_main_players().filter(|seat| self.bases_and_moons(seat).any())
    }

    /// The side that `seat` is on, or has been ordered to join.
    fn side_taken_by(&self, seat: Seat) -> Option<Side> {
        let is_ordered_to = |side: &Side| {
            (self.challenge.must_join & self.challenge.sides[*side].may_join).contains(seat)
        };
        self.side_of(seat).or_else(|| Side::ALL.into_iter().find(is_ordered_to))
    }

    /// Nobody sides against its partner.
    pub(crate) fn is_open_to(&self, side: Side, seat: Seat) -> bool {
        self.partner(seat).and_then(|partner| self.side_taken_by(partner)) != Some(side.other())
    }

    pub(crate) fn possible_guests(&self, side: Side) -> SeatSet {
        self.possible_allies().filter(|seat| self.is_open_to(side, seat))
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
                self.note_promised_invitations(host, candidates, guests);
                self.emit(Event::Invited { host, guests });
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
                self.call_for_tokens(seat);
            }
            Some(_) => {
                self.note_answer_to_invitations(seat, None);
                self.emit(Event::Declined { seat });
                self.note_promised_help(seat, None);
            }
            None if self.challenge.barred.contains(seat)
                || self.bases_and_moons(seat).is_empty() => {}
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
