//! Asking for the screen: for a face-down alien, or to look at another hand.

use warpfall_rules::{Question, Seat};

use crate::harness::Harness;

const FRIENDS: &str = "--humans 4 --speed 0";

fn is_in_a_window(game: &Harness) -> bool {
    game.seen().prompt.as_ref().is_some_and(|prompt| matches!(prompt.question, Question::Window(_)))
}

/// Gives the plainest answer to each question, until the screen is to go to `seat`.
fn play_until_curtain_for(game: &mut Harness, seat: Seat) {
    for _ in 0..20 {
        game.wait();
        match (game.seen().curtain, game.seen().prompt.clone()) {
            (Some(asked), _) if asked == seat => return game.choose("Lift the curtain"),
            (None, Some(prompt)) => game.answer(prompt.default_action()),
            _ => game.step(warpfall_rules::Level::Easy),
        }
    }
    panic!("the table never stopped for {seat}");
}

#[test]
fn a_face_down_alien_can_ask_to_be_called_at_its_moment() {
    let position = "option hidden; red hides virus; red holds a8; until red aim";
    let mut game = Harness::at(position, FRIENDS);
    game.choose_all(&["Show my cards", "Face-down alien", "Hide my cards"]);
    loop {
        play_until_curtain_for(&mut game, Seat::Red);
        if is_in_a_window(&game) {
            break;
        }
        game.answer("play a8".parse().unwrap());
    }
    assert!(game.shows("The cards are revealed") && game.has("turn-up virus"));
}

#[test]
fn with_open_hands_there_is_a_way_back_from_another_persons_cards() {
    let mut game = Harness::new("--speed 0 --seed 4");
    game.device = crate::harness::Device::Mouse;
    game.choose_all(&["New game", "blue Person", "Open hands", "Start"]);
    game.wait();
    let (asked, prompt) = (game.seen().waiting_for.unwrap(), game.seen().prompt.clone());
    let other = if asked == Seat::Red { Seat::Blue } else { Seat::Red };
    game.choose_all(&[&format!("Seat {other}"), "Show these cards"]);
    assert_eq!(game.seen().viewer, Some(other));
    game.choose("Back to the question");
    assert_eq!((game.seen().viewer, &game.seen().prompt), (Some(asked), &prompt));
}
