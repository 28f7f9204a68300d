//! The Mirror swaps the digits of both Attacks.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(swap_the_digits).at(&[FaceDown]).when(can_swap_the_digits);

const WILD: Ability = may(reflect_the_other_card)
    .at(&[Revealed])
    .when(|game, usage| is_main_player(game, usage) && reflection(game, usage).is_some());

const SUPER: Ability = may(swap_the_digits)
    .at(&[Revealed])
    .when(|game, usage| can_swap_the_digits(game, usage) && game.both_attack());

fn can_swap_the_digits(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && !game.challenge().modifiers.digits_swapped
}

fn swap_the_digits(game: &mut Handle, _: Use) {
    game.challenge_mut().modifiers.digits_swapped = true;
}

fn reflection(game: Position, usage: Use) -> Option<Card> {
    let own = game.own_side(usage.seat).counts_as?;
    game.opposing_side(usage.seat).counts_as.filter(|&other| other != own)
}

fn reflect_the_other_card(game: &mut Handle, usage: Use) {
    if let Some(card) = reflection(game.position(), usage) {
        game.count_as(game.side(usage.seat), card);
    }
}

#[cfg(test)]
cases! {
    given "roster second; blue holds a15";
    power: "warp every; red is mirror; red: use mirror; expect totals 81 55",
    a_forty_is_a_four: "red is mirror; red holds a40; red: use mirror; expect totals 5 55",
    wild_flare: "red holds a1 flare:mirror; blue holds a30; red: use wild mirror
        expect totals 31 34",
    super_flare: "red is mirror; red holds a8 flare:mirror; red: use super mirror
        expect totals 81 55",
    they_are_not_swapped_back: "red is mirror; red holds a12; blue is insect; blue: use insect
        red: use mirror; expect totals 22 55; expect events used 2",
    zapped: "purple holds cosmic-zap; red is mirror; red: use mirror; purple: use cosmic-zap
        expect totals 9 19",
    a_pick_after_the_reveal_is_too_late: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose mirror
        expect red cannot use mirror",
    it_lasts_only_for_a_boomerangs_challenge: "red is mirror; red holds a8 a8; blue is boomerang
        blue holds a15; blue: use boomerang; blue: token blue:4; red: use mirror
        expect totals 9 19",
    at_a_moon: "option moons; moon blue:0 is cache; blue has 2 on moon:blue:0; red is mirror
        red: aim moon:blue:0; red: use mirror; expect totals 81 53",
    not_for_its_partner: "option teams; yellow is mirror; yellow: join offense
        expect yellow cannot use mirror",
    a_deuces_second_attack_stays_as_it_is: "option double; red is mirror; red is deuce
        red holds a8 a6; red: use mirror; expect totals 87 55",
    turned_up_with_the_cards_down: "option hidden; red hides mirror; until red face-down
        red: turn up mirror; red: use mirror; expect totals 81 55",
    the_calculator_works_on_the_swapped_cards: "red is mirror; blue is calculator
        red: use mirror; blue: use calculator; expect totals 30 55",
    the_virus_multiplies_the_swapped_card: "red is mirror; blue is virus; red: use mirror
        expect totals 81 204",
    a_replay_undoes_it: "red is mirror; blue is chronos; red: use mirror; blue: use chronos
        expect totals 9 19",
}
