//! The coach's review after a game.

use warpfall_rules::{Question, Seat};

use crate::harness::Harness;

/// Blue is one base from winning, and Red, the Oracle, sees the card that it must beat.
const LAST_DEFENSE: &str =
    "offense blue; destiny red; red is oracle; red holds a4 a40; blue holds a12
    blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2; blue has 1 on purple:3
    until red play";

fn reviewed_after_playing(card: &str) -> Harness {
    let mut game = Harness::at(LAST_DEFENSE, "--speed 0");
    game.answer(format!("play {card}").parse().unwrap());
    game.finish(warpfall_rules::Level::Normal, |_| {});
    wait_for_review(&mut game);
    game
}

#[test]
fn a_thrown_game_is_named_and_opens_in_the_replay_from_the_players_seat() {
    let mut game = reviewed_after_playing("a4");
    assert!(game.shows("Better was “Play Attack 40”"));
    game.assert_text_fits();
    game.choose("See decision 1");
    game.frames(30);
    let asked = game.game().pending().unwrap();
    assert_eq!((asked.seat, asked.question), (Seat::Red, Question::Play));
    assert!(game.shows("Choose your challenge card.") && game.shows("You chose “Play Attack 4”"));
    game.assert_text_fits();
    game.choose("Try the better one");
    game.wait();
    assert!(game.logs("Attack 12 against Attack 40") && game.game().winners().is_empty());
    game.choose_all(&["Menu", "Back to the list"]);
    assert!(game.shows("Better was “Play Attack 40”") && game.shows("Chance of winning as each"));
}

#[test]
fn a_missed_win_is_offered_as_a_puzzle_and_marked_once_it_is_found() {
    let position = "red is oracle; red holds a4 a40; blue holds a12; until red play
        red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3";
    let mut game = Harness::at(position, "--speed 0");
    game.answer("play a4".parse().unwrap());
    game.finish(warpfall_rules::Level::Normal, |_| {});
    let mut game = game.restart("--speed 0");
    let wait_for_puzzles = |game: &mut Harness| {
        game.choose("Missed wins");
        game.frames(3);
        while game.shows("Going through your games") {
            game.frames(1);
        }
    };
    game.choose("Campaign");
    wait_for_puzzles(&mut game);
    assert!(game.shows("Red, as the Oracle, could have won in challenge 1 "));
    game.choose("Puzzle 1");
    for (card, verdict, way_on) in
        [("a4", "Not this way", Some("Try again")), ("a40", "Puzzle solved", None)]
    {
        game.wait();
        game.answer(format!("play {card}").parse().unwrap());
        game.finish(warpfall_rules::Level::Normal, |_| {});
        assert!(game.shows(verdict));
        game.choose_all(way_on.as_slice());
    }
    wait_for_puzzles(&mut game);
    assert!(game.shows("You have found it."));
}

pub fn wait_for_review(game: &mut Harness) {
    game.choose("Costly decisions");
    game.frames(3);
    while game.shows("Going through the game") {
        game.frames(1);
    }
}

#[test]
fn a_replay_leads_back_to_the_list_and_to_the_result() {
    let mut game = reviewed_after_playing("a4");
    game.choose_all(&["See decision 1", "Back to the list"]);
    assert!(game.shows("Better was “Play Attack 40”"), "the review is not made again");
    game.choose_all(&["Back", "Watch the replay", "Back to the result"]);
    assert!(game.has("Play again") && game.game().winners().any());
    assert_eq!(game.game_files().len(), 1);
}
