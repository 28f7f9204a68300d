//! The Aura makes its opponent show its hand to the table.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Planning], is_main, |g, u| {
    g.opponent(u.seat).into_iter().for_each(|seat| g.show_hand(seat, SeatSet::EVERYONE))
});

const WILD: Ability = anytime(|g, u| g.card_holders(u.seat).any(), show_best);

const SUPER: Ability = anytime(
    |g, u| g.card_holders(u.seat).any(),
    |g, u| g.others(u.seat).iter().for_each(|seat| g.show_hand(seat, SeatSet::EVERYONE)),
);

fn show_best(g: &mut Game, u: Use) {
    for seat in g.others(u.seat) {
        let best = (g.hand(seat) & CardSet::ATTACKS).iter().last();
        g.show_cards(seat, best.into_iter().collect());
    }
}

#[cfg(test)]
cases! {
    power: "red is aura; blue holds a8 c; red: use aura; expect yellow knows blue",
    wild_flare: "red holds a8 flare:aura; red: use wild aura; expect events hand_shown 3; expect red knows purple",
    super_flare: "red is aura; red holds a8 flare:aura; yellow holds c c; red: use super aura
        expect blue knows yellow",
    zapped: "purple holds cosmic-zap; red is aura; red: use aura; purple: use cosmic-zap
        expect events hand_shown 0",
}
