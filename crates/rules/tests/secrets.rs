//! The secrets of the second roster: what others see of them, and how they are guessed.

use std::collections::BTreeSet;

use warpfall_rules::{CardSight, Dice, Game, Goal, Lasting, Scenario, Seat, View};

fn position(text: &str) -> Game {
    text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game
}

/// Blue must decide in both, and can't tell them apart. Its samples of them are the same, and differ
/// among themselves in what `secret` reads. Returns those readings.
fn guesses_at(twins: [String; 2], secret: impl Fn(&Game) -> String) -> BTreeSet<String> {
    let [one, other] = twins.map(|text| position(&text));
    assert_ne!(secret(&one), secret(&other));
    assert_eq!(one.view(Seat::Blue).summary(), other.view(Seat::Blue).summary());
    let guess = |seed| {
        let [first, second] =
            [&one, &other].map(|game| game.view(Seat::Blue).sample(&mut Dice::new(seed)).unwrap());
        assert_eq!(secret(&first), secret(&second));
        assert_eq!(first.view(Seat::Blue).summary(), one.view(Seat::Blue).summary());
        secret(&first)
    };
    (0..200).map(guess).collect()
}

fn kept(view: View, seat: Seat) -> Lasting {
    view.lasting(seat).next().unwrap().1
}

#[test]
fn a_face_down_kicker_is_guessed_to_be_any_kicker() {
    let twins = [2, 3].map(|factor| {
        format!("red holds a8 kicker-{factor}; red: play kicker-{factor}; until blue play")
    });
    let guesses = guesses_at(twins, |game| match game.view(Seat::Red).card_beside(Seat::Red) {
        CardSight::Known(card) => card.kicker().unwrap().to_string(),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(guesses), ["-1", "0", "1", "2", "3"]);
}

#[test]
fn the_cavalrys_card_is_guessed_to_be_a_challenge_card() {
    let twins = ["a6", "c"].map(|card| {
        format!(
            "yellow is cavalry; yellow holds a6 c; blue holds a8 finder; red: invite yellow
        yellow: join offense; yellow: use cavalry; yellow: play {card}; until blue face-down"
        )
    });
    let guesses = guesses_at(twins, |game| {
        let card = game.view(Seat::Yellow).card_beside(Seat::Yellow).card().unwrap();
        assert!(card.is_challenge());
        card.to_string()
    });
    assert!(guesses.len() > 10 && guesses.contains("compromise"));
}

#[test]
fn five_bombs_are_guessed_wherever_they_are() {
    let twins = ["blue:0", "purple:4"]
        .map(|planet| format!("yellow is saboteur; yellow: aim {planet}; until blue play"));
    let guesses = guesses_at(twins, |game| {
        let bombs = kept(game.view(Seat::Yellow), Seat::Yellow).planets();
        assert_eq!(bombs.len(), 5);
        format!("{bombs:?}")
    });
    assert!(guesses.len() > 100);
}

#[test]
fn a_goal_is_guessed_among_those_that_are_not_ruled_out() {
    let goal = |game: &Game| match kept(game.view(Seat::Red), Seat::Red) {
        Lasting::Goal { goal, .. } => goal.to_string(),
        other => panic!("{other:?}"),
    };
    let twins = ["spread", "cluster"]
        .map(|goal| format!("red is schizoid; red: choose {goal}; until blue play"));
    assert_eq!(guesses_at(twins, goal).len(), Goal::ALL.len());

    let beaten = position("red is schizoid; red: choose spread; next; until blue aim");
    let view = beaten.view(Seat::Blue);
    let Lasting::PossibleGoals(possible) = kept(view, Seat::Red) else {
        panic!("it sees the goal")
    };
    let guesses: BTreeSet<_> =
        (0..200).map(|seed| goal(&view.sample(&mut Dice::new(seed)).unwrap())).collect();
    assert_eq!(guesses, possible.iter().map(|goal| goal.to_string()).collect());
    assert!(possible.len() == 5 && possible.contains(Goal::Spread));
}
