//! Deals: a base for a base where that hands nobody the game, and otherwise a card for a card.

use warpfall_rules::{
    Action, Card, OFFERS_EACH, Offer, Question, Seat, SeatSet, Side, Stipulation, Term, Terms, Zone,
};

use super::judge::{COIN, Judge, RANDOM_CARD, TOKEN};

const LEFTOVER: f32 = 0.02;

const ONE_SIDED: f32 = 0.25;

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
        let gainers = self.gainers_by(offer);
        let is_one_sided = gainers == SeatSet::of(other);
        // A base for less than a base sets a price that nobody should get used to.
        let unfair = if is_one_sided && self.view.offers_left() > 0 { ONE_SIDED } else { 0.0 };

        self.bases_for(gainers | self.foretellers()) + self.gain_from_goods(taken, other)
            - self.cost_of_goods(given)
            + self.cost_of_no_deal()
            - unfair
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
        let is_first_offer = self.view.offers_left() == OFFERS_EACH;
        // A rival that would lose by it is asked only once.
        let hopeful = !self.is_near(self.me) || self.is_near(other) || is_first_offer;
        let winners = self.winners_among(self.view.mains());
        let swap_bases = can_take && hopeful && (winners.is_empty() || winners.contains(self.me));
        let bases = given.base.is_some() && taken.base.is_some();
        let pays = given.unnamed_cards() > 0 || !given.cards.is_empty();
        match action {
            Action::Accept => {
                if self.view.offer().is_some_and(|offer| self.offer_worth(&offer) > 0.0) {
                    9.0
                } else {
                    -9.0
                }
            }
            Action::Term(_) | Action::Propose if self.must_refuse_every_deal() => -1.0,
            Action::Term(Term::AskBase(zone)) if swap_bases && foreign(zone, self.me) => {
                5.0 + 0.01 * f32::from(self.view.count(other, zone))
            }
            Action::Term(Term::GiveBase(zone)) if swap_bases => {
                4.0 + 0.01 * f32::from(self.view.count(self.me, zone))
            }
            Action::Term(Term::GiveCard(card)) if !bases && !pays => 3.0 - self.card_worth(card),
            Action::Term(Term::AskRandom)
                if taken.base.is_none()
                    && taken.unnamed_cards() == 0
                    && (!pays || is_first_offer) =>
            {
                2.0
            }
            Action::Propose => 1.0,
            Action::Done => 0.0,
            _ => -1.0,
        }
    }
}
