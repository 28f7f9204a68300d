//! The Magnet forces a player to ally, or to stay out.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Invited], |g, u| undecided(g, u).any(), force);

const WILD: Ability = may(
    &[Invited],
    |g, u| undecided(g, u).any(),
    |g, u| {
        let victim = g.pick_seat(u, Question::Victim, undecided(g, u));
        g.challenge.barred |= victim.into_iter().collect();
    },
);

const SUPER: Ability = boost(|g, u| g.boostable(u).is_some() && undecided(g, u).len() > 1);

fn undecided(g: &Game, u: Use) -> SeatSet {
    g.possible_allies().without(u.seat) - g.challenge.barred - g.challenge.must_join
}

fn force(g: &mut Game, u: Use) {
    let Some(seat) = g.pick_seat(u, Question::Victim, undecided(g, u)) else { return };
    let orders = [Action::Side(Side::Offense), Action::Side(Side::Defense), Action::Choice(Choice::StayOut)];
    let read = |action| orders.contains(&action).then_some(action);
    let Some(order) = g.pick(u, u.seat, Question::Force(seat), read, |_, out| out.extend(orders)) else { return };
    if let Action::Side(side) = order {
        g.challenge.fronts[side].may_join |= SeatSet::of(seat);
        g.challenge.fronts[side.other()].may_join -= SeatSet::of(seat);
        g.challenge.must_join |= SeatSet::of(seat);
    } else {
        g.challenge.barred |= SeatSet::of(seat);
    }
    if u.boosted && u.stage == 0 {
        g.then(u.round(0));
    }
}

#[cfg(test)]
cases! {
    power: "red is magnet; red: use magnet; red: choose yellow; red: choose offense; expect totals 10 12",
    wild_flare: "red holds a8 flare:magnet; blue: invite yellow; red: use wild magnet; red: choose yellow
        expect yellow cannot join defense",
    super_flare: "red is magnet; red holds a8 flare:magnet; red: use magnet; red: use super magnet
        red: choose offense; red: choose offense; expect totals 11 12",
    zapped: "purple holds cosmic-zap; red is magnet; red: use magnet; purple: use cosmic-zap; expect totals 9 12",
}
