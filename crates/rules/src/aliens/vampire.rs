//! The Vampire makes thralls of the tokens that it beats.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup().handing_over(hand_over);

const POWER: Ability = must(
    &[Won],
    |g, u| {
        g.won_as_main(u.seat)
            && g.bases(u.seat).any()
            && g.opponent(u.seat).is_some_and(|seat| g.doomed(seat).any())
    },
    enthrall,
);

const WILD: Ability = may(
    &[Lost],
    |g, u| g.won(u.seat) && (g.losers() & g.mains()).contains(u.cue.subject) && g.freeable(u.seat).any(),
    |g, u| g.free_tokens(u.seat, u.cue.amount),
);

const SUPER: Ability = boost(|g, u| g.boostable(u).is_some() && (g.losers() & g.allies()).any());

fn bind(g: &mut Game, id: TokenId, holder: Seat) {
    if let Some(zone) = g.weakest(holder, g.bases(holder)) {
        for piece in g.pieces(id).iter() {
            g.put(piece, TokenState { holder, zone, under: (piece != id).then_some(id), ..g.token(piece) });
        }
    }
}

fn enthrall(g: &mut Game, u: Use) {
    if g.bases(u.seat).any() {
        g.seize(if u.boosted { g.losers() } else { g.losers() & g.mains() }, |g, id| bind(g, id, u.seat));
        g.announce(Cause::Captured);
    }
}

fn hand_over(g: &mut Game, from: Seat, to: Seat) {
    for id in g.held(from).iter() {
        if g.token(id).owner != from {
            bind(g, id, to);
        }
    }
    g.announce(Cause::Captured);
}

#[cfg(test)]
cases! {
    power: "red is vampire; red holds a40; expect blue has 0 in warp; expect red has 5 on red:0
        expect moves captured 4",
    a_lost_thrall_goes_to_its_owners_warp: "red is vampire; red holds a40 a1; destiny blue; destiny yellow
        red: yes; red: token red:0 extra; expect blue has 1 in warp",
    wild_flare: "red holds a40 flare:vampire; red has 5 in warp; red: use wild vampire; expect red has 1 in warp",
    super_flare: "red is vampire; red holds a40 flare:vampire; blue: invite yellow; yellow: join defense
        red: use super vampire; expect moves captured 5",
    zapped: "purple holds cosmic-zap; red is vampire; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
}
