//! The Assassin kills a token of whichever colour destiny shows.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[Flipped], |g, u| mark(g, u).is_some(), strike);

const WILD: Ability = anytime(|g, u| g.is_calm() && g.shared_planets(u.seat).any(), stab);

const SUPER: Ability = BOOST;

fn mark(g: &Game, u: Use) -> Option<Seat> {
    g.flipped_color().filter(|&color| color != u.seat && g.bases(color).any())
}

fn strike(g: &mut Game, u: Use) {
    let left = 1 + u8::from(u.boosted);
    g.inflict(mark(g, u).map(|victim| Toll { victim, chooser: u.seat, left, at: None }));
}

fn stab(g: &mut Game, u: Use) {
    let Some(zone) = g.pick_zone(u, Question::Clear, g.shared_planets(u.seat)) else { return };
    let Some(victim) = g.pick_seat(u, Question::Victim, g.occupants(zone).without(u.seat)) else { return };
    g.inflict([Toll { victim, chooser: u.seat, left: 1, at: Some(zone) }]);
}

#[cfg(test)]
cases! {
    power: "red is assassin; red: token blue:2; expect blue has 3 on blue:2; expect blue has 1 in warp",
    wild_flare: "yellow holds flare:assassin; purple has 1 on yellow:1; yellow: use wild assassin
        expect purple has 0 on yellow:1",
    super_flare: "red is assassin; red holds a8 flare:assassin; red: use super assassin; expect blue has 2 in warp",
    zapped: "purple holds cosmic-zap; red is assassin; purple: use cosmic-zap; expect blue has 0 in warp",
}
