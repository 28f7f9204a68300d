//! Deals: three offers each, every offer drafted term by term.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Outcome, Phase};
use crate::card::CardSet;
use crate::loss::Toll;
use crate::movement::Sending;
use crate::step::Step;
use crate::{
    Action, Card, Cause, Event, Game, Moment, Pile, Question, Seat, SeatSet, Side, Transfer, UnknownName, Zone,
    ZoneSet,
};

const OFFERS: u8 = 6;

/// One addition to an offer, in the words of the player who drafts it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Term {
    GiveCard(Card),
    /// A card that the other side has offered before.
    AskCard(Card),
    GiveRandom,
    AskRandom,
    GiveBase(Zone),
    AskBase(Zone),
    GiveLucre,
    AskLucre,
}

/// What one side gives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Terms {
    pub cards: Vec<Card>,
    pub random_cards: u8,
    /// Where the other side may set up a base.
    pub base: Option<Zone>,
    pub lucre: u8,
}

/// What the offense gives and what the defense gives, indexed by [`Side`].
pub type Offer = [Terms; 2];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gift {
    pub cards: CardSet,
    random: u8,
    base: Option<Zone>,
    lucre: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bargain {
    /// Offers made or passed so far.
    pub round: u8,
    passed: bool,
    pub standing: Option<[Gift; 2]>,
    /// Secret until it is proposed.
    pub draft: [Gift; 2],
    /// Cards that were named in an offer.
    pub named: CardSet,
    pub no_bases: bool,
}

impl Bargain {
    pub fn speaker(&self) -> Side {
        Side::ALL[usize::from(self.round % 2)]
    }

    pub fn offers_left(&self) -> u8 {
        OFFERS.saturating_sub(self.round).div_ceil(2)
    }
}

impl Game {
    pub(crate) fn spell_out(&self, gifts: [Gift; 2]) -> Offer {
        gifts.map(|gift| Terms {
            cards: self.faces(gift.cards).collect(),
            random_cards: gift.random,
            base: gift.base,
            lucre: gift.lucre,
        })
    }

    pub(super) fn open_bargaining(&mut self) {
        self.next([Step::Deal]);
        self.open_window(Moment::Dealing);
    }

    /// The cards that the drafting side can still name from `giver`'s hand.
    fn nameable(&self, giver: Seat) -> CardSet {
        let bargain = &self.challenge.bargain;
        let side = self.side(giver);
        let cards = self.hand(giver) - bargain.draft[side].cards;
        if side == bargain.speaker() { cards } else { cards & bargain.named }
    }

    fn list_terms(&self, giver: Seat, taker: Seat, out: &mut Vec<Action>) {
        let bargain = &self.challenge.bargain;
        let gift = bargain.draft[self.side(giver)];
        let own = self.side(giver) == bargain.speaker();
        let term = |give, ask| Action::Term(if own { give } else { ask });
        if self.hand(giver).len() > gift.cards.len() + usize::from(gift.random) {
            self.list_cards(self.nameable(giver), |card| term(Term::GiveCard(card), Term::AskCard(card)), out);
            out.push(term(Term::GiveRandom, Term::AskRandom));
        }
        let has_tokens = (self.occupied(taker) & ZoneSet::SITES.with(Zone::Cone)).any();
        if gift.base.is_none() && !bargain.no_bases && has_tokens {
            let planets = self.bases(giver) - self.bases(taker);
            out.extend(planets.iter().map(|zone| term(Term::GiveBase(zone), Term::AskBase(zone))));
        }
        if self.active.lucre && gift.lucre < self.lucre[giver] {
            out.push(term(Term::GiveLucre, Term::AskLucre));
        }
    }

    fn add_term(&mut self, term: Term, speaker: Seat, listener: Seat) {
        use Term::*;
        let giver =
            if matches!(term, GiveCard(_) | GiveRandom | GiveBase(_) | GiveLucre) { speaker } else { listener };
        let mut gift = self.challenge.bargain.draft[self.side(giver)];
        match term {
            GiveCard(card) | AskCard(card) => {
                // A copy that was named before comes first, or the offer would tell of a second one.
                let cards = self.nameable(giver);
                let id = self.find(cards & self.challenge.bargain.named, card).or(self.find(cards, card));
                gift.cards |= id.into_iter().collect();
            }
            GiveRandom | AskRandom => gift.random = gift.random.saturating_add(1),
            GiveBase(zone) | AskBase(zone) => gift.base = Some(zone),
            GiveLucre | AskLucre => gift.lucre = gift.lucre.saturating_add(1),
        }
        let side = self.side(giver);
        self.challenge.bargain.draft[side] = gift;
    }

    pub(crate) fn bargain(&mut self, answer: Option<Action>) {
        let side = self.challenge.bargain.speaker();
        let (Some(seat), Some(other)) = (self.main(side), self.main(side.other())) else { return };
        let Bargain { round, passed, standing, draft, .. } = self.challenge.bargain;
        match answer {
            Some(Action::Term(term)) => self.add_term(term, seat, other),
            Some(Action::Accept) => return self.strike(standing.unwrap_or_default()),
            Some(action) => {
                let standing = (action == Action::Propose).then_some(draft);
                let bargain = &mut self.challenge.bargain;
                (bargain.standing, bargain.draft) = (standing, Default::default());
                (bargain.round, bargain.passed) = (round.saturating_add(1), standing.is_none());
                if standing.is_some() {
                    bargain.named |= draft[side].cards;
                    self.disclose(seat, draft[side].cards);
                    self.emit(Event::Offered { seat, offer: self.spell_out(draft) });
                } else {
                    self.emit(Event::OfferPassed { seat });
                    if passed || round.saturating_add(1) >= OFFERS {
                        return;
                    }
                }
                return self.next([Step::Deal]);
            }
            None => {}
        }
        self.ask(Step::Deal, seat, Question::Deal, |game, out| {
            let drafting = game.challenge.bargain.draft != [Gift::default(); 2];
            out.extend((standing.is_some() && !drafting).then_some(Action::Accept));
            if round < OFFERS {
                game.list_terms(seat, other, out);
                game.list_terms(other, seat, out);
            }
            out.extend(drafting.then_some(Action::Propose));
            out.push(Action::Done);
        });
    }

    fn strike(&mut self, gifts: [Gift; 2]) {
        self.conclude(Outcome::Dealt, None);
        let (offense, Some(defense)) = (self.challenge.offense, self.challenge.defense) else { return };
        let pairs = [(defense, offense, gifts[Side::Defense]), (offense, defense, gifts[Side::Offense])];
        let blind = pairs
            .map(|(giver, _, gift)| (self.hand(giver) - gift.cards).sample(gift.random.into(), &mut self.dice));
        for ((giver, taker, gift), blind) in pairs.into_iter().zip(blind) {
            self.transfer_before(
                gift.cards,
                Pile::Hand(giver),
                Pile::Hand(taker),
                Transfer::Deal,
                SeatSet::EVERYONE,
            );
            self.transfer(blind, Pile::Hand(giver), Pile::Hand(taker), Transfer::Deal);
            self.earn(giver, -i16::from(gift.lucre));
            self.earn(taker, gift.lucre.into());
        }
        for (_, taker, gift) in pairs.into_iter().rev() {
            self.stack.extend(gift.base.map(|zone| Step::Send(Sending::new(taker, zone, 4, Cause::Deal))));
        }
    }

    /// Runs twice after a failure: for the window in which the penalty can change, then for the penalty.
    pub(super) fn close_bargaining(&mut self) {
        if self.challenge.outcome == Some(Outcome::Bargaining) {
            self.conclude(Outcome::NoDeal, None);
            self.challenge.phase = Phase::DealOver;
            return self.open_window(Moment::DealFailed);
        }
        self.challenge.phase = Phase::After;
        self.next([Step::CheckWin]);
        self.open_window(Moment::Landed);
        self.send_home(self.challenge.offense, Zone::Cone, Cause::Return);
        if self.challenge.outcome == Some(Outcome::NoDeal) {
            let toll = |side| Some(Toll::own(self.main(side)?, self.challenge.fronts[side].penalty));
            self.inflict(Side::ALL.map(toll).into_iter().flatten());
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::GiveCard(card) => write!(f, "give {card}"),
            Term::AskCard(card) => write!(f, "ask {card}"),
            Term::GiveRandom => f.write_str("give random"),
            Term::AskRandom => f.write_str("ask random"),
            Term::GiveBase(zone) => write!(f, "give base {zone}"),
            Term::AskBase(zone) => write!(f, "ask base {zone}"),
            Term::GiveLucre => f.write_str("give lucre"),
            Term::AskLucre => f.write_str("ask lucre"),
        }
    }
}

impl FromStr for Term {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["give", "random"] => Term::GiveRandom,
            ["ask", "random"] => Term::AskRandom,
            ["give", "lucre"] => Term::GiveLucre,
            ["ask", "lucre"] => Term::AskLucre,
            ["give", "base", zone] => Term::GiveBase(zone.parse()?),
            ["ask", "base", zone] => Term::AskBase(zone.parse()?),
            ["give", card] => Term::GiveCard(card.parse()?),
            ["ask", card] => Term::AskCard(card.parse()?),
            _ => {
                return Err(UnknownName::new(
                    "term",
                    text,
                    "give or ask, then a card, random, lucre or base PLANET",
                ));
            }
        })
    }
}
