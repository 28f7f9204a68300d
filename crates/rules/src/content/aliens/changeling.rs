//! The Changeling swaps aliens with its opponent.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Symbiote, Alien::Zilch]);

const POWER: Ability = must(swap_aliens).at(&[Named]).when(can_swap_with_the_opponent);

const WILD: Ability = may(swap_two_others_for_this_challenge)
    .at(&[Start, Named, BeforeAlliances, Planning])
    .when(two_others_can_swap);

const SUPER: Ability = STRENGTHEN_THE_POWER.when(|game, usage| {
    answers_own_power(game, usage) && game.swap_partners(usage.seat).has_at_least(2)
});

/// Once a challenge, or the new Changeling would swap straight back.
fn can_swap_with_the_opponent(game: Position, usage: Use) -> bool {
    let partners = game.swap_partners(usage.seat);
    !game.was_used(usage.source)
        && game.opponent(usage.seat).is_some_and(|opponent| partners.contains(opponent))
}

fn swap_aliens(game: &mut Handle, usage: Use) {
    let partners = game.swap_partners(usage.seat);
    let partner = if usage.boosted {
        game.pick_seat(usage, Question::Partner, partners)
    } else {
        (partners & game.mains()).first()
    };
    if let Some(partner) = partner {
        game.swap_aliens(usage.seat, partner);
    }
}

fn two_others_can_swap(game: Position, usage: Use) -> bool {
    game.swappable().without(usage.seat).len() >= 2
}

/// The answers are first the two players, and then their two aliens, which are swapped back
/// wherever they are by the end.
fn swap_two_others_for_this_challenge(game: &mut Handle, usage: Use) {
    match usage.answers {
        [Some(Action::Seat(first)), Some(Action::Seat(second))] => {
            let alien_of = |seat: Seat| game.first_alien(seat).map(Action::Alien);
            game.continue_at(Over, Use { answers: [first, second].map(alien_of), ..usage });
            game.swap_aliens(first, second);
        }
        [Some(Action::Alien(first)), Some(Action::Alien(second))] => {
            if let (Some(first), Some(second)) = (game.holder_of(first), game.holder_of(second)) {
                game.swap_aliens(first, second);
            }
        }
        _ => {
            let seats = game.swappable().without(usage.seat).iter().map(Action::Seat);
            let left = seats.filter(|&seat| !usage.answered(seat));
            game.ask_for(usage, usage.seat, Question::Partner, left);
        }
    }
}

#[cfg(test)]
cases! {
    power: "red is changeling; blue is virus; red: send 2; expect red is virus
        expect blue is changeling; expect totals 16 12",
    wild_flare: "blue is mind; yellow is virus; red holds a8 flare:changeling
        red: use wild changeling; expect totals 9 32; expect blue is mind",
    super_flare: "red is changeling; blue is mind; yellow is virus; red holds a8 flare:changeling
        red: use super changeling; red: choose yellow; expect red is virus",
    zapped: "purple holds cosmic-zap; red is changeling; blue is virus; purple: use cosmic-zap
        expect red is changeling",
    swaps_in_a_boomerangs_challenge: "blue is boomerang; yellow is changeling
        blue holds a8 a8 flare:boomerang; blue: use boomerang; blue: use super boomerang
        blue: choose yellow; until blue play; expect blue is changeling now
        expect yellow is boomerang now",
    swaps_when_it_defends_a_moon: "option moons; moon blue:0 is library; red is mind
        yellow is changeling; yellow has 2 on moon:blue:0; red: aim moon:blue:0
        expect red is changeling; expect yellow is mind",
    a_zapped_power_stays_off_in_new_hands: "red is macron; blue is mind
        yellow holds cosmic-zap flare:changeling; yellow: use cosmic-zap
        yellow: use wild changeling; expect totals 9 12",
    its_flare_needs_another_player_to_swap_with: "red is changeling; blue is mind
        red holds a8 flare:changeling; expect red cannot use super changeling",
}
