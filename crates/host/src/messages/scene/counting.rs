//! What follows from the cards that the viewer has seen.

use warpfall_rules::{Card, Pile, Seat};

use super::Scene;

impl Scene {
    /// The cards that are in the deck or in a hand that the viewer does not know. For the public,
    /// that is all that have not been discarded or shown.
    pub fn uncounted(&self) -> Vec<Card> {
        if self.seat().is_some() {
            return self.unseen().collect();
        }
        let shown = self.seats().iter().flat_map(|seat| self.known_cards(seat));
        without(self.all_cards().collect(), self.discards().chain(shown))
    }

    /// That `rival` holds an Attack above `attack`, or has just played one, if each card that the
    /// viewer does not know is as likely to be any of the uncounted ones.
    pub fn chance_of_a_higher_attack(&self, rival: Seat, attack: u8) -> f32 {
        let is_higher = |card: &Card| card.attack() > Some(attack);
        let known: Vec<_> = self.known_cards(rival).collect();
        if known.iter().any(is_higher) {
            return 1.0;
        }
        let piles = [Pile::Hand, Pile::Aside, Pile::FaceDown].map(|pile| self.size(pile(rival)));
        let blanks = piles.into_iter().sum::<usize>().saturating_sub(known.len());
        let (remembered, certain) = self
            .recollection(rival)
            .map_or((&[][..], 0), |hand| (&hand.cards[..], hand.at_least.min(blanks)));
        let counts =
            |cards: &[Card]| (cards.iter().filter(|card| !is_higher(card)).count(), cards.len());
        let ((lower_remembered, all_remembered), (lower, all)) =
            (counts(remembered), counts(&self.uncounted()));
        let rest = [lower, all].map(|cards| cards.saturating_sub(certain));
        1.0 - chance_that_all_are_lower(certain, [lower_remembered, all_remembered])
            * chance_that_all_are_lower(blanks - certain, rest)
    }
}

/// Of so many cards, drawn from `all`.
fn chance_that_all_are_lower(draws: usize, [lower, all]: [usize; 2]) -> f32 {
    let chance_of_the_next = |drawn| lower.saturating_sub(drawn) as f32 / (all - drawn) as f32;
    (0..draws.min(all)).map(chance_of_the_next).product()
}

/// One copy less for each of `taken`.
fn without(mut cards: Vec<Card>, taken: impl Iterator<Item = Card>) -> Vec<Card> {
    for card in taken {
        if let Some(place) = cards.iter().position(|&other| other == card) {
            cards.remove(place);
        }
    }
    cards
}
