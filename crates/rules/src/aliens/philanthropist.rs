//! The Philanthropist gives cards away, good or bad.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(&[Planning], |g, u| g.side_of(u.seat).is_some() && g.hand(u.seat).any(), |g, u| give(g, u, g.mains()));

const WILD: Ability = anytime(|g, u| g.hand(u.seat).len() > 1, |g, u| give(g, u, g.seats()));

const SUPER: Ability = BOOST;

fn give(g: &mut Game, u: Use, seats: SeatSet) {
    let Some(taker) = g.pick_seat(u, Question::Partner, seats.without(u.seat)) else { return };
    let Some(id) = g.pick_card(u, u.seat, Question::GiveCard, g.hand(u.seat), u.stage > 0) else { return };
    g.transfer(CardSet::of(id), Pile::Hand(u.seat), Pile::Hand(taker), Transfer::Give);
    if u.boosted && u.stage < 2 {
        g.then(u.round(1));
    }
}

#[cfg(test)]
cases! {
    power: "red is philanthropist; red holds a8 a1; red: use philanthropist; red: choose a1; expect blue holds a1",
    wild_flare: "yellow holds a1 flare:philanthropist; yellow: use wild philanthropist; yellow: choose purple
        expect purple holds a1",
    super_flare: "red is philanthropist; red holds a8 a1 a4 a5 flare:philanthropist; red: use philanthropist
        red: use super philanthropist; red: choose a1; red: choose a4; red: choose a5; expect blue cards 3",
    zapped: "purple holds cosmic-zap; red is philanthropist; red holds a8 a1; red: use philanthropist
        purple: use cosmic-zap; expect blue cards 0",
}
