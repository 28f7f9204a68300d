//! The Skeptic calls on the other side to give in, and doubles the stakes if it does not.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(call_for_a_surrender).at(&[Planning]).when(has_tokens_in_the_challenge);

const WILD: Ability = may(doubt_the_opponent).at(&[Planning]).when(opponent_holds_a_card);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn call_for_a_surrender(game: &mut Handle, usage: Use) {
    let other_side = game.side(usage.seat).other();
    let Some(doubted) = game.main(other_side) else { return };
    if usage.at(Won) {
        return double_the_loss(game, usage, doubted);
    }
    match game.pick_yes(usage, doubted, Question::GiveIn) {
        Some(true) => game.give_in(other_side, usage),
        Some(false) => game.continue_at(Won, usage),
        None => {}
    }
}

fn double_the_loss(game: &mut Handle, usage: Use, doubted: Seat) {
    let at_risk = SeatSet::of(doubted) | SeatSet::of_if(usage.seat, !usage.boosted);
    let again = |seat| TokensToLose::of(seat, game.doomed(seat).count());
    let losses: Vec<_> = at_risk.iter().map(again).collect();
    if !game.power_has_lapsed(usage) {
        game.cause_losses(losses);
    }
}

fn doubt_the_opponent(game: &mut Handle, usage: Use) {
    if let Some(opponent) = game.opponent(usage.seat) {
        let compromises = game.hand(opponent) & CardSet::COMPROMISES;
        game.show_cards(opponent, compromises);
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; red is skeptic; red holds a40; red: use skeptic; expect moves loss 8",
    its_own_loss_is_doubled_too: "red is skeptic; red: send 2; red: use skeptic
        expect red has 4 in warp",
    a_defense_that_gives_in_keeps_its_base: "red is skeptic; blue: invite yellow
        yellow: join defense; red: use skeptic; blue: yes; expect red has 1 on blue:0
        expect blue has 4 on blue:0; expect moves loss 0; expect red cards 1; red: yes",
    an_offense_that_gives_in_ends_its_turn: "blue is skeptic; blue: use skeptic; red: yes
        expect events called_off 1; expect moves loss 0; next; expect red cannot yes",
    as_an_ally_it_risks_only_its_own: "yellow is skeptic; red: invite yellow; yellow: join offense
        yellow: use skeptic; expect yellow has 2 in warp; expect red has 1 in warp",
    wild_flare: "red holds a8 flare:skeptic; blue holds c c; red: use wild skeptic; until red play
        expect red knows blue now",
    super_flare: "red is skeptic; red holds a8 flare:skeptic; red: use skeptic
        red: use super skeptic; expect red has 1 in warp",
    zapped: "purple holds cosmic-zap; red is skeptic; red: use skeptic; purple: use cosmic-zap
        expect red has 1 in warp; expect blue cannot yes",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose skeptic; red: use skeptic
        blue: yes; expect red has 1 on blue:0",
    a_boomerang_that_gives_in_is_still_attacked: "red is skeptic; blue is boomerang
        blue: use boomerang; red: use skeptic; blue: yes; expect totals 9 12",
    a_moon_is_given_up_whole: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        red is skeptic; red: aim moon:blue:0; red: use skeptic; blue: yes
        expect blue has 0 on moon:blue:0; expect moves loss 0",
    its_partner_lands_with_it: "option teams; red is skeptic; yellow: join offense
        red: use skeptic; blue: yes; expect yellow has 1 on blue:0",
    as_the_zombie_too_it_risks_nothing: "option double; red is skeptic; red is zombie
        red: use skeptic; expect moves loss 0",
    turned_up_before_the_cards: "option hidden; red hides skeptic; until red planning
        red: turn up skeptic; red: use skeptic; expect red has 2 in warp",
    a_failed_deal_costs_the_usual: "red is skeptic; red holds c; blue holds c; red: use skeptic
        expect red has 3 in warp",
    consolation_is_not_doubled: "red is skeptic; red holds c; blue holds a8 a6 a6; red: use skeptic
        expect red cards 1",
    a_surrender_is_a_win_for_the_prophet: "red is skeptic; yellow is prophet; yellow: use prophet
        yellow: choose offense; red: use skeptic; blue: yes; yellow: aim purple:2
        expect yellow has 1 on purple:2",
}
