//! No game, setting or preset is lost unless its owner deletes it.

use std::fs;

use bevy::prelude::*;
use warpfall_rules::Level;
use warpfall_saves::{Document, Save};

use crate::harness::Harness;

const QUICK: &str = "--quick --seed 5 --speed 0";
const MARK: &str = "Not saved: export";

fn make_decisions(game: &mut Harness, decisions: usize) {
    let wanted = game.host().save().decisions() + decisions;
    while game.host().save().decisions() < wanted {
        game.step(Level::Normal);
    }
    game.wait();
}

fn under_way() -> Harness {
    let mut game = Harness::new(QUICK);
    make_decisions(&mut game, 10);
    game
}

fn contents(game: &Harness) -> Vec<Vec<u8>> {
    let mut files: Vec<_> = game.game_files().iter().map(|path| fs::read(path).unwrap()).collect();
    files.sort();
    files
}

fn read_save(bytes: &[u8]) -> Save {
    Document::from_json(str::from_utf8(bytes).unwrap()).unwrap().save
}

fn stored_settings(game: &Harness) -> serde_json::Value {
    serde_json::from_slice(&fs::read(game.data().join("settings.json")).unwrap()).unwrap()
}

/// Makes every write of a game fail, even for a user who may write anywhere, or ends that.
fn block_shelf(game: &Harness, is_blocked: bool) {
    let (shelf, aside) = (game.data().join("games"), game.data().join("aside"));
    if is_blocked {
        fs::rename(&shelf, aside).and_then(|()| fs::write(shelf, "")).unwrap();
    } else {
        fs::remove_file(&shelf).and_then(|()| fs::rename(aside, shelf)).unwrap();
    }
}

#[test]
fn new_games_leave_the_oldest_as_it_was() {
    let mut game = under_way();
    let oldest = game.game().clone();
    for _ in 0..3 {
        game.choose_all(&["Menu", "Leave the game", "New game", "Start"]);
    }
    let mut game = game.restart("--quick").restart("");
    assert_eq!(game.game_files().len(), 5);
    game.choose_all(&["Saved games", "Open 5"]);
    assert_eq!(game.game(), &oldest);
}

#[test]
fn a_finished_game_stays_as_a_replay_when_it_is_played_on_from() {
    let mut game = Harness::new(QUICK);
    game.finish(Level::Normal, |_| {});
    let table = game.game().public_view();
    let bases = table.foreign_bases(game.game().winners().first().unwrap());
    let finished = contents(&game);
    let mut game = game.restart("--speed 0");
    assert!(!game.has("Continue"));
    game.choose("Saved games");
    assert!(game.shows("won by") && game.shows("Classic") && game.shows(&format!(") {bases}")));
    game.choose_all(&["Replay 1", "Play on from here"]);
    assert!(contents(&game).len() == 2 && contents(&game).contains(&finished[0]));
    assert_eq!(read_save(&finished[0]).gaps(), []);
}

#[test]
fn a_run_that_nobody_plays_leaves_the_shelf_alone() {
    let mut game = under_way();
    let (before, begun) = (contents(&game), Vec::from_iter(game.host().save().actions()));
    let load = format!("--load {}", game.game_files()[0].display());
    for (source, is_copy) in [("--seed 1", false), ("--continue", true), (&load, true)] {
        game = game.restart(&format!("--autoplay --speed 0 {source}"));
        while !game.seen().is_over {
            assert_eq!(game.seen().waiting_for, None);
            game.frames(1);
        }
        assert_eq!(Vec::from_iter(game.host().save().actions()).starts_with(&begun), is_copy);
        assert!(contents(&game) == before, "{source}");
    }
    let game = game.restart("--screenshot never-taken.png");
    assert!(game.is_at_table() && contents(&game) == before);
}

#[test]
fn a_named_save_stays_as_it_is_when_it_is_played_on_from() {
    let mut game = under_way();
    game.choose_all(&["Menu", "Save or export", "Save", "Leave the game"]);
    let before = contents(&game);
    game.choose_all(&["Saved games", "Open 1"]);
    make_decisions(&mut game, 1);
    let after = contents(&game);
    assert!(after.len() == 3 && before.iter().all(|file| after.contains(file)));
}

#[test]
fn a_second_window_says_so_and_takes_over_at_the_last_decision() {
    let mut first = under_way();
    let mut second = first.second_window("--speed 0");
    make_decisions(&mut first, 5);
    let latest = first.game().clone();
    second.choose("Continue");
    assert!(second.shows("open in another window") && !second.is_at_table());
    second.choose("Leave it");
    second.choose_all(&["Saved games", "Delete 1", "Delete"]);
    assert!(second.shows("was not deleted"));

    second.choose("Open 1");
    second.pause();
    second.go_to("Take over");
    second.set_key(KeyCode::Enter, bevy::input::ButtonState::Pressed);
    while !second.is_at_table() {
        assert!(!second.shows("did not let go"));
        second.still_frame();
        first.frames(1);
    }
    assert!(first.shows("goes on in another window") && !first.is_at_table());
    assert_eq!((second.game(), second.game_files().len()), (&latest, 1));
}

#[test]
fn a_double_press_on_continue_opens_the_game() {
    let mut game = under_way().restart("");
    game.go_to("Continue");
    for state in [true, false, true, false] {
        use bevy::input::ButtonState::{Pressed, Released};
        game.set_key(KeyCode::Enter, if state { Pressed } else { Released });
        game.pause();
    }
    game.frames(3);
    assert!(game.is_at_table() && !game.shows("another window"));
}

#[test]
fn presets_and_settings_from_two_windows_all_survive() {
    let mut first = Harness::new("");
    let mut second = first.second_window("");
    first.choose_all(&["New game", "More options", "Moons", "Save as a preset"]);
    second.choose_all(&["New game", "More options", "Lucre", "Save as a preset"]);
    first.choose_all(&["Back", "Back", "Settings", "Motion Reduced"]);
    let stored = stored_settings(&first);
    assert_eq!(stored["presets"].as_array().unwrap().len(), 2);
    assert_ne!(stored["presets"][0]["name"], stored["presets"][1]["name"]);
    assert_eq!(stored["reduced_motion"], true);
}

#[test]
fn each_time_that_saving_fails_there_is_a_mark_until_it_works_again() {
    let mut game = under_way();
    for _ in 0..2 {
        block_shelf(&game, true);
        make_decisions(&mut game, 1);
        game.frames(2);
        assert!(game.shows("The game can't be saved"));
        game.frames(300);
        game.choose("Menu");
        assert!(game.has(MARK) && !game.shows("brings you back"));
        block_shelf(&game, false);
        game.frames(40);
        assert!(!game.has(MARK) && game.shows("brings you back"));
        game.choose("Resume");
    }
    assert_eq!(&read_save(&contents(&game)[0]), game.host().save());
}

#[test]
fn a_game_that_is_left_while_saving_fails_is_saved_once_it_works() {
    let mut game = under_way();
    block_shelf(&game, true);
    make_decisions(&mut game, 1);
    let left = game.host().save().clone();
    game.choose_all(&["Menu", "Leave the game"]);
    assert!(game.has(MARK));
    block_shelf(&game, false);
    game.frames(40);
    game.choose("Continue");
    assert_eq!(game.host().save(), &left);
}

#[test]
fn an_empty_file_is_called_empty_and_continue_opens_the_game_before() {
    let game = under_way();
    let (state, empty) = (game.game().clone(), game.data().join("games/empty.json"));
    fs::File::create(&empty).unwrap().set_modified(std::time::SystemTime::now()).unwrap();
    let mut game = game.restart("");
    assert!(game.shows("the file is empty"));
    game.choose("Continue");
    assert!(game.game() == &state && empty.exists());
}

#[test]
#[cfg(unix)]
fn settings_that_cannot_be_read_are_not_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    // No user can read a link to itself, and any could replace it.
    std::os::unix::fs::symlink(&path, &path).unwrap();
    let mut game = Harness::in_folder("", folder);
    assert!(game.shows("could not be read"));
    game.choose_all(&["Settings", "Motion Reduced"]);
    assert!(game.shows("could not be saved") && path.is_symlink());
}

#[test]
fn a_folder_without_a_shelf_moves_over_and_continue_opens_its_autosave() {
    let (folder, old) = (tempfile::tempdir().unwrap(), include_bytes!("../fixtures/save-1.json"));
    for name in ["autosave", "autosave-previous", "set-aside", "save-1"] {
        fs::write(folder.path().join(format!("{name}.json")), old).unwrap();
    }
    fs::write(folder.path().join("settings.json"), include_bytes!("../fixtures/settings-1.json"))
        .unwrap();
    let game = Harness::in_folder("--continue", folder);
    assert_eq!(game.host().save(), &read_save(old));
    assert!(
        contents(&game)
            .iter()
            .all(|file| Document::is_of_todays_format(file) && read_save(file) == read_save(old))
    );
    assert!(contents(&game).len() == 4 && !game.data().join("autosave.json").exists());
    assert_eq!(stored_settings(&game)["presets"].as_array().unwrap().len(), 1);
}

#[test]
fn a_game_that_is_left_while_saving_fails_goes_on_from_its_last_decision() {
    let mut game = under_way();
    block_shelf(&game, true);
    for _ in 0..2 {
        make_decisions(&mut game, 1);
        let left = game.host().save().clone();
        game.choose_all(&["Menu", "Leave the game", "Continue"]);
        assert!(game.host().save() == &left && game.has(MARK));
    }
}

#[test]
fn the_order_of_games_survives_a_copy_of_their_folder() {
    let mut game = Harness::new("--quick --seed 1").restart("--quick --seed 2");
    fs::write(game.data().join("games/undated.json"), include_bytes!("../fixtures/save-1.json"))
        .unwrap();
    game = game.restart("");
    // As a copy leaves them: the later a game was played, the earlier its file.
    for path in game.game_files() {
        let text = fs::read_to_string(&path).unwrap();
        let place = ["\"seed\":2,", "\"seed\":1,", ""].iter().position(|it| text.contains(it));
        let date =
            std::time::SystemTime::now() + std::time::Duration::from_secs(place.unwrap() as u64);
        fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    }
    let mut game = game.restart("--continue");
    assert_eq!(game.game().setup().seed, 2);
    game.choose_all(&["Menu", "Leave the game", "Saved games", "Open 2"]);
    assert_eq!(game.game().setup().seed, 1);
}

#[test]
fn a_named_save_is_told_from_the_game_that_was_played_on_from_it() {
    let mut game = under_way();
    game.choose_all(&["Menu", "Save or export", "A name for it, if you like"]);
    game.paste("Brink");
    game.key(KeyCode::Enter);
    game.choose_all(&["Save", "Leave the game", "Saved games", "Open 1"]);
    make_decisions(&mut game, 1);
    game.choose_all(&["Menu", "Leave the game", "Saved games"]);
    assert!(game.shows("“Brink”, a saved copy") && game.shows("played on from “Brink”"));
}

#[test]
fn a_refused_file_is_explained_in_a_players_words() {
    let game = under_way();
    let path = game.game_files().remove(0);
    let mut game = game.restart("");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replacen("\"players\":4", "\"players\":\"four\"", 1)).unwrap();
    game.choose("Saved games");
    assert!(game.shows("“players” in line 1") && !game.shows("expected") && !game.shows("u8"));
}
