//! The Mind looks at a main player's hand.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Zilch]);

const POWER: Ability =
    may(look_at_a_main_players_hand).at(&[BeforeAlliances]).when(a_main_players_hand_is_hidden);

const WILD: Ability = may(look_at_any_hand).at_any_time().when(a_hand_is_hidden);

const SUPER: Ability =
    may(look_at_both_main_players_hands).at(&[BeforeAlliances]).when(a_main_players_hand_is_hidden);

fn hidden_main_players(game: Position, usage: Use) -> SeatSet {
    game.hands_hidden_from(usage.seat) & game.mains()
}

fn a_main_players_hand_is_hidden(game: Position, usage: Use) -> bool {
    hidden_main_players(game, usage).any()
}

fn a_hand_is_hidden(game: Position, usage: Use) -> bool {
    game.hands_hidden_from(usage.seat).any()
}

fn look_at_a_main_players_hand(game: &mut Handle, usage: Use) {
    look_at_one_of(game, usage, hidden_main_players(game.position(), usage));
}

fn look_at_any_hand(game: &mut Handle, usage: Use) {
    look_at_one_of(game, usage, game.hands_hidden_from(usage.seat));
}

fn look_at_one_of(game: &mut Handle, usage: Use, seats: SeatSet) {
    if let Some(seat) = game.pick_seat(usage, Question::Victim, seats) {
        game.show_hand(seat, SeatSet::of(usage.seat));
    }
}

fn look_at_both_main_players_hands(game: &mut Handle, usage: Use) {
    for seat in hidden_main_players(game.position(), usage) {
        game.show_hand(seat, SeatSet::of(usage.seat));
    }
}

#[cfg(test)]
cases! {
    power: "red is mind; blue holds a8 c; red: use mind; expect red knows blue",
    wild_flare: "yellow holds flare:mind; yellow: use wild mind; yellow: choose purple
        expect yellow knows purple",
    super_flare: "yellow is mind; yellow holds flare:mind; red holds a8 c; blue holds a8 c
        yellow: use super mind; expect yellow knows red; expect yellow knows blue",
    zapped: "purple holds cosmic-zap; red is mind; red: use mind; purple: use cosmic-zap
        expect events hand_shown 0",
}
