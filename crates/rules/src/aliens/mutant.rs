//! The Mutant fills its hand to eight.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Planning], |g, u| g.is_main(u.seat) && is_short(g, u), fill);

const WILD: Ability = anytime(|_, _| true, |g, u| g.draw(u.seat, 2));

const SUPER: Ability = may(&[Planning], is_short, fill);

fn is_short(g: &Game, u: Use) -> bool {
    g.hand(u.seat).len() < 8
}

fn fill(g: &mut Game, u: Use) {
    if !is_short(g, u) {
        return;
    }
    let source = g.pick(u, u.seat, Question::DrawFrom, Some, |g, out| {
        out.extend((g.piles[Pile::Deck] | g.piles[Pile::Discards]).any().then_some(Action::Draw));
        out.extend(g.card_holders(u.seat).iter().map(Action::Seat));
    });
    match source {
        Some(Action::Seat(victim)) => g.steal(u.seat, victim, 1, Transfer::Take),
        Some(_) => g.draw(u.seat, 1),
        None => return,
    }
    g.then(u.round(0));
}

#[cfg(test)]
cases! {
    power: "red is mutant; red: use mutant; red: choose yellow; expect red cards 7; expect yellow cards 0",
    wild_flare: "yellow holds flare:mutant; yellow: use wild mutant; expect yellow cards 2",
    super_flare: "yellow is mutant; yellow holds flare:mutant; yellow: use super mutant; expect yellow cards 8",
    zapped: "purple holds cosmic-zap; red is mutant; red: use mutant; purple: use cosmic-zap; expect red cards 0",
}
