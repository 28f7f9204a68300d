//! The launch, invitations and allies.

use super::{Outcome, Phase};
use crate::movement::Sending;
use crate::step::Step;
use crate::{Action, Cause, Cue, Event, Game, Moment, Question, Seat, SeatSet, Side, Zone};

impl Game {
    fn call_up(&mut self, seat: Seat) {
        self.next([Step::Muster(seat)]);
        self.open_cued(Cue::about(Moment::Sending, seat));
    }

    pub(super) fn launch(&mut self) {
        self.call_up(self.challenge.offense);
    }

    pub(crate) fn muster(&mut self, seat: Seat) {
        let cause = if seat == self.challenge.offense { Cause::Launch } else { Cause::Alliance };
        let sending = Sending::new(seat, Zone::Cone, self.challenge.parts[seat].limit, cause);
        self.send(Sending { sent: self.count(seat, Zone::Cone), ..sending }, None);
    }

    pub(super) fn launched(&mut self) {
        if self.committed(self.challenge.offense) == 0 {
            self.call_off();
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
        self.next([Step::Invite(Side::Offense), Step::Invite(Side::Defense)]);
    }

    /// Seats that have a token to send.
    pub(crate) fn possible_allies(&self) -> SeatSet {
        self.bystanders().filter(|seat| self.sites(seat).any())
    }

    pub(crate) fn invite(&mut self, side: Side, answer: Option<Action>) {
        let Some(host) = self.main(side) else { return };
        let candidates = self.possible_allies();
        let front = &mut self.challenge.fronts[side];
        match answer {
            Some(Action::Seat(guest)) => front.invited = front.invited.with(guest),
            Some(_) => {
                let guests = front.invited;
                front.may_join |= guests;
                return self.emit(Event::Invited { host, guests });
            }
            None if candidates.is_empty() => return,
            None => {}
        }
        let left = candidates - front.invited;
        self.ask(Step::Invite(side), host, Question::Invite(side), |_, out| {
            out.extend(left.iter().map(Action::Seat));
            out.push(Action::Done);
        });
    }

    pub(super) fn call_guests(&mut self) {
        let guests = self.challenge.fronts[Side::Offense].may_join | self.challenge.fronts[Side::Defense].may_join;
        self.stack.extend(
            self.clockwise(self.challenge.offense).rev().filter(|&seat| guests.contains(seat)).map(Step::Join),
        );
    }

    pub(crate) fn join(&mut self, seat: Seat, answer: Option<Action>) {
        match answer {
            Some(Action::Side(side)) => {
                let front = &mut self.challenge.fronts[side];
                front.allies = front.allies.with(seat);
                front.joined = front.joined.with(seat);
                self.emit(Event::Joined { seat, side });
                self.call_up(seat);
            }
            Some(_) => self.emit(Event::Declined { seat }),
            None if self.challenge.barred.contains(seat) || self.sites(seat).is_empty() => {}
            None => {
                self.ask(Step::Join(seat), seat, Question::Join, |game, out| {
                    let open = |side: &Side| game.challenge.fronts[*side].may_join.contains(seat);
                    out.extend(Side::ALL.into_iter().filter(open).map(Action::Side));
                    out.extend(
                        (!out.is_empty() && !game.challenge.must_join.contains(seat)).then_some(Action::Done),
                    );
                });
            }
        }
    }

    /// Takes an ally out of the challenge; its tokens go back to bases.
    pub(crate) fn dismiss(&mut self, ally: Seat) {
        self.challenge.fronts.iter_mut().for_each(|front| front.allies = front.allies.without(ally));
        self.send_home(ally, Zone::Cone, Cause::Return);
    }
}
