//! What a player who counts cards would know.

use warpfall_host::Scene;
use warpfall_rules::{Card, Pile, Seat};

use super::{cards, count, list};

pub const NO_DISCARDS: &str = "Nothing has been discarded since the deck was last shuffled.";
pub const UNSEEN: &str = "Under each card: how many are in the deck or in hands that you don't know, and how many there are in all.";
pub const HIGHER_ATTACKS: &str = "The chance that a player holds a higher Attack than one of these, if the cards that you don't know were dealt at random:";
pub const FLARES: &str = "The Flares of this game, wherever they are.";
pub const NO_FLARES: &str = "There are no Flares in this game.";
pub const DESTINY: &str = "The destiny cards that are still in the pile. With one left or none, all are shuffled before the next flip.";
pub const PICK_TO_COUNT: &str = "Pick the pile to count the cards.";

pub fn piles(scene: &Scene) -> String {
    format!(
        "{} discarded, and {} in the deck.",
        count(scene.size(Pile::Discards), "card"),
        scene.size(Pile::Deck)
    )
}

pub fn totals(unseen: &[Card]) -> String {
    let attacks: Vec<_> = unseen.iter().filter_map(|card| card.attack()).map(f32::from).collect();
    let compromises = unseen.iter().filter(|&&card| card == Card::Compromise).count();
    let others = unseen.len() - attacks.len() - compromises;
    let kinds = [(attacks.len(), "Attack"), (compromises, "Compromise"), (others, "other card")];
    let mean = attacks.iter().sum::<f32>() / attacks.len() as f32;
    format!(
        "You have not seen {}: {}.{}",
        count(unseen.len(), "card"),
        list(kinds.map(|(number, kind)| count(number, kind))),
        if attacks.is_empty() {
            String::new()
        } else {
            format!(" The average Attack among them is {mean:.1}.")
        }
    )
}

/// All that the view knows of a hand.
pub fn hand(seat: Seat, scene: &Scene) -> String {
    let mut words = format!("{} in hand.", count(scene.size(Pile::Hand(seat)), "card"));
    if scene.known_cards(seat).next().is_some() {
        words += &format!(" You know of {}.", cards(scene.known_cards(seat)));
    }
    words.extend(scene.recollection(seat).map(|hand| {
        let (all, named) = (hand.cards.len(), cards(hand.cards.iter().copied()));
        match hand.at_least {
            held if held == all => format!(" It still holds {named}."),
            held => format!(" It still holds at least {held} of these {all}: {named}."),
        }
    }));
    words
}

/// The deck lies under the discards, and shows only while there are none.
pub fn top_pile(scene: &Scene) -> String {
    match scene.size(Pile::Discards) {
        0 => format!("Deck: {}", scene.size(Pile::Deck)),
        discards => format!("Discards: {discards}"),
    }
}
