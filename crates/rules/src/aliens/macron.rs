//! The Macron sends one token, and each of its tokens counts four.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Amoeba, Alien::Fungus]);

const POWER: Ability = must(&[Moment::Sending, Revealed, Spoils], matters, loom).counting(weigh);

const WILD: Ability = may(
    &[Planning, Revealed],
    |g, u| g.side_of(u.seat).is_some() && g.committed(u.seat) > 0,
    |g, u| g.challenge.mods.scale(u.seat, 2),
);

const SUPER: Ability = boost(|g, u| g.boostable(u).is_some_and(|power| power.at(Moment::Sending)));

fn matters(g: &Game, u: Use) -> bool {
    let part = &g.challenge.parts[u.seat];
    match u.cue.moment {
        Revealed => g.side_of(u.seat).is_some() && g.committed(u.seat) > 0 && g.both_attack(),
        Spoils => g.spoils_are_due() && (part.rewards > 0 || part.consolation > 0),
        _ => u.is_subject(),
    }
}

fn loom(g: &mut Game, u: Use) {
    if u.at(Spoils) {
        let part = &mut g.challenge.parts[u.seat];
        (part.rewards, part.consolation) = (part.rewards.saturating_mul(2), part.consolation.saturating_mul(2));
    } else if u.at(Moment::Sending) && !u.boosted {
        g.limit_sending(u.seat, 1);
    }
}

/// A power gained after several tokens were sent does not make giants of them.
fn weigh(g: &Game, seat: Seat, mods: &mut Mods) {
    if g.challenge.defense == Some(seat) || g.committed(seat) <= 1 || g.has_used(seat, Source::Super(Alien::Macron))
    {
        mods.scale(seat, 4);
    }
}

#[cfg(test)]
cases! {
    power: "red is macron; red: token red:0; expect red cannot token red:0 now; expect totals 12 12",
    takes_two_cards_a_token: "red is macron; red holds c; blue holds a8 a6 a6 a6; expect red cards 2",
    wild_flare: "red holds a8 flare:macron; red: send 3; red: use wild macron; expect totals 14 12",
    super_flare: "red is macron; red holds a8 flare:macron; red: use super macron; red: send 4
        expect totals 24 12",
    zapped: "purple holds cosmic-zap; red is macron; purple: use cosmic-zap; red: send 2; expect totals 10 12",
}
