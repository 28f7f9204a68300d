//! The Machine goes on challenging while it has cards.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(allow_another_challenge).at(&[Cleanup]).when(own_turn_would_end);

const WILD: Ability =
    may(make_a_second_challenge).at(&[Cleanup]).when(has_lost_its_first_challenge);

const SUPER: Ability = may(draw_before_each_further_challenge)
    .at(&[Start, Cleanup])
    .when(|game, usage| is_own_turn(game, usage) && !game.turn().draws);

fn own_turn_would_end(game: Position, usage: Use) -> bool {
    is_own_turn(game, usage) && game.challenge().again == Again::No
}

fn allow_another_challenge(game: &mut Handle, _: Use) {
    game.challenge_mut().again = Again::May;
}

fn has_lost_its_first_challenge(game: Position, usage: Use) -> bool {
    own_turn_would_end(game, usage)
        && game.challenge().number == 1
        && game.has_challenge_card(usage.seat)
}

fn make_a_second_challenge(game: &mut Handle, _: Use) {
    game.challenge_mut().again = Again::Will;
}

fn draw_before_each_further_challenge(game: &mut Handle, _: Use) {
    game.turn_mut().draws = true;
}

#[cfg(test)]
cases! {
    power: "red is machine; red holds a1 a4 a4; destiny blue; destiny yellow; destiny purple
        red: yes; red: yes; expect red has 3 in warp",
    wild_flare: "red holds a4 a4 flare:machine; red: use wild machine; next
        expect red has 2 in warp",
    super_flare: "red is machine; red holds a4 a4 flare:machine; red: use super machine; red: yes
        expect red cards 1",
    zapped: "purple holds cosmic-zap; red is machine; red holds a4 a4; purple: use cosmic-zap; next
        expect red cannot yes",
}
