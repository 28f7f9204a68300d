//! Finding aliens by words, filters and sets, in the set-up and at the table.

use bevy::prelude::{GamepadButton, KeyCode};
use warpfall_rules::{Alien, AlienSet, Seat};

use crate::handheld::{PHONE, SCREENS, assert_fit_for_fingers, on};
use crate::harness::{Device, Harness};

const NOVA_PICKS: &str =
    "roster second; novas 1; option flares; red has 2 in warp; red nova in warp
    red: use nova reveal; red: use nova power";
const NO_MATCH: &str = "No alien here matches";

fn listed(game: &Harness) -> AlienSet {
    Alien::ALL.into_iter().filter(|alien| game.has(&format!("Alien {alien}"))).collect()
}

fn ticked(game: &Harness) -> AlienSet {
    listed(game).filter(|alien| game.caption(&format!("Alien {alien}")).ends_with(", on"))
}

fn can_be_taken(game: &Harness, alien: Alien) -> bool {
    game.spot(&format!("Alien {alien}")).unwrap().is_target()
}

fn in_the_set_up(flags: &str, way: &str) -> Harness {
    let mut game = Harness::new(&format!("--speed 0 {flags}"));
    game.choose_all(&["New game", way]);
    game
}

/// A seat's, the set-up's and a Nova's, in the largest text.
fn every_list() -> [Harness; 3] {
    let start = |flags, way: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("position"), NOVA_PICKS).unwrap();
        std::fs::write(folder.path().join("settings.json"), r#"{ "text_scale": 1.3 }"#).unwrap();
        let mut game = Harness::in_folder(flags, folder);
        game.choose_all(way);
        game
    };
    [
        start("", &["New game", "Alien for red"]),
        start("", &["New game", "Choose aliens"]),
        start("--speed 0 --scenario position", &[]),
    ]
}

#[test]
fn filters_narrow_every_list_with_every_device() {
    for mut game in every_list() {
        let all = listed(&game);
        let pad = Device::Gamepad(game.plug_in());
        for device in [Device::Mouse, Device::Keyboard, pad, Device::Finger] {
            game.device = device;
            if device == Device::Finger {
                game = on(PHONE, game);
            }
            game.choose_all(&["What it does", "Wins fights"]);
            assert!(
                game.has("Alien virus") && game.has("Alien mirror") && !game.has("Alien clone")
            );
            game.assert_text_fits();
            game.choose_all(&["When it acts", "The reveal"]);
            assert!(game.has("Alien virus") && !game.has("Alien mirror"));
            game.choose_all(&["Set", "Mayfair's"]);
            assert!(game.has("Alien chosen") && !game.has("Alien virus"));
            game.choose("Any");
            assert!(game.has("Alien virus") && !game.has("Alien mirror"));
            game.choose("Clear");
            assert_eq!(listed(&game), all);
        }
    }
}

#[test]
fn the_search_reads_names_and_powers_and_an_empty_list_says_so() {
    for mut game in every_list() {
        let all = listed(&game);
        for words in ["virus", "multiplied"] {
            game.choose("Search");
            game.paste(words);
            game.key(KeyCode::Tab);
            assert!(game.has("Alien virus") && !game.has("Alien clone") && !game.shows(NO_MATCH));
            game.choose_all(&["What it does", "Saves tokens"]);
            assert!(listed(&game).is_empty() && game.shows(NO_MATCH));
            game.choose("Clear");
            assert!(listed(&game) == all && !game.shows(NO_MATCH));
        }
    }
}

#[test]
fn a_pads_arrows_lead_from_the_aliens_to_a_filter_and_back() {
    let mut game = Harness::at(NOVA_PICKS, "--speed 0");
    game.device = Device::Gamepad(game.plug_in());
    let steer = |game: &mut Harness, button, wanted: fn(&str) -> bool| {
        for _ in 0..4 {
            game.tap(KeyCode::Space, button);
            if game.focused().is_some_and(wanted) {
                return;
            }
        }
        panic!("{button:?} ends on {:?}", game.focused());
    };
    for _ in 0..5 {
        game.tap(KeyCode::ArrowRight, GamepadButton::DPadRight);
        assert!(game.focused().unwrap().starts_with("Alien "), "Right keeps to the first row");
    }
    steer(&mut game, GamepadButton::DPadUp, |spot| spot == "Set");
    steer(&mut game, GamepadButton::DPadLeft, |spot| spot == "Search");
    steer(&mut game, GamepadButton::DPadRight, |spot| spot == "Set");
    game.press();
    steer(&mut game, GamepadButton::DPadDown, |spot| spot == "The wild ones");
    game.pause();
    game.press();
    steer(&mut game, GamepadButton::DPadDown, |spot| spot.starts_with("Alien "));
    assert!(game.has("Alien loser") && !game.has("Alien clone"));
}

#[test]
fn a_set_is_one_press_and_can_be_changed_before_it_is_dealt() {
    let mut game = in_the_set_up("", "Choose aliens");
    game.device = Device::Mouse;
    game.choose("Start from Mayfair's");
    let mayfairs = ticked(&game);
    assert!(mayfairs.contains(Alien::Grief) && !mayfairs.contains(Alien::Amoeba));
    assert!(game.shows(&format!("{} of {} aliens", mayfairs.len(), Alien::ALL.len())));

    game.choose_all(&["Alien amoeba", "Alien grief", "What it does", "Gains bases", "Add these"]);
    let added = listed(&game);
    game.choose_all(&["Hurts rivals", "Drop these"]);
    let wanted = (mayfairs.with(Alien::Amoeba).without(Alien::Grief) | added) - listed(&game);
    game.choose_all(&["Back", "Start"]);
    assert_eq!(game.game().setup().aliens, wanted);
}

#[test]
fn too_few_ticks_are_refused_where_they_are_made() {
    let mut game = in_the_set_up("--double", "Choose aliens");
    game.choose("Start from None");
    assert!(game.shows("needs two aliens for each seat"));
    game.choose("Start from For beginners");
    assert!(!game.shows("needs two aliens for each seat"));
}

#[test]
fn a_seat_is_refused_an_alien_only_for_that_aliens_own_trouble() {
    let mut game = in_the_set_up("", "Alien for red");
    assert!(!can_be_taken(&game, Alien::Reserve));
    game.choose_all(&["Alien zombie", "Take this alien", "Alien for blue"]);
    assert!(!can_be_taken(&game, Alien::Zombie), "Red has it");

    // Now Red's Zombie is at odds with the Novas, and the Novas with the missing moons.
    game.choose_all(&["Back", "More options", "Novas each One", "A Nova gives Moon"]);
    game.choose_all(&["Reinforcements", "Back", "Alien for blue"]);
    assert!(can_be_taken(&game, Alien::Reserve) && can_be_taken(&game, Alien::Virus));
    assert!(!can_be_taken(&game, Alien::Zombie));
}

#[test]
fn one_players_filter_is_gone_when_the_next_one_picks() {
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["New game", "blue Person", "Open hands", "Supernova", "More options"]);
    game.choose_all(&["Dealing Free pick", "Back", "Start"]);
    game.wait();
    game.choose_all(&["Set", "Mayfair's"]);
    let first = game.seen().waiting_for;
    game.answer("choose grief".parse().unwrap());
    game.wait();
    assert!(game.seen().waiting_for != first && listed(&game).len() > 40);
}

#[test]
fn on_a_phone_a_tap_unfolds_an_alien_where_it_is_and_a_second_takes_it() {
    let mut game = on(PHONE, in_the_set_up("", "Alien for red"));
    assert!(!game.shows("pull any number out"));
    game.choose("Alien amoeba");
    assert!(game.shows("pull any number out"));
    let point = game.uncover("Alien aura");
    for _ in 0..2 {
        game.pause();
        game.hold_at(point, 0);
        game.frames(2);
    }
    game.choose("Start");
    assert_eq!(game.game().setup().assigned[Seat::Red], Some(Alien::Aura));
}

#[test]
fn on_a_phone_a_hold_reads_an_alien_and_leaves_its_tick() {
    let mut game = on(PHONE, in_the_set_up("", "Choose aliens"));
    let (point, before) = (game.uncover("Alien amoeba"), ticked(&game));
    game.hold_at(point, 10);
    assert!(game.shows("pull any number out") && ticked(&game) == before);
}

#[test]
fn every_list_fits_every_handheld_and_a_finger_gets_to_its_end() {
    for mut game in every_list() {
        for screen in SCREENS {
            game = on(screen, game);
            for spot in
                ["What it does", "Gets cards or Lucre", "When it acts", "Destiny and launch"]
            {
                game.choose(spot);
                assert_fit_for_fingers(&game);
            }
            game.choose_all(&["Set", "For beginners"]);
            assert_fit_for_fingers(&game);
            game.choose("Clear");
            game.uncover("Alien zilch");
            assert_fit_for_fingers(&game);
        }
    }
}
