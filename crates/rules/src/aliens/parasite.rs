//! The Parasite allies without an invitation.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Invited], is_left_out, intrude);

const WILD: Ability = may(&[Invited], is_left_out, |g, u| {
    intrude(g, u);
    g.limit_sending(u.seat, 1);
});

const SUPER: Ability = may(
    &[Moment::Sending],
    |g, u| u.is_subject() && g.is_ally(u.seat),
    |g, u| g.challenge.parts[u.seat].limit = 40,
);

fn is_left_out(g: &Game, u: Use) -> bool {
    let free = g.possible_allies() - g.challenge.barred - g.challenge.must_join;
    free.contains(u.seat) && g.challenge.fronts.iter().any(|front| !front.may_join.contains(u.seat))
}

fn intrude(g: &mut Game, u: Use) {
    g.challenge.fronts.iter_mut().for_each(|front| front.may_join |= SeatSet::of(u.seat));
}

#[cfg(test)]
cases! {
    power: "yellow is parasite; yellow: use parasite; yellow: join offense; yellow: send 4; expect totals 13 12",
    wild_flare: "yellow holds flare:parasite; yellow: use wild parasite; yellow: join offense
        yellow: token yellow:0; expect yellow cannot token yellow:0 now",
    super_flare: "yellow is parasite; yellow holds flare:parasite; yellow: use parasite; yellow: join offense
        yellow: use super parasite; yellow: send 9; expect totals 18 12",
    zapped: "purple holds cosmic-zap; yellow is parasite; yellow: use parasite; purple: use cosmic-zap
        expect yellow cannot join offense",
}
