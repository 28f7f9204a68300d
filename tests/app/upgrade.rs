//! What an earlier release left in the data folder, and replays that a corrected rule spoils.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use warpfall_rules::{HouseRule, Level};
use warpfall_saves::Document;

use crate::harness::Harness;

/// Presets, stars, a record of three games, a daily game, a named save and a lesson.
fn old_folder() -> tempfile::TempDir {
    let (mut packed, mut text) =
        (&include_bytes!("../fixtures/data-folder-a1c585b.json.xz")[..], Vec::new());
    lzma_rs::xz_decompress(&mut packed, &mut text).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (name, contents) in serde_json::from_slice::<BTreeMap<String, String>>(&text).unwrap() {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    folder
}

fn stored(game: &Harness, name: &str) -> Value {
    serde_json::from_slice(&fs::read(game.data().join(name)).unwrap()).unwrap()
}

#[test]
fn an_old_folder_opens_whole_and_is_brought_up_to_date() {
    let mut game = Harness::in_folder("--speed 0", old_folder());
    let is_new =
        |path: &std::path::PathBuf| Document::is_of_todays_format(&fs::read(path).unwrap());
    assert!(game.game_files().len() == 6 && game.game_files().iter().all(is_new));
    assert!(is_new(&game.data().join("lesson.json")) && !game.shows("could not be read"));

    game.choose("Campaign");
    assert!(game.shows(&crate::campaign::stars(3)));
    game.choose_all(&["Back", "Record"]);
    assert!(game.shows("3 games and 2 wins"));
    game.choose_all(&["Back", "New game", "Preset 0", "Start"]);
    assert_eq!(Vec::from(game.game().setup().house_rules), [HouseRule::Short, HouseRule::Teams]);
    let settings = stored(&game, "settings.json");
    assert!(
        settings["version"] == 2 && settings["presets"][0]["setup"]["house_rules"][1] == "teams"
    );
}

#[test]
fn a_game_that_was_counted_before_the_upgrade_is_not_counted_when_it_ends_again() {
    let game = Harness::in_folder("", old_folder());
    let is_the_daily_game = |document: &Document| document.table["daily"].is_string();
    let read = |path| Document::from_json(&fs::read_to_string(path).unwrap()).unwrap();
    let mut finished = game.game_files().into_iter().map(read).find(is_the_daily_game).unwrap();

    // A copy of it, saved one decision before its end.
    let (last, end) = (finished.save.actions().next_back().unwrap(), finished.save.state().clone());
    finished.save = finished.save.rewound_to(finished.save.decisions() - 1);
    finished.table = Value::Null;
    finished.save.players.iter_mut().for_each(|player| player.ai = None);
    fs::write(game.data().join("position"), finished.to_json()).unwrap();
    let mut game = game.restart("--speed 0 --load position");
    game.wait();
    while game.has("Lift the curtain") {
        game.choose("Lift the curtain");
    }
    if !game.seen().is_over {
        game.answer(last);
    }
    game.finish(Level::Normal, |_| {});
    assert!(game.game().is_same_position_as(&end));

    let mut game = game.restart("");
    game.choose("Record");
    assert!(game.shows("3 games and 2 wins"));
}

#[test]
fn a_replay_says_where_it_skips_and_still_reaches_the_end() {
    let mut game = Harness::new("--quick --seed 5 --speed 0 --short");
    game.finish(Level::Normal, |_| {});
    let (path, end, whole_log) = (game.game_files().remove(0), game.game().clone(), game.log());
    let mut game = game.restart("--speed 0");

    // As if a rule no longer allowed the first decision of the third challenge.
    let mut file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let history = file["history"].as_array_mut().unwrap();
    let mut checkpoints =
        (0..history.len()).filter(|&place| history[place]["checkpoint"].is_object());
    let third = checkpoints.nth(2).unwrap();
    *history[third..].iter_mut().find(|entry| entry.is_string()).unwrap() = "accept".into();
    fs::write(&path, file.to_string()).unwrap();

    game.choose_all(&["Saved games", "Replay 1"]);
    let mut was_told = false;
    for _ in 0..1500 {
        was_told |= game.shows("from challenge 3 on, and skips ahead");
        game.frames(1);
    }
    assert!(was_told && game.game() == &end);
    assert!(game.log().len() < whole_log.len() && game.log().last() == whole_log.last());
}
