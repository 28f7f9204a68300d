//! What a player who counts cards would know.

use warpfall_rules::{Pile, Seat, View};

use super::{cards, count};

pub const NO_DISCARDS: &str = "Nothing has been discarded since the deck was last shuffled.";
pub const UNSEEN: &str = "Under each card: how many are in the deck or in hands that you don't know, and how many there are in all.";
pub const FLARES: &str = "The Flares of this game, wherever they are.";
pub const NO_FLARES: &str = "There are no Flares in this game.";
pub const DESTINY: &str = "The destiny cards that are still in the pile. With one left or none, all are shuffled before the next flip.";
pub const PICK_TO_COUNT: &str = "Pick the pile to count the cards.";

pub fn piles(view: View) -> String {
    format!(
        "{} discarded, and {} in the deck.",
        count(view.size(Pile::Discards), "card"),
        view.size(Pile::Deck)
    )
}

/// All that the view knows of a hand.
pub fn hand(seat: Seat, view: View) -> String {
    let mut words = format!("{} in hand.", count(view.size(Pile::Hand(seat)), "card"));
    if view.known_cards(seat).next().is_some() {
        words += &format!(" You know of {}.", cards(view.known_cards(seat)));
    }
    words.extend(view.recollection(seat).map(|hand| {
        let (all, named) = (hand.cards.len(), cards(hand.cards));
        match hand.at_least {
            held if held == all => format!(" It still holds {named}."),
            held => format!(" It still holds at least {held} of these {all}: {named}."),
        }
    }));
    words
}
