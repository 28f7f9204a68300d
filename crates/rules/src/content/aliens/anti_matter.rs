//! The Anti-Matter wins with the lower total.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Loser, Alien::Virus]);

const POWER: Ability = changes_totals(lower_total_wins).when(is_main_player_with_two_attacks);

const WILD: Ability =
    may(make_allies_count_against).at(&[Planning]).when(is_main_player_with_allies_in_play);

/// The power's own arithmetic notices that this was played.
const SUPER: Ability = may(only_announce)
    .at(&[Planning, Revealed])
    .when(|game, usage| is_ally(game, usage) && totals_can_matter(game, usage));

fn lower_total_wins(game: Position, seat: Seat, modifiers: &mut Modifiers) {
    if game.is_main(seat) || game.has_used(seat, Source::Super(Alien::AntiMatter)) {
        modifiers.lower_wins = true;
        modifiers.negative |= game.team(game.side(seat)) | game.allies();
    }
}

fn is_main_player_with_allies_in_play(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.allies().any()
}

fn make_allies_count_against(game: &mut Handle, _: Use) {
    let allies = game.non_main_players();
    game.challenge_mut().modifiers.negative |= allies;
}

#[cfg(test)]
cases! {
    power: "red is anti-matter; blue: invite yellow; yellow: join defense; expect totals 7 11
        expect outcome offense",
    wild_flare: "red holds a8 flare:anti-matter; blue: invite yellow; yellow: join defense
        yellow: send 4; red: use wild anti-matter; expect totals 9 8",
    super_flare: "yellow is anti-matter; yellow holds flare:anti-matter; red: invite yellow
        yellow: join offense; yellow: use super anti-matter; expect totals 6 12
        expect outcome offense",
    zapped: "purple holds cosmic-zap; red is anti-matter; purple: use cosmic-zap; expect totals 9 12
        expect outcome defense",
}
