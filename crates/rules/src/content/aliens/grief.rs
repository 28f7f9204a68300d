//! The Grief draws a card for each token that it loses.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).idle_beside(&[Alien::Zombie]);

/// It is announced while the tokens can still be saved, and pays for those that are not.
const POWER: Ability = must(mourn).at(&[Losing]).when(|game, usage| {
    game.doomed(usage.seat).any() && !game.loss().mourners.contains(usage.seat)
});

const WILD: Ability =
    may(mourn_for_another).at(&[Lost]).when(|game, usage| !usage.is_subject() && game.can_draw());

const SUPER: Ability = may(take_a_card_for_each_token)
    .at(&[Lost])
    .when(|game, usage| usage.is_subject() && another_player_holds_a_card(game, usage));

const MOST_WILD_CARDS: u8 = 3;

fn mourn(game: &mut Handle, usage: Use) {
    game.loss_mut().mourners |= SeatSet::of(usage.seat);
}

fn mourn_for_another(game: &mut Handle, usage: Use) {
    game.draw(usage.seat, usage.cue.amount.min(MOST_WILD_CARDS));
}

fn take_a_card_for_each_token(game: &mut Handle, usage: Use) {
    if let Some(victim) = game.pick_seat(usage, Question::Victim, game.card_holders(usage.seat)) {
        game.steal(usage.seat, victim, usage.cue.amount, Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; red is grief; red: send 3; expect red cards 3",
    a_failed_deal_counts: "red is grief; red holds c; blue holds c; expect red cards 3",
    a_token_lost_from_redas_fan_counts: "warp reda-fan; red is grief; red has 2 in fan:red
        until red spare; red: token cone; expect red cards 1",
    a_dump_is_no_loss: "warp eon-praw; yellow is grief; yellow has 11 in warp
        expect moves dump 12; expect yellow cards 1",
    wild_flare: "red holds a40; yellow holds flare:grief; yellow: use wild grief
        expect yellow cards 3",
    super_flare: "red is grief; red holds a8 flare:grief; yellow holds a40
        red: use super grief; red: choose yellow; expect red holds a40; expect red cards 2",
    zapped: "purple holds cosmic-zap; red is grief; purple: use cosmic-zap; expect red cards 0",
    picked_as_the_tokens_fall: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red losing; red: use nova power; red: choose grief; expect red cards 1",
    in_a_boomerangs_challenge: "red is grief; blue is boomerang; blue holds a40 a8
        blue: use boomerang; until red aim; expect red cards 4 now",
    a_moons_toll_counts: "option moons; moon blue:0 is undertow; red is grief
        red: aim moon:blue:0; expect red cards 3",
    its_partners_loss_does_not: "option teams; yellow is grief; expect yellow cards 1",
    beside_the_ethic_it_gets_both: "option double; red is grief; red is ethic; blue holds a8 a6
        expect red cards 2",
    turned_up_as_the_tokens_fall: "option hidden; red hides grief; until red losing
        red: turn up grief; expect red cards 1",
    healed_tokens_are_not_mourned: "red is grief; yellow is healer; yellow: use healer
        expect red cards 0",
    nor_are_the_voids_victims: "red is grief; blue is void; expect red cards 0",
    the_vacuums_victims_are: "red is vacuum; yellow is grief; red: send 2; until red victim
        red: choose yellow; expect yellow cards 3",
}
