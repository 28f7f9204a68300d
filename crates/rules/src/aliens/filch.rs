//! The Filch takes the card that its opponent played.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[Cleanup],
    |g, u| g.is_main(u.seat) && g.card_on_table(g.side(u.seat).other()).is_some(),
    |g, u| g.pick_up_played(u.seat, g.side(u.seat).other()),
);

const WILD: Ability = anytime(
    |g, _| g.piles.top_discard().is_some(),
    |g, u| g.piles.top_discard().into_iter().for_each(|id| g.pick_up(u.seat, id, Pile::Discards)),
);

const SUPER: Ability = may(
    &[Cleanup],
    |g, u| !g.is_main(u.seat) && Side::ALL.iter().any(|&side| g.card_on_table(side).is_some()),
    |g, u| {
        Side::ALL.into_iter().for_each(|side| g.pick_up_played(u.seat, side));
    },
);

#[cfg(test)]
cases! {
    power: "red is filch; blue holds a40; red: use filch; expect red holds a40",
    wild_flare: "discards a30; yellow holds flare:filch; yellow: use wild filch; expect yellow holds a30",
    super_flare: "yellow is filch; yellow holds flare:filch; yellow: use super filch; expect yellow cards 2",
    zapped: "purple holds cosmic-zap; red is filch; red: use filch; purple: use cosmic-zap; expect red cards 0",
}
