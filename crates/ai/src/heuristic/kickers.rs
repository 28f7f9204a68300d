//! Kickers, and what other cards that lie beside the challenge cards are likely to do.

use warpfall_rules::{Action, Card, CardSight, Reckoning};

use super::judge::Judge;

/// What a face-down card is taken to be: a main player's, and an ally's.
const USUAL_KICKER: Card = Card::Kicker(2);
const USUAL_ALLIED_CARD: Card = Card::Attack(8);

/// One that does not multiply is a burden, or a bluff.
pub(super) fn kicker_worth(factor: i8) -> f32 {
    if factor > 1 { 0.06 * f32::from(factor) } else { -0.01 }
}

impl Judge<'_> {
    pub(super) fn with_cards_beside(&self, mut reckoning: Reckoning) -> Reckoning {
        for seat in self.view.seats() {
            let card = match self.view.card_beside(seat) {
                CardSight::Known(card) => card,
                CardSight::FaceDown if self.view.mains().contains(seat) => USUAL_KICKER,
                CardSight::FaceDown => USUAL_ALLIED_CARD,
                _ => continue,
            };
            reckoning = match (self.view.side_of(seat), card) {
                (Some(side), Card::Kicker(factor)) => reckoning.with_kicker(side, factor),
                (Some(side), Card::Attack(value)) => reckoning.plus(side, value.into()),
                _ => reckoning,
            };
        }
        reckoning
    }

    /// As much as the best challenge card that could follow it, less its price.
    pub(super) fn kicking(&self, factor: i8) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        let kicked = self.supposing(self.reckoning().clone().with_kicker(side, factor));
        let cards = self.prompt.actions.iter().filter_map(|action| match *action {
            Action::Card(card) | Action::Hoard(card) if card.is_challenge() => Some(card),
            _ => None,
        });
        cards.map(|card| kicked.playing(card)).fold(f32::MIN, f32::max) - kicker_worth(factor)
    }
}
