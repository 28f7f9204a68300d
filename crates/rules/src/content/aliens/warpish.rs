//! The Warpish draws strength from every token in the Warp.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = changes_totals(add_all_lost_tokens)
    .when(|game, usage| is_main_player_with_two_attacks(game, usage) && all_lost_tokens(game) > 0);

const WILD: Ability =
    may(|game, usage| game.add_bonus(usage, own_lost_tokens(game.position(), usage)))
        .at(&[Revealed])
        .when(|game, usage| {
            is_main_player_with_two_attacks(game, usage) && own_lost_tokens(game, usage) > 0
        });

const SUPER: Ability = may(|game, usage| game.add_bonus(usage, all_lost_tokens(game.position())))
    .at(&[Revealed])
    .when(|game, usage| is_ally_with_two_attacks(game, usage) && all_lost_tokens(game) > 0);

/// E5, R2 and M4: the Praw counts, and the Fan does not.
fn all_lost_tokens(game: Position) -> u8 {
    game.total(Zone::Warp) + game.total(Zone::Praw)
}

fn add_all_lost_tokens(game: Position, seat: Seat, modifiers: &mut Modifiers) {
    if game.is_main(seat) {
        modifiers.add(game.side(seat), Source::Power(Alien::Warpish), all_lost_tokens(game));
    }
}

/// R2: where the Flare reads "Praw" for "Warp", it counts both.
fn own_lost_tokens(game: Position, usage: Use) -> u8 {
    game.count_in(usage.seat, ZoneSet::of(Zone::Warp).with(game.warp_of_the_cards()))
}

#[cfg(test)]
cases! {
    power: "red is warpish; yellow has 5 in warp; expect totals 14 12",
    wild_flare: "red holds a8 flare:warpish; red has 4 in warp; yellow has 5 in warp
        red: use wild warpish; expect totals 13 12",
    super_flare: "yellow is warpish; yellow holds flare:warpish; purple has 5 in warp
        red: invite yellow; yellow: join offense; yellow: use super warpish; expect totals 15 12",
    zapped: "purple holds cosmic-zap; red is warpish; yellow has 5 in warp; purple: use cosmic-zap
        expect totals 9 12",
}
