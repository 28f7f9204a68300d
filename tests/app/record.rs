//! The record, the daily game, and codes.

use warpfall_rules::{Alien, Level};

use crate::harness::Harness;

/// Red wins with its next challenge.
const ABOUT_TO_WIN: &str = "red is virus; red holds a40; blue holds a4; red has 1 on yellow:0
    red has 1 on yellow:1; red has 1 on yellow:2; red has 1 on yellow:3; until red aim";

fn record_after_a_restart(game: Harness) -> Harness {
    let mut game = game.restart("");
    game.choose("Record");
    game
}

#[test]
fn a_game_counts_once_and_stays_when_it_is_deleted() {
    let mut game = Harness::at(ABOUT_TO_WIN, "--speed 0");
    game.finish(Level::Normal, |_| {});
    game.choose("Watch the replay");
    game.frames(50);
    let mut game = game.restart("");
    game.choose_all(&["Saved games", "Delete 1", "Delete"]);
    assert!(game.game_files().is_empty());
    let game = record_after_a_restart(game);
    assert!(
        game.shows("1 game and 1 win.")
            && game.shows(&format!("played 1 of the {} aliens", Alien::ALL.len()))
    );
}

#[test]
fn an_undo_marks_the_game_even_across_a_reload() {
    let mut game = Harness::at(ABOUT_TO_WIN, "--speed 0");
    game.choose_all(&["planet:blue:0", "Undo"]);
    let mut game = game.restart("--continue --speed 0");
    game.finish(Level::Normal, |_| {});
    assert!(record_after_a_restart(game).shows("1 game and 1 win, 1 with hints or undo."));
}

#[test]
fn a_game_that_no_person_plays_is_not_entered() {
    let mut game = Harness::at(ABOUT_TO_WIN, "--speed 0 --autoplay");
    game.finish(Level::Normal, |_| {});
    assert!(record_after_a_restart(game).shows("Finish a game, and it is entered here."));
}

#[test]
fn the_daily_game_is_the_same_everywhere_and_has_a_result_to_copy() {
    let [mut game, elsewhere] = [(); 2].map(|()| {
        let mut game = Harness::new("--speed 0");
        game.choose_all(&["Daily game", "Play"]);
        game
    });
    assert_eq!(game.host().save().start(), elsewhere.host().save().start());
    game.finish(Level::Normal, |game| game.assert_text_fits());
    let mut game = game.restart("");
    game.choose_all(&["Daily game", "Copy the result"]);
    let line = game.copied().unwrap();
    assert!(line.starts_with("Warpfall 20") && line.ends_with(" challenges."), "{line}");
}

#[test]
fn a_copied_code_gives_the_same_game_as_a_flag_and_when_it_is_pasted() {
    let mut game =
        Harness::new("--quick --speed 0 --warp reda-fan --short --moons --ai easy --rivals dealt");
    game.choose_all(&["Menu", "Save or export", "Copy this deal's code"]);
    let (code, save) = (game.copied().unwrap(), game.host().save());
    let mut pasted = Harness::new("--speed 0");
    pasted.choose_all(&["New game", "Enter a code"]);
    pasted.paste(&format!(" https://example.org/?code={code}\n"));
    pasted.choose("Play");
    for other in [Harness::new(&format!("--code {code}")), pasted] {
        let same = other.host().save();
        assert_eq!((same.start(), &same.players), (save.start(), &save.players));
    }
}
