//! What an AI asks for, and what it answers. It first works out what it means to do, and its words
//! follow from that. The only lie that it plans is one about its card, and only if that pays.

use warpfall_rules::{
    Action, Card, Dice, FULL_PARTY, Level, Promise, Prompt, Question, Remark, STRONG_ATTACK, Seat,
    SeatSet, Side, Stance, Temperament, Topic, View,
};

use super::listening::{credibility, has_asked};
use crate::heuristic::Judge;
use crate::learned::{Brain, Company};

/// A player who is believed less than this is not worth an agreement.
const TRUSTWORTHY: f32 = 0.55;
/// What joining must be worth before a seat asks for it.
const KEEN: f32 = 0.15;
/// With better odds than these it needs no favours from anyone.
const SURE_ENOUGH: f32 = 0.7;
/// The tokens that a boast is taken to draw to its side.
const TOKENS_DRAWN_BY_A_BOAST: i32 = 3;

/// What the seat says now, if anything. For one `seed`, it is of one mind through a challenge.
pub fn speak(view: View, level: Level, temperament: Temperament, seed: u64) -> Option<Remark> {
    let seat = view.seat().filter(|_| level != Level::Random)?;
    let speaker = Speaker { view, seat, level, temperament, seed, supposed_promise: None };
    let sayable = view.sayable(seat);
    let is_to_answer =
        |remark: &&Remark| remark.stance == Stance::Agree && !speaker.lets_pass(**remark);
    if let Some(&agreement) = sayable.iter().find(is_to_answer) {
        let stance = if speaker.agrees(agreement) { Stance::Agree } else { Stance::Refuse };
        return Some(Remark { stance, ..agreement });
    }
    let has_spoken = view
        .remarks()
        .iter()
        .any(|said| said.seat == seat && (said.stance == Stance::Ask || said.topic.is_a_truce()));
    sayable.into_iter().find(|&request| {
        !has_spoken
            && view.target().is_some()
            && speaker.feels_like_saying(request.topic)
            && speaker.means(request)
    })
}

#[derive(Clone, Copy)]
struct Speaker<'a> {
    view: View<'a>,
    seat: Seat,
    level: Level,
    temperament: Temperament,
    seed: u64,
    supposed_promise: Option<(SeatSet, Promise)>,
}

impl Speaker<'_> {
    /// What `think` makes of the position, if this seat were asked `question` with these answers.
    fn judging<T>(
        &self,
        question: Question,
        answers: impl IntoIterator<Item = Action>,
        think: impl FnOnce(&Judge) -> T,
    ) -> T {
        let actions = answers.into_iter().collect();
        let prompt = Prompt { seat: self.seat, question, source: None, actions };
        let mut judge = Judge::new(self.view, &prompt).in_character(self.temperament);
        judge.supposed_promise = self.supposed_promise;
        think(&judge)
    }

    /// What it would answer now. `hard` has no time to search before it speaks.
    fn intention(&self, question: Question, answers: impl IntoIterator<Item = Action>) -> Action {
        self.judging(question, answers, |judge| match self.level {
            Level::Hard => {
                let company = Company::judged_from(self.view);
                Brain::trained().instinct(judge, &company, |action| judge.leaning(action))
            }
            _ => judge.best(),
        })
    }

    /// If both sides invite it. Nobody sides against its partner.
    fn side_to_join(&self) -> Option<Side> {
        let partner = self.view.partner(self.seat);
        let is_open = |side: &Side| partner.is_none() || self.view.main(side.other()) != partner;
        let answers = Side::ALL.into_iter().filter(is_open).map(Action::Side).chain([Action::Done]);
        match self.intention(Question::Join, answers) {
            Action::Side(side) => Some(side),
            _ => None,
        }
    }

    fn would_invite_any_of(&self, guests: SeatSet) -> bool {
        let answers = guests.iter().map(Action::Seat).chain([Action::Done]);
        let side = self.view.side_of(self.seat);
        side.is_some_and(|side| self.intention(Question::Invite(side), answers) != Action::Done)
    }

    /// Those whom it may invite, if it is asked that just now and has invited nobody yet. Nothing can
    /// then come between its words and its invitations.
    fn possible_guests(&self) -> Option<SeatSet> {
        let prompt = self.view.prompt()?;
        let Question::Invite(side) = prompt.question else { return None };
        let guests = self.view.seats().filter(|seat| prompt.actions.contains(&Action::Seat(seat)));
        self.view.invited(side).is_empty().then_some(guests)
    }

    fn judging_its_cards<T>(&self, think: impl FnOnce(&Judge) -> T) -> T {
        let cards = self.view.hand().chain(self.view.hoard()).filter(|card| card.is_challenge());
        self.judging(Question::Play, cards.map(Action::Card), think)
    }

    /// The card that it means to play, and what that is worth less the price of a broken word.
    fn card_to_play(&self) -> Option<(Card, f32)> {
        self.judging_its_cards(|judge| match judge.best() {
            best @ Action::Card(card) => Some((card, judge.score(best))),
            _ => None,
        })
    }

    /// As [`card_to_play`](Self::card_to_play), once `givers` have given this promise.
    fn card_to_play_after(&self, givers: SeatSet, promise: Promise) -> Option<(Card, f32)> {
        Speaker { supposed_promise: Some((givers, promise)), ..*self }.card_to_play()
    }

    /// Whether it is better off once the truce is agreed, be it by keeping it or by breaking it.
    fn gains_by_a_truce(&self) -> bool {
        let Some(opponent) = self.view.opponent(self.seat) else { return false };
        let ends_the_game_for_one =
            (self.view.bases_missing(opponent) <= 1) != (self.view.bases_missing(self.seat) <= 1);
        let plans = self
            .card_to_play()
            .zip(self.card_to_play_after(self.view.mains(), Promise::Compromise));
        self.trusts(opponent)
            && !ends_the_game_for_one
            && plans.is_some_and(|((_, without), (_, with))| with > without)
    }

    /// It means to play a strong card, or the allies that it hopes for are worth the lie.
    fn gains_by_a_boast(&self) -> bool {
        let is_strong = |card: Card| card.attack() >= Some(STRONG_ATTACK);
        let Some(((card, without), side)) = self.card_to_play().zip(self.view.side_of(self.seat))
        else {
            return false;
        };
        let help = self.judging_its_cards(|judge| {
            judge.stake()
                * (judge.team_odds(side, TOKENS_DRAWN_BY_A_BOAST) - judge.team_odds(side, 0))
        });
        let after_the_boast =
            self.card_to_play_after(SeatSet::of(self.seat), Promise::StrongAttack);
        is_strong(card) || after_the_boast.is_some_and(|(_, with)| with + help > without)
    }

    fn trusts(&self, other: Seat) -> bool {
        credibility(self.view, other) > TRUSTWORTHY
    }

    fn needs_favours(&self) -> bool {
        self.view.opponent(self.seat).is_none()
            || self.judging_its_cards(|judge| judge.odds()) < SURE_ENOUGH
    }

    /// It says nothing about sides that another of its words may yet overturn.
    fn lets_pass(&self, agreement: Remark) -> bool {
        let Remark { topic, to: asker, .. } = agreement;
        let has_asked_to_come = has_asked(self.view, self.seat, Topic::InviteMe);
        let is_about_sides = topic.is_a_call_for_allies()
            || topic == Topic::StayOut
            || (topic == Topic::LeaveMeAlone && asker == self.view.main(Side::Defense));
        let owes_help = |host| self.judging(Question::Join, [], |judge| judge.owes_help_to(host));
        let would_refuse_what_it_owes = || {
            topic.is_a_call_for_allies() && asker.is_some_and(owes_help) && !self.agrees(agreement)
        };
        is_about_sides && (has_asked_to_come || would_refuse_what_it_owes())
    }

    fn agrees(&self, agreement: Remark) -> bool {
        let Some(asker) = agreement.to else { return false };
        let askers_side = self.view.side_of(asker);
        let would_join = || askers_side.is_some() && self.side_to_join() == askers_side;
        let would_oppose =
            || self.side_to_join().is_some_and(|side| Some(side.other()) == askers_side);
        match agreement.topic {
            Topic::BothCompromise | Topic::BaseForBase => self.gains_by_a_truce(),
            Topic::InviteMe => {
                self.view.partner(self.seat) == Some(asker)
                    || self.would_invite_any_of(SeatSet::of(asker))
            }
            Topic::Strong | Topic::StopTheLeader => would_join(),
            Topic::JoinWithFour => {
                let spare = self.judging(Question::Join, [], |judge| judge.spare_tokens());
                self.trusts(asker) && spare >= 2 * FULL_PARTY && would_join()
            }
            Topic::WinTogether => {
                self.trusts(asker)
                    && self.temperament != Temperament::Grasping
                    && self.needs_favours()
            }
            Topic::StayOut => !would_oppose(),
            Topic::LeaveMeAlone if askers_side == Some(Side::Defense) => !would_oppose(),
            Topic::LeaveMeAlone => self.view.prompt().is_some_and(|prompt| {
                self.intention(prompt.question, prompt.actions.clone()) != Action::Seat(asker)
            }),
        }
    }

    /// A table at which everyone said all that it could would never be quiet. The answer is the same
    /// whenever the topic comes up in this challenge.
    fn feels_like_saying(&self, topic: Topic) -> bool {
        use Temperament::*;
        let chance = match (topic, self.temperament) {
            (Topic::BothCompromise, _) => 0.12,
            (Topic::BaseForBase, Grasping) => 0.1,
            (Topic::BaseForBase, _) => 0.25,
            (Topic::InviteMe, _) => 0.15,
            (Topic::Strong, _) => 0.3,
            (Topic::StopTheLeader, _) => 0.6,
            (Topic::LeaveMeAlone, _) => 0.4,
            (Topic::JoinWithFour, Loyal) => 0.4,
            (Topic::JoinWithFour, _) => 0.2,
            (Topic::WinTogether, Loyal | Wary) => 0.4,
            (Topic::WinTogether, Bold) => 0.15,
            (Topic::WinTogether, Grasping) => 0.0,
            (Topic::StayOut, Bold | Grasping) => 0.3,
            (Topic::StayOut, Loyal | Wary) => 0.0,
        };
        let occasion =
            [self.view.challenges().into(), self.seat.index() as u64, topic.index() as u64];
        let seed =
            occasion.into_iter().fold(self.seed, |seed, part: u64| Dice::new(seed).seed() ^ part);
        Dice::new(seed).unit() < chance
    }

    fn means(&self, request: Remark) -> bool {
        let view = self.view;
        let allies_are_to_come =
            !view.alliances_are_made() && view.invited(Side::Defense).is_empty();
        let is_near = |seat| view.bases_missing(seat) <= 1;
        let wants_allies =
            || self.possible_guests().is_some_and(|guests| self.would_invite_any_of(guests));
        let opponent = view.opponent(self.seat);
        match request.topic {
            Topic::BothCompromise | Topic::BaseForBase => {
                allies_are_to_come && self.gains_by_a_truce()
            }
            Topic::Strong => wants_allies() && self.gains_by_a_boast(),
            Topic::StopTheLeader => {
                opponent.is_some_and(|leader| view.bases_missing(leader) <= 2) && wants_allies()
            }
            // Whoever agrees must then be invited.
            Topic::JoinWithFour => self.possible_guests().is_some_and(|guests| {
                let is_welcome =
                    |guest| !is_near(guest) && self.would_invite_any_of(SeatSet::of(guest));
                guests.any() && self.needs_favours() && guests.iter().all(is_welcome)
            }),
            Topic::WinTogether => allies_are_to_come && self.needs_favours(),
            Topic::StayOut => {
                view.offense() == self.seat
                    && self.possible_guests().is_some_and(|guests| guests.any())
            }
            Topic::InviteMe => {
                // It must come to whichever host agrees.
                let [offense, defense] = Side::ALL.map(|side| {
                    self.judging(Question::Join, [], |judge| judge.score(Action::Side(side)))
                });
                view.is_yet_to_invite(view.offense())
                    && view.partner(self.seat).is_none()
                    && !self.judging(Question::Join, [], |judge| judge.has_given_its_word())
                    && offense > KEEN
                    && defense > -KEEN
                    && self.side_to_join() == Some(Side::Offense)
            }
            Topic::LeaveMeAlone => {
                let is_pressed = view.home_bases(self.seat) <= view.house_rules().bases_for_power();
                allies_are_to_come && view.main(Side::Defense) == Some(self.seat) && is_pressed
            }
        }
    }
}
