//! The Virus multiplies its Attack by its tokens.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = changes_totals(tokens_multiply).when(is_main_player_with_two_attacks);

const WILD: Ability = may(double_own_tokens)
    .at(&[Planning, Revealed])
    .when(|game, usage| is_ally(game, usage) && totals_can_matter(game, usage));

/// The power's own arithmetic notices that this was played.
const SUPER: Ability = may(only_announce)
    .at(&[Planning, Revealed])
    .when(|game, usage| is_main_player_with_allies(game, usage) && totals_can_matter(game, usage));

fn tokens_multiply(game: Position, seat: Seat, modifiers: &mut Modifiers) {
    if game.is_main(seat) {
        let with_allies = game.has_used(seat, Source::Super(Alien::Virus));
        modifiers.multiply |=
            if with_allies { game.team(game.side(seat)) } else { SeatSet::of(seat) };
    }
}

fn is_main_player_with_allies(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.own_side(usage.seat).allies.any()
}

#[cfg(test)]
cases! {
    power: "red is virus; red: send 3; red: invite yellow; yellow: join offense
        expect totals 25 12",
    wild_flare: "yellow holds flare:virus; red: invite yellow; yellow: join offense; yellow: send 3
        yellow: use wild virus; expect totals 15 12",
    super_flare: "red is virus; red holds a8 flare:virus; red: send 3; red: invite yellow
        yellow: join offense; red: use super virus; expect totals 32 12",
    zapped: "purple holds cosmic-zap; red is virus; red: send 3; purple: use cosmic-zap
        expect totals 11 12",
}
