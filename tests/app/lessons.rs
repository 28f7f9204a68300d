//! Each lesson, down many paths.

use warpfall_rules::{Level, Question};

use crate::harness::Harness;

fn begin(lesson: &str) -> Harness {
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["Learn to play", lesson]);
    game
}

/// Plays at random wherever the tips leave a choice. Returns the log.
fn wander(game: &mut Harness, seed: u64, challenges: u32) -> String {
    while !game.seen().is_over && game.game().challenges() <= challenges {
        game.step_with_seed(Level::Random, seed);
        game.assert_text_fits();
    }
    warpfall::probe::whole_log(game.host()).join("\n")
}

fn paths() -> std::ops::Range<u64> {
    0..std::env::var("LESSON_PATHS").map_or(6, |paths| paths.parse().unwrap())
}

#[track_caller]
fn assert_in_order(log: &str, lines: &[&str]) {
    let mut rest = log;
    for line in lines {
        (_, rest) =
            rest.split_once(line).unwrap_or_else(|| panic!("no '{line}' in its place in:\n{log}"));
    }
}

#[test]
fn the_first_game_goes_as_its_tips_say() {
    for seed in paths() {
        let mut game = begin("Your first game");
        let log = wander(&mut game, seed, 6);
        let story = [
            "Destiny names Blue",
            "Red wins",
            "It's a deal",
            "Red joins the offense",
            "Blue wins",
            "aims at Red's",
            "against Compromise",
            "as consolation",
            "Red joins the defense",
            "Blue holds",
        ];
        assert_in_order(&log, &story);
        // The Clone's tip needs its power, and the Edict's a planet held.
        assert!(
            game.seen()
                .unseen_tips
                .iter()
                .all(|tip| ["cleanup", "spoils", "retrieve-to"].contains(tip)),
            "{:?}",
            game.seen().unseen_tips
        );
    }
}

#[test]
fn the_short_lessons_go_as_their_tips_say() {
    let lessons = [
        ("The Praw", &["The Praw swallows 9 tokens", "challenges again"][..]),
        ("The Fan", &["The Fan tips 5 tokens", "challenges again", "with a reverse cone"]),
        (
            "Novas",
            &[
                "Attack 1 against",
                "has a Nova in the Warp",
                "Attack 15 against Attack 10",
                "picks with its Nova",
            ],
        ),
        (
            "Lucre and moons",
            &["buys a card", "Attack 12 against Attack 15", "finds the Arsenal moon"],
        ),
        (
            "The new cards",
            &["plays Wild Mutant", "Kicker ×2", "Reinforcement +5", "Attack 7 against Attack 30"],
        ),
        (
            "House rules",
            &[
                "Yellow joins the offense",
                "Attack 4 against Attack 20",
                "Anti-Matter",
                "win the game",
            ],
        ),
    ];
    for (lesson, story) in lessons {
        for seed in paths() {
            let mut game = begin(lesson);
            assert_in_order(&wander(&mut game, seed, u32::MAX), story);
            assert_eq!(game.seen().unseen_tips, [""; 0], "{lesson}, path {seed}");
        }
    }
}

#[test]
fn a_lesson_has_undo_survives_a_restart_and_is_marked_when_finished() {
    let mut game = begin("Your first game");
    while !game.seen().prompt.as_ref().is_some_and(|prompt| prompt.question == Question::Aim) {
        game.step(Level::Normal);
    }
    let (tip, state) = (game.seen().tip.clone(), game.game().clone());
    game.choose_all(&["planet:blue:0", "Undo"]);
    assert_eq!((&game.seen().tip, game.game()), (&tip, &state));
    let mut game = game.restart("--speed 0");
    game.choose_all(&["Learn to play", "Go on"]);
    assert_eq!((&game.seen().tip, game.game()), (&tip, &state));
    game.finish(Level::Normal, |_| {});
    game.choose("Back to the lessons");
    assert!(game.shows("Finished") && !game.has("Go on"));
}

#[test]
fn a_tip_that_waits_to_be_read_comes_up_again_after_a_restart() {
    for words in ["Welcome!", "the destiny card does"] {
        let mut game = begin("Your first game");
        while !game.seen().tip.as_ref().is_some_and(|tip| tip.contains(words)) {
            game.step(Level::Normal);
        }
        let (tip, log) = (game.seen().tip.clone(), game.log());
        let mut game = game.restart("--speed 0");
        game.choose_all(&["Learn to play", "Go on"]);
        assert_eq!((&game.seen().tip, game.log()), (&tip, log));
    }
}
