//! The Symbiote has a second colour of tokens.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup().bound();

const POWER: Ability = must(
    &[Moment::Setup],
    |_, _| true,
    |g, u| {
        g.populate(u.seat, TokenId::all().filter(|id| id.is_second_color()));
        g.announce(Cause::Setup);
    },
);

const WILD: Ability = anytime(|g, u| g.is_calm() && g.freeable(u.seat).any(), |g, u| g.free_tokens(u.seat, 2));

const SUPER: Ability = may(&[Moment::Sending], |_, u| u.is_subject(), |g, u| g.challenge.parts[u.seat].limit = 8);

#[cfg(test)]
cases! {
    power: "blue is symbiote; expect blue has 8 on blue:4; expect totals 9 16",
    wild_flare: "yellow holds flare:symbiote; yellow has 3 in warp; yellow: use wild symbiote
        expect yellow has 1 in warp",
    super_flare: "red is symbiote; red holds a8 flare:symbiote; red: use super symbiote; red: send 8
        expect totals 16 12",
    cannot_be_zapped_as_its_work_is_done_at_set_up: "red is symbiote; purple holds cosmic-zap
        expect purple cannot use cosmic-zap",
}
