//! The Bully chooses which tokens the loser loses.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Void, Alien::Fungus, Alien::Vampire]);

const POWER: Ability = may(choose_the_lost_tokens).at(&[Won]).when(has_beaten_an_attack);

const WILD: Ability = may(take_a_card_from_the_loser)
    .at(&[Spoils])
    .when(|game, usage| game.won_as_main(usage.seat) && opponent_holds_a_card(game, usage));

const SUPER: Ability = STRENGTHEN_THE_POWER.when(answers_own_power_with_allies_losing);

fn has_beaten_an_attack(game: Position, usage: Use) -> bool {
    game.won_as_main(usage.seat) && game.both_attack() && opponent_is_losing_tokens(game, usage)
}

/// Tokens let off on the cone go home when it is cleared.
fn choose_the_lost_tokens(game: &mut Handle, usage: Use) {
    let victims = if usage.boosted { game.losers() } else { game.losing_main_players() };
    for victim in victims {
        let let_off = game.doomed(victim);
        game.loss_mut().doomed -= let_off;
        game.cause_losses([TokensToLose::of(victim, let_off.count()).chosen_by(usage.seat)]);
    }
}

fn take_a_card_from_the_loser(game: &mut Handle, usage: Use) {
    if let Some(loser) = game.opponent(usage.seat) {
        game.steal(usage.seat, loser, 1, Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    power: "red is bully; red holds a40; blue has 1 on yellow:0; red: use bully; red: token yellow:0
        red: token blue:1; red: token blue:1; red: token blue:1; expect blue has 4 on blue:0
        expect blue has 0 on yellow:0; expect blue has 4 in warp",
    wild_flare: "red holds a40 flare:bully; blue holds a8 c; red: use wild bully
        expect red holds compromise",
    super_flare: "red is bully; red holds a40 flare:bully; blue: invite yellow; yellow: join defense
        red: use bully; red: use super bully; red: token yellow:3; expect yellow has 1 in warp",
    zapped: "purple holds cosmic-zap; red is bully; red holds a40; red: use bully
        purple: use cosmic-zap; expect blue has 0 on blue:0",
}
