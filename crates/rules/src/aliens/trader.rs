//! The Trader swaps hands with its opponent.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Planning], is_main, trade);

const WILD: Ability = anytime(|g, u| g.card_holders(u.seat).any(), barter);

const SUPER: Ability = BOOST;

fn trade(g: &mut Game, u: Use) {
    let other = if u.boosted { g.pick_seat(u, Question::Partner, g.others(u.seat)) } else { g.opponent(u.seat) };
    let Some(other) = other else { return };
    let (mine, theirs) = (g.hand(u.seat), g.hand(other));
    g.transfer(mine, Pile::Hand(u.seat), Pile::Hand(other), Transfer::Give);
    g.transfer(theirs, Pile::Hand(other), Pile::Hand(u.seat), Transfer::Take);
    g.piles.known[u.seat] |= mine;
}

fn barter(g: &mut Game, u: Use) {
    let holders = if u.answers[0].is_none() { g.card_holders(u.seat) } else { SeatSet::EMPTY };
    let Some(victim) = g.pick_seat(u, Question::Victim, holders) else { return };
    if u.answers[1].is_none() {
        g.steal(u.seat, victim, 1, Transfer::Take);
    }
    if let Some(id) = g.pick_card(u, u.seat, Question::GiveCard, g.hand(u.seat), false) {
        g.transfer(CardSet::of(id), Pile::Hand(u.seat), Pile::Hand(victim), Transfer::Give);
    }
}

#[cfg(test)]
cases! {
    power: "red is trader; blue holds a40; red: use trader; expect totals 41 12",
    wild_flare: "yellow holds a1 flare:trader; purple holds a40; yellow: use wild trader; yellow: choose purple
        yellow: choose a1; expect yellow holds a40; expect purple holds a1",
    super_flare: "red is trader; red holds a8 flare:trader; yellow holds a40; red: use trader
        red: use super trader; red: choose yellow; expect totals 41 12",
    zapped: "purple holds cosmic-zap; red is trader; blue holds a40; red: use trader; purple: use cosmic-zap
        expect totals 9 44",
}
