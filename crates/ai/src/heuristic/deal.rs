//! Deals: a base for a base where that hands nobody the game, and otherwise a card for a card.

use warpfall_rules::{Action, Offer, SeatSet, Term, Terms, Zone};

use super::judge::{Judge, TOKEN};

const RANDOM_CARD: f32 = 0.08;

impl Judge<'_> {
    /// What an offer is worth to this seat, beside failing to deal.
    pub fn offer_worth(&self, offer: &Offer) -> f32 {
        let (Some(side), Some(other)) = (self.side(), self.opponent()) else { return 0.0 };
        let (given, taken) = (&offer[side], &offer[side.other()]);
        let goods = |terms: &Terms| {
            let named: f32 = terms.cards.iter().map(|&card| self.card_worth(card)).sum();
            named + RANDOM_CARD * f32::from(terms.random_cards) + 0.05 * f32::from(terms.lucre)
        };
        let gains = |terms: &Terms, seat| {
            terms.base.filter(|zone| zone.system() != Some(seat)).map(|_| seat)
        };
        let gainers: SeatSet =
            [gains(taken, self.me), gains(given, other)].into_iter().flatten().collect();
        // A base for nothing sets a price that nobody should get used to.
        let unfair =
            if gainers == SeatSet::of(other) && self.view.offers_left() > 0 { 0.25 } else { 0.0 };
        self.bases_for(gainers) + goods(taken) - goods(given) + 3.0 * TOKEN - unfair
    }

    pub fn bargain(&self, action: Action) -> f32 {
        let (Some(side), Some(other)) = (self.side(), self.opponent()) else { return 0.0 };
        let draft = self.view.draft();
        let (given, taken) = (&draft[side], &draft[side.other()]);
        let foreign = |zone: Zone, seat| zone.system() != Some(seat);
        let can = |wanted: &dyn Fn(Term) -> bool| {
            self.prompt
                .actions
                .iter()
                .any(|action| matches!(*action, Action::Term(term) if wanted(term)))
        };
        let can_take = taken.base.is_some()
            || can(&|term| matches!(term, Term::AskBase(zone) if foreign(zone, self.me)));
        // A rival that would lose by it is asked only once.
        let hopeful = !self.is_near(self.me) || self.is_near(other) || self.view.offers_left() == 3;
        let swap_bases = can_take && hopeful && (!self.is_near(other) || self.is_near(self.me));
        let bases = given.base.is_some() && taken.base.is_some();
        let pays = given.random_cards > 0 || !given.cards.is_empty();
        match action {
            Action::Accept => {
                if self.view.offer().is_some_and(|offer| self.offer_worth(&offer) > 0.0) {
                    9.0
                } else {
                    -9.0
                }
            }
            Action::Term(Term::AskBase(zone)) if swap_bases && foreign(zone, self.me) => {
                5.0 + 0.01 * f32::from(self.view.count(other, zone))
            }
            Action::Term(Term::GiveBase(zone)) if swap_bases => {
                4.0 + 0.01 * f32::from(self.view.count(self.me, zone))
            }
            Action::Term(Term::GiveCard(card)) if !bases && !pays => 3.0 - self.card_worth(card),
            Action::Term(Term::AskRandom)
                if taken.base.is_none()
                    && taken.random_cards == 0
                    && (!pays || self.view.offers_left() == 3) =>
            {
                2.0
            }
            Action::Propose => 1.0,
            Action::Done => 0.0,
            _ => -1.0,
        }
    }
}
