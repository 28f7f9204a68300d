//! The Warpish draws strength from every token in the Warp.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = counts(
    |g, u| g.is_main(u.seat) && g.both_attack() && souls(g) > 0,
    |g, seat, mods| {
        if g.is_main(seat) {
            mods.add(g.side(seat), Source::Power(Alien::Warpish), souls(g));
        }
    },
);

const WILD: Ability = may(
    &[Revealed],
    |g, u| g.is_main(u.seat) && g.both_attack() && g.count_in(u.seat, g.reach()) > 0,
    |g, u| g.add_bonus(u, g.count_in(u.seat, g.reach())),
);

const SUPER: Ability =
    may(&[Revealed], |g, u| g.is_ally(u.seat) && g.both_attack() && souls(g) > 0, |g, u| g.add_bonus(u, souls(g)));

fn souls(g: &Game) -> u8 {
    g.total(Zone::Warp) + g.total(Zone::Praw)
}

#[cfg(test)]
cases! {
    power: "red is warpish; yellow has 5 in warp; expect totals 14 12",
    wild_flare: "red holds a8 flare:warpish; red has 4 in warp; yellow has 5 in warp; red: use wild warpish
        expect totals 13 12",
    super_flare: "yellow is warpish; yellow holds flare:warpish; purple has 5 in warp; red: invite yellow
        yellow: join offense; yellow: use super warpish; expect totals 15 12",
    zapped: "purple holds cosmic-zap; red is warpish; yellow has 5 in warp; purple: use cosmic-zap
        expect totals 9 12",
}
