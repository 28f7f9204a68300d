//! Saves that the first release wrote, at every kind of decision and on every Warp.

use std::collections::BTreeSet;

use warpfall_rules::{Action, Dice, Game, Question, Save, SaveError, Warp};

const ONE_SAVE_A_LINE: &[u8] = include_bytes!("../../../tests/fixtures/saves-1.jsonl.xz");
/// Far more than any of these games needs.
const MOST_DECISIONS: usize = 200_000;

fn released_saves() -> Vec<Save> {
    let mut text = Vec::new();
    lzma_rs::xz_decompress(&mut &ONE_SAVE_A_LINE[..], &mut text).unwrap();
    String::from_utf8(text).unwrap().lines().map(|line| Save::from_json(line).unwrap()).collect()
}

/// Random, but never giving up a foreign base, so that a Praw can't starve the game.
fn careful_action(game: &Game, dice: &mut Dice) -> Option<Action> {
    let prompt = game.pending()?;
    let view = game.view(prompt.seat);
    let gives_up_a_base = |action: &Action| match (prompt.question, *action) {
        (Question::Send { .. } | Question::Lose { .. }, Action::Token(zone, _)) => {
            zone.system() != Some(prompt.seat) && view.count(prompt.seat, zone) == 1
        }
        _ => false,
    };
    let careful: Vec<_> =
        prompt.actions.iter().copied().filter(|action| !gives_up_a_base(action)).collect();
    dice.pick(&careful).or(dice.pick(&prompt.actions))
}

#[test]
fn they_stop_at_many_kinds_of_decision_on_every_warp() {
    let saves = released_saves();
    for warp in Warp::ALL {
        let games = saves.iter().map(|save| &save.state).filter(|game| game.setup().warp == warp);
        let questions: BTreeSet<_> =
            games.map(|game| game.pending().unwrap().question.name()).collect();
        assert!(questions.len() > 50, "{warp} has only {questions:?}");
    }
}

#[test]
fn each_takes_every_answer_that_it_offers_and_plays_to_the_end() {
    for Save { title, state: mut game, .. } in released_saves() {
        for &action in &game.pending().unwrap().actions {
            let mut next = game.clone();
            next.apply(action).unwrap();
            assert_eq!(next.check_thoroughly(), Ok(()), "{title}: {action}");
        }
        let mut dice = Dice::new(1);
        for _ in 0..MOST_DECISIONS {
            let Some(action) = careful_action(&game, &mut dice) else { break };
            game.apply_quietly(action).unwrap();
        }
        assert_eq!(game.check_thoroughly(), Ok(()), "{title}");
        assert!(game.winners().any(), "{title} does not end");
    }
}

#[test]
fn each_replays_or_says_that_the_rules_have_changed() {
    let saves = released_saves();
    let mut whole = 0;
    for save in &saves {
        match save.replay() {
            Ok(()) => whole += 1,
            Err(SaveError::Diverged { .. } | SaveError::OtherEnd) => {}
            Err(error) => panic!("{}: {error}", save.title),
        }
    }
    assert!(2 * whole > saves.len(), "only {whole} of {} replay", saves.len());
}

#[test]
fn the_example_save_replays_whole() {
    let save = Save::from_json(include_str!("../../../tests/fixtures/save-1.json")).unwrap();
    assert_eq!(save.replay(), Ok(()));
}
