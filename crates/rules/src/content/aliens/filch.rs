//! The Filch takes the card that its opponent played.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(take_the_opponents_card)
    .at(&[Cleanup])
    .when(opponents_card_is_on_the_table)
    .claiming(Claim::Takes);

const WILD: Ability = may(take_the_top_discard).at_any_time().when(there_is_a_discard);

const SUPER: Ability =
    may(take_both_cards).at(&[Cleanup]).when(others_cards_are_on_the_table).claiming(Claim::Takes);

fn opponents_card_is_on_the_table(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.card_on_table(game.side(usage.seat).other()).is_some()
}

fn take_the_opponents_card(game: &mut Handle, usage: Use) {
    take_the_card_of(game, usage, game.side(usage.seat).other());
}

fn there_is_a_discard(game: Position, _: Use) -> bool {
    game.top_discard().is_some()
}

fn take_the_top_discard(game: &mut Handle, usage: Use) {
    if let Some(id) = game.top_discard() {
        game.pick_up(usage.seat, id, Pile::Discards);
    }
}

fn others_cards_are_on_the_table(game: Position, usage: Use) -> bool {
    !game.is_main(usage.seat) && Side::ALL.iter().any(|&side| game.card_on_table(side).is_some())
}

fn take_both_cards(game: &mut Handle, usage: Use) {
    for side in Side::ALL {
        take_the_card_of(game, usage, side);
    }
}

fn take_the_card_of(game: &mut Handle, usage: Use, side: Side) {
    if let Some(id) = game.card_on_table(side) {
        game.pick_up(usage.seat, id, Pile::Table);
    }
}

#[cfg(test)]
cases! {
    power: "red is filch; blue holds a40; red: use filch; expect red holds a40",
    wild_flare: "discards a30; yellow holds flare:filch; yellow: use wild filch
        expect yellow holds a30",
    super_flare: "yellow is filch; yellow holds flare:filch; yellow: use super filch
        expect yellow cards 2",
    zapped: "purple holds cosmic-zap; red is filch; red: use filch; purple: use cosmic-zap
        expect red cards 0",
    the_top_discard_is_found_however_many_were_taken: "red is vulch
        blue holds sanity rebirth finder plague; yellow holds a8 flare:filch; discards a30
        until blue play; yellow: use wild filch; expect yellow holds a30",
}
