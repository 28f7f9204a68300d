//! Whole games, menus included, through the input layer.

use bevy::prelude::*;

use warpfall_rules::{Level, Question, Seat};

use crate::harness::{Device, Harness};

fn play_from_the_menu(mut game: Harness, preset: &str) {
    for spot in ["New game", preset, "Start"] {
        game.choose(spot);
    }
    game.finish(Level::Normal, |game| game.assert_text_fits());
    assert!(game.game().winners().any() && game.shows("Foreign bases"));
    game.choose("Play again");
    assert!(game.game().winners().is_empty());
    game.choose_all(&["Menu", "Leave the game"]);
    assert!(!game.is_at_table());
}

#[test]
fn a_whole_game_by_keyboard() {
    play_from_the_menu(Harness::new("--speed 0 --seed 1"), "Everything");
}

#[test]
fn a_whole_game_by_mouse() {
    let mut game = Harness::new("--speed 0 --seed 3");
    game.device = Device::Mouse;
    play_from_the_menu(game, "Supernova");
}

#[test]
fn a_whole_game_by_gamepad() {
    let mut game = Harness::new("--speed 0 --seed 2");
    game.device = Device::Gamepad(game.plug_in());
    play_from_the_menu(game, "Mayfair night");
}

/// Careless play with every card offered meets the rare questions, and each needs a place on the
/// screen.
#[test]
fn every_question_can_be_answered_on_the_screen() {
    for (seed, flags) in [
        (1, "--nova-effect power"),
        (2, "--nova-effect invoke --warp reda-fan"),
        (3, "--novas 2 --warp riley-praw"),
    ] {
        let mut game =
            Harness::new(&format!("--quick --speed 0 --seed {seed} --flares --lucre {flags}"));
        game.finish(Level::Random, |game| {
            game.assert_text_fits();
            if !game.seen().is_over
                && game
                    .seen()
                    .prompt
                    .as_ref()
                    .is_some_and(|prompt| prompt.question == Question::Aim)
            {
                game.tap(KeyCode::KeyB, GamepadButton::Select);
            }
        });
        assert!(game.game().winners().any());
    }
}

#[test]
fn a_rebound_key_works_shows_on_its_button_and_is_remembered() {
    let mut game = Harness::new("");
    for spot in ["Settings", "Keys", "Hint"] {
        game.choose(spot);
    }
    game.tap(KeyCode::KeyJ, GamepadButton::North);
    std::fs::write(game.data().join("position"), "red holds a6 a20; until red play").unwrap();
    let mut game = game.restart("--scenario position");
    game.go_to("Hint");
    game.frames(6);
    assert!(game.shows("Hint (J)"));
    game.tap(KeyCode::KeyJ, GamepadButton::North);
    game.frames(400);
    assert!(game.shows("Hint: Play Attack") && game.shows("Your chance to win the game is"));
}

#[test]
fn each_of_several_gamepads_answers_for_its_own_seat() {
    let mut game = Harness::at("until red aim", "--humans 2 --speed 0");
    let (red, blue) = (game.plug_in(), game.plug_in());
    let question =
        |game: &Harness| game.seen().prompt.as_ref().map(|prompt| (prompt.seat, prompt.question));
    game.device = Device::Gamepad(blue);
    game.tap(KeyCode::Enter, GamepadButton::South);
    assert_eq!(question(&game), Some((Seat::Red, Question::Aim)));
    game.device = Device::Gamepad(red);
    game.choose("planet:blue:1");
    assert_ne!(question(&game), Some((Seat::Red, Question::Aim)));
    game.choose("planet:red:0");
    assert!(game.painted().iter().any(|text| text.0 == "X"));
}

#[test]
fn arrows_move_the_focus_to_the_neighbour() {
    let mut game = Harness::at("until red aim", "");
    assert_eq!(game.focused(), Some("planet:blue:0"));
    game.tap(KeyCode::ArrowRight, GamepadButton::DPadRight);
    assert_eq!(game.focused(), Some("planet:blue:2"));
    game.tap(KeyCode::ArrowLeft, GamepadButton::DPadLeft);
    game.tap(KeyCode::ArrowUp, GamepadButton::DPadUp);
    assert_eq!(game.focused(), Some("planet:blue:1"));
}

#[test]
fn a_dump_is_announced_before_it_is_chosen() {
    let game = Harness::at(
        "warp eon-praw; red has 1 in praw; red has 4 in warp; blue has 7 in warp; until red retrieve",
        "",
    );
    assert!(game.shows("sends 12 tokens into the Praw, 5 of them yours"));
}

#[test]
fn so_is_a_dump_that_a_penalty_brings() {
    let game = Harness::at(
        "warp eon-praw; blue holds a8 plague; yellow has 9 in warp; blue: use plague; blue: choose red",
        "",
    );
    assert!(game.shows("This loss sends 12 tokens into the Praw, 3 of them yours"));
}

#[test]
fn a_defensive_ally_sends_to_the_shield_and_picks_its_tokens_there() {
    let joined = "warp reda-fan; offense blue; destiny yellow; blue holds a40; red has 2 in fan:red
        yellow: invite red; red: join defense";
    assert!(Harness::at(joined, "").shows("send tokens to the shield"));
    let game = Harness::at(&format!("{joined}; until red spare"), "");
    let spot =
        game.spots().iter().find(|spot| spot.name == "cone" && spot.action.is_some()).unwrap();
    let shield = game.app.world().resource::<warpfall::probe::Layout>().shield().unwrap();
    assert_eq!(spot.rect.center().round(), shield.center.round());
}

#[test]
fn dont_ask_again_silences_a_power() {
    let mut game = Harness::at(
        "red is mind; red holds a8 a8; blue holds a8 a8; until red before-alliances",
        "--speed 0",
    );
    game.choose("Don't ask again");
    while game.game().challenges() < 5 {
        assert!(!game.has("use mind"));
        game.step(Level::Normal);
    }
}
