//! What an offer is worth.

use warpfall_rules::{Card, Offer, Question, Seat, SeatSet, Side, Stipulation, Terms};

use super::judge::{COIN, Judge, RANDOM_CARD, TOKEN};

const LEFTOVER: f32 = 0.02;

impl Judge<'_> {
    /// The main players to whom an offer gives a foreign base.
    pub fn gainers_by(&self, offer: &Offer) -> SeatSet {
        let gainer = |giver: Side| {
            let taker = self.view.main(giver.other())?;
            offer[giver].base.filter(|zone| zone.system() != Some(taker)).map(|_| taker)
        };
        Side::ALL.into_iter().filter_map(gainer).collect()
    }

    /// The last offer is on the table, and only the player who made it gains a base by it.
    pub fn faces_an_ultimatum(&self) -> bool {
        let is_one_sided = |(offer, other)| self.gainers_by(&offer) == SeatSet::of(other);
        self.prompt.question == Question::Deal
            && self.view.offers_left() == 0
            && self.view.offer().zip(self.opponent()).is_some_and(is_one_sided)
    }

    /// Any deal would give an onlooker the game, and this seat no share in it.
    pub fn must_refuse_every_deal(&self) -> bool {
        *self.must_refuse_every_deal.get_or_init(|| {
            let foretellers = self.foretellers();
            let at_best = foretellers | (self.own_team() & self.view.mains());
            (self.winners_among(foretellers) - self.own_team()).any()
                && self.bases_for(at_best) < 0.0
        })
    }

    /// What an offer is worth to this seat, beside failing to deal.
    pub fn offer_worth(&self, offer: &Offer) -> f32 {
        let (Some(side), Some(other)) = (self.side(), self.opponent()) else { return 0.0 };
        let (given, taken) = (&offer[side], &offer[side.other()]);
        self.bases_for(self.gainers_by(offer) | self.foretellers())
            + self.gain_from_goods(taken, other)
            - self.cost_of_goods(given)
            + self.cost_of_no_deal()
    }

    /// What an offer pays this seat beside bases, in random cards. A card that is a burden pays nothing.
    pub(super) fn price_paid_by(&self, offer: &Offer) -> f32 {
        let (Some(side), Some(other)) = (self.side(), self.opponent()) else { return 0.0 };
        let gain = self.gain_from_goods(&offer[side.other()], other).max(0.0);
        (gain - self.cost_of_goods(&offer[side])) / RANDOM_CARD
    }

    pub fn cost_of_no_deal(&self) -> f32 {
        let forfeiter = Stipulation::forfeiter_by(self.view.stipulations());
        match forfeiter.and_then(|seat| self.view.side_of(seat)) {
            Some(loser) if self.side() == Some(loser) => -self.result_worth(loser.other()),
            // Each offer that it refuses costs a token.
            Some(loser) => {
                f32::from(self.view.offers_left().max(1)) * TOKEN - self.result_worth(loser.other())
            }
            None => f32::from(self.view.penalty(self.me)) * TOKEN,
        }
    }

    fn gain_from_goods(&self, taken: &Terms, giver: Seat) -> f32 {
        let keeps_its_hand =
            self.challenge_cards().chain(taken.cards.iter().copied()).any(Card::is_challenge);
        let is_all_it_has = taken.cards.len() >= self.hand_size(giver);
        let worth = |&card: &Card| match card {
            _ if card.is_challenge() => self.card_worth(card),
            // They would go out with the rest of the hand.
            _ if !keeps_its_hand => 0.0,
            // Their owner was about to throw them away, and so they are no payment.
            _ if is_all_it_has => LEFTOVER,
            _ => self.card_worth(card),
        };
        let known: Vec<_> =
            self.view.known_cards(giver).filter(|card| !taken.cards.contains(card)).collect();
        let unknown = self.hand_size(giver).saturating_sub(known.len() + taken.cards.len());
        let random = (known.iter().map(worth).sum::<f32>() + RANDOM_CARD * unknown as f32)
            / (known.len() + unknown).max(1) as f32;
        taken.cards.iter().map(worth).sum::<f32>()
            + random * f32::from(taken.unnamed_cards())
            + COIN * f32::from(taken.lucre)
    }

    fn cost_of_goods(&self, given: &Terms) -> f32 {
        let named: f32 = given.cards.iter().map(|&card| self.card_worth(card)).sum();
        let best =
            self.view.hand().filter(|card| card.attack().is_some() && given.best_attack).last();

        named
            + best.map_or(0.0, |card| self.card_worth(card))
            + RANDOM_CARD * f32::from(given.random_cards)
            + COIN * f32::from(given.lucre)
    }
}
