//! How the opponents play the later aliens and cards, and against them.

use crate::{RED_HAS_FOUR, YELLOW_HAS_FOUR, answers, position, view};
use warpfall_ai::decide;
use warpfall_rules::{Dice, Level};

#[test]
fn lays_a_kicker_when_the_game_hangs_on_it() {
    answers(
        &format!("{RED_HAS_FOUR}; red holds a12 kicker-3; red: send 1; until red play"),
        &["play kicker-3"],
    );
}

#[test]
fn no_level_multiplies_its_only_attack_by_nothing() {
    let game =
        position(&format!("{RED_HAS_FOUR}; red holds a20 kicker-0 kicker-minus-1; until red play"));
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(decide(view(&game), level, &mut Dice::new(1)).to_string(), "play attack-20");
    }
}

#[test]
fn the_diplomat_stops_a_winning_challenge() {
    answers(
        &format!("{RED_HAS_FOUR}; red holds a40; yellow is diplomat; until yellow revealed"),
        &["use diplomat"],
    );
}

#[test]
fn signs_no_treaty_that_hands_a_rival_the_game() {
    let text = "yellow is diplomat; yellow: use diplomat; yellow: aim blue:1
        until red ratify";
    answers(&format!("{YELLOW_HAS_FOUR}; {text}"), &["done"]);
}

#[test]
fn tips_the_butler_to_keep_a_lone_base() {
    answers("option lucre; yellow is butler; red has 1 on purple:0; until red pay", &["yes"]);
}

#[test]
fn the_butler_sends_the_last_token_of_a_foreign_base() {
    answers("option lucre; yellow is butler; red has 1 on purple:0; red has 1 on purple:1; red has 2 on purple:2
        yellow: choose the-launch; until yellow muster", &["aim planet:purple:0", "aim planet:purple:1"]);
}

#[test]
fn the_negator_overrules_the_card_that_would_win_the_game() {
    answers(
        &format!("{RED_HAS_FOUR}; red draws 5; blue is negator; until blue played"),
        &["use negator"],
    );
}

#[test]
fn the_saboteur_does_not_aim_at_its_own_bombs() {
    let bombs = "red: aim blue:0; red: aim blue:1; red: aim blue:2; red: aim blue:4";
    answers(
        &format!("red is saboteur; red holds a40; {bombs}; until red aim"),
        &["aim planet:blue:3"],
    );
}

#[test]
fn does_not_give_the_industrialist_its_last_base() {
    answers(&format!("{RED_HAS_FOUR}; red is industrialist; until blue concede"), &["done"]);
}

#[test]
fn the_mesmer_undoes_a_lost_game_with_any_edict() {
    answers(
        &format!(
            "{RED_HAS_FOUR}; red holds a40; blue is mesmer; blue holds a8 keeper; until blue revealed"
        ),
        &["use emotion-control"],
    );
}

#[test]
fn the_delegator_takes_charge_with_the_best_card() {
    let text = "red is delegator; red holds a40; offense yellow; destiny blue; yellow holds a4 a5
        yellow: invite red; red: join offense; until red allied";
    answers(&format!("{RED_HAS_FOUR}; {text}"), &["use delegator"]);
}

const PROPHECY: &str = "roster second; yellow is prophet; yellow: use prophet";

#[test]
fn loses_a_challenge_sooner_than_fulfil_the_prophecy_that_ends_the_game() {
    let text = format!(
        "{YELLOW_HAS_FOUR}; red holds a40 a1; red: send 1; {PROPHECY}; yellow: choose offense
        until red play"
    );
    answers(&text, &["play attack-1"]);
}

#[test]
fn makes_no_deal_that_gives_the_prophet_the_game() {
    let text = format!(
        "{YELLOW_HAS_FOUR}; red holds c; blue holds c; {PROPHECY}; yellow: choose offense
        until red deal"
    );
    answers(&text, &["done"]);
}

#[test]
fn does_not_play_against_a_prophecy_that_has_lapsed() {
    let text = format!(
        "{YELLOW_HAS_FOUR}; red has 1 on yellow:4; red holds a40 a1 flare:plant; red: send 1
        {PROPHECY}; yellow: choose offense; red: use wild plant; until red play"
    );
    answers(&text, &["play attack-40"]);
}
