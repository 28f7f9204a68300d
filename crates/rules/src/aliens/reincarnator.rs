//! The Reincarnator takes on a new power after each defeat.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup();

const POWER: Ability =
    must(&[After], |g, u| g.losers().contains(u.seat) && g.spare_aliens(u.seat).any(), reincarnate);

const WILD: Ability = may(
    &[After],
    |g, _| (g.losers() & g.swappable()).any(),
    |g, u| {
        let Some(victim) = g.pick_seat(u, Question::Victim, g.losers() & g.swappable()) else { return };
        if let Some(alien) = g.spare_aliens(victim).random(&mut g.dice) {
            g.replace_alien(victim, alien);
        }
    },
);

const SUPER: Ability = BOOST;

fn reincarnate(g: &mut Game, u: Use) {
    let drawn = match u.answers[0] {
        None => g.spare_aliens(u.seat).sample(if u.boosted { 3 } else { 1 }, &mut g.dice),
        Some(_) => AlienSet::EMPTY,
    };
    if let Some(alien) = g.pick_alien(u, Question::Power, drawn) {
        g.identities[u.seat].form = Some(alien);
        g.welcome(u.seat, alien);
    }
}

#[cfg(test)]
cases! {
    power: "red is reincarnator; expect events alien_gained 2; expect red powers 2",
    wild_flare: "red is mind; yellow holds flare:reincarnator; yellow: use wild reincarnator
        expect events alien_gained 2; expect red powers 1",
    super_flare: "red is reincarnator; red holds a8 flare:reincarnator; red: use super reincarnator
        until red power; expect red options 3 now",
    zapped: "purple holds cosmic-zap; red is reincarnator; purple: use cosmic-zap; next; expect red powers 1",
}
