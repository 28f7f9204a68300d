//! The Mind looks at a main player's hand.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[BeforeAlliances], |g, u| readable(g, u).any(), |g, u| look(g, u, readable(g, u)));

const WILD: Ability = anytime(|g, u| g.card_holders(u.seat).any(), |g, u| look(g, u, g.card_holders(u.seat)));

const SUPER: Ability = may(
    &[BeforeAlliances],
    |g, u| readable(g, u).any(),
    |g, u| readable(g, u).iter().for_each(|seat| g.show_hand(seat, SeatSet::of(u.seat))),
);

fn readable(g: &Game, u: Use) -> SeatSet {
    g.card_holders(u.seat) & g.mains()
}

fn look(g: &mut Game, u: Use, seats: SeatSet) {
    if let Some(seat) = g.pick_seat(u, Question::Victim, seats) {
        g.show_hand(seat, SeatSet::of(u.seat));
    }
}

#[cfg(test)]
cases! {
    power: "red is mind; blue holds a8 c; red: use mind; expect red knows blue",
    wild_flare: "yellow holds flare:mind; yellow: use wild mind; yellow: choose purple; expect yellow knows purple",
    super_flare: "yellow is mind; yellow holds flare:mind; red holds a8 c; blue holds a8 c; yellow: use super mind
        expect yellow knows red; expect yellow knows blue",
    zapped: "purple holds cosmic-zap; red is mind; red: use mind; purple: use cosmic-zap
        expect events hand_shown 0",
}
