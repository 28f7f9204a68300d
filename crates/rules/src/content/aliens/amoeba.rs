//! The Amoeba oozes tokens into or out of a challenge once the cards are down.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(ooze_freely)
    .at(&[FaceDown])
    .when(|game, usage| is_main_player(game, usage) && can_ooze_from_the_challenge(game, usage));

const WILD: Ability = may(|game, usage| ooze(game, usage, WILD_TOKENS))
    .at(&[Planning])
    .when(|game, usage| is_main_player(game, usage) && has_another_base(game, usage));

const SUPER: Ability = may(ooze_freely)
    .at(&[FaceDown])
    .when(|game, usage| is_ally(game, usage) && can_ooze_from_the_challenge(game, usage));

const WILD_TOKENS: u8 = 4;

fn has_another_base(game: Position, usage: Use) -> bool {
    game.bases_and_moons(usage.seat).without(game.challenge_zone(usage.seat)).any()
}

fn can_ooze_from_the_challenge(game: Position, usage: Use) -> bool {
    has_tokens_in_the_challenge(game, usage) && has_another_base(game, usage)
}

fn ooze_freely(game: &mut Handle, usage: Use) {
    ooze(game, usage, ANY_NUMBER_OF_TOKENS);
}

fn ooze(game: &mut Handle, usage: Use, most: u8) {
    let zone = game.challenge_zone(usage.seat);
    let withdraw = has_tokens_in_the_challenge(game.position(), usage).then_some(Choice::Withdraw);
    let ways = [Choice::Add].into_iter().chain(withdraw);
    let Some(way) = game.pick_choice(usage, Question::Choose, ways) else { return };
    if way == Choice::Add {
        game.send(Sending::new(usage.seat, zone, most, Cause::Effect));
    } else {
        game.send_back(Returning::new(usage.seat, zone, most, Cause::Return).at_will());
    }
}

#[cfg(test)]
cases! {
    power: "red is amoeba; red: use amoeba; red: choose add; red: send 6; expect totals 15 12",
    wild_flare: "blue holds a8 flare:amoeba; blue: use wild amoeba; blue: choose withdraw
        blue: spread; expect totals 9 8",
    super_flare: "yellow is amoeba; yellow holds flare:amoeba; red: invite yellow
        yellow: join offense; yellow: use super amoeba; yellow: choose add; yellow: send 5
        expect totals 15 12",
    zapped: "purple holds cosmic-zap; red is amoeba; red: use amoeba; purple: use cosmic-zap
        expect red cannot choose add",
}
