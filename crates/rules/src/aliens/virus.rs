//! The Virus multiplies its Attack by its tokens.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = counts(|g, u| g.is_main(u.seat) && g.both_attack(), multiply);

const WILD: Ability =
    may(&[Planning, Revealed], |g, u| g.is_ally(u.seat), |g, u| g.challenge.mods.scale(u.seat, 2));

const SUPER: Ability =
    may(&[Planning, Revealed], |g, u| g.is_main(u.seat) && g.front(u.seat).allies.any(), |_, _| {});

fn multiply(g: &Game, seat: Seat, mods: &mut Mods) {
    if g.is_main(seat) {
        let spread = g.has_used(seat, Source::Super(Alien::Virus));
        mods.multiply |= if spread { g.team(g.side(seat)) } else { SeatSet::of(seat) };
    }
}

#[cfg(test)]
cases! {
    power: "red is virus; red: send 3; red: invite yellow; yellow: join offense; expect totals 25 12",
    wild_flare: "yellow holds flare:virus; red: invite yellow; yellow: join offense; yellow: send 3
        yellow: use wild virus; expect totals 15 12",
    super_flare: "red is virus; red holds a8 flare:virus; red: send 3; red: invite yellow; yellow: join offense
        red: use super virus; expect totals 32 12",
    zapped: "purple holds cosmic-zap; red is virus; red: send 3; purple: use cosmic-zap; expect totals 11 12",
}
