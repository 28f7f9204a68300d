//! The Empath turns an Attack into a Compromise by playing one.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Pacifist]);

const POWER: Ability = may(
    &[Revealed],
    |g, u| g.compromises_against_attack(u.seat),
    |g, u| g.count_as(g.side(u.seat).other(), Card::Compromise),
);

const WILD: Ability = may(
    &[DealFailed],
    |g, u| g.is_main(u.seat) && g.front(u.seat).penalty > 0,
    |g, u| g.front_mut(u.seat).penalty = 0,
);

const SUPER: Ability = may(&[DealFailed], is_main, |g, u| {
    g.front_mut(u.seat).penalty = 0;
    g.facing_mut(u.seat).penalty = 6;
});

#[cfg(test)]
cases! {
    power: "red is empath; red holds c; red: use empath; expect outcome no-deal",
    wild_flare: "red holds c flare:empath; blue holds c; red: use wild empath; expect red has 0 in warp
        expect blue has 3 in warp",
    super_flare: "red is empath; red holds c flare:empath; blue holds c; red: use super empath
        expect red has 0 in warp; expect blue has 6 in warp",
    zapped: "purple holds cosmic-zap; red is empath; red holds c; red: use empath; purple: use cosmic-zap
        expect outcome defense",
}
