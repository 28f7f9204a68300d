//! The Zombie's tokens never reach the Warp.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(rescue_every_token).at(&[Losing]).when(is_losing_tokens);

const WILD: Ability = may(rescue_four_tokens).at(&[Losing]).when(is_losing_tokens);

const SUPER: Ability = may(rescue_the_whole_side)
    .at(&[Losing])
    .when(|game, usage| losers_on_own_side(game, usage).any());

const WILD_TOKENS: u8 = 4;

fn is_losing_tokens(game: Position, usage: Use) -> bool {
    game.rescuable(usage.seat, Rescue::ToOtherBases).any()
}

/// These tokens were never lost, so they bring no consolation.
fn send_to_other_bases(game: &mut Handle, seat: Seat, most: u8) {
    let rescued = game.rescue(seat, most, Rescue::ToOtherBases);
    if game.loss().of_result {
        let due = &mut game.challenge_mut().seats[seat].consolation;
        *due = due.saturating_sub(rescued);
    }
}

fn rescue_every_token(game: &mut Handle, usage: Use) {
    send_to_other_bases(game, usage.seat, ANY_NUMBER_OF_TOKENS);
}

fn rescue_four_tokens(game: &mut Handle, usage: Use) {
    send_to_other_bases(game, usage.seat, WILD_TOKENS);
}

fn losers_on_own_side(game: Position, usage: Use) -> SeatSet {
    let side = game.side_of(usage.seat).filter(|_| game.loss().of_result);
    let team = side.map_or(SeatSet::EMPTY, |side| game.team(side));
    team.filter(|seat| game.rescuable(seat, Rescue::ToOtherBases).any())
}

fn rescue_the_whole_side(game: &mut Handle, usage: Use) {
    for seat in losers_on_own_side(game.position(), usage) {
        send_to_other_bases(game, seat, ANY_NUMBER_OF_TOKENS);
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
    does_not_refill_a_base_that_the_loss_empties: "purple is zombie; purple has 1 on red:0
        purple has 1 on red:1; red holds a8 plague; red: use plague; red: choose purple
        purple: token red:0; purple: token red:1; purple: token purple:0
        expect purple has 0 on red:0; expect purple has 0 on red:1; expect purple has 0 in warp",
    takes_no_consolation_for_tokens_that_it_keeps: "red is zombie; red holds c
        blue holds a8 a6 a6; red: send 2; expect red cards 0",
}
