//! The Laser makes its opponent play blind.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Oracle]);

const POWER: Ability =
    may(&[Planning], |g, u| g.is_main(u.seat) && !g.facing(u.seat).blind, |g, u| g.facing_mut(u.seat).blind = true);

const WILD: Ability = may(
    &[Planning],
    |g, u| g.is_main(u.seat) && (g.card_holders(u.seat) & g.mains()).any(),
    |g, u| {
        let Some(opponent) = g.opponent(u.seat) else { return };
        let cards = g.random_cards(opponent, 2);
        g.transfer(cards, Pile::Hand(opponent), Pile::Aside(opponent), Transfer::SetAside);
    },
);

const SUPER: Ability = may(
    &[Planning],
    |g, u| sighted(g, u).any(),
    |g, u| {
        if let Some(victim) = g.pick_seat(u, Question::Victim, sighted(g, u)) {
            g.front_mut(victim).blind = true;
        }
    },
);

fn sighted(g: &Game, u: Use) -> SeatSet {
    g.mains().without(u.seat).filter(|seat| !g.front(seat).blind)
}

#[cfg(test)]
cases! {
    power: "red is laser; blue holds a8 a40; red: use laser; expect blue cannot play a40",
    wild_flare: "red holds a8 flare:laser; blue holds a30 a40; red: use wild laser; expect blue cannot play a40
        expect blue holds a40",
    super_flare: "yellow is laser; yellow holds flare:laser; yellow: use super laser; yellow: choose red
        expect red cannot play a8",
    zapped: "purple holds cosmic-zap; red is laser; blue holds a8 a40; red: use laser; purple: use cosmic-zap
        expect blue can play a40",
}
