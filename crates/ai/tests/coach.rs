//! What the coach advises where it is the game that is to be won, and what it says for that.

mod support;

use support::{on_four, position, view};
use warpfall_ai::{Advice, Answer, Coach, Edge, Fact};
use warpfall_rules::{Action, Dice, Game, Level, Question, Setup};

fn answer(steps: &str) -> Answer {
    Answer { steps: steps.split(", ").map(|step| step.parse().unwrap()).collect() }
}

fn hint(game: &Game) -> Advice {
    Coach::new(None, 1).finish(view(game))
}

fn review(game: &Game, given: &str) -> Advice {
    Coach::new(None, 1).reviewing(answer(given)).finish(view(game))
}

/// Red wins the game unless Blue, who has seen its card, plays the 40.
fn last_defense() -> Game {
    position(&format!(
        "{} blue is oracle; blue holds a4 a40; red holds a8; until blue play",
        on_four("red")
    ))
}

#[test]
fn a_hint_names_what_most_sets_its_answer_above_another_with_both_figures() {
    let advice = hint(&last_defense());
    assert_eq!((advice.answer, advice.other), (answer("play a40"), Some(answer("play a4"))));
    let Some(Edge { fact: Fact::LosesTheGame, figures: [with_it, otherwise] }) = advice.edge else {
        panic!("{:?}", advice.edge)
    };
    assert!(with_it < 0.05 && otherwise > 0.9, "{with_it} and {otherwise}");
}

#[test]
fn a_review_finds_a_cost_only_in_the_worse_answer() {
    let cost = |given| review(&last_defense(), given).cost_of_the_other();
    assert!(cost("play a4").is_some_and(|cost| cost > 0.02));
    assert_eq!(cost("play a40"), None);
}

#[test]
fn a_review_holds_nothing_against_one_of_two_answers_that_are_alike() {
    let game = position("red draws 7; blue draws 7; yellow draws 7; purple draws 7; until red aim");
    for seed in 0..20 {
        let advice = Coach::new(None, seed).reviewing(answer("aim blue:3")).finish(view(&game));
        assert_eq!(advice.cost_of_the_other(), None, "seed {seed}");
    }
}

#[test]
fn a_hint_knows_that_a_shown_hand_cannot_reach_its_total() {
    let game = position(
        "red is aura; red holds a6 a19; blue holds a4 a8 a14; red: send 4; red: use aura; until red play",
    );
    let advice = hint(&game);
    assert_eq!((advice.answer, advice.odds.unwrap().challenge), (answer("play a19"), Some(1.0)));
}

#[test]
fn the_odds_for_a_challenge_are_those_of_the_card_that_is_advised() {
    let game =
        position("blue is oracle; blue holds a6 a19; red holds a14; red: send 4; until blue play");
    let advice = hint(&game);
    assert_eq!(advice.odds.unwrap().challenge.unwrap() > 0.5, advice.answer == answer("play a19"));
}

#[test]
fn a_hint_to_send_tokens_says_how_many() {
    let game = position(&format!(
        "{} red is virus; red holds a10; blue draws 7; until red send",
        on_four("red")
    ));
    let advice = hint(&game);
    assert_eq!(
        (advice.answer.tokens().count(), advice.answer.steps.last()),
        (4, Some(&Action::Done))
    );
}

#[test]
fn every_hint_of_a_game_is_a_whole_answer_that_can_be_given() {
    let setup = Setup { seed: 3, novas: 1, flares: true, lucre: true, ..Setup::default() };
    let (mut game, mut dice, mut kinds) = (Game::new(setup).unwrap(), Dice::new(3), Vec::new());
    while let Some(prompt) = game.pending().filter(|_| game.challenges() < 12) {
        if !kinds.contains(&prompt.question.name()) {
            kinds.push(prompt.question.name());
            let (Advice { answer, odds, .. }, mut tried) = (hint(&game), game.clone());
            assert!(odds.is_none() || answer.is_whole(prompt.question), "{answer:?}");
            for &step in &answer.steps {
                while !tried.pending().is_some_and(|next| Answer::is_continued_by(prompt, next)) {
                    assert!(matches!(tried.pending().unwrap().question, Question::Window(_)));
                    tried.apply(Action::Done).unwrap();
                }
                tried.apply(step).unwrap();
            }
        }
        game.apply(warpfall_ai::decide(view(&game), Level::Normal, &mut dice)).unwrap();
    }
    assert!(kinds.len() > 15, "{kinds:?}");
}

#[test]
fn what_the_seat_cannot_see_does_not_change_the_advice() {
    let advice = |theirs| {
        hint(&position(&format!("red holds a6 a12 c a20; blue holds {theirs}; until red play")))
    };
    assert_eq!(advice("a40 a30 a4"), advice("a1 c cosmic-zap"));
}

#[test]
fn a_hint_says_when_it_counts_on_a_compromise() {
    let game =
        position("red is mind; red holds a4 a6; blue holds c c; red: use mind; until red play");
    let odds = hint(&game).odds.unwrap();
    assert!(odds.compromise > 0.9 && odds.challenge > Some(0.8), "{odds:?}");
}

#[test]
fn staying_out_is_not_said_to_lose_the_challenge() {
    let game = position(
        "blue draws 7; red draws 7; yellow draws 7; red: send 4; red: invite yellow; until yellow join",
    );
    let advice = review(&game, "done");
    assert_eq!(advice.answer, answer("join offense"));
    assert_eq!(advice.edge.unwrap().fact, Fact::GainsABase);
}
