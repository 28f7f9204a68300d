//! Saves that are written, damaged, or replayed under rules that have changed.

use serde_json::{Value, json};
use warpfall_rules::{Dice, Game, HouseRule, Player, Setup, Warp};
use warpfall_saves::{Document, Gap, Replayed, Save, SaveError};

/// A random game with remarks, as it stood after each of its decisions.
fn played(seed: u64, decisions: usize) -> Vec<Save> {
    let rule = [HouseRule::Hidden, HouseRule::Double, HouseRule::Teams][seed as usize % 3];
    let warp = Warp::ALL[seed as usize % Warp::ALL.len()];
    let house_rules = [rule].into_iter().collect();
    let setup = Setup { seed, warp, house_rules, flares: true, novas: 1, ..Setup::default() };
    let players = setup.seats().iter().map(|seat| Player::at(seat, seat.to_string(), None));
    let (mut save, mut dice) =
        (Save::new(Game::new(setup).unwrap(), players.collect()), Dice::new(seed));
    let mut saves = Vec::new();
    while let Some(prompt) = save.state().pending().filter(|_| saves.len() <= decisions) {
        let (action, speaker) = (dice.pick(&prompt.actions).unwrap(), prompt.seat);
        if let Some(remark) =
            dice.pick(&save.state().public_view().sayable(speaker)).filter(|_| dice.below(9) == 0)
        {
            save.say(remark).unwrap();
        }
        saves.push(save.clone());
        save.play(action).unwrap();
    }
    saves
}

fn file_of(save: &Save) -> Value {
    serde_json::from_str(&Document::from(save.clone()).to_json()).unwrap()
}

fn read(file: &Value) -> Save {
    Document::from_json(&file.to_string()).unwrap().save
}

#[test]
fn a_save_reads_back_replays_whole_and_rewinds_to_any_decision() {
    for seed in 0..6 {
        let saves = played(seed, 900);
        let last = saves.last().unwrap();
        assert!(last.state().challenges() > 3);
        assert_eq!((&read(&file_of(last)), last.gaps()), (last, vec![]));
        for (decision, save) in saves.iter().enumerate().step_by(17) {
            assert_eq!(&last.rewound_to(decision), save);
            let mut undone = last.clone();
            undone.go_back(decision, save.state().clone());
            assert_eq!(&undone, save);
        }
    }
}

#[test]
fn a_file_has_cards_and_aliens_by_name() {
    let state = &file_of(played(0, 200).last().unwrap())["state"];
    assert!(
        state["piles"]["cards"]["attack-40#1"].is_object()
            && state["piles"]["flares"][0].is_string()
    );
    assert_eq!(state["setup"]["roster"], json!(warpfall_rules::Roster::NEWEST));
}

/// To the replay, an action that is changed in the file is as a rule that was corrected: it is
/// refused, or leads elsewhere.
#[test]
fn a_change_within_one_challenge_spoils_no_other() {
    let (mut dice, mut refused, mut led_elsewhere) = (Dice::new(1), 0, 0);
    for seed in 0..12 {
        let saves = played(seed, 700);
        for _ in 0..6 {
            let (last, decision) = (saves.last().unwrap(), dice.below(saves.len() - 1));
            let (game, mut file) = (saves[decision].state(), file_of(last));
            let mut actions = file["history"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .filter(|entry| entry.is_string());
            *actions.nth(decision).unwrap() = json!(dice.pick(&game.pending().unwrap().actions));

            let changed = read(&file);
            let (gaps, challenge) = (changed.gaps(), game.challenges());
            assert!(
                gaps.len() <= 1 && gaps.iter().all(|gap| gap.challenge == challenge),
                "{gaps:?}"
            );
            for played in changed.replay().filter_map(Replayed::played) {
                let truth = saves[played.decision].state();
                assert!(truth.challenges() == challenge || *played.before == *truth);
            }
            for Gap { from, to, .. } in gaps {
                assert_eq!(changed.rewound_to(to).state(), saves[to].state());
                assert_eq!(changed.rewound_to(to - 1).decisions(), from.min(to - 1));
                *(if from < to { &mut refused } else { &mut led_elsewhere }) += 1;
            }
        }
    }
    assert!(refused > 3 && led_elsewhere > 3, "{refused} and {led_elsewhere}");
}

#[test]
fn a_save_that_follows_another_takes_over_its_checkpoints() {
    let saves = played(1, 500);
    let (last, mut watched) = (saves.last().unwrap(), saves[0].clone());
    while watched.follow(last).is_some() {
        for remark in last.remarks_after(watched.decisions()) {
            watched.say(remark).unwrap();
        }
    }
    assert_eq!(&watched, last);
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let today = Document::from(played(0, 100).pop().unwrap()).to_json();
    let format_1 = include_str!("../../../tests/fixtures/save-1.json");
    let read = |text: &str| Document::from_json(text).expect_err("it is refused");
    for (text, place) in [(&*today, " in line 1"), (format_1, "")] {
        assert_eq!(read(&text[..text.len() / 2]), SaveError::CutOff);
        let impossible =
            read(&text.replace("\"zone\":\"planet:blue:0\"", "\"zone\":\"moon:orange:0\""))
                .to_string();
        assert!(
            impossible.ends_with("a token is in a place that this game does not have"),
            "{impossible}"
        );
        let mistyped = read(&text.replace("\"waiting\":true", "\"waiting\":7")).to_string();
        assert_eq!(mistyped, format!("the file is damaged near “waiting”{place}"));
    }
    assert_eq!(read("hello"), SaveError::NotASave);
    assert_eq!(read(" \n"), SaveError::Empty);
    assert_eq!(read(&today.replace("\"version\":2", "\"version\":3")), SaveError::Newer(3));
    assert_eq!(read(&" ".repeat(Document::MAX_BYTES + 1)), SaveError::TooLarge);
}

/// Puts something else in the place of one value.
fn mangle(file: &mut Value, dice: &mut Dice) {
    let parts: Vec<_> = match file {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    let place = dice.below(parts.len());
    match parts.into_iter().nth(place).filter(|_| dice.below(12) > 0) {
        Some(part) => mangle(part, dice),
        None => {
            *file = [
                json!(null),
                json!(0),
                json!(255),
                json!("orange"),
                json!([]),
                json!({}),
                json!(true),
            ][dice.below(7)]
            .clone()
        }
    }
}

#[test]
fn a_mangled_file_of_either_format_is_refused_or_usable() {
    let format_1 =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-1.json")).unwrap();
    let (mut dice, mut usable) = (Dice::new(1), 0);
    for whole in [file_of(played(2, 300).last().unwrap()), format_1] {
        for _ in 0..600 {
            let mut file = whole.clone();
            let part =
                dice.pick(&["start", "history", "actions", "state", "state", "players"]).unwrap();
            file.get_mut(part).into_iter().for_each(|part| mangle(part, &mut dice));
            if let Ok(Document { save, .. }) = Document::from_json(&file.to_string()) {
                usable += 1;
                assert!(save.gaps().iter().all(|gap| gap.to <= save.decisions()));
                assert_eq!(save.rewound_to(dice.below(300)).state().check(), Ok(()));
            }
        }
    }
    assert!((100..1100).contains(&usable), "{usable}");
}
