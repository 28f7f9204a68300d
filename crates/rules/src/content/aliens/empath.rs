//! The Empath turns an Attack into a Compromise by playing one.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Pacifist]);

const POWER: Ability =
    may(turn_the_attack_into_a_compromise).at(&[Revealed]).when(compromises_against_an_attack);

const WILD: Ability = may(lose_nothing).at(&[DealFailed]).when(faces_a_penalty);

const SUPER: Ability = may(pass_the_penalty_on).at(&[DealFailed]).when(is_main_player);

const OPPONENTS_PENALTY: u8 = 6;

fn turn_the_attack_into_a_compromise(game: &mut Handle, usage: Use) {
    game.count_as(game.side(usage.seat).other(), Card::Compromise);
}

fn faces_a_penalty(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.own_side(usage.seat).penalty > 0
}

fn lose_nothing(game: &mut Handle, usage: Use) {
    game.own_side_mut(usage.seat).penalty = 0;
}

fn pass_the_penalty_on(game: &mut Handle, usage: Use) {
    lose_nothing(game, usage);
    game.opposing_side_mut(usage.seat).penalty = OPPONENTS_PENALTY;
}

#[cfg(test)]
cases! {
    power: "red is empath; red holds c; red: use empath; expect outcome no-deal",
    wild_flare: "red holds c flare:empath; blue holds c; red: use wild empath
        expect red has 0 in warp; expect blue has 3 in warp",
    super_flare: "red is empath; red holds c flare:empath; blue holds c; red: use super empath
        expect red has 0 in warp; expect blue has 6 in warp",
    zapped: "purple holds cosmic-zap; red is empath; red holds c; red: use empath
        purple: use cosmic-zap; expect outcome defense",
}
