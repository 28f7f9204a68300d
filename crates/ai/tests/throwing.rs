//! An answer that wins now, or that is plainly better than another, is the one that is given.

mod support;

use support::{on_four, position, view};
use warpfall_ai::{Reason, decide, explain};
use warpfall_rules::{Dice, Level, Seat, Temperament};

/// Every answer that `normal` and `hard` give, over several seeds.
fn answers(text: &str) -> Vec<String> {
    let game = position(text);
    let answer = |(level, seed)| decide(view(&game), level, &mut Dice::new(seed)).to_string();
    let tries = (0..8).map(|seed| (Level::Hard, seed)).chain([(Level::Normal, 0)]);
    let mut answers: Vec<_> = tries.map(answer).collect();
    answers.sort();
    answers.dedup();
    answers
}

#[test]
fn on_four_bases_it_attacks_the_undefended_planet_and_not_its_own_base() {
    let position = "red has 1 on blue:0; red has 1 on purple:0; red has 1 on purple:1
        red has 1 on purple:2; blue has 0 on blue:3; red holds a19 a15; blue holds a1 a8; until red aim";
    assert_eq!(answers(position), ["aim planet:blue:3"]);
}

#[test]
fn with_a_hopeless_hand_it_still_aims_for_a_new_base() {
    let position =
        "red has 1 on blue:0; red has 1 on purple:0; red has 1 on purple:1; red holds a1 a4
        until red aim";
    assert!(!answers(position).contains(&"aim planet:blue:0".into()));
}

#[test]
fn it_can_say_why_a_planet_of_its_own_may_be_the_better_target() {
    let game = position(
        "yellow is parasite; yellow has 1 on blue:0; yellow has 1 on purple:0; yellow has 1 on purple:1
        yellow has 1 on purple:2; red has 1 on blue:0; until red aim",
    );
    let why = explain(view(&game), "aim blue:0".parse().unwrap(), Temperament::Wary);
    assert_eq!(why, Reason::ShutsOut(Seat::Yellow));
}

#[test]
fn it_keeps_the_token_that_is_about_to_land_its_last_base() {
    let position = format!(
        "{} blue is vacuum; red holds a40; red: send 1; blue: choose red; until red lose",
        on_four("red")
    );
    assert!(!answers(&position).contains(&"token cone".into()));
}

#[test]
fn it_takes_a_deal_that_wins_whatever_it_costs_in_cards() {
    let position = format!(
        "{} red holds c a40 a30 a20; blue holds c; red: play c; red: done; blue: give base blue:1
        blue: ask random; blue: ask random; blue: ask random; blue: propose",
        on_four("red")
    );
    assert_eq!(answers(&position), ["accept"]);
}

#[test]
fn no_grudge_keeps_it_from_the_last_defense() {
    let position = format!(
        "{} red is virus; red: send 4; blue: say strong; yellow: refuse strong; blue: invite yellow
        until yellow join",
        on_four("red")
    );
    assert_eq!(answers(&position), ["choose defense"]);
}

#[test]
fn a_nova_picks_nothing_where_no_power_would_change_anything() {
    let position =
        "novas 1; yellow has 2 in warp; yellow nova in warp; red holds a40; blue holds a4
        yellow: use nova reveal; until yellow revealed";
    assert_eq!(answers(position), ["done"]);
}

#[test]
fn it_stands_against_a_winner_even_where_the_defense_looks_safe_without_it() {
    let position = format!(
        "{} blue has 12 on blue:0; red: aim blue:0; blue: invite yellow; blue: invite purple
        until yellow join",
        on_four("red")
    );
    assert_eq!(answers(&position), ["choose defense"]);
}

#[test]
fn it_does_not_help_a_winner_even_where_the_game_is_as_good_as_lost() {
    let position = format!(
        "{} destiny blue reverse; red is virus; red holds a20; blue has 0 on blue:0; red: aim blue:0
        red: send 4; red: say strong; yellow: agree strong; red: invite yellow; until yellow join",
        on_four("red")
    );
    assert_eq!(answers(&position), ["done"]);
}

#[test]
fn it_refuses_no_treaty_that_it_would_then_draft_itself() {
    let position = "yellow is diplomat; red is zombie; red holds a40; blue holds a4
        blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2; yellow: use diplomat
        yellow: aim blue:1; yellow: aim blue:1; yellow: aim red:1; until red ratify";
    assert_eq!(answers(position), ["yes"]);
}
