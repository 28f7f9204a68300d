//! What an AI asks for, what it answers, and when it lies.

use warpfall_rules::{
    Action, Card, Dice, Level, Promise, Prompt, Question, Remark, STRONG_ATTACK, Seat, Side,
    Stance, Temperament, Topic, View,
};

use super::credibility;

use crate::heuristic::Judge;

/// A player who is believed less than this is not worth an agreement.
const TRUSTWORTHY: f32 = 0.55;
/// An offense with better odds than these would rather fight than deal.
const SURE_ENOUGH: f32 = 0.75;
/// What joining must be worth before a seat asks for it.
const KEEN: f32 = 0.15;
/// A request is a lie less often than an answer is, since nobody pressed for it.
const UNPROMPTED_LIES: f32 = 0.3;

/// What the seat says now, if anything. For one `seed`, it is of one mind through a challenge.
pub fn speak(view: View, level: Level, temperament: Temperament, seed: u64) -> Option<Remark> {
    let seat = view.seat().filter(|_| level != Level::Random)?;
    let speaker = Speaker { view, seat, temperament, seed };
    let sayable = view.sayable(seat);
    if let Some(&agreement) = sayable.iter().find(|remark| remark.stance == Stance::Agree) {
        let stance = if speaker.agrees(agreement.topic, agreement.to?) {
            Stance::Agree
        } else {
            Stance::Refuse
        };
        return sayable.into_iter().find(|remark| {
            (remark.topic, remark.to, remark.stance) == (agreement.topic, agreement.to, stance)
        });
    }
    let has_spoken = view.remarks().iter().any(|said| {
        said.seat == seat && (said.stance == Stance::Ask || said.topic == Topic::BothCompromise)
    });
    sayable
        .into_iter()
        .find(|remark| !has_spoken && view.target().is_some() && speaker.asks(remark.topic))
}

struct Speaker<'a> {
    view: View<'a>,
    seat: Seat,
    temperament: Temperament,
    seed: u64,
}

impl Speaker<'_> {
    /// What `think` makes of the position, if this seat were asked `question`.
    fn judging<T>(&self, question: Question, think: impl FnOnce(&Judge) -> T) -> T {
        let prompt = Prompt { seat: self.seat, question, source: None, actions: Vec::new() };
        think(&Judge::new(self.view, &prompt).in_character(self.temperament))
    }

    fn worth(&self, question: Question, action: Action) -> f32 {
        self.judging(question, |judge| judge.score(action))
    }

    /// From 0 to 1, and the same whenever this topic comes up in this challenge.
    fn whim(&self, topic: Topic) -> f32 {
        let occasion =
            [self.view.challenges().into(), self.seat.index() as u64, topic.index() as u64];
        Dice::new(
            occasion.into_iter().fold(self.seed, |seed, part: u64| Dice::new(seed).seed() ^ part),
        )
        .unit()
    }

    fn slyness(&self) -> f32 {
        match self.temperament {
            Temperament::Grasping => 0.3,
            Temperament::Bold => 0.2,
            Temperament::Wary => 0.05,
            Temperament::Loyal => 0.02,
        }
    }

    fn worth_of_joining(&self, side: Side) -> f32 {
        let is_against_partner = self
            .view
            .partner(self.seat)
            .is_some_and(|partner| self.view.main(side.other()) == Some(partner));
        if is_against_partner { -1.0 } else { self.worth(Question::Join, Action::Side(side)) }
    }

    fn trusts_opponent(&self) -> bool {
        self.view
            .opponent(self.seat)
            .is_some_and(|opponent| credibility(self.view, opponent) > TRUSTWORTHY)
    }

    fn wants_a_deal(&self) -> bool {
        self.judging(Question::Play, |judge| {
            let would_rather_fight = judge.is_offense() && judge.odds() > SURE_ENOUGH;
            let ends_the_game = self.view.mains().iter().any(|seat| judge.is_near(seat));
            judge.challenge_cards().any(|card| card == Card::Compromise)
                && !would_rather_fight
                && !ends_the_game
        })
    }

    fn agrees(&self, topic: Topic, asker: Seat) -> bool {
        let would_join = |side: Side| {
            let is_taken =
                self.view.promises(self.seat).any(|promise| matches!(promise, Promise::Join(_)));
            !is_taken && self.worth_of_joining(side) > self.worth_of_joining(side.other()).max(0.0)
        };
        match (topic, self.view.side_of(asker), self.view.side_of(self.seat)) {
            (Topic::BothCompromise, ..) => {
                self.trusts_opponent() && (self.wants_a_deal() || self.whim(topic) < self.slyness())
            }
            (Topic::InviteMe, _, Some(side)) => {
                self.view.partner(self.seat) == Some(asker)
                    || self.worth(Question::Invite(side), Action::Seat(asker)) > 0.0
            }
            (Topic::Strong | Topic::StopTheLeader, Some(side), _) => would_join(side),
            (Topic::LeaveMeAlone, Some(Side::Defense), _) => {
                self.worth_of_joining(Side::Offense) <= 0.0
            }
            (Topic::LeaveMeAlone, ..) => self.judging(Question::NameDefense, |judge| {
                let appeal = |seat| judge.score(Action::Seat(seat));
                judge.rivals().iter().any(|other| appeal(other) > appeal(asker))
            }),
            _ => false,
        }
    }

    fn asks(&self, topic: Topic) -> bool {
        let view = self.view;
        let allies_are_to_come =
            !view.alliances_are_made() && view.invited(Side::Defense).is_empty();
        let whim = self.whim(topic);
        let bluffs = 1.0 - whim < UNPROMPTED_LIES * self.slyness();
        match topic {
            Topic::BothCompromise => {
                let is_offense = view.offense() == self.seat;
                allies_are_to_come
                    && self.trusts_opponent()
                    && ((whim < 0.35 && self.wants_a_deal()) || (bluffs && is_offense))
            }
            Topic::Strong => {
                bluffs
                    || (whim < 0.25
                        && self.judging(Question::Play, |judge| judge.best_attack())
                            > STRONG_ATTACK)
            }
            Topic::StopTheLeader => {
                whim < 0.6
                    && view
                        .opponent(self.seat)
                        .is_some_and(|leader| view.bases_missing(leader) <= 2)
            }
            Topic::InviteMe => {
                let is_in_time = view.is_yet_to_invite(view.offense());
                whim < 0.15
                    && is_in_time
                    && view.partner(self.seat).is_none()
                    && self.worth_of_joining(Side::Offense) > KEEN
            }
            _ => {
                let is_pressed = view.home_bases(self.seat) <= view.house_rules().bases_for_power();
                topic == Topic::LeaveMeAlone
                    && whim < 0.4
                    && allies_are_to_come
                    && view.main(Side::Defense) == Some(self.seat)
                    && is_pressed
            }
        }
    }
}
