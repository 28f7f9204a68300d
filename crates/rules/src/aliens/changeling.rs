//! The Changeling swaps aliens with its opponent.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(
    &[Named],
    |g, u| !g.was_used(u.source) && (g.swap_partners(u.seat) & g.mains()).any() && g.is_main(u.seat),
    change,
);

const WILD: Ability =
    may(&[Start, Named, BeforeAlliances, Planning], |g, u| g.swappable().without(u.seat).len() > 1, swap_others);

const SUPER: Ability = BOOST;

fn change(g: &mut Game, u: Use) {
    let partners = g.swap_partners(u.seat);
    let other =
        if u.boosted { g.pick_seat(u, Question::Partner, partners) } else { (partners & g.mains()).first() };
    if let Some(other) = other {
        g.swap_aliens(u.seat, other);
    }
}

/// The two aliens are swapped back wherever they are by then.
fn swap_others(g: &mut Game, u: Use) {
    match u.answers {
        [Some(Action::Seat(a)), Some(Action::Seat(b))] => {
            g.later(Over, Use { answers: [a, b].map(|seat| g.identities[seat].alien.map(Action::Alien)), ..u });
            g.swap_aliens(a, b);
        }
        [Some(Action::Alien(a)), Some(Action::Alien(b))] => {
            let holder = |alien| g.seats().iter().find(|&seat| g.identities[seat].alien == Some(alien));
            if let Some((a, b)) = holder(a).zip(holder(b)) {
                g.swap_aliens(a, b);
            }
        }
        _ => {
            g.pick(
                u,
                u.seat,
                Question::Partner,
                |_| None::<Seat>,
                |g, out| {
                    out.extend(
                        g.swappable().without(u.seat).iter().map(Action::Seat).filter(|&seat| !u.answered(seat)),
                    );
                },
            );
        }
    }
}

#[cfg(test)]
cases! {
    power: "red is changeling; blue is virus; red: send 2; expect red is virus; expect blue is changeling
        expect totals 16 12",
    wild_flare: "blue is mind; yellow is virus; red holds a8 flare:changeling; red: use wild changeling
        expect totals 9 32; expect blue is mind",
    super_flare: "red is changeling; blue is mind; yellow is virus; red holds a8 flare:changeling
        red: use super changeling; red: choose yellow; expect red is virus",
    zapped: "purple holds cosmic-zap; red is changeling; blue is virus; purple: use cosmic-zap
        expect red is changeling",
}
