//! The Miser keeps a second hand that nobody can touch.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup();

const POWER: Ability = must(&[Moment::Setup, Start], needs_refill, |g, u| {
    g.discard(u.seat, CardSet::ALL, Pile::Hoard(u.seat));
    g.draw_into(Pile::Hoard(u.seat), HAND);
});

const WILD: Ability = may(&[Spoils], owes_consolation, shield);

const SUPER: Ability = anytime(|_, _| true, |g, u| g.draw_into(Pile::Hoard(u.seat), 2));

fn needs_refill(g: &Game, u: Use) -> bool {
    (g.piles[Pile::Hoard(u.seat)] & CardSet::CHALLENGE).is_empty()
}

fn owes_consolation(g: &Game, u: Use) -> bool {
    g.spoils_are_due() && g.opponent(u.seat).is_some_and(|seat| g.challenge.parts[seat].consolation > 0)
}

fn shield(g: &mut Game, u: Use) {
    let Some(id) = g.pick_card(u, u.seat, Question::KeepCard, g.hand(u.seat), u.stage > 0) else { return };
    g.transfer(CardSet::of(id), Pile::Hand(u.seat), Pile::Aside(u.seat), Transfer::SetAside);
    if u.stage < 2 {
        g.then(u.round(0));
    }
}

#[cfg(test)]
cases! {
    power: "red is miser; red hoards a40 a6; red: hoard a40; expect totals 41 12; expect red holds a8",
    wild_flare: "red holds c; blue holds a40 a30 flare:miser; blue: use wild miser; expect blue holds a30
        expect red cards 0",
    super_flare: "red is miser; red hoards a6; red holds a8 flare:miser; red: use super miser; expect red hoard 3",
    zapped: "purple holds cosmic-zap; red is miser; red hoards a6; destiny blue; destiny yellow; red: hoard a6
        next; purple: use cosmic-zap; expect red hoard 0",
}
