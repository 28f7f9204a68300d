//! The Zilch sees everything, and shares the win of the player whom it named.

use crate::content::kit::*;
use crate::model::Dice;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .with_lasting_state()
    .never_changing_hands()
    .seeing_all()
    .when_picked_by_a_nova(spy_on_everyone);

const POWER: Ability = must(back_a_champion)
    .at(&[Moment::Setup, Victory])
    .when(|game, usage| usage.at(Moment::Setup) || champion_wins_alone(game, usage));

const WILD: Ability = may(spy_on_a_player).at_any_time();

const SUPER: Ability = may(name_a_champion).at_any_time().when(can_change_its_champion);

pub(crate) fn champion(game: &Game, seat: Seat) -> Option<Seat> {
    game.lasting_state(seat, Alien::Zilch).champion
}

fn set_champion(game: &mut Game, seat: Seat, champion: Option<Seat>) {
    game.lasting_state_mut(seat, Alien::Zilch).champion = champion;
}

/// Names anew, at random, a champion that `viewer` can't know.
pub(crate) fn guess_champion(game: &mut Game, viewer: Seat, dice: &mut Dice) {
    for seat in game.others(viewer).filter(|seat| champion(game, seat).is_some()) {
        set_champion(game, seat, game.rivals(seat).random(dice));
    }
}

fn champion_wins_alone(game: &Game, usage: Use) -> bool {
    champion(game, usage.seat)
        .is_some_and(|champion| game.with_partners(SeatSet::of(champion)) == game.winners)
}

fn back_a_champion(game: &mut Game, usage: Use) {
    if usage.at(Victory) {
        game.winners |= game.with_partners(SeatSet::of(usage.seat));
    } else {
        name_a_champion(game, usage);
    }
}

/// A Nova's pick comes too late to have named one.
fn can_change_its_champion(game: &Game, usage: Use) -> bool {
    game.winners.is_empty() && champion(game, usage.seat).is_some()
}

fn name_a_champion(game: &mut Game, usage: Use) {
    if let Some(champion) = game.pick_seat(usage, Question::Champion, game.rivals(usage.seat)) {
        set_champion(game, usage.seat, Some(champion));
    }
}

fn spy_on_everyone(game: &mut Game, usage: Use) {
    for seat in game.others(usage.seat) {
        game.spy_on(usage.seat, seat);
    }
}

fn spy_on_a_player(game: &mut Game, usage: Use) {
    if let Some(victim) = game.pick_seat(usage, Question::Victim, game.others(usage.seat)) {
        game.spy_on(usage.seat, victim);
    }
}

#[cfg(test)]
cases! {
    power: "yellow is zilch; red holds a40; red has 1 on blue:1; red has 1 on blue:2
        red has 1 on blue:3; red has 1 on blue:4; yellow: choose red; expect yellow knows purple
        expect winners red yellow",
    wild_flare: "novas 1; yellow holds flare:zilch; yellow: use wild zilch; yellow: choose purple
        expect events nova_seen 1; expect yellow knows purple",
    super_flare: "yellow is zilch; yellow holds flare:zilch; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; yellow: choose blue
        yellow: use super zilch; yellow: choose red; expect winners red yellow",
    zapped: "purple holds cosmic-zap; yellow is zilch; red holds a40; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; yellow: choose red
        purple: use cosmic-zap; expect winners red",
}
