//! The Chronos turns back time and has the cards played again.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Revealed], |g, u| g.is_main(u.seat) && !g.has_used(u.seat, u.source), replay);

const WILD: Ability = may(&[Flipped], |_, _| true, |g, _| g.jump(Phase::Draw));

const SUPER: Ability = may(&[Revealed], |g, u| g.is_ally(u.seat), replay);

fn replay(g: &mut Game, u: Use) {
    let side = g.side(u.seat).other();
    if let Some(opponent) = g.main(side).filter(|&seat| g.has_challenge_card(seat))
        && let Some(played) = g.challenge.fronts[side].card.take()
    {
        g.retract(played, Pile::Aside(opponent), Transfer::SetAside);
    }
    g.replay_cards();
}

#[cfg(test)]
cases! {
    power: "red is chronos; blue holds a40 a1; red: use chronos; expect totals 9 5; expect blue holds a40",
    wild_flare: "destiny blue; destiny yellow; purple holds flare:chronos; yellow holds a1
        purple: use wild chronos; expect red has 1 on yellow:0",
    super_flare: "yellow is chronos; yellow holds flare:chronos; blue holds a40 a1; red: invite yellow
        yellow: join offense; yellow: use super chronos; expect totals 10 5",
    zapped: "purple holds cosmic-zap; red is chronos; blue holds a40 a1; red: use chronos; purple: use cosmic-zap
        expect totals 9 44",
}
