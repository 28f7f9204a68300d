//! The Vulch collects the Edicts that others discard.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(
    &[Discarded],
    |g, u| !u.is_subject() && u.cue.card.is_some_and(|id| g.piles[Pile::Discards].contains(id)),
    |g, u| {
        u.cue.card.into_iter().for_each(|id| g.pick_up(u.seat, id, Pile::Discards));
    },
);

const WILD: Ability = anytime(
    |g, _| carrion(g).any(),
    |g, u| {
        if let Some(id) = g.pick_card(u, u.seat, Question::KeepCard, carrion(g), false) {
            g.pick_up(u.seat, id, Pile::Discards);
        }
    },
);

const SUPER: Ability = KEEP_EDICT;

fn carrion(g: &Game) -> CardSet {
    g.piles[Pile::Discards] & CardSet::EDICTS
}

#[cfg(test)]
cases! {
    power: "red is vulch; yellow holds rebirth; yellow: use rebirth; expect red holds rebirth",
    wild_flare: "discards plague a40; yellow holds flare:vulch; yellow: use wild vulch; expect yellow holds plague",
    super_flare: "red is vulch; red holds a8 rebirth flare:vulch; red: use rebirth; red: use super vulch
        expect red holds rebirth",
    zapped: "purple holds cosmic-zap; red is vulch; yellow holds rebirth; yellow: use rebirth
        purple: use cosmic-zap; expect red cards 0",
}
