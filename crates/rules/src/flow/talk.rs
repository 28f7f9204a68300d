//! Table talk: what can be said and when, and how long it stands.
//!
//! All of it rests on public facts, and none of it changes what is legal.

use serde::{Deserialize, Serialize};

use crate::flow::{GivenPromise, Step};
use crate::model::{Event, FULL_PARTY, Remark, Seat, SeatSet, Side, Stance, Topic, Word};
use crate::state::{Game, Phase, Snapshot};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Talk {
    /// The remarks that still stand.
    pub said: Vec<Remark>,
    /// Those that are yet to be judged.
    pub promises: Vec<GivenPromise>,
    /// What was said and promised in a challenge that waits for another.
    pub waiting_remarks: Vec<Remark>,
    pub waiting_promises: Vec<GivenPromise>,
    pub words: [Word; 6],
}

/// A remark that does not fit the moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{} can't {} '{}' now", .0.seat, .0.stance, .0.topic)]
pub struct UntimelyRemark(Remark);

impl Game {
    /// Makes a remark, whoever must decide.
    pub fn say(&mut self, remark: Remark) -> Result<Snapshot, UntimelyRemark> {
        if !self.sayable(remark.seat).contains(&remark) {
            return Err(UntimelyRemark(remark));
        }
        self.note_promises_in(remark);
        self.talk.said.push(remark);
        let event = Event::Said { remark };
        self.emit(event.clone());
        Ok(Snapshot { event, game: self.clone() })
    }

    pub(crate) fn sayable(&self, seat: Seat) -> Vec<Remark> {
        let has_a_voice = self.seats().contains(seat) && !self.challenge.is_silenced(seat);
        if self.challenges == 0 || self.winners.any() || !has_a_voice {
            return Vec::new();
        }
        let open = self.talk.said.iter().filter(|said| said.stance == Stance::Ask);
        let answers = open.filter(|&&request| self.may_answer(seat, request)).flat_map(|request| {
            [Stance::Agree, Stance::Refuse].map(|stance| Remark {
                seat,
                stance,
                to: Some(request.seat),
                ..*request
            })
        });
        let topics = Topic::ALL.into_iter().filter(|&topic| self.may_ask(seat, topic));
        answers
            .chain(topics.map(|topic| Remark { seat, topic, stance: Stance::Ask, to: None }))
            .collect()
    }

    fn may_ask(&self, seat: Seat, topic: Topic) -> bool {
        let is_repeat = |said: &Remark| {
            let by_either = topic.is_a_truce();
            (said.topic, said.stance) == (topic, Stance::Ask) && (said.seat == seat || by_either)
        };
        let before_alliances = self.challenge.live && self.challenge.phase <= Phase::Allied;
        !self.talk.said.iter().any(is_repeat)
            && match topic {
                Topic::BothCompromise => self.is_main(seat) && self.cards_are_to_be_chosen(),
                Topic::BaseForBase => self.cards_are_to_be_chosen() && self.could_swap_bases(seat),
                Topic::Strong | Topic::StayOut => self.is_main(seat) && self.allies_are_to_come(),
                Topic::JoinWithFour => self.is_yet_to_invite(seat),
                Topic::WinTogether => {
                    self.challenge.live && self.possible_fellow_winners(seat).any()
                }
                Topic::StopTheLeader => self.opposes_the_leader(seat) && self.allies_are_to_come(),
                // These two can be said ahead, and stand until they could next be granted.
                Topic::InviteMe => !(before_alliances && self.mains().contains(seat)),
                Topic::LeaveMeAlone => !(before_alliances && self.challenge.offense == seat),
            }
    }

    fn may_answer(&self, seat: Seat, request: Remark) -> bool {
        let asker = request.seat;
        let is_settled =
            |said: &Remark| (said.seat, said.topic, said.to) == (seat, request.topic, Some(asker));
        seat != asker
            && !self.talk.said.iter().any(is_settled)
            && match request.topic {
                Topic::BothCompromise | Topic::BaseForBase => {
                    self.is_main(seat) && self.cards_are_to_be_chosen()
                }
                Topic::JoinWithFour => {
                    self.is_yet_to_join(seat)
                        && self.is_yet_to_invite(asker)
                        && self.count_in(seat, self.free_bases(seat)) >= FULL_PARTY
                }
                Topic::WinTogether => self.possible_fellow_winners(asker).contains(seat),
                Topic::InviteMe => {
                    self.is_yet_to_invite(seat)
                        && self.possible_guests(self.side(seat)).contains(asker)
                }
                Topic::Strong | Topic::StopTheLeader | Topic::StayOut => self.is_yet_to_join(seat),
                Topic::LeaveMeAlone if self.challenge.defense == Some(asker) => {
                    self.is_yet_to_join(seat)
                }
                Topic::LeaveMeAlone => {
                    self.prompt.seat == seat && self.stack.last() == Some(&Step::NameWild)
                }
            }
    }

    fn opposes_the_leader(&self, seat: Seat) -> bool {
        let bases = |seat| self.foreign_bases(seat).len();
        self.opponent(seat).is_some_and(|opponent| {
            bases(opponent) > bases(seat)
                && self.seats().iter().all(|other| bases(other) <= bases(opponent))
        })
    }

    fn cards_are_to_be_chosen(&self) -> bool {
        let challenge = &self.challenge;
        challenge.target.is_some()
            && challenge.phase <= Phase::SecondCard
            && challenge.sides.iter().all(|side| side.card.is_none())
    }

    fn allies_are_to_come(&self) -> bool {
        self.challenge.target.is_some_and(|target| !target.is_moon())
            && self.challenge.phase <= Phase::Allied
    }

    pub(crate) fn is_yet_to_invite(&self, seat: Seat) -> bool {
        let is_due = self.challenge.phase <= Phase::Invite
            || self.stack.contains(&Step::Invite(self.side(seat)));
        self.is_main(seat) && self.allies_are_to_come() && is_due
    }

    fn is_yet_to_join(&self, seat: Seat) -> bool {
        let is_due = self.challenge.phase <= Phase::Join || self.stack.contains(&Step::Join(seat));
        self.possible_allies().contains(seat) && self.allies_are_to_come() && is_due
    }

    /// Once `side` is done with its invitations. The defense's are the last.
    pub(crate) fn drop_talk_of_invitations(&mut self, side: Side) {
        if side == Side::Defense {
            self.talk.said.retain(|said| said.topic != Topic::InviteMe);
        }
    }

    /// Drops these players' requests to be left alone, with the answers.
    pub(crate) fn drop_pleas_of(&mut self, askers: SeatSet) {
        self.talk.said.retain(|said| {
            said.topic != Topic::LeaveMeAlone || !askers.contains(said.to.unwrap_or(said.seat))
        });
    }

    /// What belongs to the present challenge rests while another is played inside it.
    pub(crate) fn interrupt_talk(&mut self) {
        let talk = &mut self.talk;
        talk.waiting_remarks = talk.said.extract_if(.., |said| !stands_for_later(said)).collect();
        let is_of_the_challenge = |given: &mut GivenPromise| !given.waits_for_its_chance();
        talk.waiting_promises = talk.promises.extract_if(.., is_of_the_challenge).collect();
    }

    /// The talk of an interrupted challenge, if there is one, stands again.
    pub(crate) fn end_talk_of_the_challenge(&mut self) {
        self.settle_promises();
        let talk = &mut self.talk;
        talk.said.retain(stands_for_later);
        talk.said.append(&mut talk.waiting_remarks);
        talk.promises.append(&mut talk.waiting_promises);
    }
}

fn stands_for_later(remark: &Remark) -> bool {
    remark.stance == Stance::Ask && matches!(remark.topic, Topic::InviteMe | Topic::LeaveMeAlone)
}

#[cfg(test)]
cases! {
    a_request_that_comes_too_late_stands_for_the_next_challenge: "until red play
        purple: say invite-me; next; blue: agree invite-me; blue: invite purple
        expect blue kept 1",
    so_does_one_made_while_the_guests_answer: "red: invite yellow; until yellow join
        purple: say invite-me; next; blue: agree invite-me; blue: invite purple
        expect blue kept 1",
    and_a_plea_made_once_another_is_the_defense: "destiny blue; destiny wild; until red aim
        purple: say leave-me-alone; next; blue: agree leave-me-alone; blue: choose red
        expect blue kept 1",
}
