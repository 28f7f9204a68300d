//! The Will challenges whom it likes, where it likes.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(challenge_any_player).at(&[Flipped]).when(is_offense_without_a_defense);

const WILD: Ability = may(flip_destiny_again).at(&[Flipped]).when(is_offense);

const SUPER: Ability = CHOOSE_WHERE_TO_DEFEND;

fn is_offense_without_a_defense(game: Position, usage: Use) -> bool {
    is_offense(game, usage) && game.challenge().defense.is_none()
}

fn challenge_any_player(game: &mut Handle, usage: Use) {
    if let Some(defense) = game.pick_seat(usage, Question::Opponent, game.rivals(usage.seat)) {
        game.choose_defense(defense);
        let bases = game.bases(defense);
        game.challenge_mut().targets |= bases;
    }
}

#[cfg(test)]
cases! {
    power: "red is will; yellow has 1 on purple:2; red: use will; red: choose yellow
        red: aim purple:2; red: send 2; expect totals 10 9; expect purple has 4 on purple:2",
    wild_flare: "red holds a40 flare:will; destiny blue; destiny yellow; red: use wild will
        expect red has 1 on yellow:0",
    super_flare: "blue is will; blue holds a8 flare:will; red holds a40; blue: use super will
        blue: aim blue:4; expect red has 1 on blue:4",
    zapped: "purple holds cosmic-zap; red is will; red holds a40; red: use will
        purple: use cosmic-zap; expect red has 1 on blue:0",
}
