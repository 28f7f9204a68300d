//! The shape of an offer, and the terms that draft it.

use warpfall_rules::{Action, Card, Term, Zone};

use super::judge::Judge;

/// With this many cards in hand, a coin is more welcome than another card.
const FULL_HAND: usize = 6;

/// From the side of the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Bargain {
    pub swaps_bases: bool,
    /// The cards or coins that it asks for. Below 0 it pays a card.
    pub price: i8,
}

impl Judge<'_> {
    /// The terms that the draft still lacks, and then the proposal. Nothing if the draft can't
    /// become this bargain.
    pub fn drafting_of(&self, bargain: Bargain) -> Option<Vec<Action>> {
        let (side, other) = self.side().zip(self.opponent())?;
        let draft = self.view.draft();
        let (given, asked) = (&draft[side], &draft[side.other()]);
        let mut terms = Vec::new();
        if bargain.swaps_bases {
            if asked.base.is_none() {
                terms.push(Term::AskBase(self.base_to_ask()?));
            }
            terms.extend(self.base_to_give().map(Term::GiveBase));
        } else if asked.base.or(given.base).is_some() {
            return None;
        }

        let price = bargain.price.max(0).unsigned_abs();
        let wants_coins = self.hand_size(self.me) >= FULL_HAND || self.hand_size(other) == 0;
        let coins = if wants_coins { price.min(self.view.lucre(other)) } else { 0 };
        let coins = if self.view.has(warpfall_rules::Expansion::Lucre) { coins } else { 0 };
        let cards = usize::from(price - coins).min(self.hand_size(other));
        let cards_lacking = cards.checked_sub(asked.unnamed_cards().into())?;
        terms.extend(std::iter::repeat_n(Term::AskLucre, coins.checked_sub(asked.lucre)?.into()));
        terms.extend(std::iter::repeat_n(Term::AskRandom, cards_lacking));

        let has_paid = !given.cards.is_empty();
        let is_empty = terms.is_empty() && draft == <[_; 2]>::default();
        if bargain.price < 0 && !has_paid {
            terms.extend(self.card_to_pay_with().map(Term::GiveCard));
        } else if is_empty {
            // Something must change hands.
            terms.push(self.cheapest_card(|_| true).map_or(Term::AskRandom, Term::GiveCard));
        }
        let plan: Vec<_> = terms.into_iter().map(Action::Term).chain([Action::Propose]).collect();
        self.prompt.actions.contains(plan.first()?).then_some(plan)
    }

    fn terms(&self) -> impl Iterator<Item = Term> {
        self.prompt
            .actions
            .iter()
            .filter_map(|action| if let Action::Term(term) = *action { Some(term) } else { None })
    }

    /// Whether it has asked for a foreign base in its draft, or could.
    pub(super) fn can_ask_for_a_base(&self) -> bool {
        let has_asked =
            self.side().is_some_and(|side| self.view.draft()[side.other()].base.is_some());
        has_asked || self.base_to_ask().is_some()
    }

    /// The one that was offered, or else the best guarded.
    fn base_to_ask(&self) -> Option<Zone> {
        let offered =
            self.view.offer().zip(self.side()).and_then(|(offer, side)| offer[side.other()].base);
        let bases = self
            .terms()
            .filter_map(|term| if let Term::AskBase(zone) = term { Some(zone) } else { None });
        bases
            .filter(|zone| zone.system() != Some(self.me))
            .max_by_key(|&zone| (Some(zone) == offered, self.view.total(zone)))
    }

    /// The one that was asked for, or else a fair one: a planet of the other's own is no foreign base.
    fn base_to_give(&self) -> Option<Zone> {
        let wanted = self.view.offer().zip(self.side()).and_then(|(offer, side)| offer[side].base);
        let bases = self
            .terms()
            .filter_map(|term| if let Term::GiveBase(zone) = term { Some(zone) } else { None });
        bases.max_by_key(|&zone| {
            (Some(zone) == wanted, zone.system() != self.opponent(), self.view.count(self.me, zone))
        })
    }

    fn card_to_pay_with(&self) -> Option<Card> {
        self.cheapest_card(|worth| worth > 0.0).or(self.cheapest_card(|_| true))
    }

    fn cheapest_card(&self, will_do: impl Fn(f32) -> bool) -> Option<Card> {
        let cards = self.view.hand().filter(|&card| will_do(self.card_worth(card)));
        cards.min_by(|&one, &other| self.card_worth(one).total_cmp(&self.card_worth(other)))
    }
}
