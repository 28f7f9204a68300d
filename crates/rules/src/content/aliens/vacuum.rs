//! The Vacuum drags another player's tokens down with its own.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Zombie]);

const POWER: Ability = must(|game, usage| make_another_player_lose(game, usage, usage.cue.amount))
    .at(&[Lost])
    .when(has_lost_tokens);

const WILD: Ability =
    may(|game, usage| make_another_player_lose(game, usage, 1)).at(&[Lost]).when(has_lost_tokens);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn possible_victims(game: Position, usage: Use) -> SeatSet {
    game.rivals(usage.seat).filter(|seat| game.bases_and_moons(seat).any())
}

fn has_lost_tokens(game: Position, usage: Use) -> bool {
    usage.is_subject() && possible_victims(game, usage).any()
}

fn make_another_player_lose(game: &mut Handle, usage: Use, count: u8) {
    let Some(victim) =
        game.pick_seat(usage, Question::Victim, possible_victims(game.position(), usage))
    else {
        return;
    };
    let chooser = if usage.boosted { usage.seat } else { victim };
    game.loss_mut().retaliation = true;
    game.cause_losses([TokensToLose::of(victim, count).chosen_by(chooser)]);
}

#[cfg(test)]
cases! {
    power: "red is vacuum; red: send 3; until red victim; red: choose yellow
        expect yellow has 3 in warp",
    does_not_answer_another_vacuum: "red is vacuum; blue is insect; blue: use insect
        red: choose blue; expect red has 1 in warp; expect blue has 1 in warp",
    wild_flare: "red holds a8 flare:vacuum; red: send 3; red: use wild vacuum; red: choose yellow
        expect yellow has 1 in warp",
    super_flare: "red is vacuum; red holds a8 flare:vacuum; red: use super vacuum
        red: choose yellow; red: token yellow:3; expect yellow has 3 on yellow:3",
    zapped: "purple holds cosmic-zap; red is vacuum; purple: use cosmic-zap; expect moves loss 1",
}
