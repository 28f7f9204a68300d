//! The Pacifist's Compromise beats an Attack.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = counts(
    |g, u| g.compromises_against_attack(u.seat),
    |g, seat, mods| mods.gentle[g.side(seat)] |= g.is_main(seat),
);

const WILD: Ability = may(
    &[Losing],
    |g, u| g.loss.of_result && g.compromises_against_attack(u.seat) && spare(g, u) > 0,
    |g, u| _ = g.save(u.seat, spare(g, u), false),
);

const SUPER: Ability = may(
    &[Revealed],
    |g, u| g.is_main(u.seat) && g.front(u.seat).counts_as != Some(Card::Compromise),
    |g, u| g.count_as(g.side(u.seat), Card::Compromise),
);

fn spare(g: &Game, u: Use) -> u8 {
    g.savable(u.seat, false).iter().skip(1).count() as u8
}

#[cfg(test)]
cases! {
    power: "red is pacifist; red holds c; expect outcome offense",
    wild_flare: "red holds c flare:pacifist; blue holds a8 a6 a6 a6; red: send 3; red: use wild pacifist
        expect red has 1 in warp; expect red cards 3",
    super_flare: "red is pacifist; red holds a8 flare:pacifist; red: use super pacifist; expect outcome offense",
    zapped: "purple holds cosmic-zap; red is pacifist; red holds c; purple: use cosmic-zap; expect outcome defense",
}
