//! The Calculator takes the lower Attack off the higher.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(equalize).at(&[FaceDown]).when(can_equalize);

const WILD: Ability = may(call_odd_or_even).at(&[FaceDown]).when(is_main_player);

const SUPER: Ability = may(equalize)
    .at(&[Revealed])
    .when(|game, usage| can_equalize(game, usage) && game.both_attack());

const BONUS_FOR_A_RIGHT_CALL: u8 = 5;

fn can_equalize(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && !game.challenge().modifiers.equalize
}

fn equalize(game: &mut Handle, _: Use) {
    game.challenge_mut().modifiers.equalize = true;
}

fn call_odd_or_even(game: &mut Handle, usage: Use) {
    let calls = [Choice::Odd, Choice::Even];
    let Some(call) = game.pick_choice(usage, Question::Choose, calls) else { return };
    if usage.at(FaceDown) {
        return game.continue_at(Revealed, usage);
    }
    let attack = game.opposing_side(usage.seat).counts_as.and_then(Card::attack);
    if attack.is_some_and(|value| value.is_multiple_of(2) == (call == Choice::Even)) {
        game.add_bonus(usage, BONUS_FOR_A_RIGHT_CALL);
    }
}

#[cfg(test)]
cases! {
    power: "red is calculator; blue holds a10; red: use calculator; expect totals 9 6",
    wild_flare: "red holds a8 flare:calculator; red: use wild calculator; red: choose even
        expect totals 14 12",
    super_flare: "red is calculator; red holds a8 flare:calculator; blue holds a10
        red: use super calculator; expect totals 9 6",
    zapped: "purple holds cosmic-zap; red is calculator; blue holds a10; red: use calculator
        purple: use cosmic-zap; expect totals 9 14",
}
