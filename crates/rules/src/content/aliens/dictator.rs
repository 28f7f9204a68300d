//! The Dictator overrules destiny.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(change_the_color).at(&[Drawn]).when(another_player_flipped_a_color);

const WILD: Ability = may(choose_the_target).at(&[BeforeLaunch]).when(there_is_a_choice_of_targets);

const SUPER: Ability = may(change_the_color).at(&[Drawn]).when(is_a_wild_or_own_flip);

fn another_player_flipped_a_color(game: Position, usage: Use) -> bool {
    !is_offense(game, usage) && game.flipped_color().is_some()
}

fn is_a_wild_or_own_flip(game: Position, usage: Use) -> bool {
    !another_player_flipped_a_color(game, usage)
}

fn change_the_color(game: &mut Handle, usage: Use) {
    let colors =
        game.rivals(game.challenge().offense).filter(|color| Some(color) != game.flipped_color());
    if let Some(color) = game.pick_seat(usage, Question::NameDefense, colors) {
        game.recolor_flip(color);
    }
}

#[cfg(test)]
cases! {
    power: "warp mayfair-fan; blue is dictator; red holds a40; purple has 2 in fan:yellow
        blue: use dictator; blue: choose yellow; expect red has 1 on yellow:0
        expect purple has 2 in warp",
    wild_flare: "red holds a40; yellow holds flare:dictator; yellow: use wild dictator
        yellow: aim blue:3; expect red has 1 on blue:3",
    super_flare: "red is dictator; red holds a40 flare:dictator; red: use super dictator
        red: choose yellow; expect red has 1 on yellow:0",
    zapped: "purple holds cosmic-zap; blue is dictator; red holds a40; blue: use dictator
        purple: use cosmic-zap; expect red has 1 on blue:0",
}
