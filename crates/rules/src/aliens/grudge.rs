//! The Grudge punishes those who refuse to help it.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[After], |g, u| is_snubbed(g, u) && g.won_or_dealt(u.seat), punish);

const WILD: Ability = may(
    &[Allied, After],
    |g, u| g.is_main(u.seat) && (g.refusers(u.seat) & g.card_holders(u.seat)).any(),
    |g, u| {
        let Some(victim) = g.pick_seat(u, Question::Victim, g.refusers(u.seat) & g.card_holders(u.seat)) else {
            return;
        };
        let card = g.random_cards(victim, 1);
        g.discard(victim, card, Pile::Hand(victim));
    },
);

const SUPER: Ability = may(&[After], |g, u| is_snubbed(g, u) && !g.won_or_dealt(u.seat), punish);

fn is_snubbed(g: &Game, u: Use) -> bool {
    g.is_main(u.seat) && g.refusers(u.seat).any()
}

fn punish(g: &mut Game, u: Use) {
    g.inflict(Vec::from(g.refusers(u.seat)).into_iter().map(|seat| Toll::own(seat, 4)));
}

#[cfg(test)]
cases! {
    power: "red is grudge; red holds a40; red: invite yellow; expect yellow has 4 in warp
        expect purple has 0 in warp",
    wild_flare: "red holds a8 flare:grudge; red: invite yellow; red: use wild grudge; expect yellow cards 0",
    super_flare: "red is grudge; red holds a8 flare:grudge; red: invite yellow; red: use super grudge
        expect yellow has 4 in warp",
    zapped: "purple holds cosmic-zap; red is grudge; red holds a40; red: invite yellow; purple: use cosmic-zap
        expect yellow has 0 in warp",
}
