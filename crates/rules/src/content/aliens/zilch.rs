//! The Zilch sees everything, and shares the win of the player whom it named.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).with_lasting_state().never_changing_hands().seeing_all();

const POWER: Ability = must(back_a_champion)
    .at(&[Moment::Setup, Victory])
    .when(|game, usage| usage.at(Moment::Setup) || champion_wins_alone(game, usage));

const WILD: Ability = may(spy_on_a_player).at_any_time();

const SUPER: Ability = may(name_a_champion).at_any_time().when(can_change_its_champion);

fn champion_wins_alone(game: &Game, usage: Use) -> bool {
    game.held_aliens[usage.seat].champion.map(SeatSet::of) == Some(game.winners)
}

fn back_a_champion(game: &mut Game, usage: Use) {
    if usage.at(Victory) {
        game.winners |= SeatSet::of(usage.seat);
    } else {
        name_a_champion(game, usage);
    }
}

fn can_change_its_champion(game: &Game, _: Use) -> bool {
    game.winners.is_empty()
}

fn name_a_champion(game: &mut Game, usage: Use) {
    if let Some(champion) = game.pick_seat(usage, Question::Champion, game.others(usage.seat)) {
        game.held_aliens[usage.seat].champion = Some(champion);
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
