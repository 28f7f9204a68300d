//! The Vampire makes thralls of the tokens that it beats.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .idle_beside(&[Alien::Void, Alien::Fungus])
    .with_pieces_of_its_own()
    .handing_over(hand_over_the_thralls);

const POWER: Ability = must(make_thralls).at(&[Won]).when(has_beaten_the_opponents_tokens);

const WILD: Ability = may(free_as_many).at(&[Lost]).when(beaten_main_player_lost_tokens);

const SUPER: Ability = STRENGTHEN_THE_POWER.when(answers_own_power_with_allies_losing);

fn has_beaten_the_opponents_tokens(game: Position, usage: Use) -> bool {
    game.won_as_main(usage.seat)
        && game.bases(usage.seat).any()
        && opponent_is_losing_tokens(game, usage)
}

fn make_thralls(game: &mut Handle, usage: Use) {
    if game.bases(usage.seat).is_empty() {
        return;
    }
    let victims = if usage.boosted { game.losers() } else { game.losing_main_players() };
    game.capture_doomed(victims, |game, id| put_on_a_base_of(game, usage.seat, id));
    game.announce(Cause::Captured);
}

fn put_on_a_base_of(game: &mut Handle, holder: Seat, id: TokenId) {
    let Some(zone) = game.weakest_place(holder, game.bases(holder)) else { return };
    for piece in game.pieces(id).iter() {
        let under = (piece != id).then_some(id);
        game.put(piece, TokenState { holder, zone, under, ..game.token(piece) });
    }
}

fn beaten_main_player_lost_tokens(game: Position, usage: Use) -> bool {
    game.won(usage.seat)
        && game.losing_main_players().contains(usage.cue.subject)
        && game.can_free_a_token(usage.seat)
}

fn free_as_many(game: &mut Handle, usage: Use) {
    game.free_tokens(usage.seat, usage.cue.amount);
}

fn hand_over_the_thralls(game: &mut Handle, from: Seat, to: Seat) {
    for id in game.held(from).iter() {
        if game.token(id).owner != from {
            put_on_a_base_of(game, to, id);
        }
    }
    game.announce(Cause::Captured);
}

#[cfg(test)]
cases! {
    power: "red is vampire; red holds a40; expect blue has 0 in warp; expect red has 5 on red:0
        expect moves captured 4",
    a_lost_thrall_goes_to_its_owners_warp: "red is vampire; red holds a40 a1; destiny blue
        destiny yellow; red: yes; red: token red:0 extra; expect blue has 1 in warp",
    wild_flare: "red holds a40 flare:vampire; red has 5 in warp; red: use wild vampire
        expect red has 1 in warp",
    super_flare: "red is vampire; red holds a40 flare:vampire; blue: invite yellow
        yellow: join defense; red: use super vampire; expect moves captured 5",
    zapped: "purple holds cosmic-zap; red is vampire; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
}
