//! A press counts in whichever frame it comes, also as the screen changes around its button.

use bevy::input::ButtonState;
use bevy::prelude::*;
use warpfall_rules::Seat;

use crate::harness::{Device, Harness};

const FRAMES: usize = 7;

fn click_menu(game: &mut Harness) {
    game.move_mouse(game.spot("Menu").unwrap().rect.center());
    game.click();
}

fn press_escape(game: &mut Harness) {
    game.key(KeyCode::Escape);
}

/// The delays after `change` has begun at which `press` does not open the menu.
fn delays_that_lose(press: fn(&mut Harness), change: impl Fn() -> Harness) -> Vec<usize> {
    let is_lost = |&delay: &usize| {
        let mut game = change();
        game.frames(delay);
        press(&mut game);
        game.frames(3);
        !game.has("Save or export")
    };
    (0..FRAMES).filter(is_lost).collect()
}

fn assert_no_press_is_lost(change: impl Fn() -> Harness) {
    let mut game = change();
    let outline = |game: &Harness| (game.spots().len(), game.seen().viewer);
    let before = outline(&game);
    game.frames(FRAMES - 1);
    assert_ne!(outline(&game), before, "the change comes among the frames that are tried");
    let lost = [click_menu, press_escape].map(|press| delays_that_lose(press, &change));
    assert_eq!(lost, [[0; 0]; 2], "by mouse, and by key");
}

/// Nothing has come of the press yet.
fn press_on(game: &mut Harness, spot: &str) {
    game.pause();
    game.go_to(spot);
    game.set_key(KeyCode::Enter, ButtonState::Pressed);
    game.frames(1);
    game.set_key(KeyCode::Enter, ButtonState::Released);
}

fn about_to_pick_an_alien() -> Harness {
    let mut game = Harness::new("--seed 1 --speed 2 --flares");
    game.choose("New game");
    press_on(&mut game, "Start");
    while !game.has("Menu") {
        game.frames(1);
    }
    game
}

#[test]
fn as_a_sheet_opens() {
    assert_no_press_is_lost(about_to_pick_an_alien);
}

#[test]
fn as_a_sheet_closes() {
    assert_no_press_is_lost(|| {
        let mut game = about_to_pick_an_alien();
        game.wait();
        let alien = game.focused().unwrap().to_owned();
        assert!(alien.starts_with("Alien"));
        game.choose(&alien);
        press_on(&mut game, &alien);
        game
    });
}

#[test]
fn as_the_screen_passes_to_another_seat() {
    assert_no_press_is_lost(|| {
        let mut game = Harness::new("--seed 4 --speed 0");
        game.choose_all(&["New game", "blue Person", "Open hands", "Start"]);
        game.wait();
        let other = if game.seen().viewer == Some(Seat::Red) { Seat::Blue } else { Seat::Red };
        game.device = Device::Mouse;
        game.choose_all(&[&format!("Seat {other}"), "Show these cards"]);
        game.device = Device::Keyboard;
        press_on(&mut game, "Back to the question");
        game
    });
}
