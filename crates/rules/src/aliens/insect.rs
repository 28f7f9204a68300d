//! The Insect copies its opponent's power.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(WHEN, |g, u| can_copy(g, u, g.mains()), |g, u| copy(g, u, g.mains()));

const WILD: Ability = may(&[Allied, Planning], |g, u| can_copy(g, u, g.allies()), |g, u| copy(g, u, g.allies()));

const SUPER: Ability = may(WHEN, |g, u| can_copy(g, u, g.seats()), |g, u| copy(g, u, g.seats()));

const WHEN: &[Moment] = &[Named, BeforeAlliances, Planning];

fn can_copy(g: &Game, u: Use, owners: SeatSet) -> bool {
    g.is_main(u.seat) && g.copyable_among(u.seat, owners).any()
}

fn copy(g: &mut Game, u: Use, owners: SeatSet) {
    if let Some(owner) = g.pick_seat(u, Question::Partner, g.copyable_among(u.seat, owners)) {
        g.copy_power(u.seat, owner);
    }
}

#[cfg(test)]
cases! {
    power: "red is insect; blue is virus; red: use insect; red: send 3; expect totals 24 32",
    wild_flare: "yellow is virus; red holds a8 flare:insect; red: send 2; red: invite yellow; yellow: join offense
        red: use wild insect; expect totals 17 12",
    super_flare: "red is insect; yellow is virus; red holds a8 flare:insect; red: use super insect; red: send 3
        expect totals 24 12",
    zapped: "purple holds cosmic-zap; red is insect; blue is virus; red: use insect; purple: use cosmic-zap
        red: send 3; expect totals 11 32",
}
