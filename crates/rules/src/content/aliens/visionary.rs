//! The Visionary names the card that its opponent will play.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(name_the_opponents_card).at(&[Planning]).when(opponent_holds_a_card).once_hands_are_drawn();

const WILD: Ability = may(see_the_best_attack).at(&[Planning]).when(opponent_holds_a_card);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn name_the_opponents_card(game: &mut Handle, usage: Use) {
    let Some(opponent) = game.opponent(usage.seat) else { return };
    if usage.boosted && usage.answer_count() == 0 {
        game.show_hand(opponent, SeatSet::of(usage.seat));
    }
    let cards = game.cards_in_play() & CardSet::CHALLENGE;
    if let Some(id) = game.pick_card(usage, usage.seat, Question::NameCard, cards) {
        game.opposing_side_mut(usage.seat).demanded = Some(game.face(id));
    }
}

fn see_the_best_attack(game: &mut Handle, usage: Use) {
    if let Some(opponent) = game.opponent(usage.seat) {
        let best = (game.hand(opponent) & CardSet::ATTACKS).iter().last();
        game.show_cards(opponent, best.into_iter().collect());
    }
}

#[cfg(test)]
cases! {
    given "roster second; blue holds a40 a1 c";
    power: "warp every; red is visionary; red: use visionary; red: choose a1; expect totals 9 5",
    a_card_that_is_not_held_binds_nobody: "red is visionary; red: use visionary; red: choose a6
        expect totals 9 44",
    a_forced_card_breaks_no_promise: "red is visionary; blue: say strong; red: use visionary
        red: choose a1; expect blue broke 0",
    wild_flare: "red holds a8 flare:visionary; red: use wild visionary
        expect events hand_shown 1",
    super_flare: "red is visionary; red holds a8 flare:visionary; red: use visionary
        red: use super visionary; expect red knows blue now",
    zapped: "purple holds cosmic-zap; red is visionary; red: use visionary; purple: use cosmic-zap
        expect totals 9 44",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red planning; red: use nova power; red: choose visionary
        red: use visionary; red: choose a1; expect totals 9 5",
    it_binds_only_in_a_boomerangs_challenge: "red is visionary; red holds a8 a8 a8
        blue is boomerang; blue holds c; blue: use boomerang; blue: token blue:4
        red: use visionary; red: choose c
        expect totals 9 44",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is visionary
        red: aim moon:blue:0; red: use visionary; red: choose a1; expect totals 9 3",
    not_for_its_partner: "option teams; yellow is visionary; yellow: join offense
        expect yellow cannot use visionary",
    a_blinded_opponent_plays_it_too: "option double; red is visionary; red is laser
        red: use laser; red: use visionary; red: choose a1; expect totals 9 5",
    turned_up_before_the_cards: "option hidden; red hides visionary; until red planning
        red: turn up visionary; red: use visionary; red: choose a1; expect totals 9 5",
    the_losers_demand_for_attacks_comes_first: "red is visionary; blue is loser
        red: use visionary; red: choose c; blue: use loser; expect totals 9 44",
    a_hoard_is_no_way_out: "red is visionary; blue is miser; blue hoards a30; red: use visionary
        red: choose a1; expect blue cannot hoard a30",
    it_binds_the_hand_that_a_trader_gets: "red is visionary; blue is trader; red holds a6 a30
        red: use visionary; red: choose a6; blue: use trader; expect totals 41 10",
}
