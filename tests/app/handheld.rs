//! Phones and tablets: every screen can be read and hit, and fingers do what they are meant to.

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Shape, pos2, vec2};
use warpfall_rules::Level;

use crate::harness::{Device, Harness};

pub const SCREENS: [(f32, f32); 6] = [
    (390.0, 844.0),
    (844.0, 390.0),
    (360.0, 640.0),
    (820.0, 1180.0),
    (1180.0, 820.0),
    (1024.0, 700.0),
];
pub const PHONE: (f32, f32) = SCREENS[0];

pub fn on(screen: (f32, f32), mut game: Harness) -> Harness {
    game.device = Device::Finger;
    game.touch(0, TouchPhase::Started, pos2(0.0, 0.0));
    game.touch(0, TouchPhase::Canceled, pos2(0.0, 0.0));
    game.resize(screen.0, screen.1);
    game
}

#[track_caller]
pub fn assert_fit_for_fingers(game: &Harness) {
    game.assert_text_fits();
    let screen = game.screen();
    for spot in game.spots().iter().filter(|spot| spot.is_target()) {
        assert!(spot.rect.size().min_elem() >= 43.5, "{spot:?} is too small on {screen:?}");
        assert!(
            !spot.reach.is_positive() || screen.expand(0.5).contains_rect(spot.reach),
            "{spot:?} is off {screen:?}"
        );
    }
    for clipped in &game.seen().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        let is_legible =
            text.galley.job.sections.iter().all(|part| part.format.font_id.size >= 12.0);
        assert!(is_legible || text.galley.is_empty(), "'{}' is too small", text.galley.text());
    }
}

#[test]
fn every_menu_fits_every_handheld() {
    for screen in SCREENS {
        let mut game = on(screen, Harness::new("--quick --seed 1 --speed 0"));
        let tour = "Menu, Count the cards, Cards Unseen, Cards Hands, Cards Flares, Cards Destiny, Back, \
            Save or export, Save, Leave the game, Saved games, Delete 1, Keep, Back, \
            Campaign, The Marches, Back, The last base, Back, Missed wins, Back, Back, Daily game, Back, Record, Back, \
            Settings, Keys, Back, Back, Learn to play, Back, Manual, Topic Aliens, Topic Rules, Page 1, Back, Back, \
            New game, Enter a code, Back, Players 6, More options, Save as a preset, Back, Alien for red, Back, Warp Reda's Fan, Start";
        for spot in tour.split(", ") {
            game.choose(spot);
            assert_fit_for_fingers(&game);
        }
    }
}

#[test]
fn whole_games_are_played_by_touch() {
    let set_ups = [
        "--seed 2 --warp eon-praw --novas 1 --flares",
        "--seed 3 --warp mayfair-fan --players 6 --lucre --moons",
        "--seed 4 --players 3 --humans 2",
        "--seed 5 --players 5 --flares",
        "--seed 6 --players 6 --warp reda-fan --moons",
        "--seed 7 --short --double --hidden --early-novas --teams",
    ];
    for (screen, set_up) in SCREENS.into_iter().zip(set_ups) {
        let mut game = on(screen, Harness::new(&format!("--quick --speed 0 {set_up}")));
        game.finish(Level::Normal, |game| assert_fit_for_fingers(game));
        assert!(game.game().winners().any());
        game.choose("Watch the replay");
        assert_fit_for_fingers(&game);
    }
}

#[test]
fn the_most_crowded_table_fits_and_survives_being_turned() {
    let mut game = on(PHONE, Harness::at(include_str!("../fixtures/crowded.scenario"), ""));
    let state = game.game().clone();
    for (width, height) in SCREENS {
        game.resize(width, height);
        assert_fit_for_fingers(&game);
        assert!(game.shows("Choose your challenge card") && game.game() == &state);
    }
}

#[test]
fn talking_and_bargaining_fit_every_handheld() {
    let position = "red is mind; red holds c a4; blue holds c a5 a6 a7 a40; red: use mind
        blue: say both-compromise; until red play";
    for screen in SCREENS {
        let mut game = on(screen, Harness::at(position, "--speed 0"));
        game.choose("Talk");
        assert_fit_for_fingers(&game);
        game.choose("red agree both-compromise blue");
        game.answer("play c".parse().unwrap());
        game.wait();
        game.answer("ask a40".parse().unwrap());
        assert_fit_for_fingers(&game);
    }
}

fn choosing_a_card() -> (Harness, bevy_egui::egui::Pos2) {
    let game = on(PHONE, Harness::at("red holds a8 a9; until red play", "--speed 0"));
    let card = game.spots().iter().find(|spot| spot.action.is_some()).unwrap().rect.center();
    (game, card)
}

#[test]
fn holding_a_card_reads_it_and_a_tap_picks_it_up() {
    let (mut game, card) = choosing_a_card();
    let texts = game.painted().len();
    game.hold_at(card, 10);
    assert!(game.painted().len() >= texts + 2 && !game.has("Confirm"));
    game.hold_at(card, 0);
    game.frames(2);
    assert!(game.has("Confirm") && !game.shows("Space"));
}

#[test]
fn a_resting_thumb_does_not_block_a_tap() {
    let (mut game, card) = choosing_a_card();
    game.touch(0, TouchPhase::Started, pos2(4.0, 300.0));
    game.frames(10);
    game.hold_at(card, 0);
    game.frames(2);
    assert!(game.has("Confirm"));
}

#[test]
fn a_swipe_scrolls_a_list_and_chooses_nothing() {
    let mut game = on(PHONE, Harness::new(""));
    game.choose_all(&["New game"]);
    let before = game.spot("Players 6").unwrap().rect;
    game.swipe(before.center(), vec2(0.0, -120.0));
    assert!(game.spot("Players 6").unwrap().rect.top() < before.top() - 60.0);
    assert!(!game.has("Alien for orange"));
}

#[test]
fn the_camera_goes_to_the_answers_and_the_strip_takes_it_elsewhere() {
    let mut game = on(PHONE, Harness::at("until red aim", "--speed 0"));
    let are_answers_in_view = |game: &Harness| {
        game.spots().iter().filter(|spot| spot.action.is_some()).all(|spot| spot.reach == spot.rect)
    };
    assert!(are_answers_in_view(&game));
    game.choose("Look at the Warp");
    let warp = game.spot("warp").unwrap();
    assert!(warp.reach == warp.rect && !are_answers_in_view(&game));
}

#[test]
fn the_gauge_has_its_caption_while_the_camera_is_on_the_warp() {
    let position = "warp eon-praw; red has 1 in praw; blue has 11 in warp; until red retrieve";
    let game = on(PHONE, Harness::at(position, "--speed 0"));
    assert!(game.shows("to critical mass"));
}
