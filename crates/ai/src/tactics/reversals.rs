//! What it gains to change a challenge that is all but decided: its cards, their digits, or its
//! place.

use warpfall_rules::{Card, Outcome, Reckoning, Side, Zone};

use super::Trait;
use crate::heuristic::{Judge, TOKEN, cards_by_side};

/// From this Attack on, a player who can swap the digits is expected to.
const WORTH_SWAPPING: i32 = 60;

/// No change is made for less.
const LEAST_GAIN: f32 = 0.01;

impl Judge<'_> {
    fn worth_of_outcome(&self, outcome: Outcome) -> f32 {
        if let Outcome::Won(winner) = outcome { self.result_worth(winner) } else { 0.0 }
    }

    /// The side that may yet swap the digits, with the totals if it does.
    pub fn pending_swap(&self) -> Option<(Side, Reckoning)> {
        let can_swap = |&side: &Side| {
            self.view.main(side).is_some_and(|seat| self.seat_has(seat, Trait::SwapsTheDigits))
        };
        let side = Side::ALL.into_iter().find(can_swap).filter(|_| self.open_cards().is_none())?;
        Some((side, self.reckoning().with_digits_swapped()))
    }

    /// The totals by which these cards are likely to be judged.
    #[inline]
    pub fn reckoning_for(&self, cards: [Card; 2]) -> &Reckoning {
        match self.swap.get_or_init(|| self.pending_swap()) {
            Some((side, swapped)) if swapped.sums(cards)[*side].attack >= WORTH_SWAPPING => swapped,
            _ => self.reckoning(),
        }
    }

    pub(super) fn gain_from_swapped_digits(&self) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        let best_odds = |reckoning: Reckoning| {
            let judge = self.supposing(reckoning).without_a_swap_to_come();
            let odds = |own| judge.odds_with(side, own);
            self.my_card()
                .map_or_else(|| self.challenge_cards().map(odds).fold(0.0, f32::max), odds)
        };
        best_odds(self.reckoning().with_digits_swapped()) - best_odds(self.reckoning().clone())
    }

    fn without_a_swap_to_come(mut self) -> Self {
        self.swap = None.into();
        self
    }

    /// Whether this seat can swap the digits, and this Attack is then a high one though it is low now.
    pub fn is_high_when_swapped(&self, value: u8) -> bool {
        (5..10).contains(&value) && self.has(Trait::SwapsTheDigits)
    }

    /// Of a random challenge card in place of its own.
    pub(super) fn gain_from_a_new_card(&self) -> f32 {
        let (Some(side), Some(cards)) = (self.side(), self.open_cards()) else { return -1.0 };
        if self.opponent().is_none() || !self.is_undecided() {
            return -1.0;
        }
        let worth = |own| self.worth_of_outcome(self.outcome_of(side, own, cards[side.other()]));
        let possible = || self.view.unseen().filter(|card| card.is_challenge());
        let expected = possible().map(worth).sum::<f32>() / possible().count().max(1) as f32;
        expected - worth(cards[side]) - LEAST_GAIN
    }

    /// Whether the offense loses with these cards by enough to crash-land.
    pub fn is_routed_by(&self, cards: Option<[Card; 2]>) -> bool {
        cards.and_then(|cards| self.reckoning_for(cards).routed(cards)) == Some(Side::Offense)
            && !self.view.target().is_some_and(Zone::is_moon)
    }

    /// What it is worth that the offense crash-lands with these cards, if it does.
    pub fn worth_of_a_crash(&self, side: Side, own: Card, other: Card) -> f32 {
        let offense = self.view.offense();
        let crashes = self.seat_has(offense, Trait::CrashLands)
            && self.would_gain(offense)
            && self.is_routed_by(Some(cards_by_side(side, own, other)));
        if crashes { self.base_for(offense) } else { 0.0 }
    }

    /// Of making the opponent play `card`, by how likely it is to hold one.
    pub fn gain_from_demanding(&self, card: Card) -> f32 {
        let (Some(side), Some(opponent)) = (self.side(), self.opponent()) else { return 0.0 };
        let known = self.view.known_cards(opponent);
        let (is_known, seen) =
            known.fold((false, 0), |(found, seen), held| (found || held == card, seen + 1));
        let (copies, unseen) = self
            .view
            .unseen()
            .fold((0, 0), |(copies, all), it| (copies + u8::from(it == card), all + 1));
        let misses = 1.0 - f32::from(copies) / (unseen as f32).max(1.0);
        let unknown = self.hand_size(opponent).saturating_sub(seen);
        let holds =
            if is_known { 1.0 } else { 1.0 - (0..unknown).map(|_| misses).product::<f32>() };
        let beats = |own: &Card| self.outcome_of(side, *own, card) == Outcome::Won(side);
        // A Compromise that is beaten costs consolation.
        let price = if card == Card::Compromise { 0.3 } else { 0.0 };
        let gain = if self.challenge_cards().any(|own| beats(&own)) { 1.0 - price } else { -1.0 };
        holds * gain
    }

    /// Of settling the challenge at `planet`, with the cards as they are or are likely to be.
    pub fn worth_of_settling_at(&self, planet: Zone) -> f32 {
        let (view, Some(defense)) = (self.view, self.view.besieged()) else { return 0.0 };
        let guard = view.count(defense, planet);
        let more = i32::from(guard) - i32::from(view.committed(defense));
        let offense_odds = match self.open_cards() {
            Some(cards) => f32::from(
                self.reckoning().plus(Side::Defense, more).outcome(cards)
                    == Outcome::Won(Side::Offense),
            ),
            None => self.team_odds(Side::Offense, -more),
        };
        let worth = |winner: Side| {
            let gainers = self
                .landers(winner, view.team(winner))
                .filter(|seat| self.would_gain_at(seat, planet));
            let at_risk = if self.me == defense { guard } else { view.committed(self.me) };
            let lost = if self.side() == Some(winner) { 0 } else { at_risk };
            self.bases_for(gainers) - TOKEN * f32::from(lost)
        };
        offense_odds * worth(Side::Offense) + (1.0 - offense_odds) * worth(Side::Defense)
    }

    pub(super) fn gain_from_moving_the_cone(&self) -> f32 {
        let (Some(target @ Zone::Planet(planet)), Some(defense)) =
            (self.view.target(), self.view.besieged())
        else {
            return -1.0;
        };
        let planets_of = |seat| self.view.house_rules().planets_of(seat);
        let open = planets_of(planet.system()) & (planets_of(defense) | self.view.bases(defense));
        let best =
            open.iter().map(|planet| self.worth_of_settling_at(planet)).fold(f32::MIN, f32::max);
        best - self.worth_of_settling_at(target) - LEAST_GAIN
    }
}
