//! What a seat's own words bind it to.
//!
//! It keeps its word about alliances and targets unless the game hangs on the choice. There, and
//! for a promise about its card, it breaks its word only for more than that word is worth to it.

use warpfall_rules::{
    Action, Card, Cause, FULL_PARTY, Promise, Question, STRONG_ATTACK, Seat, SeatSet, Side, Stance,
    Temperament, Topic,
};

use super::listening::{BENEFIT_OF_THE_DOUBT, credibility};
use crate::heuristic::Judge;

/// A boast binds this much beside any other promise.
const BOAST: f32 = 0.35;

impl Judge<'_> {
    #[inline]
    pub(crate) fn promises_of(&self, seat: Seat) -> impl Iterator<Item = Promise> {
        let supposed = self.supposed_promise.filter(|(givers, _)| givers.contains(seat));
        self.view.promises(seat).chain(supposed.map(|(_, promise)| promise))
    }

    #[inline]
    pub(crate) fn has_given_its_word(&self) -> bool {
        self.promises_of(self.me).next().is_some()
            || self.view.remarks().iter().any(|said| said.seat == self.me)
    }

    pub(crate) fn is_forbidden_by_its_word(&self, action: Action) -> bool {
        let belies_itself = || self.belies_a_promise(action) || self.belies_a_refusal(action);
        self.belies_its_call(action) || (belies_itself() && !self.does_the_game_hang_on(action))
    }

    /// In bases: what it pays for this answer in lost trust.
    pub(crate) fn price_of_its_word(&self, action: Action) -> f32 {
        let card = match (self.prompt.question, action) {
            (Question::Play, Action::Card(card) | Action::Hoard(card)) => Some(card),
            _ => None,
        };
        let weight = |promise| match (promise, card.filter(|card| card.is_challenge())) {
            (Promise::Compromise, Some(card)) => f32::from(card != Card::Compromise),
            (Promise::StrongAttack, Some(card)) => {
                BOAST * f32::from(card.attack() < Some(STRONG_ATTACK))
            }
            _ => 0.0,
        };
        let is_belied = self.belies_a_promise(action) || self.belies_a_refusal(action);
        let for_cards: f32 = self.promises_of(self.me).map(weight).sum();
        self.honour() * (for_cards + f32::from(is_belied))
    }

    /// What this seat's word is worth to it. One that nobody believes has little left to lose.
    fn honour(&self) -> f32 {
        let pride = match self.temperament {
            Temperament::Loyal => 1.5,
            Temperament::Wary => 0.9,
            Temperament::Bold => 0.6,
            Temperament::Grasping => 0.45,
        };
        pride * (credibility(self.view, self.me) / BENEFIT_OF_THE_DOUBT).min(1.0)
    }

    /// Whether someone wins the game if the challenge goes one way, with this answer or without it.
    fn does_the_game_hang_on(&self, action: Action) -> bool {
        let could_win =
            |side, newcomers| self.winners(side, self.view.team(side) | newcomers).any();
        match self.prompt.question {
            Question::Join => {
                Side::ALL.into_iter().any(|side| could_win(side, SeatSet::of(self.me)))
            }
            Question::Invite(side) => {
                let guests = self.view.seats().filter(|guest| match action {
                    Action::Seat(invited) => guest == invited,
                    _ => self.is_yet_to_be_invited(guest) && self.owes_an_invitation(guest),
                });
                could_win(side, guests) || could_win(side.other(), SeatSet::EMPTY)
            }
            Question::NameDefense | Question::Opponent => self.is_near(self.me),
            _ => false,
        }
    }

    /// It has called for allies, and would invite nobody.
    fn belies_its_call(&self, action: Action) -> bool {
        let (Question::Invite(side), Action::Done) = (self.prompt.question, action) else {
            return false;
        };
        let has_called = self.view.remarks().iter().any(|said| {
            (said.seat, said.stance) == (self.me, Stance::Ask) && said.topic.is_a_call_for_allies()
        });
        has_called && self.view.invited(side).is_empty()
    }

    fn belies_a_refusal(&self, action: Action) -> bool {
        let has_refused = |topic, asker| {
            self.view.remarks().iter().any(|said| {
                (said.seat, said.topic, said.stance, said.to)
                    == (self.me, topic, Stance::Refuse, asker)
            })
        };
        match (self.prompt.question, action) {
            (Question::Invite(_), Action::Seat(guest)) => has_refused(Topic::InviteMe, Some(guest)),
            (Question::Join, Action::Side(side)) => {
                let host = self.view.main(side);
                has_refused(Topic::Strong, host) || has_refused(Topic::StopTheLeader, host)
            }
            _ => false,
        }
    }

    fn belies_a_promise(&self, action: Action) -> bool {
        let mut promises = self.view.promises(self.me);
        match (self.prompt.question, action) {
            (Question::Invite(_), Action::Done) => {
                let is_owed =
                    |guest| self.is_yet_to_be_invited(guest) && self.owes_an_invitation(guest);
                self.view.seats().iter().any(is_owed)
            }
            (Question::Join, _) => {
                let joined = if let Action::Side(side) = action { Some(side) } else { None };
                promises.any(|promise| self.is_broken_by_joining(promise, joined))
            }
            (Question::Send { cause: Cause::Alliance, sent, .. }, Action::Done) => {
                let host = self.side().and_then(|side| self.view.main(side));
                sent < FULL_PARTY && promises.any(|it| Some(it) == host.map(Promise::JoinWithFour))
            }
            (Question::NameDefense | Question::Opponent, Action::Seat(seat)) => {
                let is_a_foe = |seat| self.has_promised(Promise::Punish(seat));
                let could_punish = self
                    .prompt
                    .actions
                    .iter()
                    .any(|other| matches!(*other, Action::Seat(foe) if is_a_foe(foe)));
                self.has_promised(Promise::Spare(seat)) || (could_punish && !is_a_foe(seat))
            }
            _ => false,
        }
    }

    pub(crate) fn has_promised(&self, promise: Promise) -> bool {
        self.view.promises(self.me).any(|given| given == promise)
    }

    fn is_yet_to_be_invited(&self, guest: Seat) -> bool {
        self.prompt.actions.contains(&Action::Seat(guest))
    }

    fn owes_an_invitation(&self, guest: Seat) -> bool {
        self.has_promised(Promise::Invite(guest))
            || self.has_promised(Promise::InviteNextTime(guest))
            || (self.has_promised(Promise::WinTogether(guest))
                && self.view.would_win_together(self.me, guest))
    }

    /// Whether it has promised this main player to come.
    pub(crate) fn owes_help_to(&self, host: Seat) -> bool {
        self.view.promises(self.me).any(|promise| self.is_help_for(promise, host))
    }

    fn is_help_for(&self, promise: Promise, host: Seat) -> bool {
        match promise {
            Promise::Join(asker) | Promise::JoinWithFour(asker) => asker == host,
            Promise::WinTogether(asker) => {
                asker == host && self.view.would_win_together(host, self.me)
            }
            Promise::Ally => {
                self.view.promises(host).any(|given| given == Promise::Invite(self.me))
            }
            Promise::Punish(foe) => self.view.opponent(host) == Some(foe),
            _ => false,
        }
    }

    fn is_broken_by_joining(&self, promise: Promise, joined: Option<Side>) -> bool {
        let opposed = joined.and_then(|side| self.view.main(side.other()));
        let would_help =
            |side| self.view.main(side).is_some_and(|host| self.is_help_for(promise, host));
        let is_open = |side| self.prompt.actions.contains(&Action::Side(side));
        match promise {
            Promise::Spare(asker) => joined == Some(Side::Offense) && opposed == Some(asker),
            Promise::StayOut(asker) => opposed == Some(asker),
            // Of two foes it can punish only one.
            Promise::Punish(_)
                if opposed.is_some_and(|foe| self.has_promised(Promise::Punish(foe))) =>
            {
                false
            }
            _ => {
                Side::ALL.into_iter().any(|side| is_open(side) && would_help(side))
                    && !joined.is_some_and(would_help)
            }
        }
    }
}
