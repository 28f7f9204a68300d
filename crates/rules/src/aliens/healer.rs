//! The Healer saves other players' tokens, for a card each time.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Losing], |g, u| wounded(g, u).any(), heal);

const WILD: Ability = anytime(
    |g, u| g.is_calm() && trapped(g, u).any(),
    |g, u| {
        let Some(friend) = g.pick_seat(u, Question::Friend, trapped(g, u)) else { return };
        g.free_tokens(friend, 2);
        g.draw(u.seat, 2);
    },
);

const SUPER: Ability =
    may(&[Losing], |g, u| g.savable(u.seat, false).any(), |g, u| _ = g.save(u.seat, u8::MAX, false));

fn wounded(g: &Game, u: Use) -> SeatSet {
    g.others(u.seat).filter(|seat| g.savable(seat, false).any())
}

fn heal(g: &mut Game, u: Use) {
    let Some(friend) = g.pick_another(u, Question::Friend, wounded(g, u)) else { return };
    g.then(u.round(0));
    g.save(friend, u8::MAX, false);
    g.draw(u.seat, 1);
}

fn trapped(g: &Game, u: Use) -> SeatSet {
    g.others(u.seat).filter(|seat| g.freeable(seat).any())
}

#[cfg(test)]
cases! {
    power: "red is healer; red holds a40; red: use healer; expect blue has 0 in warp; expect blue has 0 on blue:0
        expect red cards 1",
    cannot_save_a_token_that_has_no_base_to_go_to: "yellow is healer; red has 19 in void; red holds c; blue holds c
        blue holds flare:empath; blue: use wild empath; expect yellow cannot use healer; expect red has 1 in warp",
    wild_flare: "yellow holds flare:healer; purple has 3 in warp; yellow: use wild healer
        expect purple has 1 in warp; expect yellow cards 2",
    super_flare: "red is healer; red holds a8 flare:healer; red: use super healer; expect red has 0 in warp",
    zapped: "purple holds cosmic-zap; red is healer; red holds a40; red: use healer; purple: use cosmic-zap
        expect blue has 4 in warp",
}
