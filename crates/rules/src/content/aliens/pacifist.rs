//! The Pacifist's Compromise beats an Attack.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = changes_totals(compromise_wins).when(compromises_against_an_attack);

const WILD: Ability =
    may(lose_only_one_token).at(&[Losing]).when(is_losing_several_tokens_with_a_compromise);

const SUPER: Ability =
    may(turn_own_attack_into_a_compromise).at(&[Revealed]).when(has_revealed_an_attack);

fn compromise_wins(game: Position, seat: Seat, modifiers: &mut Modifiers) {
    modifiers.compromise_wins[game.side(seat)] |= game.is_main(seat);
}

fn all_but_one_token(game: Position, usage: Use) -> u8 {
    game.rescuable(usage.seat, Rescue::InPlace).count().saturating_sub(1)
}

fn is_losing_several_tokens_with_a_compromise(game: Position, usage: Use) -> bool {
    game.loss().of_result
        && compromises_against_an_attack(game, usage)
        && all_but_one_token(game, usage) > 0
}

fn lose_only_one_token(game: &mut Handle, usage: Use) {
    game.rescue(usage.seat, all_but_one_token(game.position(), usage), Rescue::InPlace);
}

fn has_revealed_an_attack(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.own_side(usage.seat).counts_as != Some(Card::Compromise)
}

fn turn_own_attack_into_a_compromise(game: &mut Handle, usage: Use) {
    game.count_as(game.side(usage.seat), Card::Compromise);
}

#[cfg(test)]
cases! {
    power: "red is pacifist; red holds c; expect outcome offense",
    wild_flare: "red holds c flare:pacifist; blue holds a8 a6 a6 a6; red: send 3
        red: use wild pacifist; expect red has 1 in warp; expect red cards 3",
    super_flare: "red is pacifist; red holds a8 flare:pacifist; red: use super pacifist
        expect outcome offense",
    zapped: "purple holds cosmic-zap; red is pacifist; red holds c; purple: use cosmic-zap
        expect outcome defense",
}
