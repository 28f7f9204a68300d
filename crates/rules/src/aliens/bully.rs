//! The Bully chooses which tokens the loser loses.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[Won],
    |g, u| g.won_as_main(u.seat) && g.both_attack() && g.opponent(u.seat).is_some_and(|seat| g.doomed(seat).any()),
    bully,
);

const WILD: Ability = may(
    &[Spoils],
    |g, u| g.won_as_main(u.seat) && (g.card_holders(u.seat) & g.mains()).any(),
    |g, u| {
        g.opponent(u.seat).into_iter().for_each(|loser| g.steal(u.seat, loser, 1, Transfer::Take));
    },
);

const SUPER: Ability = boost(|g, u| g.boostable(u).is_some() && (g.losers() & g.allies()).any());

/// Tokens let off on the cone go home when it is cleared.
fn bully(g: &mut Game, u: Use) {
    for victim in if u.boosted { g.losers() } else { g.losers() & g.mains() } {
        let let_off = g.doomed(victim);
        g.loss.doomed = g.loss.doomed.and(let_off.not());
        g.inflict([Toll { victim, chooser: u.seat, left: let_off.iter().count() as u8, at: None }]);
    }
}

#[cfg(test)]
cases! {
    power: "red is bully; red holds a40; blue has 1 on yellow:0; red: use bully; red: token yellow:0
        red: token blue:1; red: token blue:1; red: token blue:1; expect blue has 4 on blue:0
        expect blue has 0 on yellow:0; expect blue has 4 in warp",
    wild_flare: "red holds a40 flare:bully; blue holds a8 c; red: use wild bully; expect red holds compromise",
    super_flare: "red is bully; red holds a40 flare:bully; blue: invite yellow; yellow: join defense
        red: use bully; red: use super bully; red: token yellow:3; expect yellow has 1 in warp",
    zapped: "purple holds cosmic-zap; red is bully; red holds a40; red: use bully; purple: use cosmic-zap
        expect blue has 0 on blue:0",
}
