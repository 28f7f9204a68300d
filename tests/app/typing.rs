//! Text fields and the keys dialog keep their keys to themselves.

use bevy::input::ButtonState;
use bevy::prelude::*;

use crate::harness::Harness;

fn manual_over_a_move() -> Harness {
    let mut game = Harness::at("until red aim", "--speed 0");
    game.choose("planet:blue:0");
    game.key(KeyCode::KeyM);
    game.frames(2);
    game
}

fn has_text(game: &Harness, wanted: &str) -> bool {
    game.painted().iter().any(|&(text, _)| text == wanted)
}

#[test]
fn backspace_after_enter_edits_the_search_and_undoes_nothing() {
    let mut game = manual_over_a_move();
    for key in [KeyCode::KeyZ, KeyCode::KeyA, KeyCode::KeyP, KeyCode::Enter, KeyCode::Backspace] {
        game.key(key);
    }
    assert!(has_text(&game, "za"));
    for _ in 0..5 {
        game.pause();
        game.key(KeyCode::Backspace);
    }
    assert!(game.has("Search") && game.game().public_view().target().is_some());
}

#[test]
fn control_a_selects_all_and_a_paste_replaces_it() {
    let mut game = manual_over_a_move();
    game.key(KeyCode::KeyZ);
    // All within one frame, as on a slow machine.
    game.set_key(KeyCode::ControlLeft, ButtonState::Pressed);
    game.set_key(KeyCode::KeyA, ButtonState::Pressed);
    game.set_key(KeyCode::KeyA, ButtonState::Released);
    game.set_key(KeyCode::ControlLeft, ButtonState::Released);
    game.frames(2);
    assert!(has_text(&game, "z"));
    game.paste("antimatter");
    assert!(has_text(&game, "antimatter") && game.shows("Wild Flare"));
    game.key(KeyCode::KeyQ);
    assert!(game.shows("Nothing has those words") && !game.shows("Wild Flare"));
}

#[test]
fn no_control_of_the_table_works_behind_a_field_or_a_dialog() {
    let mut game = Harness::at("red holds a8 victory-boon; until red aim", "--humans 2");
    for dialog in [KeyCode::KeyM, KeyCode::Escape] {
        game.pause();
        game.key(dialog);
        game.frames(2);
        game.set_key(KeyCode::KeyP, ButtonState::Pressed);
        game.frames(3);
        assert_eq!(game.seen().viewer, None);
        game.set_key(KeyCode::KeyP, ButtonState::Released);
        game.choose(if dialog == KeyCode::KeyM { "Back" } else { "Resume" });
    }
}

#[test]
fn escape_cancels_a_rebinding() {
    let mut game = Harness::new("");
    game.choose_all(&["Settings", "Keys", "Hint"]);
    assert!(game.shows("Press a key"));
    game.key(KeyCode::Escape);
    game.frames(2);
    assert!(!game.shows("Press a key") && has_text(&game, "H") && game.has("Hint"));
    assert!(!game.data().join("settings.json").exists());
}

#[test]
fn two_seats_cannot_have_one_name() {
    let mut game = Harness::new("");
    game.choose_all(&["New game", "blue Person", "Blue"]);
    [KeyCode::KeyR, KeyCode::KeyE, KeyCode::KeyD, KeyCode::Enter]
        .into_iter()
        .for_each(|key| game.key(key));
    game.choose("Start");
    assert!(game.shows("Two seats are called red") && game.has("Start"));
}

#[test]
fn a_key_with_a_command_modifier_is_no_control() {
    let mut game = Harness::at("red holds a6 a20; until red play", "--speed 0");
    for modifier in [KeyCode::ControlLeft, KeyCode::AltLeft, KeyCode::SuperRight] {
        game.chord(modifier, KeyCode::KeyH);
        assert!(!game.shows("Thinking") && !game.shows("Hint:"), "{modifier:?}");
    }
    game.chord(KeyCode::ShiftLeft, KeyCode::KeyH);
    assert!(game.shows("Thinking") || game.shows("Hint:"));
}

#[test]
fn shift_and_tab_go_back_from_a_button_and_from_a_field() {
    let mut game = Harness::new("");
    game.choose_all(&["New game", "blue Person"]);
    for (spot, is_a_field) in [("Players 5", false), ("Blue", true)] {
        let place = game.spots().iter().position(|other| other.name == spot).unwrap();
        let before = game.spots()[place - 1].name.clone();
        if is_a_field {
            game.choose(spot)
        } else {
            game.go_to(spot)
        }
        game.chord(KeyCode::ShiftLeft, KeyCode::Tab);
        assert_eq!(game.focused(), Some(&*before));
    }
}

#[test]
fn escape_can_be_given_back_to_the_menu() {
    let mut game = Harness::new("");
    game.choose_all(&["Settings", "Keys"]);
    for (key, name) in [(KeyCode::KeyZ, "Z"), (KeyCode::Escape, "Esc")] {
        game.choose("Menu");
        game.set_key(key, ButtonState::Pressed);
        game.frames(8);
        game.set_key(key, ButtonState::Released);
        game.frames(2);
        assert_eq!(game.caption("Menu"), name, "the key is bound, and does not act at once");
    }
}
