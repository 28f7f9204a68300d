//! The Vacuum drags another player's tokens down with its own.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[Lost], can_drag, |g, u| drag(g, u, u.cue.amount));

const WILD: Ability = may(&[Lost], can_drag, |g, u| drag(g, u, 1));

const SUPER: Ability = BOOST;

fn victims(g: &Game, u: Use) -> SeatSet {
    g.others(u.seat).filter(|seat| g.sites(seat).any())
}

fn can_drag(g: &Game, u: Use) -> bool {
    u.is_subject() && victims(g, u).any()
}

fn drag(g: &mut Game, u: Use, left: u8) {
    let Some(victim) = g.pick_seat(u, Question::Victim, victims(g, u)) else { return };
    g.loss.retaliation = true;
    g.inflict([Toll { victim, chooser: if u.boosted { u.seat } else { victim }, left, at: None }]);
}

#[cfg(test)]
cases! {
    power: "red is vacuum; red: send 3; until red victim; red: choose yellow; expect yellow has 3 in warp",
    does_not_answer_another_vacuum: "red is vacuum; blue is insect; blue: use insect; red: choose blue
        expect red has 1 in warp; expect blue has 1 in warp",
    wild_flare: "red holds a8 flare:vacuum; red: send 3; red: use wild vacuum; red: choose yellow
        expect yellow has 1 in warp",
    super_flare: "red is vacuum; red holds a8 flare:vacuum; red: use super vacuum; red: choose yellow
        red: token yellow:3; expect yellow has 3 on yellow:3",
    zapped: "purple holds cosmic-zap; red is vacuum; purple: use cosmic-zap; expect moves loss 1",
}
