//! The Machine goes on challenging while it has cards.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[Cleanup], would_stop, |g, _| g.challenge.again = Again::May);

const WILD: Ability = may(
    &[Cleanup],
    |g, u| would_stop(g, u) && g.challenge.number == 1 && g.has_challenge_card(u.seat),
    |g, _| g.challenge.again = Again::Will,
);

const SUPER: Ability =
    may(&[Start, Cleanup], |g, u| is_own_turn(g, u) && !g.turn.draws, |g, _| g.turn.draws = true);

fn is_own_turn(g: &Game, u: Use) -> bool {
    u.is_subject() && g.challenge.kind == Kind::Regular
}

fn would_stop(g: &Game, u: Use) -> bool {
    is_own_turn(g, u) && g.challenge.again == Again::No
}

#[cfg(test)]
cases! {
    power: "red is machine; red holds a1 a4 a4; destiny blue; destiny yellow; destiny purple; red: yes; red: yes
        expect red has 3 in warp",
    wild_flare: "red holds a4 a4 flare:machine; red: use wild machine; next; expect red has 2 in warp",
    super_flare: "red is machine; red holds a4 a4 flare:machine; red: use super machine; red: yes
        expect red cards 1",
    zapped: "purple holds cosmic-zap; red is machine; red holds a4 a4; purple: use cosmic-zap; next
        expect red cannot yes",
}
