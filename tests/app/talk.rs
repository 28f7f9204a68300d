//! Remarks and deals.

use warpfall_rules::{Action, Question, Seat, Stance, Topic};

use crate::harness::Harness;

const BOTH_CAN_COMPROMISE: &str = "red holds c c a8 a9; blue holds c c a6 a7";

fn has_said(game: &Harness, seat: Seat, stance: Stance, topic: Topic) -> bool {
    let view = game.game().public_view();
    view.remarks().iter().any(|said| (said.seat, said.stance, said.topic) == (seat, stance, topic))
}

fn after_proposing_peace() -> Harness {
    let mut game = Harness::at(&format!("{BOTH_CAN_COMPROMISE}; until red play"), "--speed 0");
    game.choose_all(&["Talk", "red ask both-compromise"]);
    game
}

#[test]
fn a_remark_takes_two_presses_and_is_answered_while_the_question_stays() {
    let game = after_proposing_peace();
    assert_eq!(game.presses, 2);
    assert!(has_said(&game, Seat::Blue, Stance::Agree, Topic::BothCompromise));
    assert!(game.shows("Compromise it is, Red."));
    assert_eq!(game.seen().prompt.as_ref().unwrap().question, Question::Play);
}

#[test]
fn a_broken_promise_is_told_and_is_still_known_after_a_reload() {
    let mut game = after_proposing_peace();
    game.answer("play a9".parse().unwrap());
    game.wait();
    for _ in 0..2 {
        assert!(game.logs("Red: “Let's both Compromise.”"));
        assert!(game.logs("Red breaks the promise to Compromise."));
        assert!(game.logs("Blue keeps the promise to Compromise."));
        game = game.restart("--continue --speed 0");
    }
}

#[test]
fn a_request_can_be_answered_or_ignored() {
    let position = "offense blue; destiny red; blue: say both-compromise; until red invite";
    let asked = || Harness::at(&format!("{BOTH_CAN_COMPROMISE}; {position}"), "--speed 0");
    let mut game = asked();
    assert!(game.shows("Blue: “Let's both Compromise.”"));
    game.choose_all(&["Talk", "red agree both-compromise blue"]);
    assert!(has_said(&game, Seat::Red, Stance::Agree, Topic::BothCompromise));

    let mut game = asked();
    game.answer(Action::Done);
    game.wait();
    game.answer("play a9".parse().unwrap());
    game.wait();
    assert!(game.logs("Attack 9") && !game.logs("Red breaks"));
}

fn bargaining(more: &str) -> Harness {
    let hands = "red holds c a4; blue holds c a5 a40";
    Harness::at(&format!("{hands}; {more}; red: play c; blue: play c; until red deal"), "--speed 0")
}

#[test]
fn a_refused_offer_has_a_reason_and_can_be_changed() {
    let mut game = bargaining("");
    game.choose("ask best-attack");
    assert!(game.shows("Blue gives the best Attack."));
    game.answer(Action::Propose);
    game.wait();
    let refusal = game.log().into_iter().rfind(|line| line.starts_with("Blue")).unwrap();
    assert!(refusal.contains('“'), "no reason in: {refusal}");
    if game.game().public_view().offer().is_some() {
        game.choose("My last offer");
    }
    assert!(game.shows("Red's offer") && game.shows("Blue gives the best Attack."));
    game.choose("Tray blue 0");
    assert!(!game.shows("Blue gives the best Attack."));
}

#[test]
fn a_term_can_be_taken_out_of_their_offer() {
    let theirs =
        "red: done; blue: give base blue:1; blue: ask base red:2; blue: ask random; blue: propose";
    let position = format!("red holds c a4; blue holds c a5; red: play c; blue: play c; {theirs}");
    let mut game = Harness::at(&position, "--speed 0");
    game.choose_all(&["Tray red 1", "propose"]);
    assert!(game.logs("Red offers a base on Red's planet C for a base on Blue's planet B."));
}

#[test]
fn a_card_can_be_asked_for_by_name_only_if_it_is_known() {
    assert!(!bargaining("").shows("Its Attack 40"));
    let mut game = bargaining("red is mind; red: use mind");
    game.choose("ask attack-40");
    assert!(game.shows("Blue gives Attack 40."));
}
