//! The Zilch sees everything, and shares the win of the player whom it named.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup().bound().seeing_all();

const POWER: Ability = must(
    &[Moment::Setup, Victory],
    |g, u| u.at(Moment::Setup) || g.identities[u.seat].champion.map(SeatSet::of) == Some(g.winners),
    |g, u| {
        if u.at(Victory) {
            g.winners |= SeatSet::of(u.seat);
        } else {
            name_champion(g, u);
        }
    },
);

const WILD: Ability = anytime(
    |_, _| true,
    |g, u| {
        if let Some(victim) = g.pick_seat(u, Question::Victim, g.others(u.seat)) {
            g.spy_novas(u.seat, victim);
            g.show_hand(victim, SeatSet::of(u.seat));
        }
    },
);

const SUPER: Ability = anytime(|g, _| g.winners.is_empty(), name_champion);

fn name_champion(g: &mut Game, u: Use) {
    if let Some(champion) = g.pick_seat(u, Question::Champion, g.others(u.seat)) {
        g.identities[u.seat].champion = Some(champion);
    }
}

#[cfg(test)]
cases! {
    power: "yellow is zilch; red holds a40; red has 1 on blue:1; red has 1 on blue:2; red has 1 on blue:3
        red has 1 on blue:4; yellow: choose red; expect yellow knows purple; expect winners red yellow",
    wild_flare: "novas 1; yellow holds flare:zilch; yellow: use wild zilch; yellow: choose purple
        expect events nova_seen 1; expect yellow knows purple",
    super_flare: "yellow is zilch; yellow holds flare:zilch; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; yellow: choose blue
        yellow: use super zilch; yellow: choose red; expect winners red yellow",
    zapped: "purple holds cosmic-zap; yellow is zilch; red holds a40; red has 1 on blue:1; red has 1 on blue:2
        red has 1 on blue:3; red has 1 on blue:4; yellow: choose red; purple: use cosmic-zap; expect winners red",
}
