//! The Symbiote has a second colour of tokens.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).with_pieces_of_its_own().never_changing_hands();

const POWER: Ability = must(place_the_second_color).at(&[Moment::Setup]);

const WILD: Ability = may(|game, usage| game.free_tokens(usage.seat, WILD_TOKENS))
    .at_any_time()
    .when(|game, usage| game.tokens_can_move() && game.can_free_a_token(usage.seat));

const SUPER: Ability = may(send_more).at(&[Moment::Sending]).when(is_subject);

const WILD_TOKENS: u8 = 2;
const SUPER_LIMIT: u8 = 8;

fn place_the_second_color(game: &mut Handle, usage: Use) {
    game.populate(usage.seat, TokenId::all().filter(|id| id.is_second_color()));
    game.announce(Cause::Setup);
}

fn send_more(game: &mut Handle, usage: Use) {
    game.challenge_mut().seats[usage.seat].limit = SUPER_LIMIT;
}

#[cfg(test)]
cases! {
    power: "blue is symbiote; expect blue has 8 on blue:4; expect totals 9 16",
    wild_flare: "yellow holds flare:symbiote; yellow has 3 in warp; yellow: use wild symbiote
        expect yellow has 1 in warp",
    super_flare: "red is symbiote; red holds a8 flare:symbiote; red: use super symbiote; red: send 8
        expect totals 16 12",
    cannot_be_zapped_as_its_work_is_done_at_set_up: "red is symbiote; purple holds cosmic-zap
        expect purple cannot use cosmic-zap",
}
