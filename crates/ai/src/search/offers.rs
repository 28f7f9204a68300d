//! The offers that `hard` weighs. It opens high, and asks for fewer cards with each round.

use warpfall_rules::{Action, Card, Offer, Seat, Side, Term, Zone};

use crate::heuristic::Judge;

/// The shape of an offer, from the side of the player who makes it.
#[derive(Clone, Copy)]
struct Bargain {
    asks_base: bool,
    gives_base: bool,
    /// Drawn at random.
    cards_asked: u8,
    /// Its worst.
    cards_given: usize,
}

const MOST_CARDS_GIVEN: usize = 2;

impl Judge<'_> {
    /// Each is a whole answer: the terms that the draft still lacks, and then the proposal.
    pub(super) fn offers(&self) -> Vec<Vec<Action>> {
        let is_legal = |action: &Action| self.prompt.actions.contains(action);
        let mut plans = Vec::new();
        if let Some((side, other)) = self.side().zip(self.opponent())
            && !self.must_refuse_every_deal()
        {
            let draft = self.view.draft();
            let whole = self
                .bargains(other)
                .filter_map(|bargain| self.completion(bargain, &draft, side, other));
            plans.extend(whole.filter(|plan| plan.first().is_some_and(is_legal)));
        }
        plans.extend(
            [Action::Accept, Action::Propose, Action::Done]
                .into_iter()
                .filter(is_legal)
                .map(|end| vec![end]),
        );
        // Of two that come to the same, the one that ends the talk is taken.
        plans.sort_by_key(|plan| (plan[..] != [Action::Accept], plan[..] == [Action::Done]));
        plans.dedup();
        plans
    }

    fn bargains(&self, other: Seat) -> impl Iterator<Item = Bargain> {
        let greed = self.view.offers_left().saturating_sub(1).min(self.hand_size(other) as u8);
        let bases = [(true, true), (true, false), (false, false), (false, true)];
        let cards = [(0, 0), (greed, 0), (greed, MOST_CARDS_GIVEN), (0, 1)];
        bases.into_iter().flat_map(move |(asks_base, gives_base)| {
            cards.map(|(cards_asked, cards_given)| Bargain {
                asks_base,
                gives_base,
                cards_asked,
                cards_given,
            })
        })
    }

    /// Nothing if the draft can't become this bargain.
    fn completion(
        &self,
        bargain: Bargain,
        draft: &Offer,
        side: Side,
        other: Seat,
    ) -> Option<Vec<Action>> {
        let (given, asked) = (&draft[side], &draft[side.other()]);
        let mut terms = Vec::new();
        match (bargain.asks_base, asked.base) {
            (true, None) => terms.push(Term::AskBase(self.best_base_to_ask()?)),
            (false, Some(_)) => return None,
            _ => {}
        }
        match (bargain.gives_base, given.base) {
            (true, None) => terms.push(Term::GiveBase(self.best_base_to_give(other)?)),
            (false, Some(_)) => return None,
            _ => {}
        }
        let more_asked = bargain.cards_asked.checked_sub(asked.unnamed_cards())?;
        terms.extend(std::iter::repeat_n(Term::AskRandom, more_asked.into()));
        let worst = self.worst_cards();
        terms.extend(
            worst.get(given.cards.len()..bargain.cards_given)?.iter().copied().map(Term::GiveCard),
        );
        (!terms.is_empty())
            .then(|| terms.into_iter().map(Action::Term).chain([Action::Propose]).collect())
    }

    fn terms(&self) -> impl Iterator<Item = Term> {
        self.prompt
            .actions
            .iter()
            .filter_map(|action| if let Action::Term(term) = *action { Some(term) } else { None })
    }

    fn best_base_to_ask(&self) -> Option<Zone> {
        let bases = self
            .terms()
            .filter_map(|term| if let Term::AskBase(zone) = term { Some(zone) } else { None });
        bases.max_by_key(|&zone| (zone.system() != Some(self.me), self.view.total(zone)))
    }

    /// A planet in the other's own system, if there is one: that is no foreign base.
    fn best_base_to_give(&self, other: Seat) -> Option<Zone> {
        let bases = self
            .terms()
            .filter_map(|term| if let Term::GiveBase(zone) = term { Some(zone) } else { None });
        bases.max_by_key(|&zone| (zone.system() == Some(other), self.view.count(self.me, zone)))
    }

    fn worst_cards(&self) -> Vec<Card> {
        let mut cards: Vec<_> = self.view.hand().collect();
        cards.sort_by(|one, other| self.card_worth(*one).total_cmp(&self.card_worth(*other)));
        cards
    }
}
