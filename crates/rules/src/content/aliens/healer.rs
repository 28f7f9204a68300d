//! The Healer saves other players' tokens, for a card each time.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(heal_others).at(&[Losing]).when(|game, usage| healable(game, usage).any());

const WILD: Ability = may(free_anothers_tokens_and_draw)
    .at_any_time()
    .when(|game, usage| game.tokens_can_move() && others_with_lost_tokens(game, usage).any());

const SUPER: Ability = RESCUE_OWN_TOKENS;

const WILD_TOKENS: u8 = 2;
const WILD_CARDS: u8 = 2;

fn healable(game: Position, usage: Use) -> SeatSet {
    game.others(usage.seat).filter(|seat| game.rescuable(seat, Rescue::BackToBases).any())
}

fn heal_others(game: &mut Handle, usage: Use) {
    let Some(friend) = game.pick_another(usage, Question::Friend, healable(game.position(), usage))
    else {
        return;
    };
    game.continue_next(usage.next_round(0));
    game.rescue(friend, ANY_NUMBER_OF_TOKENS, Rescue::BackToBases);
    game.draw(usage.seat, 1);
}

fn others_with_lost_tokens(game: Position, usage: Use) -> SeatSet {
    game.others(usage.seat).filter(|seat| game.can_free_a_token(seat))
}

fn free_anothers_tokens_and_draw(game: &mut Handle, usage: Use) {
    if let Some(friend) =
        game.pick_seat(usage, Question::Friend, others_with_lost_tokens(game.position(), usage))
    {
        game.free_tokens(friend, WILD_TOKENS);
        game.draw(usage.seat, WILD_CARDS);
    }
}

#[cfg(test)]
cases! {
    power: "red is healer; red holds a40; red: use healer; expect blue has 0 in warp
        expect blue has 0 on blue:0; expect red cards 1",
    cannot_save_a_token_that_has_no_base_to_go_to: "yellow is healer; red has 19 in void
        red holds c; blue holds c; blue holds flare:empath; blue: use wild empath
        expect yellow cannot use healer; expect red has 1 in warp",
    wild_flare: "yellow holds flare:healer; purple has 3 in warp; yellow: use wild healer
        expect purple has 1 in warp; expect yellow cards 2",
    super_flare: "red is healer; red holds a8 flare:healer; red: use super healer
        expect red has 0 in warp",
    zapped: "purple holds cosmic-zap; red is healer; red holds a40; red: use healer
        purple: use cosmic-zap; expect blue has 4 in warp",
    leaves_the_consolation_due: "yellow is healer; red holds c; blue holds a8 a6 a6; red: send 2
        yellow: use healer; expect red cards 2",
}
