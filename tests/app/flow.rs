//! How many presses things take, and what a second press does.

use bevy::prelude::*;
use warpfall_rules::{Action, Level, Question, Seat, Side, Zone};

use crate::harness::{Device, Harness};

const PLAIN: &str =
    "red holds a20 a8; blue holds a6 a7; yellow holds a8; purple holds a8; destiny blue";

fn question(game: &Harness) -> Option<Question> {
    game.seen().prompt.as_ref().map(|prompt| prompt.question)
}

/// Chooses each spot as soon as Red is asked, and plays any other person's part meanwhile.
fn play_red(game: &mut Harness, spots: &[&str]) -> usize {
    let mut presses = 0;
    for spot in spots {
        game.wait();
        while game.seen().waiting_for != Some(Seat::Red) {
            match question(game) {
                Some(Question::Invite(_)) => game.answer(Action::Done),
                _ => game.step(Level::Easy),
            }
            game.wait();
        }
        let before = game.presses;
        game.choose(spot);
        presses += game.presses - before;
    }
    presses
}

#[test]
fn a_plain_challenge_takes_six_presses_alone_or_with_friends() {
    let card = "Hand 1 attack-20";
    let alone = ["Bring home as shown", "planet:blue:0", "Send 3", "done", card, card];
    let shared = ["planet:blue:0", "Send 3", "done", "Lift the curtain", card, "Confirm"];
    for (position, flags, spots) in [
        ("red has 1 in warp; until red retrieve", "", alone),
        ("until red aim", "--humans 2", shared),
    ] {
        let mut game = Harness::at(&format!("{PLAIN}; {position}"), &format!("--speed 0 {flags}"));
        game.device = Device::Mouse;
        assert_eq!(play_red(&mut game, &spots), 6);
        play_red(&mut game, &["done"]);
        assert_eq!(game.game().public_view().count(Seat::Red, "blue:0".parse().unwrap()), 3);
    }
}

#[test]
fn an_only_card_a_token_in_the_praw_and_a_novas_picker_take_one_press_each() {
    let nova = "novas 1; red has 2 in warp; red nova in warp; until red planning";
    for (position, spot, sentence) in [
        ("red holds a9 finder; until red play", "Hand 0 attack-9", "Red plays a card face down."),
        (
            "warp eon-praw; red has 1 in praw; until red retrieve",
            "Raise",
            "from the Praw to the Warp",
        ),
        (nova, "Reveal my Nova and pick", "Red has a Nova in the Warp!"),
    ] {
        let mut game = Harness::asking_about_everything_at(position, "--speed 0");
        game.choose(spot);
        assert!(game.logs(sentence), "{:?}", game.log());
        assert_eq!(game.has("Alien virus"), position == nova);
    }
}

#[test]
fn joining_takes_two_presses() {
    let mut game = Harness::at(
        "offense blue; destiny yellow; blue: invite red; until red join",
        "--humans 4 --speed 0",
    );
    assert_eq!(play_red(&mut game, &["choose offense", "Send 2"]), 2);
    let view = game.game().public_view();
    assert_eq!(
        (view.side_of(Seat::Red), view.count(Seat::Red, Zone::Cone)),
        (Some(Side::Offense), 2)
    );
    assert_ne!(game.seen().waiting_for, Some(Seat::Red));
}

#[test]
fn a_shortcut_leaves_the_nova_at_home_and_one_undo_takes_it_all_back() {
    let mut game = Harness::at("novas 1; red nova on red:0; until red send", "--speed 0");
    let before = game.game().clone();
    assert!(game.shows("−1"));
    game.choose("Send 4");
    assert_eq!(
        game.game().view(Seat::Red).novas().next().unwrap().zone.to_string(),
        "planet:red:0"
    );
    assert_eq!(game.game().public_view().total(Zone::Cone), 4);
    game.choose("Undo");
    assert_eq!(game.game(), &before);
}

#[test]
fn the_second_press_of_a_double_press_answers_nothing_on_any_device() {
    for device in ["keyboard", "mouse", "gamepad", "space"] {
        let mut game = Harness::at(&format!("{PLAIN}; until red send"), "--speed 0");
        game.device = match device {
            "mouse" => Device::Mouse,
            "gamepad" => Device::Gamepad(game.plug_in()),
            _ => Device::Keyboard,
        };
        game.choose("planet:red:0");
        for (spot, guests) in [("done", 0), ("choose yellow", 1)] {
            game.pause();
            game.go_to(spot);
            for _ in 0..2 {
                if device == "space" && spot == "done" {
                    game.key(KeyCode::Space)
                } else {
                    game.press()
                }
            }
            game.frames(2);
            assert_eq!(question(&game), Some(Question::Invite(Side::Offense)), "{device}");
            assert_eq!(
                game.game().view(Seat::Red).invited(Side::Offense).len(),
                guests,
                "{device}"
            );
        }
    }
}

#[test]
fn tokens_can_be_picked_as_fast_as_one_likes() {
    let mut game = Harness::at("until red send", "--speed 0");
    game.device = Device::Mouse;
    game.go_to("planet:red:0");
    (0..3).for_each(|_| game.press());
    game.frames(2);
    assert_eq!(game.game().public_view().total(Zone::Cone), 3);
}

#[test]
fn buttons_keep_their_places_and_an_invitation_can_be_withdrawn() {
    let mut game = Harness::at("until red invite", "--humans 2 --speed 0");
    let places = |game: &Harness| {
        ["choose yellow", "choose purple", "done"].map(|name| game.spot(name).unwrap().rect)
    };
    let before = places(&game);
    assert!(game.shows("Go alone"));
    game.choose_all(&["choose yellow", "choose purple", "choose yellow"]);
    assert!(places(&game) == before && !game.shows("Go alone"));
    assert_eq!(Vec::from(game.game().view(Seat::Red).invited(Side::Offense)), [Seat::Purple]);
}

#[test]
fn a_hint_to_stop_inviting_names_the_button_that_does() {
    let on_four = |seat| (0..4).map(move |planet| format!("{seat} has 1 on cyan:{planet};"));
    let rivals: String = ["yellow", "purple"].into_iter().flat_map(on_four).collect();
    let position = format!("players 5; {rivals} red holds a40; red: choose cyan");
    let mut game = Harness::at(&position, "--speed 0");
    game.choose("Hint");
    game.frames(400);
    assert!(game.shows("Hint: Invite."));
}

#[test]
fn an_item_can_be_taken_out_of_a_deal() {
    let mut game = Harness::at(
        "option lucre; red holds c a4; blue holds c a8; red: play c; blue: play c; until red deal",
        "",
    );
    game.choose_all(&["Hand 0 attack-4", "planet:blue:2", "ask lucre", "ask lucre"]);
    assert!(
        game.shows("Red gives Attack 4.")
            && game.shows("Blue gives a base on Blue's planet C and 2 Lucre.")
    );
    game.assert_text_fits();
    game.choose("Tray blue 0");
    assert!(game.shows("Red gives Attack 4.") && game.shows("Blue gives 2 Lucre."));
}

#[test]
fn a_double_click_deletes_nothing() {
    let mut game = Harness::at("until red aim", "--speed 0");
    game.device = Device::Mouse;
    game.choose_all(&["Menu", "Save or export", "Save", "Leave the game", "Saved games"]);
    game.go_to("Delete 1");
    (0..2).for_each(|_| game.press());
    game.frames(2);
    assert_eq!(game.game_files().len(), 2);
    game.choose("Delete");
    assert_eq!(game.game_files().len(), 1);
}

#[test]
fn dont_ask_again_silences_only_what_it_names() {
    let mut game = Harness::at(
        "red is mind; red holds a8 a8 finder; blue holds a8 a8; until red before-alliances",
        "--speed 0",
    );
    assert!(game.shows("Don't ask again: Mind") && game.has("use finder"));
    game.choose("Don't ask again");
    assert!(game.shows("Don't ask again: Finder"));
    game.choose("done");
    let settings: serde_json::Value =
        serde_json::from_slice(&std::fs::read(game.data().join("settings.json")).unwrap()).unwrap();
    assert_eq!(settings["asks"], serde_json::json!({"mind": "never"}));
}

#[test]
fn undo_takes_the_old_sums_off_the_table() {
    let game = Harness::at(
        "red is healer; red holds a20 flare:warrior; red has 4 in warp; blue holds a8 a8; until red revealed",
        "",
    );
    std::fs::write(game.data().join("settings.json"), r#"{"asks": {"wild warrior": "always"}}"#)
        .unwrap();
    let mut game = game.restart("--speed 0 --scenario position");
    game.choose("done");
    assert!(game.shows("= 12") && game.has("use healer"));
    game.choose("Undo");
    assert!(!game.shows("= 12") && game.game().public_view().outcome().is_none());
}

#[test]
fn a_mechanic_is_explained_once_unless_tips_are_off() {
    let position = "red has 1 in warp; until red retrieve";
    let is_told = |game: &mut Harness| {
        game.choose("Bring home as shown");
        game.shows("Destiny names the player who must defend")
    };
    let mut game = Harness::at(position, "--speed 0");
    assert!(is_told(&mut game));
    let mut game = game.restart("--speed 0 --scenario position");
    assert!(!is_told(&mut game));
    game.choose_all(&["Menu", "Settings", "First-time tips Off"]);
    assert!(!is_told(&mut game.restart("--speed 0 --scenario position")));
}

#[test]
fn returning_tokens_and_taking_rewards_are_one_press_each_and_are_shown_first() {
    let position = "offense blue; destiny yellow; yellow holds a40; red has 3 in warp; yellow: invite red; red: join defense; red: send 3";
    let mut game = Harness::at(&format!("{position}; until red return"), "--speed 0");
    let mut pressed = Vec::new();
    while game.game().challenges() == 1 {
        assert!(game.shows("+"), "no base is marked at {:?}", question(&game));
        pressed.push(game.focused().unwrap().to_string());
        game.choose(&pressed[pressed.len() - 1]);
    }
    assert_eq!(pressed, ["spread", "Bring home as shown"]);
    assert_eq!(game.game().public_view().count(Seat::Red, Zone::Warp), 0);
}
