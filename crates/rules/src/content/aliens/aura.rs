//! The Aura makes its opponent show its hand to the table.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(show_the_opponents_hand).at(&[Planning]).when(opponent_holds_a_card);

const WILD: Ability = may(show_each_highest_attack).at_any_time().when(another_player_holds_a_card);

const SUPER: Ability = may(show_every_other_hand).at_any_time().when(another_player_holds_a_card);

fn show_the_opponents_hand(game: &mut Handle, usage: Use) {
    if let Some(opponent) = game.opponent(usage.seat) {
        game.show_hand(opponent, SeatSet::EVERYONE);
    }
}

fn show_each_highest_attack(game: &mut Handle, usage: Use) {
    for seat in game.others(usage.seat) {
        let highest = (game.hand(seat) & CardSet::ATTACKS).iter().last();
        game.show_cards(seat, highest.into_iter().collect());
    }
}

fn show_every_other_hand(game: &mut Handle, usage: Use) {
    for seat in game.others(usage.seat) {
        game.show_hand(seat, SeatSet::EVERYONE);
    }
}

#[cfg(test)]
cases! {
    power: "red is aura; blue holds a8 c; red: use aura; expect yellow knows blue",
    wild_flare: "red holds a8 flare:aura; red: use wild aura; expect events hand_shown 3
        expect red knows purple",
    super_flare: "red is aura; red holds a8 flare:aura; yellow holds c c; red: use super aura
        expect blue knows yellow",
    zapped: "purple holds cosmic-zap; red is aura; red: use aura; purple: use cosmic-zap
        expect events hand_shown 0",
    has_no_empty_hand_shown: "red is aura; blue holds nothing; expect red cannot use aura",
}
