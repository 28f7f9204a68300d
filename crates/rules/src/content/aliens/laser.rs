//! The Laser makes its opponent play blind.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Oracle]);

const POWER: Ability = may(blind_the_opponent).at(&[Planning]).when(opponent_can_see);

const WILD: Ability =
    may(set_the_opponents_cards_aside).at(&[Planning]).when(opponent_holds_a_card);

const SUPER: Ability = may(blind_a_main_player)
    .at(&[Planning])
    .when(|game, usage| main_players_who_can_see(game, usage).any());

const CARDS_SET_ASIDE: u8 = 2;

fn opponent_can_see(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && !game.opposing_side(usage.seat).blind
}

fn blind_the_opponent(game: &mut Handle, usage: Use) {
    game.opposing_side_mut(usage.seat).blind = true;
}

fn set_the_opponents_cards_aside(game: &mut Handle, usage: Use) {
    let Some(opponent) = game.opponent(usage.seat) else { return };
    let cards = game.random_cards(opponent, CARDS_SET_ASIDE);
    game.transfer(cards, Pile::Hand(opponent), Pile::Aside(opponent), Transfer::SetAside);
}

fn main_players_who_can_see(game: Position, usage: Use) -> SeatSet {
    game.mains().without(usage.seat).filter(|seat| !game.own_side(seat).blind)
}

fn blind_a_main_player(game: &mut Handle, usage: Use) {
    if let Some(victim) =
        game.pick_seat(usage, Question::Victim, main_players_who_can_see(game.position(), usage))
    {
        game.own_side_mut(victim).blind = true;
    }
}

#[cfg(test)]
cases! {
    power: "red is laser; blue holds a8 a40; red: use laser; expect blue cannot play a40",
    wild_flare: "red holds a8 flare:laser; blue holds a30 a40; red: use wild laser
        expect blue cannot play a40; expect blue holds a40",
    super_flare: "yellow is laser; yellow holds flare:laser; yellow: use super laser
        yellow: choose red; expect red cannot play a8",
    zapped: "purple holds cosmic-zap; red is laser; blue holds a8 a40; red: use laser
        purple: use cosmic-zap; expect blue can play a40",
}
