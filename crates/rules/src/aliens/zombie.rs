//! The Zombie's tokens never reach the Warp.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).only_as_nova_power();

const POWER: Ability = must(&[Losing], can_rise, |g, u| _ = g.save(u.seat, u8::MAX, true));

const WILD: Ability = may(&[Losing], can_rise, |g, u| _ = g.save(u.seat, 4, true));

const SUPER: Ability = may(
    &[Losing],
    |g, u| fallen(g, u).any(),
    |g, u| fallen(g, u).iter().for_each(|seat| _ = g.save(seat, u8::MAX, true)),
);

fn can_rise(g: &Game, u: Use) -> bool {
    g.savable(u.seat, true).any()
}

fn fallen(g: &Game, u: Use) -> SeatSet {
    let side = g.side_of(u.seat).filter(|_| g.loss.of_result);
    side.map_or(SeatSet::EMPTY, |side| g.team(side)).filter(|seat| g.savable(seat, true).any())
}

#[cfg(test)]
cases! {
    power: "red is zombie; red: send 3; expect red has 0 in warp",
    wild_flare: "red holds a40; blue has 6 on blue:0; blue holds a8 flare:zombie; blue: use wild zombie
        expect blue has 2 in warp",
    super_flare: "red is zombie; red holds a8 flare:zombie; red: invite yellow; yellow: join offense
        red: use super zombie; expect yellow has 0 in warp",
    zapped: "purple holds cosmic-zap; red is zombie; purple: use cosmic-zap; expect red has 1 in warp",
}
