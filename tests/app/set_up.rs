//! What the set-up remembers and explains, and the manual's search.

use bevy::prelude::*;

use crate::harness::Harness;

#[test]
fn names_seats_and_options_come_back_after_a_restart() {
    // One seed deals the same rivals.
    let mut game = Harness::new("--speed 0 --seed 1");
    game.choose_all(&[
        "New game",
        "Players 5",
        "blue Person",
        "yellow Hard AI",
        "Eon night",
        "Blue",
    ]);
    game.paste("Ada");
    game.key(KeyCode::Enter);
    game.choose("Start");
    let (players, warp) = (game.host().save().players.clone(), game.game().setup().warp);
    let mut game = game.restart("--speed 0 --seed 1");
    game.choose_all(&["New game", "Start"]);
    assert_eq!((&game.host().save().players, game.game().setup().warp), (&players, warp));
    assert_eq!(players[1].name, "Ada");

    let mut game = game.restart("--speed 0 --seed 1 --players 3");
    game.choose_all(&["New game", "Start"]);
    assert_eq!(game.host().save().players, players[..3], "a flag goes first");
}

#[test]
fn partners_are_named() {
    for size in ["1280x720", "390x844"] {
        let mut game = Harness::new(&format!("--teams --players 6 --size {size}"));
        game.choose("New game");
        assert!(game.shows("with Purple"), "{size}");
        game.assert_text_fits();
    }
}

#[test]
fn double_aliens_brings_enough_aliens_or_says_so_in_the_buttons_words() {
    let mut game = Harness::new("");
    game.choose_all(&["New game", "More options", "Double aliens"]);
    assert!(game.caption("Aliens Core sixteen").ends_with(", on") && !game.shows("needs"));
    game.choose("Aliens First six");
    assert!(game.shows("“Double aliens” needs two aliens for each seat"));
}

#[test]
fn no_refusal_of_a_set_up_has_an_internal_name_in_it() {
    for choices in [
        &["Early Novas"][..],
        &["Hidden aliens", "Aliens None"],
        &["Novas each One", "A Nova gives Lucre"],
        &["Novas each One", "A Nova gives Moon"],
    ] {
        let mut game = Harness::new("");
        game.choose_all(&[&["New game", "More options"], choices].concat());
        let refusals: Vec<_> =
            game.painted().into_iter().filter(|it| it.0.contains("needs")).collect();
        assert!(matches!(refusals[..], [(words, _)] if !words.contains('\'')), "{refusals:?}");
    }
}

#[test]
fn the_manual_opens_the_page_that_answers_a_search_and_marks_the_words() {
    for (search, page, mark) in [
        ("how to win", "five foreign bases", "wins"),
        ("ally", "Allies of a winning offense", "Allies"),
        ("critical mass", "three tokens for each player", "mass"),
    ] {
        let mut game = Harness::new("");
        game.choose("Manual");
        game.paste(search);
        assert!(game.shows(page) && game.marked_words().contains(&mark), "{search}");
    }
}
