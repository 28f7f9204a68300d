//! How a player guesses at what it can't see.

use crate::knowledge::View;
use crate::model::{Card, Dice, Seat, Zone};

/// Beliefs by which [`View::sample_by`] deals what is hidden. Left as they are, its methods take
/// everything to be equally likely.
pub trait Guess {
    /// From 0 to 1: how likely `owner` is to hold this unseen card, beside other unseen cards.
    fn holds(&self, _owner: Seat, _card: Card) -> f32 {
        1.0
    }

    /// From 0 to 1: how likely a token of `owner`'s in `zone` is to be its Nova, beside its others.
    fn hides_nova(&self, _owner: Seat, _zone: Zone) -> f32 {
        1.0
    }

    /// Which of `cards`, which are sorted, the player with this view would have played face down.
    fn plays(&self, _view: View, cards: &[Card], dice: &mut Dice) -> Option<Card> {
        // Players mostly play their best Attack.
        let best = cards.iter().copied().rfind(|card| card.attack().is_some());
        best.filter(|_| dice.below(2) == 0).or_else(|| dice.pick(cards))
    }
}

pub(super) struct NoBeliefs;

impl Guess for NoBeliefs {}

/// Draws until `likelihood` accepts what was drawn.
pub(super) fn draw_weighted<Item: Copy>(
    dice: &mut Dice,
    mut draw: impl FnMut(&mut Dice) -> Option<Item>,
    likelihood: impl Fn(Item) -> f32,
) -> Option<Item> {
    /// Nothing that is possible is ruled out, and so the drawing ends.
    const LEAST: f32 = 0.01;
    loop {
        let item = draw(dice)?;
        let chance = likelihood(item).max(LEAST);
        if chance >= 1.0 || dice.unit() < chance {
            return Some(item);
        }
    }
}
