//! The Loser calls an upset: the loser wins.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(call_an_upset_and_demand_attacks).at(&[Planning]).when(can_call_an_upset);

const WILD: Ability = may(make_both_sides_lose).at(&[Planning]).when(is_main_player);

const SUPER: Ability = may(call_an_upset).at(&[FaceDown]).when(can_call_an_upset);

fn can_call_an_upset(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && !game.challenge().modifiers.upset
}

fn call_an_upset(game: &mut Handle, _: Use) {
    game.challenge_mut().modifiers.upset = true;
}

fn call_an_upset_and_demand_attacks(game: &mut Handle, usage: Use) {
    call_an_upset(game, usage);
    game.challenge_mut().attacks_demanded_by = Some(usage.seat);
}

fn make_both_sides_lose(game: &mut Handle, _: Use) {
    game.challenge_mut().modifiers.both_lose = true;
}

#[cfg(test)]
cases! {
    power: "red is loser; blue holds a8 c; red: use loser; expect blue cannot play c
        expect outcome offense",
    wild_flare: "red holds a8 flare:loser; red: use wild loser; expect outcome both-lost
        expect red has 1 in warp; expect blue has 4 in warp",
    super_flare: "red is loser; red holds a8 flare:loser; red: play a8; red: use super loser
        expect outcome offense",
    zapped: "purple holds cosmic-zap; red is loser; red: use loser; purple: use cosmic-zap
        expect outcome defense",
}
