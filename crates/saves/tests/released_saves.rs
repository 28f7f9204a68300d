//! Saves that releases wrote: at every kind of decision, on every Warp, with house rules, remarks,
//! missions and lessons.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::Value;
use warpfall_rules::{Action, Dice, Game, HouseRule, Question, Temperament, Warp};
use warpfall_saves::{Document, Replayed, format_1};

/// Each has one save a line.
const RELEASES: [(&str, &[u8]); 2] = [
    ("495ed30", include_bytes!("../../../tests/fixtures/saves-495ed30.jsonl.xz")),
    ("a1c585b", include_bytes!("../../../tests/fixtures/saves-a1c585b.jsonl.xz")),
];
const SPOILED: &str = include_str!("../../../tests/fixtures/spoiled-replays.txt");
/// Far more than any of these games needs.
const MOST_DECISIONS: usize = 200_000;

struct Released {
    /// Its release and its line.
    name: String,
    text: String,
    document: Document,
}

static SAVES: LazyLock<Vec<Released>> = LazyLock::new(|| {
    let mut saves = Vec::new();
    for (release, mut packed) in RELEASES {
        let mut lines = Vec::new();
        lzma_rs::xz_decompress(&mut packed, &mut lines).unwrap();
        for (line, text) in (1..).zip(String::from_utf8(lines).unwrap().lines()) {
            let name = format!("{release}:{line}");
            let document = Document::from_json(text).unwrap_or_else(|why| panic!("{name}: {why}"));
            saves.push(Released { name, text: text.into(), document });
        }
    }
    saves
});

fn games() -> impl Iterator<Item = &'static Game> {
    SAVES.iter().map(|released| released.document.save.state())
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
fn they_stop_at_many_kinds_of_decision_on_every_warp_and_under_every_house_rule() {
    let questions = |is_meant: &dyn Fn(&Game) -> bool| {
        let prompts = games().filter(|game| is_meant(game)).filter_map(Game::pending);
        prompts.map(|prompt| prompt.question.name()).collect::<BTreeSet<_>>().len()
    };
    for warp in Warp::ALL {
        assert!(questions(&|game| game.setup().warp == warp) > 50, "{warp}");
    }
    for rule in HouseRule::ALL {
        assert!(questions(&|game| game.setup().house_rules.contains(rule)) > 20, "{rule}");
    }
}

#[test]
fn each_keeps_its_actions_remarks_and_notes_and_reads_back_in_todays_format() {
    for Released { name, text, document } in &*SAVES {
        let (old, save) = (serde_json::from_str::<Value>(text).unwrap(), &document.save);
        let old_moves =
            old["actions"].as_array().unwrap().iter().filter(|action| *action != "done");
        assert_eq!(
            save.actions().filter(|&action| action != Action::Done).count(),
            old_moves.count(),
            "{name}"
        );
        let minutes = old["state"]["talk"]["minutes"].as_array().into_iter().flatten();
        let remarks = (0..=save.decisions()).flat_map(|decisions| save.remarks_after(decisions));
        let remarks: Vec<_> = remarks.map(|remark| serde_json::to_value(remark).unwrap()).collect();
        assert!(remarks.iter().eq(minutes.map(|minute| &minute[1])), "{name}");
        assert_eq!(document.table["mission"], old["table"]["mission"], "{name}");
        assert_eq!(
            document.table["bookmark"]["snapshot"], old["table"]["bookmark"]["frame"],
            "{name}"
        );
        assert_eq!(Document::from_json(&document.to_json()).as_ref(), Ok(document), "{name}");
    }
}

#[test]
fn each_takes_every_answer_that_it_offers_and_plays_to_the_end() {
    for Released { name, document, .. } in &*SAVES {
        let mut game = document.save.state().clone();
        for &action in game.pending().iter().flat_map(|prompt| &prompt.actions) {
            let mut next = game.clone();
            next.apply(action).unwrap();
            assert_eq!(next.check_thoroughly(), Ok(()), "{name}: {action}");
        }
        let mut dice = Dice::new(1);
        for _ in 0..MOST_DECISIONS {
            let Some(action) = careful_action(&game, &mut dice) else { break };
            game.apply_quietly(action).unwrap();
        }
        assert_eq!(game.check_thoroughly(), Ok(()), "{name}");
        assert!(game.winners().any(), "{name} does not end");
    }
}

/// The list has a heading for each corrected rule, and under it the saves that it spoils first.
#[test]
fn each_replays_whole_unless_it_is_listed_with_the_rule_that_spoils_it() {
    let lines = SPOILED.lines().filter(|line| !line.starts_with('#'));
    let listed: BTreeSet<_> = lines.flat_map(str::split_whitespace).collect();
    let has_gaps = |released: &&Released| !released.document.save.gaps().is_empty();
    let spoiled: BTreeSet<_> =
        SAVES.iter().filter(has_gaps).map(|released| released.name.as_str()).collect();
    assert_eq!(Vec::from_iter(&spoiled - &listed), [""; 0], "spoiled, and not listed");
    assert_eq!(Vec::from_iter(&listed - &spoiled), [""; 0], "listed, and whole");
}

/// The migration rebuilds each field of the state, which the rules work out by themselves.
#[test]
fn where_the_replay_is_whole_the_migrated_state_is_the_one_that_it_reaches() {
    for Released { name, document, .. } in
        SAVES.iter().filter(|released| released.name.starts_with("a1c585b"))
    {
        let save = &document.save;
        let Some(mut last) =
            save.replay().filter_map(Replayed::played).last().filter(|_| save.gaps().is_empty())
        else {
            continue;
        };
        last.before.apply(last.action).unwrap();
        let [reached, migrated] =
            [&*last.before, save.state()].map(|game| serde_json::to_value(game).unwrap());
        for field in ["piles", "held_aliens", "powerless", "memory", "destiny", "novas", "loss"] {
            assert_eq!(reached[field], migrated[field], "{name}: {field}");
        }
        for field in ["negotiation", "sides", "seats", "modifiers", "from_hoards"] {
            assert_eq!(
                reached["challenge"][field], migrated["challenge"][field],
                "{name}: {field}"
            );
        }
    }
}

#[test]
fn opponents_keep_the_temperament_of_their_mission_or_their_seat() {
    use Temperament::*;
    let temperaments = |released: &Released| {
        let players = released.document.save.players.iter();
        (
            released.document.table["mission"].as_str().map(String::from),
            players.map(|player| player.temperament).take(3).collect::<Vec<_>>(),
        )
    };
    let by_mission: BTreeMap<_, _> = SAVES.iter().map(temperaments).collect();
    assert_eq!(by_mission[&None], [Loyal, Bold, Grasping]);
    assert_eq!(by_mission[&Some("last-base".into())], [Loyal, Bold, Wary]);
}

#[test]
fn the_example_of_each_format_replays_whole() {
    let first = include_str!("../../../tests/fixtures/save-1.json");
    let second = include_str!("../../../tests/fixtures/save-2.json");
    let [old, new] = [first, second].map(|text| Document::from_json(text).unwrap().save);
    assert_eq!((old.gaps(), new.gaps()), (vec![], vec![]));
    assert_eq!((old.identity(), old.state()), (new.identity(), new.state()));
    assert!(format_1::upgrade_save(first).is_some() && format_1::upgrade_save(second).is_none());
}
