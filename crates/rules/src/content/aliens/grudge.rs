//! The Grudge punishes those who refuse to help it.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(punish_the_refusals)
    .at(&[After])
    .when(|game, usage| was_refused(game, usage) && game.won_or_dealt(usage.seat));

const WILD: Ability = may(make_a_refuser_discard)
    .at(&[Allied, After])
    .when(|game, usage| is_main_player(game, usage) && refusers_with_cards(game, usage).any());

const SUPER: Ability = may(punish_the_refusals)
    .at(&[After])
    .when(|game, usage| was_refused(game, usage) && !game.won_or_dealt(usage.seat));

const TOKENS_FOR_A_REFUSAL: u8 = 4;

/// A player who was given no choice has not refused.
fn refusers(game: Position, usage: Use) -> SeatSet {
    let side = game.own_side(usage.seat);
    (side.invited & game.rivals(usage.seat))
        - side.joined
        - game.challenge().barred
        - game.challenge().must_join
}

fn was_refused(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && refusers(game, usage).any()
}

fn punish_the_refusals(game: &mut Handle, usage: Use) {
    game.each_loses(refusers(game.position(), usage), TOKENS_FOR_A_REFUSAL);
}

fn refusers_with_cards(game: Position, usage: Use) -> SeatSet {
    refusers(game, usage) & game.card_holders(usage.seat)
}

fn make_a_refuser_discard(game: &mut Handle, usage: Use) {
    if let Some(victim) =
        game.pick_seat(usage, Question::Victim, refusers_with_cards(game.position(), usage))
    {
        game.discard_at_random(victim, 1);
    }
}

#[cfg(test)]
cases! {
    power: "red is grudge; red holds a40; red: invite yellow; expect yellow has 4 in warp
        expect purple has 0 in warp",
    wild_flare: "red holds a8 flare:grudge; red: invite yellow; red: use wild grudge
        expect yellow cards 0",
    super_flare: "red is grudge; red holds a8 flare:grudge; red: invite yellow
        red: use super grudge; expect yellow has 4 in warp",
    zapped: "purple holds cosmic-zap; red is grudge; red holds a40; red: invite yellow
        purple: use cosmic-zap; expect yellow has 0 in warp",
    a_player_forced_away_has_not_refused: "red is grudge; blue is magnet; red holds a40
        red: invite yellow; blue: use magnet; blue: choose yellow; blue: choose defense
        expect yellow has 1 in warp",
}
