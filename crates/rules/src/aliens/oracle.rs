//! The Oracle sees its opponent's card before it chooses.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Sorcerer, Alien::Gambler]);

const POWER: Ability = must(
    &[Planning],
    |g, u| g.is_main(u.seat) && g.facing(u.seat).exposure != Exposure::Open,
    |g, u| g.facing_mut(u.seat).exposure = Exposure::Open,
);

const WILD: Ability = may(
    &[Planning],
    |g, u| g.is_main(u.seat) && g.facing(u.seat).exposure == Exposure::Hidden,
    |g, u| g.facing_mut(u.seat).exposure = Exposure::Kind,
);

const SUPER: Ability = may(
    &[FirstCard],
    |g, u| g.is_main(u.seat) && g.facing(u.seat).card.is_some(),
    |g, _| {
        g.earn_second_challenge();
        g.call_off();
    },
);

#[cfg(test)]
cases! {
    power: "red is oracle; blue holds a20; until red play; expect red knows blue now",
    wild_flare: "red holds a8 flare:oracle; red: use wild oracle; expect events kind_seen 1",
    super_flare: "red is oracle; red holds a8 flare:oracle; red: use super oracle; expect red holds a8
        expect blue holds a8; expect red has 0 in warp; red: yes",
    zapped: "purple holds cosmic-zap; red is oracle; purple: use cosmic-zap; until red play
        expect blue cards 1 now",
}
