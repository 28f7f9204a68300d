//! The Prophet foretells the winner of other players' challenges.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[Planning],
    |g, u| g.side_of(u.seat).is_none(),
    |g, u| match foretell(g, u) {
        Some(true) => g.settle(u, g.planets() - g.bases(u.seat), 1),
        Some(false) if !u.boosted => g.inflict([Toll::own(u.seat, 2)]),
        _ => {}
    },
);

const WILD: Ability = may(
    &[Planning],
    |_, _| true,
    |g, u| {
        if foretell(g, u) == Some(true) {
            g.draw(u.seat, 3);
        }
    },
);

const SUPER: Ability = BOOST;

/// Whether the prophecy came true, once that is known.
fn foretell(g: &mut Game, u: Use) -> Option<bool> {
    let side = g.pick_side(u, Question::Prophecy, Side::ALL)?;
    if u.stage == 0 {
        g.later(Landed, u);
        return None;
    }
    Some(g.winner() == Some(side) || g.challenge.outcome == Some(Outcome::Dealt))
}

#[cfg(test)]
cases! {
    power: "yellow is prophet; yellow: use prophet; yellow: choose defense; yellow: aim purple:2
        expect yellow has 1 on purple:2",
    a_wrong_prophecy_costs_two: "yellow is prophet; yellow: use prophet; yellow: choose offense
        expect yellow has 2 in warp",
    wild_flare: "yellow holds flare:prophet; yellow: use wild prophet; yellow: choose defense
        expect yellow cards 3",
    super_flare: "yellow is prophet; yellow holds flare:prophet; yellow: use prophet; yellow: use super prophet
        yellow: choose offense; expect yellow has 0 in warp",
    zapped: "purple holds cosmic-zap; yellow is prophet; yellow: use prophet; purple: use cosmic-zap
        expect yellow cannot choose defense",
}
