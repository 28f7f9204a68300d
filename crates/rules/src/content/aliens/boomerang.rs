//! The Boomerang challenges its attacker first.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(challenge_first).at(&[Named]).when(is_defense_and_can_challenge);

const WILD: Ability = may(take_one_reward).at(&[Spoils]).when(has_won_as_defense);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn is_defense_and_can_challenge(game: Position, usage: Use) -> bool {
    is_defense(game, usage)
        && !game.is_inside_another_challenge()
        && !game.challenge().is_launched()
        && game.has_challenge_card(usage.seat)
        && game.bases_and_moons(usage.seat).any()
}

fn challenge_first(game: &mut Handle, usage: Use) {
    let offense = game.challenge().offense;
    let target = if usage.boosted {
        game.pick_seat(usage, Question::Opponent, game.rivals(usage.seat))
    } else {
        Some(offense)
    };
    let Some(target) = target else { return };
    game.challenge_first(usage.seat, target);
    // There is one cone, so a token retrieved onto it makes room.
    game.send_home(offense, Zone::Cone, Cause::Return);
}

fn take_one_reward(game: &mut Handle, usage: Use) {
    game.add_rewards(usage.seat, 1);
}

#[cfg(test)]
cases! {
    power: "blue is boomerang; blue holds a40 a8; red holds a8 a8; blue: use boomerang
        expect blue has 1 on red:0; expect events challenge_ended 2",
    wild_flare: "blue holds a8 flare:boomerang; blue: use wild boomerang; expect blue cards 1",
    super_flare: "blue is boomerang; blue holds a40 a8 flare:boomerang; blue: use boomerang
        blue: use super boomerang; blue: choose yellow; expect blue has 1 on yellow:0",
    zapped: "purple holds cosmic-zap; blue is boomerang; blue: use boomerang; purple: use cosmic-zap
        expect events challenge_ended 1",
    answers_at_a_moon_that_it_occupies: "option moons; moon blue:0 is arsenal; yellow is boomerang
        yellow has 2 on moon:blue:0; red holds a8 a8; yellow holds a40 a8; red: aim moon:blue:0
        yellow: use boomerang; expect yellow has 1 on red:0; expect events challenge_ended 2",
    a_power_that_is_off_stays_off_in_its_challenge: "red is virus; blue is boomerang
        yellow has 1 on red:4; yellow holds flare:plant; red holds a8 a8; blue holds a8 a8
        yellow: use wild plant; blue: use boomerang; until blue play; expect red powers 0 now",
    its_challenge_has_a_defense_from_the_start: "novas 1; warp eon-praw; blue is boomerang
        red holds a8 a8; blue holds a8 a8; red has 2 in warp; red nova in warp; blue has 2 in warp
        blue nova in warp; blue: use nova reveal; red: use nova reveal; blue: use boomerang
        until blue start; blue: done; expect red can use nova power now",
    not_once_the_cone_is_launched: "roster second; yellow is boomerang; yellow has 2 on blue:0
        blue holds flare:delegator a8; red holds a40 a30; red: aim blue:0; red: send 4
        blue: use wild delegator; expect yellow cannot use boomerang; expect red has 4 on blue:0",
}
