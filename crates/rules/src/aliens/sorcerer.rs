//! The Sorcerer swaps the two face-down cards.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[FaceDown], |g, u| g.is_main(u.seat) && both_face_down(g), switch);

const WILD: Ability = may(&[FaceDown], |g, u| !g.is_main(u.seat) && both_face_down(g), switch);

const SUPER: Ability = BOOST;

fn both_face_down(g: &Game) -> bool {
    Side::ALL.into_iter().all(|side| g.lies_face_down(side))
}

fn switch(g: &mut Game, u: Use) {
    if u.boosted && u.answers[0].is_none() {
        g.peek(u.seat, g.side(u.seat).other());
    }
    if !u.boosted || g.pick_yes(u, u.seat, Question::SwapCards) == Some(true) {
        let [offense, defense] = &mut g.challenge.fronts;
        std::mem::swap(&mut offense.card, &mut defense.card);
    }
}

#[cfg(test)]
cases! {
    power: "red is sorcerer; blue holds a40; red: use sorcerer; expect totals 41 12",
    wild_flare: "blue holds a40; yellow holds flare:sorcerer; yellow: use wild sorcerer; expect totals 41 12",
    super_flare: "red is sorcerer; red holds a8 flare:sorcerer; blue holds a1; red: use sorcerer
        red: use super sorcerer; expect events hand_shown 1; expect totals 9 5",
    zapped: "purple holds cosmic-zap; red is sorcerer; blue holds a40; red: use sorcerer; purple: use cosmic-zap
        expect totals 9 44",
}
