//! The Zombie's tokens never reach the Warp.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(rescue_every_token).at(&[Losing]).when(is_losing_tokens);

const WILD: Ability = may(rescue_four_tokens).at(&[Losing]).when(is_losing_tokens);

const SUPER: Ability = may(rescue_the_whole_side)
    .at(&[Losing])
    .when(|game, usage| losers_on_own_side(game, usage).any());

const WILD_TOKENS: u8 = 4;

fn is_losing_tokens(game: &Game, usage: Use) -> bool {
    game.rescuable(usage.seat, Rescue::ToOtherBases).any()
}

fn rescue_every_token(game: &mut Game, usage: Use) {
    game.rescue(usage.seat, ANY_NUMBER_OF_TOKENS, Rescue::ToOtherBases);
}

fn rescue_four_tokens(game: &mut Game, usage: Use) {
    game.rescue(usage.seat, WILD_TOKENS, Rescue::ToOtherBases);
}

fn losers_on_own_side(game: &Game, usage: Use) -> SeatSet {
    let side = game.side_of(usage.seat).filter(|_| game.loss.of_result);
    let team = side.map_or(SeatSet::EMPTY, |side| game.team(side));
    team.filter(|seat| game.rescuable(seat, Rescue::ToOtherBases).any())
}

fn rescue_the_whole_side(game: &mut Game, usage: Use) {
    for seat in losers_on_own_side(game, usage) {
        game.rescue(seat, ANY_NUMBER_OF_TOKENS, Rescue::ToOtherBases);
    }
}

#[cfg(test)]
cases! {
    power: "red is zombie; red: send 3; expect red has 0 in warp",
    wild_flare: "red holds a40; blue has 6 on blue:0; blue holds a8 flare:zombie
        blue: use wild zombie; expect blue has 2 in warp",
    super_flare: "red is zombie; red holds a8 flare:zombie; red: invite yellow; yellow: join offense
        red: use super zombie; expect yellow has 0 in warp",
    zapped: "purple holds cosmic-zap; red is zombie; purple: use cosmic-zap
        expect red has 1 in warp",
}
