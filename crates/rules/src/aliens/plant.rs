//! The Plant takes over the power of a player in whose system it has taken root.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[BeforeAlliances], |g, u| hosts(g, u).any(), |g, u| graft(g, u, hosts(g, u)));

const WILD: Ability = may(
    &[Start, BeforeAlliances, Planning],
    |g, u| neighbours(g, u).any(),
    |g, u| {
        if let Some(victim) = g.pick_seat(u, Question::Victim, neighbours(g, u)) {
            let powers = g.own_powers(victim);
            g.challenge.parts[victim].off |= powers;
        }
    },
);

const SUPER: Ability = may(
    &[BeforeAlliances],
    |g, u| g.copyable_among(u.seat, g.seats()).any(),
    |g, u| graft(g, u, g.copyable_among(u.seat, g.seats())),
);

fn hosts(g: &Game, u: Use) -> SeatSet {
    g.copyable_among(u.seat, g.foreign_bases(u.seat).iter().filter_map(Zone::system).collect())
}

fn graft(g: &mut Game, u: Use, hosts: SeatSet) {
    if let Some(host) = g.pick_seat(u, Question::Partner, hosts) {
        let power = g.copy_power(u.seat, host);
        g.challenge.parts[host].off |= power;
    }
}

fn neighbours(g: &Game, u: Use) -> SeatSet {
    g.others(u.seat).filter(|seat| (g.bases(seat) & g.bases(u.seat)).any() && g.own_powers(seat).any())
}

#[cfg(test)]
cases! {
    power: "red is plant; blue is virus; red has 1 on blue:4; red: send 2; red: use plant; expect totals 16 12",
    wild_flare: "blue is virus; red has 1 on blue:4; red holds a8 flare:plant; red: use wild plant
        expect totals 9 12",
    super_flare: "red is plant; blue is virus; red holds a8 flare:plant; red: send 2; red: use super plant
        expect totals 16 12",
    zapped: "purple holds cosmic-zap; red is plant; blue is virus; red has 1 on blue:4; red: use plant
        purple: use cosmic-zap; expect totals 9 32",
}
