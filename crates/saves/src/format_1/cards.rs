//! Format 1 had its cards by number, and its piles by their order.

use serde_json::{Map, Value, json};
use warpfall_rules::Seat;

use super::json::{Fields, each, items};

/// The deck in the order of its numbers: each card, and how many copies it had.
#[rustfmt::skip]
const DECK: [(&str, u64); 38] = [
    ("attack-1", 1), ("attack-4", 2), ("attack-5", 2), ("attack-6", 8), ("attack-7", 4),
    ("attack-8", 8), ("attack-9", 2), ("attack-10", 6), ("attack-11", 2), ("attack-12", 5),
    ("attack-13", 1), ("attack-14", 2), ("attack-15", 4), ("attack-16", 1), ("attack-17", 1),
    ("attack-18", 1), ("attack-19", 1), ("attack-20", 2), ("attack-30", 1), ("attack-40", 1),
    ("compromise", 17), ("cosmic-zap", 3), ("flare-zap", 2), ("un-zap", 1), ("mobius-tubes", 2),
    ("warp-break", 2), ("force-field", 2), ("emotion-control", 1), ("plague", 1),
    ("stellar-gas", 1), ("solar-wind", 1), ("finder", 1), ("keeper", 1), ("rebirth", 1),
    ("sanity", 1), ("timegash", 1), ("victory-boon", 1), ("flare", 12),
];

#[rustfmt::skip]
const DESTINY_PILE: [(&str, u64); 7] = [
    ("red", 4), ("blue", 4), ("yellow", 4), ("purple", 4), ("cyan", 4), ("orange", 4), ("wild", 2),
];

const DISCARDS: usize = 1;

fn name_in(deck: &[(&str, u64)], card: &Value) -> Option<String> {
    let mut copies =
        deck.iter().flat_map(|&(name, count)| (1..=count).map(move |copy| (name, copy)));
    let (name, copy) = copies.nth(card.as_u64()?.try_into().ok()?)?;
    Some(format!("{name}#{copy}"))
}

pub(super) fn name_card(card: &mut Value) {
    if let Some(name) = name_in(&DECK, card) {
        *card = name.into();
    }
}

pub(super) fn name_cards(cards: &mut Value) {
    each(cards).for_each(name_card);
}

pub(super) fn name_destiny_cards(cards: &mut Value) {
    for card in each(cards) {
        *card = name_in(&DESTINY_PILE, card).map_or_else(|| card.take(), Value::from);
    }
}

fn piles_in_order() -> impl Iterator<Item = Value> {
    let of_seats = |kind: &str| Seat::ALL.map(|seat| json!({ kind: seat }));
    let private = ["hand", "hoard", "aside", "face_down"].into_iter().flat_map(of_seats);
    ["deck", "discards", "table", "box"].into_iter().map(Value::from).chain(private)
}

pub(super) fn upgrade_piles(piles: &mut Value) {
    let (sets, known) = (piles.remove("sets"), piles.remove("known"));
    let mut cards = Map::new();
    for (pile, set) in piles_in_order().zip(items(&sets)) {
        for card in items(set) {
            let knows = |seat: &Seat| items(&known[seat.index()]).contains(card);
            let known_to: Vec<_> = Seat::ALL.into_iter().filter(knows).collect();
            let name = name_in(&DECK, card).unwrap_or_else(|| card.to_string());
            // A card that is in two places, or no card, must not pass for a sound file.
            if cards.insert(name, json!({ "pile": pile, "known_to": known_to })).is_some() {
                return piles.set("cards", Value::Null);
            }
        }
    }
    let noted = [piles.remove("earlier"), piles.remove("recent")];
    let mut discards = discards_in_order(items(&sets[DISCARDS]), &noted);
    name_cards(&mut discards);
    piles.set("cards", cards.into());
    piles.set("discards", discards);
}

/// The notes held cards that had left again, and could lack the oldest. Of those, the lowest number
/// came up first.
fn discards_in_order(discards: &[Value], noted: &[Value; 2]) -> Value {
    let noted: Vec<_> = noted.iter().flat_map(items).collect();
    let mut in_order: Vec<_> = discards.iter().rev().cloned().collect();
    in_order.sort_by_cached_key(|card| noted.iter().rposition(|&other| other == card));
    in_order.into()
}
