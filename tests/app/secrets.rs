//! Two people at one screen.

use bevy::input::ButtonState;
use bevy::prelude::*;
use warpfall::probe::NovaStar;
use warpfall_rules::{Level, Seat, Zone};

use crate::harness::{Device, Harness};

/// Each holds a card that nobody else has, and a Nova at home.
const TABLE: &str = "novas 1; red holds a8 a8 victory-boon; blue holds a8 a8 keeper; red nova on red:4; blue nova on blue:4";

/// Once Yellow has sent a token there is an ally, so anyone could hold a Force Field for it.
const BEFORE_A_PAUSE: &str = "red: choose yellow; yellow: choose offense; until yellow send";

fn stars(game: &mut Harness) -> Vec<Entity> {
    game.app.world_mut().query_filtered::<Entity, With<NovaStar>>().iter(game.app.world()).collect()
}

#[test]
fn nothing_of_ones_hand_or_nova_is_drawn_while_the_other_has_the_screen() {
    let mut game = Harness::at(TABLE, "--humans 2 --speed 4");
    let (mut seen, mut hand_overs) = ([false; 2], 0);
    while game.game().challenges() < 2 {
        hand_overs += usize::from(game.has("Lift the curtain"));
        game.step(Level::Easy);
        game.frames(1);
        let viewer = game.seen().viewer;
        for (index, (seat, card)) in
            [(Seat::Red, "Victory"), (Seat::Blue, "Keeper")].into_iter().enumerate()
        {
            assert_eq!(
                game.shows(card),
                viewer == Some(seat),
                "{seat}'s card, while {viewer:?} has the screen"
            );
            seen[index] |= viewer == Some(seat);
        }
        let novas = game.game().public_view().novas().count();
        let (stars, allowed) = (stars(&mut game).len(), novas + usize::from(viewer.is_some()));
        assert!(stars == allowed || (stars < allowed && !game.seen().has_caught_up));
        assert!(viewer.is_some() || !game.shows("the Nova"));
    }
    assert_eq!((seen, hand_overs), ([true; 2], 2));
}

#[test]
fn holding_the_peek_key_shows_the_hand_until_it_is_let_go() {
    let mut game = Harness::at(&format!("{TABLE}; until red aim"), "--humans 2");
    for (value, shown) in [(ButtonState::Pressed, true), (ButtonState::Released, false)] {
        game.set_key(KeyCode::KeyP, value);
        game.frames(3);
        assert_eq!((game.shows("Victory"), stars(&mut game).len()), (shown, usize::from(shown)));
    }
}

#[test]
fn a_window_lasts_as_long_whether_or_not_a_person_can_act() {
    let frames = |hand: &str| {
        let mut game =
            Harness::at(&format!("blue holds a8 {hand}; {BEFORE_A_PAUSE}"), "--humans 3");
        game.choose("Send 1");
        let asked = |_: &usize| {
            game.frames(1);
            game.seen().waiting_for.is_some()
        };
        (0..200).find(asked).unwrap()
    };
    let (without, with) = (frames("keeper"), frames("force-field"));
    assert!(without > 10 && without == with, "{without} frames against {with}");
}

#[test]
fn breaking_in_reveals_a_nova_behind_the_curtain() {
    let mut game = Harness::at(
        "novas 1; blue has 2 in warp; blue nova in warp; until red aim",
        "--humans 2 --speed 0",
    );
    game.choose("Break in blue");
    game.choose("planet:blue:0");
    assert_eq!(game.seen().curtain, Some(Seat::Blue));
    game.choose("Lift the curtain");
    game.choose("use nova reveal");
    assert!(game.game().public_view().novas().any(|nova| nova.zone == Zone::Warp));
}

#[test]
fn the_second_of_two_aliens_is_named_so_and_takes_the_focus_in_the_same_look() {
    let mut game = Harness::new("--quick --roster first --humans 2 --double --seed 5 --speed 0");
    game.choose_all(&["Lift the curtain", "Alien assassin", "Confirm"]);
    assert!(game.focused().is_some_and(|spot| spot.starts_with("Alien")), "{:?}", game.focused());
    assert!(game.shows("Choose your second alien") && game.seen().viewer == Some(Seat::Red));
}

#[test]
fn a_saved_game_for_two_opens_behind_the_curtain() {
    let mut game = Harness::at(TABLE, "--humans 2 --speed 0");
    while game.seen().curtain.is_none() {
        game.step(Level::Easy);
    }
    game.choose("Lift the curtain");
    assert!(game.shows("Victory"));
    let game = game.restart("--continue");
    assert!(game.has("Lift the curtain") && !game.shows("Victory"));
}

fn breaks_in(game: &mut Harness, seat: &str) {
    game.choose(&format!("Break in {seat}"));
    game.choose("planet:blue:0");
    game.choose("Lift the curtain");
}

#[test]
fn a_use_gives_the_screen_back_and_cannot_be_undone() {
    let mut game = Harness::at(
        "novas 1; red has 2 in warp; red nova in warp; until red aim",
        "--humans 2 --speed 0",
    );
    breaks_in(&mut game, "red");
    game.choose("use nova reveal");
    game.wait();
    assert_eq!(game.seen().viewer, None);
    assert!(game.has("use nova power"), "its power can be picked in the same window");
    let state = game.game().clone();
    game.choose("Undo");
    assert_eq!(game.game(), &state);
}

#[test]
fn a_break_in_stops_the_game_even_for_a_seat_that_cannot_act() {
    let mut game = Harness::at("until red aim", "--humans 2 --speed 0");
    breaks_in(&mut game, "blue");
    assert!(game.shows("nothing to use") && game.shows("For Blue's eyes only"));
    let mut game = game.restart("--continue --speed 0");
    assert_eq!(game.seen().curtain, Some(Seat::Blue), "a reload does not pass it");
    game.choose_all(&["Lift the curtain", "Carry on"]);
    game.wait();
    assert_eq!((game.seen().viewer, game.seen().waiting_for), (None, Some(Seat::Red)));
}

#[test]
fn no_curtain_falls_over_an_open_hand() {
    let mut game = Harness::at(&format!("{TABLE}; {BEFORE_A_PAUSE}"), "--humans 3 --speed 0");
    game.choose("Send 1");
    game.device = Device::Mouse;
    game.choose_all(&["Seat blue", "Show these cards"]);
    game.frames(50);
    assert!(game.shows("Keeper") && !game.has("Lift the curtain"));
    game.choose("Hide my cards");
    game.wait();
    assert!(game.has("Lift the curtain") && !game.shows("Keeper"));
}

#[test]
fn the_mind_shows_its_owner_the_hand_in_private() {
    let mut game = Harness::at(
        "red is mind; blue holds a8 a30; until red before-alliances",
        "--humans 2 --speed 0",
    );
    game.choose("use mind");
    game.wait();
    while !game.has("Lift the curtain") {
        game.step(Level::Easy);
        game.wait();
    }
    assert!(!game.shows("Attack 30"));
    game.choose("Lift the curtain");
    assert!(game.shows("Attack 8 and Attack 30"));
    game.choose("Carry on");
    assert!(!game.shows("Attack 30"));
}

#[test]
fn dont_ask_again_is_one_persons_choice() {
    let mut game = Harness::at(
        "option lucre; red lucre 4; blue lucre 4; red has 1 in warp; blue has 1 in warp; until red planning",
        "--humans 2 --speed 0",
    );
    while game.seen().waiting_for == Some(Seat::Red) {
        game.choose("Don't ask again");
    }
    assert!(game.has("use lucre card") && game.seen().waiting_for == Some(Seat::Blue));
    assert!(!game.data().join("settings.json").exists());
}

#[test]
fn time_to_react_is_in_real_seconds_whatever_the_animation_speed() {
    for (seconds, frames) in [(1.0, 10), (2.0, 20)] {
        let game = Harness::at(BEFORE_A_PAUSE, "");
        std::fs::write(
            game.data().join("settings.json"),
            format!("{{\"reaction_time\": {seconds}}}"),
        )
        .unwrap();
        let mut game = game.restart("--humans 3 --speed 0 --scenario position");
        // The pause begins with the press, so its frames are counted from there.
        game.pause();
        game.go_to("Send 1");
        game.set_key(KeyCode::Enter, ButtonState::Pressed);
        let open = (0..100)
            .filter(|_| {
                game.frames(1);
                game.shows("The alliances are made. Anyone may break in")
            })
            .count();
        assert!(open.abs_diff(frames) <= 1, "{open} frames for {seconds} s");
    }
}

#[test]
fn a_card_that_is_not_named_yet_is_counted_on_the_public_sheet() {
    let mut game = Harness::at(
        "red holds c a4; blue holds c a8; red: play c; blue: play c; until red deal",
        "--humans 2",
    );
    game.choose_all(&["Show my cards", "Hand 0 attack-4", "Confirm", "Hide my cards"]);
    assert!(game.shows("Red gives 1 card to be named.") && !game.shows("Attack 4"));
}

#[test]
fn open_hands_need_no_curtain_and_keep_the_ais_secrets() {
    let mut game = Harness::new("--speed 0 --seed 4");
    game.choose_all(&["New game", "blue Person", "Open hands", "Start"]);
    let mut viewers = std::collections::BTreeSet::new();
    while game.game().challenges() < 5 {
        assert!(!game.has("Lift the curtain"));
        viewers.insert(game.seen().viewer);
        game.step(Level::Normal);
    }
    assert_eq!(Vec::from_iter(viewers), [Some(Seat::Red), Some(Seat::Blue)]);
    assert!(game.restart("--continue").seen().viewer.is_some());
}

#[test]
fn a_pad_stays_with_its_seat_and_a_lost_one_pauses_the_game() {
    let mut game = Harness::at("offense blue; until blue aim", "--humans 3 --speed 0");
    let pads = [game.plug_in(), game.plug_in(), game.plug_in()];
    game.connect(pads[0], false);
    assert!(game.shows("Red's gamepad was disconnected") && game.has("Resume"));
    game.choose("Resume");
    for (pad, answers) in [(pads[2], false), (pads[1], true)] {
        game.device = Device::Gamepad(pad);
        game.pause();
        game.press();
        game.frames(2);
        assert_eq!(game.game().public_view().target().is_some(), answers);
    }
}

#[test]
fn pads_do_nothing_while_the_window_is_in_the_background() {
    let mut game = Harness::at("until red aim", "--speed 0");
    game.device = Device::Gamepad(game.plug_in());
    for is_focused in [false, true] {
        let window = game.window();
        game.app.world_mut().get_mut::<Window>(window).unwrap().focused = is_focused;
        game.press();
        game.frames(2);
        assert_eq!(game.game().public_view().target().is_some(), is_focused);
    }
}

#[test]
fn the_set_up_explains_a_draft_without_choice_and_a_preset_keeps_a_seats_alien() {
    let mut game = Harness::new("");
    game.choose_all(&["New game", "More options", "Dealing Two, keep one", "Back"]);
    assert!(game.shows("too few aliens for two each"));
    game.choose_all(&["Alien for red", "Alien virus", "Take this alien", "Eon night", "Start"]);
    assert_eq!(game.game().setup().assigned[0], Some(warpfall_rules::Alien::Virus));
}

#[test]
fn letting_go_of_a_peek_does_not_pick_the_card_under_the_pointer() {
    let mut game = Harness::at("red holds a8 finder a9; until red aim", "--humans 2 --speed 0");
    game.set_key(KeyCode::KeyP, ButtonState::Pressed);
    game.frames(3);
    let finder = game.spot("Hand 2 finder").unwrap().rect.center();
    game.set_key(KeyCode::KeyP, ButtonState::Released);
    game.frames(3);
    game.move_mouse(finder);
    game.set_mouse_button(ButtonState::Pressed);
    game.frames(4);
    assert!(game.shows("Finder"));
    game.set_mouse_button(ButtonState::Released);
    game.frames(3);
    game.choose_all(&["planet:blue:0", "Send 1", "done"]);
    game.wait();
    assert!(
        game.game().public_view().alliances_are_made() || game.seen().curtain.is_none(),
        "the game stopped for a wish"
    );
}
