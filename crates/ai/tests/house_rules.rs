//! The AIs under house rules.

mod support;

use support::{on_four, position, view};
use warpfall_ai::decide;
use warpfall_rules::{Dice, Game, HouseRule, Level, Setup};

fn answers(text: &str) -> [String; 2] {
    let game = position(text);
    [Level::Normal, Level::Hard]
        .map(|level| decide(view(&game), level, &mut Dice::new(1)).to_string())
}

#[test]
fn three_bases_are_a_threat_in_a_short_game() {
    let threat =
        "option short; red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2";
    assert_eq!(
        answers(&format!(
            "{threat}; red: send 4; red: invite yellow; blue: invite yellow; until yellow join"
        )),
        ["choose defense"; 2]
    );
}

#[test]
fn a_partner_helps_with_the_winning_base() {
    assert_eq!(
        answers(&format!("option teams; {} red holds a10; until yellow join", on_four("red"))),
        ["choose offense"; 2]
    );
}

#[test]
fn a_face_down_virus_is_turned_up_to_win_and_not_before() {
    let at = |moment: &str| {
        answers(&format!("option hidden; red hides virus; red: send 3; until red {moment}"))
    };
    assert_eq!([at("planning"), at("revealed")], [["done"; 2], ["turn-up virus"; 2]]);
}

#[test]
fn a_rivals_face_down_alien_changes_no_choice() {
    let against = |alien: &str| {
        answers(&format!(
            "option hidden; blue hides {alien}; red holds a4 a9 a12 a20 c; until red play"
        ))
    };
    assert_eq!(against("virus"), against("pacifist"));
}

#[test]
fn every_level_finishes_a_game_with_all_of_them() {
    let house_rules = HouseRule::ALL.into_iter().collect();
    let setup = Setup { novas: 1, seed: 3, house_rules, ..Setup::default() };
    for level in Level::ALL {
        let (mut game, mut dice) = (Game::new(setup).unwrap(), Dice::new(1));
        while game.pending().is_some() {
            game.apply_quietly(decide(view(&game), level, &mut dice)).unwrap();
        }
        assert!(game.winners().len() >= 2, "{level}");
    }
}
