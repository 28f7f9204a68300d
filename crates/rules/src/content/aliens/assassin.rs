//! The Assassin kills a token of whichever colour destiny shows.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(kill_a_token).at(&[Flipped]).when(destiny_shows_a_victim);

const WILD: Ability = may(kill_a_neighbour).at_any_time().when(shares_a_planet);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn victim(game: Position, usage: Use) -> Option<Seat> {
    game.color_shown()
        .filter(|&color| game.rivals(usage.seat).contains(color) && game.bases(color).any())
}

fn destiny_shows_a_victim(game: Position, usage: Use) -> bool {
    victim(game, usage).is_some()
}

fn kill_a_token(game: &mut Handle, usage: Use) {
    let count = if usage.boosted { 2 } else { 1 };
    let tokens = victim(game.position(), usage)
        .map(|victim| TokensToLose::of(victim, count).chosen_by(usage.seat));
    game.cause_losses(tokens);
}

fn shares_a_planet(game: Position, usage: Use) -> bool {
    game.tokens_can_move() && game.planets_shared(usage.seat, game.others(usage.seat)).any()
}

fn kill_a_neighbour(game: &mut Handle, usage: Use) {
    let planets = game.planets_shared(usage.seat, game.others(usage.seat));
    let Some(planet) = game.pick_zone(usage, Question::Clear, planets) else { return };
    let neighbours = game.occupants(planet).without(usage.seat);
    let Some(victim) = game.pick_seat(usage, Question::Victim, neighbours) else { return };
    game.cause_losses([TokensToLose::of(victim, 1).chosen_by(usage.seat).only_from(planet)]);
}

#[cfg(test)]
cases! {
    power: "red is assassin; red: token blue:2; expect blue has 3 on blue:2
        expect blue has 1 in warp",
    wild_flare: "yellow holds flare:assassin; purple has 1 on yellow:1; yellow: use wild assassin
        expect purple has 0 on yellow:1",
    super_flare: "red is assassin; red holds a8 flare:assassin; red: use super assassin
        expect blue has 2 in warp",
    zapped: "purple holds cosmic-zap; red is assassin; purple: use cosmic-zap
        expect blue has 0 in warp",
    ignores_a_wild: "yellow is assassin; destiny wild; red: choose blue; expect blue has 0 in warp",
}
