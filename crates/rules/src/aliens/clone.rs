//! The Clone keeps the card that it played.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[Cleanup],
    |g, u| g.is_main(u.seat) && g.card_on_table(g.side(u.seat)).is_some(),
    |g, u| g.pick_up_played(u.seat, g.side(u.seat)),
);

const WILD: Ability = KEEP_EDICT;

const SUPER: Ability = may(
    &[Spoils],
    |g, u| g.spoils_are_due() && g.challenge.parts[u.seat].consolation > 0,
    |g, u| {
        let due = &mut g.challenge.parts[u.seat].consolation;
        *due = due.saturating_mul(2);
    },
);

#[cfg(test)]
cases! {
    power: "red is clone; red: use clone; expect red holds a8",
    wild_flare: "red holds a8 plague flare:clone; red: use plague; red: use wild clone; expect red holds plague",
    super_flare: "red is clone; red holds c flare:clone; blue holds a8 a6 a6 a6; red: use super clone
        expect red cards 2",
    zapped: "purple holds cosmic-zap; red is clone; red: use clone; purple: use cosmic-zap; expect red cards 0",
}
