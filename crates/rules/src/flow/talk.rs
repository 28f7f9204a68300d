//! Table talk: what can be said and when, what it promises, and whether the promise is kept.
//!
//! All of it rests on public facts, and none of it changes what is legal.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{
    Card, Event, Promise, Remark, STRONG_ATTACK, Seat, SeatSet, Side, Stance, Topic, Word,
};
use crate::state::{Game, Phase, PlayedCard, Snapshot};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Talk {
    /// The remarks that still stand.
    pub said: Vec<Remark>,
    /// Those that are still to be kept or broken, each with its giver.
    pub promises: Vec<(Seat, Promise)>,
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
        for promise in promises_in(remark).into_iter().flatten() {
            if !self.talk.promises.contains(&promise) {
                self.talk.promises.push(promise);
            }
        }
        self.talk.said.push(remark);
        let event = Event::Said { remark };
        self.emit(event.clone());
        Ok(Snapshot { event, game: self.clone() })
    }

    pub(crate) fn sayable(&self, seat: Seat) -> Vec<Remark> {
        if self.challenges == 0 || self.winners.any() || !self.seats().contains(seat) {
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
            let by_either = topic == Topic::BothCompromise;
            (said.topic, said.stance) == (topic, Stance::Ask) && (said.seat == seat || by_either)
        };
        let before_alliances = self.challenge.live && self.challenge.phase <= Phase::Allied;
        !self.talk.said.iter().any(is_repeat)
            && match topic {
                Topic::BothCompromise => self.is_main(seat) && self.cards_are_to_be_chosen(),
                Topic::Strong => self.is_main(seat) && self.allies_are_to_come(),
                Topic::StopTheLeader => self.opposes_the_leader(seat) && self.allies_are_to_come(),
                // These two can be said ahead, and stand until the next alliances are made.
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
                Topic::BothCompromise => self.is_main(seat) && self.cards_are_to_be_chosen(),
                Topic::InviteMe => {
                    self.is_yet_to_invite(seat)
                        && self.possible_guests(self.side(seat)).contains(asker)
                }
                Topic::Strong | Topic::StopTheLeader => self.is_yet_to_join(seat),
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

    fn is_yet_to_invite(&self, seat: Seat) -> bool {
        let is_due = self.challenge.phase <= Phase::Invite
            || self.stack.contains(&Step::Invite(self.side(seat)));
        self.is_main(seat) && self.allies_are_to_come() && is_due
    }

    fn is_yet_to_join(&self, seat: Seat) -> bool {
        let is_due = self.challenge.phase <= Phase::Join || self.stack.contains(&Step::Join(seat));
        self.possible_allies().contains(seat) && self.allies_are_to_come() && is_due
    }

    /// Settles those of `seat`'s promises of which `is_kept` has a verdict.
    pub(crate) fn judge_promises(&mut self, seat: Seat, is_kept: impl Fn(Promise) -> Option<bool>) {
        let is_due =
            |&(giver, promise): &(Seat, Promise)| giver == seat && is_kept(promise).is_some();
        while let Some(place) = self.talk.promises.iter().position(is_due) {
            let (_, promise) = self.talk.promises.remove(place);
            let kept = is_kept(promise) == Some(true);
            let word = &mut self.talk.words[seat];
            let count = if kept { &mut word.kept } else { &mut word.broken };
            *count = count.saturating_add(1);
            self.emit(Event::PromiseSettled { seat, promise, kept });
        }
    }

    /// A player who had no free choice of its card has neither kept its word nor broken it.
    pub(crate) fn judge_promised_cards(&mut self) {
        if self.talk.promises.is_empty() {
            return;
        }
        for side in Side::ALL {
            let is_public = |played: &PlayedCard| played.seen_by == SeatSet::EVERYONE;
            let Some(played) = self.challenge.sides[side].card.filter(is_public) else { continue };
            let (card, must_attack) = (self.face(played.id), self.challenge.must_attack);
            let was_free = !self.own_side(played.by).blind && !must_attack;
            self.judge_promises(played.by, |promise| match promise {
                Promise::Compromise if was_free => Some(card == Card::Compromise),
                Promise::StrongAttack if was_free => Some(card.attack() >= Some(STRONG_ATTACK)),
                _ => None,
            });
        }
    }

    /// `guest` has joined a side, or stayed out, of its own free will.
    pub(crate) fn judge_promised_help(&mut self, guest: Seat, joined: Option<Side>) {
        let is_open = Side::ALL.map(|side| self.challenge.sides[side].may_join.contains(guest));
        let hosts = Side::ALL.map(|side| self.main(side));
        self.judge_promises(guest, |promise| match promise {
            Promise::Ally => Some(joined.is_some()),
            Promise::Join(host) => {
                let side = Side::ALL.into_iter().find(|&side| hosts[side] == Some(host))?;
                is_open[side].then_some(joined == Some(side))
            }
            Promise::Spare(asker) => {
                let could_attack = is_open[Side::Offense] && hosts[Side::Defense] == Some(asker);
                could_attack.then_some(joined != Some(Side::Offense))
            }
            _ => None,
        });
    }

    pub(crate) fn drop_talk_of_alliances(&mut self) {
        self.talk.said.retain(|said| !can_be_said_ahead(said.topic));
    }

    pub(crate) fn drop_talk_of_the_challenge(&mut self) {
        self.talk.said.retain(|said| can_be_said_ahead(said.topic) && said.stance == Stance::Ask);
        self.talk.promises.clear();
    }
}

fn can_be_said_ahead(topic: Topic) -> bool {
    matches!(topic, Topic::InviteMe | Topic::LeaveMeAlone)
}

/// Who promises what by a remark. An agreement can bind the asker too.
fn promises_in(remark: Remark) -> [Option<(Seat, Promise)>; 2] {
    let speaker = remark.seat;
    let Some(asker) = remark.to.filter(|_| remark.stance == Stance::Agree) else {
        let boasts = (remark.topic, remark.stance) == (Topic::Strong, Stance::Ask);
        return [boasts.then_some((speaker, Promise::StrongAttack)), None];
    };
    let (by_speaker, by_asker) = match remark.topic {
        Topic::BothCompromise => (Promise::Compromise, Some(Promise::Compromise)),
        Topic::InviteMe => (Promise::Invite(asker), Some(Promise::Ally)),
        Topic::Strong | Topic::StopTheLeader => (Promise::Join(asker), None),
        Topic::LeaveMeAlone => (Promise::Spare(asker), None),
    };
    [Some((speaker, by_speaker)), by_asker.map(|promise| (asker, promise))]
}

#[cfg(test)]
cases! {
    both_keep_their_word: "red holds c a8; blue holds c a8; red: say both-compromise
        blue: agree both-compromise; red: play c; blue: play c; expect red kept 1
        expect blue kept 1; expect events said 2",
    nothing_said_is_binding: "red holds c a8; blue holds c a8; red: say both-compromise
        blue: agree both-compromise; red: play a8; blue: play c; expect outcome offense
        expect red broke 1; expect blue kept 1",
    a_proposal_that_is_refused_promises_nothing: "red: say both-compromise
        blue: refuse both-compromise; expect events promise_settled 0",
    a_blind_card_breaks_no_promise: "red is laser; blue holds a8; red: say both-compromise
        blue: agree both-compromise; red: use laser; expect blue broke 0",
    a_boast_is_judged_by_the_card: "red holds a11; blue holds a12; red: say strong
        blue: say strong; expect red broke 1; expect blue kept 1",
    a_guest_that_asked_must_come: "yellow: say invite-me; red: agree invite-me
        red: invite yellow; expect red kept 1; expect yellow broke 1",
    a_host_that_agreed_must_invite: "yellow: say invite-me; red: agree invite-me
        expect red broke 1; expect yellow broke 0",
    a_request_that_comes_too_late_stands_for_the_next_challenge: "until red play
        purple: say invite-me; next; blue: agree invite-me; blue: invite purple
        expect blue kept 1",
    an_attack_on_one_who_was_spared_breaks_the_promise: "blue: say leave-me-alone
        yellow: agree leave-me-alone; red: invite yellow; yellow: join offense
        expect yellow broke 1",
    so_does_naming_it_for_a_wild: "destiny wild; blue: say leave-me-alone
        red: agree leave-me-alone; red: choose blue; expect red broke 1",
    a_call_against_the_leader_is_answered_by_joining: "red has 1 on purple:0
        blue: say stop-the-leader; yellow: agree stop-the-leader; blue: invite yellow
        yellow: join defense; expect yellow kept 1",
}
