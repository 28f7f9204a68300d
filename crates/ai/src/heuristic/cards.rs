//! What cards are worth, what the other side will play, and the odds that follow.

use arrayvec::ArrayVec;
use warpfall_rules::{Card, CardSight, Edict, Outcome, Promise, Question, STRONG_ATTACK, Side};

use super::judge::{Judge, TOKEN, wanted};
use crate::tactics::Trait;

/// What a player with a fair hand tends to play.
const USUAL: [(Card, f32); 9] = [
    (Card::Compromise, 0.14),
    (Card::Attack(6), 0.12),
    (Card::Attack(8), 0.15),
    (Card::Attack(10), 0.13),
    (Card::Attack(12), 0.14),
    (Card::Attack(15), 0.15),
    (Card::Attack(19), 0.10),
    (Card::Attack(30), 0.04),
    (Card::Attack(40), 0.03),
];

/// Cards with their chances: the usual ones, and one that is known.
pub(crate) type Forecast = ArrayVec<(Card, f32), { USUAL.len() + 1 }>;

pub(crate) fn cards_by_side(side: Side, own: Card, other: Card) -> [Card; 2] {
    if side == Side::Offense { [own, other] } else { [other, own] }
}

impl Judge<'_> {
    /// What a card is worth in the hand. A weak one is a burden: it stands between its holder and a
    /// new hand.
    pub fn card_worth(&self, card: Card) -> f32 {
        match card {
            Card::Attack(value) if self.has(Trait::WantsLowTotals) => {
                (9.0 - f32::from(value.min(16))) * 0.03
            }
            Card::Attack(value) if self.is_high_when_swapped(value) => 0.25,
            Card::Attack(value) => (f32::from(value.min(28)) - 9.0) * self.knobs.attack_point,
            Card::Compromise if self.has(Trait::WinsWithCompromise) => 0.3,
            Card::Compromise => 0.0,
            Card::Kicker(factor) => super::kickers::kicker_worth(factor),
            Card::Edict(_) if self.has(Trait::DisguisesEdicts) => 0.2,
            Card::Edict(Edict::Timegash | Edict::EmotionControl | Edict::CosmicZap) => 0.2,
            Card::Reinforcement(value) => 0.03 * f32::from(value),
            Card::Edict(_) | Card::Flare(_) => 0.1,
        }
    }

    pub fn challenge_cards(&self) -> impl Iterator<Item = Card> {
        self.view.hand().chain(self.view.hoard()).filter(|card| card.is_challenge())
    }

    pub fn best_attack(&self) -> u8 {
        self.challenge_cards()
            .filter_map(Card::attack)
            .max()
            .unwrap_or(self.attack_to_be_borrowed())
    }

    pub fn hand_worth(&self) -> f32 {
        self.view.hand().map(|card| self.card_worth(card).max(0.0)).sum()
    }

    pub fn my_card(&self) -> Option<Card> {
        self.view.card(self.side()?).card()
    }

    /// The cards that `side` may be playing, with their chances.
    fn likely_cards(&self, side: Side) -> Forecast {
        let sight = self.view.card(side);
        if let Some(card) = sight.card() {
            return Forecast::from_iter([(card, 1.0)]);
        }
        let player = self.view.main(side);
        let is_allowed = |card| {
            self.view.stipulations().all(|term| player.is_none_or(|seat| term.allows(seat, card)))
        };
        let fits = |card: Card| {
            is_allowed(card)
                && match sight {
                    CardSight::Kind { attack } => {
                        card.is_challenge() && card.attack().is_some() == attack
                    }
                    _ => card.is_challenge(),
                }
        };
        let mut cards: Forecast = USUAL.into_iter().filter(|usual| fits(usual.0)).collect();
        if let Some(seat) = self.view.main(side) {
            let known = self.view.known_cards(seat);
            let (seen, best) = known.fold((0, None), |(seen, best), card| {
                (
                    seen + 1,
                    [best, Some(card).filter(|&card| fits(card))]
                        .into_iter()
                        .flatten()
                        .max_by_key(|card| card.attack()),
                )
            });
            if let Some(best) = best {
                let high = best.attack() > Some(12);
                let weight = if seen >= self.hand_size(seat) { 6.0 } else { f32::from(high) };
                cards.push((best, weight));
            }
        }
        self.heed_promises(side, &mut cards);
        let sum: f32 = cards.iter().map(|likely| likely.1).sum();
        cards.iter_mut().for_each(|likely| likely.1 /= sum);
        cards
    }

    /// Cards that would break a promise are as unlikely as its giver is believed.
    fn heed_promises(&self, side: Side, cards: &mut Forecast) {
        /// Brings Compromise from its usual share to about even with all Attacks.
        const PROMISED_COMPROMISE: f32 = 6.0;
        let [compromise, strong] = [Promise::Compromise, Promise::StrongAttack]
            .map(|promise| self.belief_in(side, promise));
        for (card, chance) in cards.iter_mut() {
            if compromise > 0.0 {
                *chance *= if *card == Card::Compromise {
                    PROMISED_COMPROMISE * compromise
                } else {
                    1.0 - compromise
                };
            }
            if card.attack() < Some(STRONG_ATTACK) {
                *chance *= 1.0 - strong;
            }
        }
    }

    pub fn forecast(&self, side: Side) -> &[(Card, f32)] {
        self.forecast.get_or_init(|| self.likely_cards(side.other()))
    }

    pub fn outcome_of(&self, side: Side, own: Card, other: Card) -> Outcome {
        let cards = cards_by_side(side, own, other);
        self.reckoning_for(cards).outcome(cards)
    }

    /// `side` is the seat's own.
    pub fn odds_with(&self, side: Side, card: Card) -> f32 {
        if let Some(&(_, odds)) = self.odds_by_card.borrow().iter().find(|known| known.0 == card) {
            return odds;
        }
        let wins =
            |likely: &&(Card, f32)| self.outcome_of(side, card, likely.0) == Outcome::Won(side);
        let odds = self.forecast(side).iter().filter(wins).map(|likely| likely.1).sum();
        _ = self.odds_by_card.borrow_mut().try_push((card, odds));
        odds
    }

    /// The chance that this seat's side wins.
    pub fn odds(&self) -> f32 {
        *self.odds.get_or_init(|| self.weigh_odds())
    }

    fn weigh_odds(&self) -> f32 {
        let Some(side) = self.side() else { return 0.0 };
        match (self.my_card(), self.opponent()) {
            (Some(card), _) => self.odds_with(side, card),
            (None, Some(_))
                if self.has(Trait::BorrowsItsCards) && self.challenge_cards().next().is_none() =>
            {
                self.odds_with(side, Card::Attack(self.best_attack()))
            }
            (None, Some(_)) => {
                self.challenge_cards().map(|card| self.odds_with(side, card)).fold(0.05, f32::max)
            }
            (None, None) => self.team_odds(side, 0),
        }
    }

    /// The chance that `side` wins with `more` tokens, as anyone at the table can work it out.
    pub fn team_odds(&self, side: Side, more: i32) -> f32 {
        let reckoning = self.reckoning();
        let totals = reckoning.sums([Card::Attack(12); 2]).map(|sum| sum.total());
        let edge = if side == Side::Offense { 0.5 } else { -0.5 };
        let lead =
            (totals[side] + more - totals[side.other()]) as f32 + edge + self.lead_by_boasts(side);
        let lead = if reckoning.lower_wins() == reckoning.is_upset() { lead } else { -lead };
        0.5 + 0.5 * lead / (lead.abs() + self.knobs.spread)
    }

    /// Both cards, once they are revealed.
    pub fn open_cards(&self) -> Option<[Card; 2]> {
        match Side::ALL.map(|side| self.view.card(side)) {
            [CardSight::Open(offense), CardSight::Open(defense)] => Some([offense, defense]),
            _ => None,
        }
    }

    /// The side that the open cards favour.
    pub fn ahead(&self) -> Option<Side> {
        if let Outcome::Won(side) = self.reckoning().outcome(self.open_cards()?) {
            Some(side)
        } else {
            None
        }
    }

    pub fn is_behind(&self) -> bool {
        self.side().is_some_and(|side| self.ahead() == Some(side.other()))
    }

    /// Whether `amount` more would turn a lost challenge into a won one.
    pub fn rescued_by(&self, amount: i32) -> bool {
        let (Some(side), Some(cards)) = (self.side(), self.open_cards()) else { return false };
        self.is_behind() && self.reckoning().plus(side, amount).outcome(cards) == Outcome::Won(side)
    }

    pub fn playing(&self, card: Card) -> f32 {
        let (Some(side), Some(opponent)) = (self.side(), self.opponent()) else { return 0.0 };
        let (win, loss) = (self.result_worth(side), self.result_worth(side.other()));
        let deal = if self.must_refuse_every_deal() {
            -self.cost_of_no_deal()
        } else if self.is_near(opponent) == self.is_near(self.me) {
            self.bases_for(self.view.mains() | self.foretellers())
        } else {
            -TOKEN
        };
        let kicker = f32::from(self.reckoning().kicker(side).unwrap_or(1));
        let consolation = self.knobs.consolation
            * kicker
            * usize::from(self.view.committed(self.me))
                .min(self.hand_size(opponent).saturating_sub(1)) as f32;
        let swaps = self.has(Trait::SwapsTheCards);
        let result = |&(other, chance): &(Card, f32)| {
            let (own, other) = if swaps { (other, card) } else { (card, other) };
            let worth = match self.outcome_of(side, own, other) {
                Outcome::Won(winner) if winner == side => win,
                Outcome::Bargaining => deal,
                _ if own == Card::Compromise && self.has(Trait::ForcesDeals) => deal,
                _ if own == Card::Compromise => loss + consolation,
                _ => loss,
            };
            chance * (worth + self.worth_of_a_crash(side, own, other))
        };
        let cost = if self.has(Trait::KeepsItsCard) {
            self.card_worth(card).min(0.0) * 0.1
        } else {
            self.card_worth(card)
        };
        self.forecast(side).iter().map(result).sum::<f32>() - cost
    }

    pub fn card_choice(&self, question: Question, card: Card) -> f32 {
        let value = card.attack().map_or(0, i32::from);
        match question {
            Question::Play if let Card::Kicker(factor) = card => self.kicking(factor),
            Question::Play => self.playing(card),
            Question::GiveCard | Question::Discard | Question::Disguise(_) => {
                0.01 - self.card_worth(card)
            }
            Question::AddCard if self.is_asked_by(Trait::PlaysSmallAttacks) => {
                wanted(self.is_behind()) + 0.01 * value as f32
            }
            Question::AddCard if self.open_cards().is_some() => {
                wanted(self.rescued_by(value)) - self.card_worth(card)
            }
            Question::NameCard if self.is_asked_by(Trait::NamesTheCard) => {
                self.gain_from_demanding(card)
            }
            Question::NameCard => {
                let held = self
                    .rivals()
                    .iter()
                    .any(|seat| self.view.known_cards(seat).any(|known| known == card));
                let mine = self.view.hand().chain(self.view.discards()).any(|seen| seen == card);
                self.card_worth(card) * if held { 3.0 } else { f32::from(!mine) }
            }
            Question::Claim => self.claiming(card),
            _ => 1.0 + self.card_worth(card),
        }
    }

    /// The truth if it wins; otherwise the smallest lie that does.
    fn claiming(&self, card: Card) -> f32 {
        let Some(side) = self.side() else { return 0.0 };
        let honest = self.view.true_card(side) == Some(card);
        self.odds_with(side, card) + 0.7 * f32::from(honest)
            - 0.02 * f32::from(card.attack().unwrap_or(0))
    }

    pub fn calling(&self) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        let claimed = self.view.card(side.other()).card().and_then(Card::attack).unwrap_or(0);
        wanted(self.is_behind() && (claimed > 12 || self.stake() > 1.5))
    }

    pub fn swapping(&self) -> f32 {
        let (Some(side), Some(own)) = (self.side(), self.my_card()) else { return -1.0 };
        let wins =
            |likely: &&(Card, f32)| self.outcome_of(side, likely.0, own) == Outcome::Won(side);
        self.forecast(side).iter().filter(wins).map(|likely| likely.1).sum::<f32>()
            - self.odds_with(side, own)
    }
}
