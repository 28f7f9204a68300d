//! The Wrack plays no card, and tortures its opponent into a deal.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(put_on_the_rack).at(&[Planning]).when(is_main_player);
const WILD: Ability = may(deepen_the_penalty).at(&[DealFailed]).when(is_main_player);
const SUPER: Ability = STRENGTHEN_THE_POWER;

const WILD_TOKENS: u8 = 2;

fn put_on_the_rack(game: &mut Handle, usage: Use) {
    let Some(victim) = game.opponent(usage.seat).filter(|_| !game.power_has_lapsed(usage)) else {
        return;
    };
    game.continue_at(Moment::Refused, usage);
    if usage.at(Planning) {
        game.bargain_or_forfeit(usage.seat);
    } else if game.last_to_bargain() == Some(victim) {
        game.each_loses(SeatSet::of(victim), 1 + u8::from(usage.boosted));
    }
}

fn deepen_the_penalty(game: &mut Handle, usage: Use) {
    let penalty = &mut game.opposing_side_mut(usage.seat).penalty;
    *penalty = penalty.saturating_add(WILD_TOKENS);
}

#[cfg(test)]
cases! {
    given "roster second";
    a_deal_without_cards: "warp every; red is wrack; red: use wrack; red: ask base blue:1
        red: propose; blue: accept; expect outcome deal; expect red has 1 on blue:1
        expect red cards 1; expect blue cards 1",
    each_refusal_costs_a_token: "red is wrack; red: use wrack; red: ask base blue:1; red: propose
        red: ask base blue:1; red: propose; red: ask base blue:1; red: propose
        expect blue has 3 in warp; expect outcome defense; expect red has 1 in warp",
    a_counter_offer_is_a_refusal: "red is wrack; red: use wrack; red: ask base blue:1
        red: propose; blue: ask base red:1; blue: propose; red: accept; expect blue has 1 in warp",
    its_own_refusals_are_free: "red is wrack; red: use wrack; until red deal; red: done
        blue: ask base red:1; blue: propose; expect blue has 0 in warp; expect red has 1 in warp",
    as_the_defense_it_loses_the_planet: "blue is wrack; red: invite yellow; yellow: join offense
        blue: use wrack; expect outcome offense; expect yellow has 1 on blue:0
        expect blue has 4 in warp",
    allies_go_home_from_a_deal: "red is wrack; red: invite yellow; yellow: join offense
        red: use wrack; red: ask base blue:1; red: propose; blue: accept
        expect yellow has 0 in warp; expect yellow has 0 on blue:0",
    wild_flare: "red holds c flare:wrack; blue holds c; red: use wild wrack
        expect blue has 5 in warp",
    super_flare: "red is wrack; red holds a8 flare:wrack; red: use wrack; red: use super wrack
        red: ask base blue:1; red: propose; expect blue has 2 in warp",
    zapped: "purple holds cosmic-zap; red is wrack; red: use wrack; purple: use cosmic-zap
        expect totals 9 12",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose wrack; red: use wrack
        red: ask base blue:1; red: propose; expect blue has 1 in warp",
    in_a_boomerangs_challenge: "red is wrack; blue is boomerang; blue: use boomerang
        red: use wrack; expect blue has 1 on red:0; expect events challenge_ended 2",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; blue is wrack
        red: aim moon:blue:0; blue: use wrack; expect red has 1 on moon:blue:0",
    not_for_its_partner: "option teams; yellow is wrack; yellow: join offense
        expect yellow cannot use wrack",
    as_the_ethic_too_it_gets_no_consolation: "option double; red is wrack; red is ethic
        blue holds a8 a6; red: use wrack; expect red cards 1",
    turned_up_before_the_cards: "option hidden; red hides wrack; until red planning
        red: turn up wrack; red: use wrack; expect events cards_revealed 0",
    the_zombie_feels_nothing: "red is wrack; blue is zombie; red: use wrack; red: ask base blue:1
        red: propose; expect blue has 0 in warp",
    the_void_erases_it_if_no_deal_comes: "red is wrack; blue is void; red: use wrack
        expect red has 1 in void",
    the_prophet_is_judged_by_the_forfeit: "red is wrack; yellow is prophet; yellow: use prophet
        yellow: choose defense; red: use wrack; yellow: aim purple:2
        expect yellow has 1 on purple:2",
}
