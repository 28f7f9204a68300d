//! What a player at a real table would know is on the screen.

use bevy_egui::egui::vec2;
use warpfall_rules::{Level, Seat};

use crate::harness::{Device, Harness};

#[test]
fn the_discards_the_unseen_cards_and_the_destiny_pile_can_be_counted() {
    let position = "red holds a8 a40; discards a30 a10 a10; until red aim";
    let mut game = Harness::at(position, "--speed 0");
    game.device = Device::Mouse;
    game.choose("Discards");
    assert!(game.has("Discarded attack-30") && game.has("Discarded attack-10") && game.shows("×2"));
    game.choose("Cards Unseen");
    assert_eq!(game.caption("Unseen attack-40"), "Attack 40 0 of 1");
    assert!(game.shows("17 Compromises and 20 other cards") && game.shows("holds a higher Attack"));
    game.choose("Cards Destiny");
    assert!(game.shows("shuffled"));

    let mut game = Harness::new("--quick --seed 1 --speed 0");
    while game.game().challenges() < 2 {
        game.step(Level::Normal);
    }
    game.wait();
    game.choose_all(&["Menu", "Count the cards", "Cards Destiny"]);
    let left = game.game().public_view().destiny_left(Some(Seat::Yellow));
    assert!(left > 0 && game.shows(&format!("Yellow: {left}")));
}

#[test]
fn the_flares_of_the_game_are_listed() {
    let mut game = Harness::at("red is virus; option flares; until red aim", "--speed 0");
    game.choose_all(&["Menu", "Count the cards", "Cards Flares"]);
    let flares = game.spots().iter().filter(|spot| spot.name.starts_with("Flare "));
    assert_eq!(flares.count(), 12);
    assert!(game.has("Flare flare:virus"));
}

#[test]
fn a_hand_that_was_seen_is_still_known_when_an_unseen_card_leaves_it() {
    let position = "red is mind; red holds a20 a4; blue holds a4 a5 a6 a7 a9 a10
        red: use mind; until red play";
    let mut game = Harness::at(position, "--speed 0");
    game.choose_all(&["Menu", "Count the cards", "Cards Hands"]);
    assert!(game.has("blue attack-10") && !game.has("yellow attack-8"));

    let position = "red is mind; blue holds a4 a5 a6 a7 a9 a10 a12; yellow holds c
        yellow has 1 on yellow:0; offense blue; destiny yellow; destiny red; red: use mind
        red: choose blue; blue: play a12; blue: yes; until red play";
    let mut game = Harness::at(position, "--speed 0");
    game.choose_all(&["Menu", "Count the cards", "Cards Hands"]);
    assert!(game.shows("It still holds at least 5 of these 6"));
}

#[test]
fn a_name_in_the_log_shows_its_text_when_it_is_pointed_at() {
    let mut game = Harness::at("red is virus; red holds a20 a8; until red play", "--speed 0");
    game.answer("play a20".parse().unwrap());
    game.wait();
    game.choose("Log");
    let titles =
        |game: &Harness| game.painted().iter().filter(|&&(text, _)| text == "Virus").count();
    let (before, painted) = (titles(&game), game.painted());
    let (_, line) =
        painted.into_iter().find(|(text, _)| text.ends_with("uses the Virus.")).unwrap();
    game.move_mouse(line.right_center() - vec2(20.0, 0.0));
    game.frames(10);
    assert_eq!(titles(&game), before + 1);
}

#[test]
fn a_stack_shows_what_it_counts_for_and_whom_it_holds() {
    let position = "red is fungus; red holds a40 a8; red: send 4; red: play a40; red: yes
        until red aim";
    let mut game = Harness::at(position, "--speed 0");
    game.device = Device::Mouse;
    assert!(game.shows("4 as 8"));
    game.go_to("planet:blue:0");
    game.frames(10);
    assert!(game.shows("Red's tokens hold 4 tokens (Blue 4), and count 8."));
}

#[test]
fn a_moon_that_is_known_loses_its_question_mark() {
    let unknown_moons = |more: &str| {
        let game = Harness::at(&format!("option moons; {more}; until red aim"), "--speed 0");
        game.painted().iter().filter(|&&(text, _)| text == "?").count()
    };
    assert_eq!(unknown_moons("") - unknown_moons("red has 1 on moon:blue:0"), 1);
}
