//! The Chronos turns back time and has the cards played again.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(replay_the_cards).at(&[Revealed]).when(is_main_player_that_has_not_replayed);

const WILD: Ability = may(flip_destiny_again).at(&[Flipped]);

const SUPER: Ability = may(replay_the_cards).at(&[Revealed]).when(is_ally);

fn is_main_player_that_has_not_replayed(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && !game.has_used(usage.seat, usage.source)
}

fn replay_the_cards(game: &mut Handle, usage: Use) {
    let opponent = game.main(game.side(usage.seat).other());
    if let Some(opponent) = opponent.filter(|&seat| game.has_challenge_card(seat)) {
        game.set_played_card_aside(opponent);
    }
    game.replay_cards();
}

#[cfg(test)]
cases! {
    power: "red is chronos; blue holds a40 a1; red: use chronos; expect totals 9 5
        expect blue holds a40",
    wild_flare: "destiny blue; destiny yellow; purple holds flare:chronos; yellow holds a1
        purple: use wild chronos; expect red has 1 on yellow:0",
    super_flare: "yellow is chronos; yellow holds flare:chronos; blue holds a40 a1
        red: invite yellow; yellow: join offense; yellow: use super chronos; expect totals 10 5",
    zapped: "purple holds cosmic-zap; red is chronos; blue holds a40 a1; red: use chronos
        purple: use cosmic-zap; expect totals 9 44",
    swapped_cards_go_back_to_those_who_played_them: "red is chronos; blue is sorcerer
        red holds a40; blue holds a1 a4; blue: play a1; blue: use sorcerer; red: use chronos
        expect totals 41 8; expect blue holds a1",
}
