//! What the screen says is true of the position.

use warpfall_rules::Level;

use crate::handheld::{SCREENS, on};
use crate::harness::{Device, Harness};

#[test]
fn the_odds_are_those_of_the_picked_card_wherever_the_pointer_is() {
    let mut game = Harness::at("red holds a4 a20; red: send 1; until red play", "");
    game.device = Device::Mouse;
    game.choose("Hand 0 attack-4");
    game.go_to("Hand 1 attack-20");
    game.frames(2);
    assert!(game.shows("Attack 4 loses to every Attack") && !game.shows("up to 16"));
}

#[test]
fn the_odds_name_what_a_rival_can_still_add() {
    let nova = "novas 1; blue has 2 in warp; blue nova in warp; blue: use nova reveal";
    for (position, warning) in [
        (nova.to_string(), Some("Blue's Nova can still pick a power")),
        (format!("{nova}; blue: use nova power; blue: choose mind"), None),
        (format!("option early-novas; {nova}"), None),
        ("option hidden; blue hides virus".into(), Some("Blue can still turn up an alien")),
    ] {
        let mut game = Harness::at(&format!("red holds a20 c; {position}; until red play"), "");
        game.choose("Hand 0 attack-20");
        assert!(game.shows("up to 16"), "{position}");
        assert!(warning.map_or(!game.shows("can still"), |words| game.shows(words)), "{position}");
        game.assert_text_fits();
    }
}

#[test]
fn a_sum_counts_the_tokens_that_are_there() {
    let position =
        "offense blue; destiny red; red is macron; red holds a8 cosmic-zap; until red play";
    let game = Harness::at(position, "");
    assert!(game.shows("+16 for 4 tokens") && game.shows("+1 token"));
}

#[test]
fn the_face_up_pile_is_called_the_discards() {
    let game = Harness::at("discards a6 a7; until red aim", "");
    assert!(game.shows("Discards: 2") && !game.shows("Deck: "));
    assert!(Harness::at("until red aim", "").shows("Deck: "));
}

#[test]
fn a_refusal_is_logged_as_one() {
    let position = "red holds c a4; blue holds c a8; red: play c; blue: play c; until red deal";
    let mut game = Harness::at(position, "--humans 2 --speed 0");
    game.choose_all(&["give random", "propose", "done", "done"]);
    assert!(game.logs("Blue refuses the offer.") && game.logs("Red makes no offer."));
}

#[test]
fn a_question_quotes_only_the_talk_that_bears_on_it() {
    let talk = "offense blue; destiny yellow; blue: say strong; yellow: say strong";
    let game = Harness::at(&format!("{talk}; blue: invite red; until red join"), "");
    assert!(game.shows("Blue: “Join me") && !game.shows("Yellow: “Join me"));
    let game = Harness::at("until red invite; yellow: say invite-me; until red play", "");
    assert!(!game.shows("Yellow: “Invite me"));
}

#[test]
fn nobody_is_told_to_look_while_the_curtain_says_to_look_away() {
    let mut game = Harness::at("until red aim", "--humans 2 --speed 0");
    assert!(game.shows("Everyone may look"));
    while game.seen().curtain.is_none() {
        game.step(Level::Easy);
    }
    assert!(game.shows("look away") && !game.shows("Everyone may look"));
}

#[test]
fn the_nova_picker_stars_the_powers_that_win_in_its_lesson() {
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["Learn to play", "Novas"]);
    while !game.has("Alien virus") {
        game.step(Level::Normal);
    }
    for (alien, is_starred) in [("anti-matter", true), ("virus", true), ("chronos", false)] {
        game.go_to(&format!("Alien {alien}"));
        game.frames(2);
        assert_eq!(game.shows("Useful now"), is_starred, "{alien}");
    }
}

#[test]
fn an_ais_words_are_still_in_the_log_after_a_reload() {
    let mut game = Harness::at("until red invite", "--speed 0");
    game.choose_all(&["choose yellow", "choose purple", "done"]);
    game.wait();
    let log = game.log();
    assert!(log.iter().any(|line| line.starts_with("Yellow") && line.contains(". “")), "{log:?}");
    assert_eq!(game.restart("--continue --speed 0").log(), log);
}

#[test]
fn a_deals_code_is_shown_and_is_not_called_copied_unless_it_was() {
    let mut game = Harness::new("--quick --speed 0 --seed 1");
    game.choose_all(&["Menu", "Save or export", "Copy this deal's code"]);
    let code = game.copied().unwrap();
    game.frames(20);
    assert!(!game.shows("Copied.") && game.shows("could not be copied") && game.shows(&code));
    game.choose("Back");
    assert!(game.has("Save") && game.shows(&code));
}

#[test]
fn the_pause_menu_promises_continue_only_for_the_game_that_it_opens() {
    let mut game = Harness::new("--quick --seed 1").restart("--quick --seed 2").restart("");
    game.choose_all(&["Saved games", "Open 2", "Menu"]);
    assert!(!game.shows("Continue on the main menu") && game.shows("under Saved games"));
}

#[test]
fn the_reveal_says_who_is_winning_and_by_which_power() {
    let (equalized, upset) = ("red: play a4; blue: play a8; red: use calculator", "red: use loser");
    for (position, plays, standing, cause) in [
        ("red holds a4 cosmic-zap", "red: play a4; blue: play a8", "Blue is winning", ""),
        (
            "red holds a8",
            "red: send 4; red: play a8; blue: play a8",
            "Blue is winning",
            "A tie goes",
        ),
        ("red holds c", "red: play c; blue: play a8", "Blue is winning", "An Attack beats"),
        (
            "red is pacifist; red holds c",
            "red: play c; blue: play a8",
            "Red is winning",
            "Pacifist:",
        ),
        (
            "red is anti-matter; red holds a4",
            "red: play a4; blue: play a8",
            "Red is winning",
            "Anti-Matter:",
        ),
        (
            "red is virus; red holds a4",
            "red: send 4; red: play a4; blue: play a8",
            "Red is winning",
            "Virus:",
        ),
        ("red is calculator; red holds a4", equalized, "Blue is winning", "Calculator:"),
        (
            "red is loser; red holds a4",
            &format!("{upset}; red: play a4; blue: play a8"),
            "Red is winning",
            "Loser:",
        ),
        ("red holds c", "red: play c; blue: play c", "It comes to a deal", "Both cards are"),
    ] {
        // The Nova keeps the table waiting for Red once the cards are face up.
        let table = "novas 1; red has 2 in warp; red nova in warp; blue holds a8 c";
        let scenario =
            format!("{table}; {position}; red: use nova reveal; {plays}; until red revealed");
        let mut game = Harness::asking_about_everything_at(&scenario, "");
        game.frames(2);
        assert!(game.shows(standing) && game.shows(cause), "{position}: {:?}", game.texts());
        game.assert_text_fits();
    }
}

#[test]
fn the_reveal_names_a_borrowed_power_on_every_screen() {
    let position = "novas 1; red has 2 in warp; red nova in warp; red is chronos; red holds c
        blue holds a4; red: use nova reveal; red: use nova power; red: choose pacifist
        red: play c; blue: play a4; until red revealed";
    let mut game = Harness::asking_about_everything_at(position, "");
    assert!(game.shows("Chronos + Pacifist"), "{:?}", game.texts());
    for screen in SCREENS {
        game = on(screen, game);
        game.frames(2);
        assert!(game.shows("Red is winning") && game.shows("Pacifist: a Compromise"), "{screen:?}");
        game.assert_text_fits();
    }
}
