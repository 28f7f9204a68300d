//! What it gains to take another's part in a challenge, to give one's own up, or to hand out parts.

use warpfall_rules::{Card, Seat, SeatSet, Side};

use super::Trait;
use crate::heuristic::{Judge, TOKEN, wanted};

/// The card with which the table's own odds are reckoned.
const USUAL_CARD: i32 = 12;
const TOKENS_USUALLY_SENT: i32 = 4;

impl Judge<'_> {
    /// The chance that `side` wins if this seat's best Attack is its card, with `more` tokens.
    fn odds_in_charge_of(&self, side: Side, more: i32) -> f32 {
        self.team_odds(side, i32::from(self.best_attack()) - USUAL_CARD + more)
    }

    pub(super) fn gain_from_taking_the_offense(&self) -> f32 {
        let sent = i32::from(self.spare_tokens()).min(TOKENS_USUALLY_SENT);
        let there = i32::from(self.view.committed(self.view.offense()));
        let odds = self.odds_in_charge_of(Side::Offense, sent - there);
        let own_win = self.bases_for(SeatSet::of(self.me).filter(|seat| self.would_gain(seat)));
        let price = self.card_worth(Card::Attack(self.best_attack())).max(0.0);
        let as_it_is = self.team_odds(Side::Offense, 0) * self.result_worth(Side::Offense);
        odds * own_win - (1.0 - odds) * sent as f32 * self.token_worth() - price - as_it_is
    }

    pub(super) fn would_hold_as_the_defense(&self) -> bool {
        /// It stands against a full cone, and perhaps allies.
        const STRONG_ENOUGH: u8 = 14;
        self.best_attack() >= STRONG_ENOUGH
            && self.view.home_bases(self.me) > self.bases_for_power()
    }

    /// Of a token that another loses, against the random card that it costs.
    pub(super) fn gain_from_passing_a_loss_on(&self) -> f32 {
        let cards = self.view.hand().count();
        let worth = self.view.hand().map(|card| self.card_worth(card)).sum::<f32>();
        let doomed = usize::from(self.view.doomed_total(self.me));
        doomed as f32 * 1.5 * self.token_worth()
            - doomed.min(cards) as f32 * worth / cards.max(1) as f32
    }

    /// Of giving the challenge up, against fighting it for twice the tokens.
    pub fn giving_in(&self) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        let tokens = f32::from(self.view.committed(self.me)) * TOKEN;
        let (win, loss) = (self.result_worth(side), self.result_worth(side.other()) - tokens);
        let fought = self.odds() * win + (1.0 - self.odds()) * loss;
        let landed = self.gainers(Side::Offense, self.view.team(Side::Offense));
        let given_up = if side == Side::Defense { self.bases_for(landed) } else { 0.0 };
        given_up - fought
    }

    /// Many tokens for the side that this seat favours, and few for the other.
    pub fn ordering(&self, ally: Seat, number: u8) -> f32 {
        let is_favoured = self.view.side_of(ally).is_some_and(|side| self.preference(side) > 0.0);
        wanted(is_favoured) * f32::from(number)
    }

    /// What an invitation from the offense is worth, beside any help, for keeping `guest` from taking
    /// the challenge over.
    pub fn appeasing(&self, side: Side, guest: Seat) -> f32 {
        const LIKELY: f32 = 0.4;
        let is_a_threat = side == Side::Offense && self.seat_has(guest, Trait::TakesTheOffense);
        if is_a_threat { LIKELY * self.stake() } else { 0.0 }
    }

    /// The card that `seat` can be expected to play, with what its power is worth in points.
    fn prowess(&self, seat: Seat) -> f32 {
        let best_known = self.view.known_cards(seat).filter_map(Card::attack).max().unwrap_or(0);
        let guessed = if seat == self.me { 0.0 } else { 8.0 + self.hand_size(seat).min(7) as f32 };
        let has_its_power = f32::from(self.view.powers(seat).any());
        f32::from(best_known).max(guessed) + 10.0 * has_its_power * self.strength_of(seat)
    }

    pub(super) fn gain_from_promoting(&self, ally: Seat) -> f32 {
        let Some((side, main)) =
            self.view.side_of(ally).and_then(|side| Some((side, self.view.main(side)?)))
        else {
            return -1.0;
        };
        let points = (self.prowess(ally) - self.prowess(main)) as i32;
        (self.team_odds(side, points) - self.team_odds(side, 0)) * self.preference(side) - 0.02
    }

    pub(super) fn gain_from_delegating(&self, allies: SeatSet) -> f32 {
        allies.iter().map(|ally| self.gain_from_promoting(ally)).fold(-1.0, f32::max)
    }

    pub(super) fn all_allies(&self) -> SeatSet {
        (self.view.team(Side::Offense) | self.view.team(Side::Defense)) - self.view.mains()
    }

    /// Of a card that it lays as an ally.
    pub(super) fn gain_from_laying(&self, card: Card) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        let odds = self.team_odds(side, 0);
        let gain = match card.attack() {
            Some(value) => (self.team_odds(side, value.into()) - odds) * self.stake(),
            None => (1.0 - odds) * self.cards_for_its_tokens(),
        };
        gain - self.card_worth(card)
    }
}
