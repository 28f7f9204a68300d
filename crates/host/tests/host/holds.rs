//! Asking for the next window, and whom friends must hand the screen to.

use warpfall_host::{Command, Wish};
use warpfall_rules::{Action, Moment, Question, Seat, Side};

use crate::table::Table;

/// Gives the plainest answers until `seat` is asked in a window, and returns its answers there.
fn next_window_of(table: &mut Table, seat: Seat) -> (Moment, Vec<String>) {
    table.answer_plainly_until(|prompt| {
        prompt.seat == seat && matches!(prompt.question, Question::Window(_))
    });
    let prompt = table.questioning().unwrap().prompt;
    let Question::Window(cue) = prompt.question else { unreachable!() };
    (cue.moment, prompt.actions.iter().map(Action::to_string).collect())
}

#[test]
fn a_hold_during_a_question_waits_for_the_next_window_even_across_a_reload() {
    let position = "red holds a8; blue holds a8; purple holds a8 finder
        red: choose yellow; until red invite";
    for question in [(Seat::Yellow, Question::Join), (Seat::Red, Question::Play)] {
        for reloads in [false, true] {
            let mut table = Table::at(position, 4);
            table.answer_plainly_until(|prompt| (prompt.seat, prompt.question) == question);
            table.send(Seat::Purple, Command::Wish(Wish::Anything)).unwrap();
            if reloads {
                table.reload();
            }
            let (_, answers) = next_window_of(&mut table, Seat::Purple);
            assert!(answers.contains(&"use finder".into()), "{question:?}, reloaded: {reloads}");
        }
    }
}

#[test]
fn a_hold_is_not_spent_on_a_window_that_was_already_asking() {
    for people in [1, 4] {
        let position = "red is mind; red holds a8 a8 finder; until red before-alliances";
        let mut table = Table::at(position, people);
        table.ask_about_everything(Seat::Red);
        assert_eq!(next_window_of(&mut table, Seat::Red).0, Moment::BeforeAlliances);
        table.send(Seat::Red, Command::Wish(Wish::Anything)).unwrap();
        table.answer("done");
        assert_eq!(table.status(Seat::Red).wish, Some(Wish::Anything), "{people} people");
        table.wait();
        assert_eq!(table.question(), (Seat::Red, Question::Invite(Side::Offense)));
    }
}

#[test]
fn a_face_down_alien_can_ask_to_be_called_at_its_moment() {
    let mut table = Table::at("option hidden; red hides virus; red holds a8; until red aim", 4);
    table.send(Seat::Red, Command::Wish(Wish::FaceDownAlien)).unwrap();
    let (moment, answers) = next_window_of(&mut table, Seat::Red);
    assert!(moment == Moment::Revealed && answers.contains(&"turn-up virus".into()));
}

#[test]
fn a_challenge_has_two_hand_overs_and_none_for_bystanders() {
    let mut table = Table::at("warp reda-fan; novas 1; red has 2 in warp; destiny blue", 4);
    let mut asked_in_secret = Vec::new();
    table.wait();
    while table.host.game().challenges() < 2 {
        let waiting = table.waiting().unwrap();
        asked_in_secret.extend(waiting.is_secret.then_some(waiting.seat));
        table.answer_plainly();
    }
    assert_eq!(asked_in_secret, [Seat::Red, Seat::Blue]);
}
