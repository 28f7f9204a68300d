//! Saves, presets and replays, through the menus.

use bevy::prelude::*;
use warpfall_rules::Level;

use crate::harness::Harness;

fn some_way_in(mut game: Harness) -> Harness {
    while game.game().challenges() < 4 || game.seen().prompt.as_ref().is_none() {
        game.step(Level::Normal);
    }
    game
}

#[test]
fn continue_and_a_named_save_bring_the_game_back() {
    let mut game = some_way_in(Harness::new("--quick --seed 5 --speed 0 --novas 1"));
    let state = game.game().clone();
    game.choose_all(&["Menu", "Save or export"]);
    game.choose("Save");
    for route in [&["Continue"][..], &["Saved games", "Open 1"]] {
        game = game.restart("--speed 0");
        route.iter().for_each(|spot| game.choose(spot));
        assert_eq!(game.game(), &state);
    }
}

#[test]
fn a_damaged_save_is_named_and_left_untouched() {
    let game = Harness::new("");
    let (path, text) =
        (game.data().join("save-1.json"), "{\"format\":\"warpfall-save\",\"version\":9}");
    std::fs::write(&path, text).unwrap();
    let mut game = game.restart("");
    game.choose("Saved games");
    assert!(game.shows("saved by a newer Warpfall"));
    assert_eq!(std::fs::read_to_string(&game.game_files()[0]).unwrap(), text);
}

#[test]
fn broken_settings_fall_back_with_a_notice() {
    let game = Harness::new("");
    std::fs::write(game.data().join("settings.json"), "{\"speed\": \"fast\"").unwrap();
    let game = game.restart("");
    assert!(game.shows("the defaults are in use"));
}

#[test]
fn a_preset_of_ones_own_is_kept() {
    let mut game = Harness::new("");
    for spot in ["New game", "Warp Reda's Fan", "More options", "Moons", "Save as a preset"] {
        game.choose(spot);
    }
    let mut game = game.restart("");
    for spot in ["New game", "Preset 0", "Start"] {
        game.choose(spot);
    }
    let setup = game.game().setup();
    assert!(setup.moons && setup.warp == warpfall_rules::Warp::RedaFan);
}

#[test]
fn a_replay_steps_scrubs_and_can_be_played_on() {
    let mut game = Harness::new("--autoplay --seed 3 --speed 0");
    game.finish(Level::Normal, |_| {});
    let end = game.game().clone();
    game.choose("Watch the replay");
    game.frames(1500);
    assert_eq!(game.game(), &end);
    game.choose("Step back");
    assert!(game.game().winners().is_empty());
    game.choose("Step");
    assert_eq!(game.game(), &end);
    game.choose("Position");
    (0..50).for_each(|_| game.tap(KeyCode::ArrowLeft, GamepadButton::DPadLeft));
    assert!((1..end.challenges() - 2).contains(&game.game().challenges()));
    game.choose("Play on from here");
    game.finish(Level::Normal, |_| {});
    assert_eq!(game.game(), &end);
}

#[test]
fn hands_stay_open_when_a_game_is_played_on_from_its_replay() {
    let mut game = Harness::new("--speed 0 --seed 4 --short");
    game.choose_all(&["New game", "blue Person", "Open hands", "Start"]);
    game.finish(Level::Normal, |_| {});
    game.choose_all(&["Watch the replay", "Play on from here"]);
    assert!(game.seen().viewer.is_some() && game.seen().curtain.is_none());
}
