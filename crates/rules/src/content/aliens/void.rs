//! The Void takes the tokens that it beats out of the game.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(erase_the_losers)
    .at(&[Won])
    .when(|game, usage| is_main_player(game, usage) && is_beating_tokens(game, usage));

const WILD: Ability = may(erase_a_lost_token)
    .at_any_time()
    .when(|game, usage| game.tokens_can_move() && possible_victims(game, usage).any());

const SUPER: Ability = may(erase_the_losers)
    .at(&[Won])
    .when(|game, usage| is_ally(game, usage) && is_beating_tokens(game, usage));

fn erase_the_losers(game: &mut Handle, _: Use) {
    game.capture_doomed(game.losers(), |game, id| game.release(id, Zone::Void));
    game.announce(Cause::Void);
}

fn possible_victims(game: Position, usage: Use) -> SeatSet {
    game.others(usage.seat).filter(|seat| {
        let lost = game.tokens_at(seat, game.warp_of_the_cards()).iter().next();
        lost.is_some_and(|id| game.owner_keeps_five(id))
    })
}

fn erase_a_lost_token(game: &mut Handle, usage: Use) {
    let Some(victim) =
        game.pick_seat(usage, Question::Victim, possible_victims(game.position(), usage))
    else {
        return;
    };

    if let Some(id) = game.select(victim, game.warp_of_the_cards(), None, TokenSet::ALL) {
        game.release(id, Zone::Void);
        game.announce(Cause::Void);
    }
}

#[cfg(test)]
cases! {
    power: "red is void; red holds a40; expect blue has 4 in void; expect blue has 0 in warp",
    leaves_everyone_five_tokens: "red is void; red holds a40; blue has 13 in void
        expect blue has 15 in void; expect blue has 2 in warp",
    wild_flare: "yellow holds flare:void; purple has 2 in warp; yellow: use wild void
        expect purple has 1 in void",
    super_flare: "yellow is void; yellow holds flare:void; blue: invite yellow; yellow: join defense
        yellow: use super void; expect red has 1 in void",
    zapped: "purple holds cosmic-zap; red is void; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
    its_flare_waits_while_a_loss_is_under_way: "yellow holds flare:void finder
        purple has 2 in warp; until yellow losing; expect yellow cannot use wild void now",
}
