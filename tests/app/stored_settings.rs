//! The files of settings and progress, as people edit them and other releases write them.

use std::fs;

use serde_json::{Value, json};
use warpfall_rules::Level;

use crate::harness::Harness;

/// As a release wrote it that kept the stars and the record among the settings.
const WITH_PROGRESS: &str = include_str!("../fixtures/settings-1-with-progress.json");
const TODAYS: &str = include_str!("../fixtures/settings-2.json");

fn starting_with(file: &str, contents: impl AsRef<[u8]>) -> Harness {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), contents).unwrap();
    Harness::in_folder("--speed 0", folder)
}

fn stored(game: &Harness, file: &str) -> Value {
    serde_json::from_slice(&fs::read(game.data().join(file)).unwrap()).unwrap()
}

#[track_caller]
fn assert_has_progress(game: &mut Harness) {
    game.choose("Campaign");
    assert!(game.shows(&crate::campaign::stars(2)));
    game.choose_all(&["Back", "Record"]);
    assert!(game.shows("1 game and 1 win"));
    game.choose_all(&["Back", "Learn to play"]);
    assert!(game.shows("Finished"));
    game.choose("Back");
}

#[track_caller]
fn assert_has_everything(game: &mut Harness) {
    assert_has_progress(game);
    game.choose("New game");
    assert!(game.shows("Friday"));
    game.choose("Back");
}

#[test]
fn a_file_is_read_however_an_editor_saved_it() {
    let marked = format!("\u{feff}{}", WITH_PROGRESS.replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_a_comma = WITH_PROGRESS.replacen("\n}", ",\n}", 1);
    for contents in [marked.into_bytes(), wide, with_a_comma.into_bytes()] {
        let mut game = starting_with("settings.json", contents);
        assert!(!game.shows("could not be read"));
        assert_has_everything(&mut game);
    }
}

#[test]
fn one_bad_entry_costs_only_itself_and_is_named_and_kept() {
    for (field, key, value) in [
        ("keys", "hint", json!("NoSuchKey")),
        ("asks", "wizard", json!("never")),
        ("record", "other", json!({ "warp": "maelstrom" })),
        ("missions", "mint", json!({ "is_skipped": "yes" })),
    ] {
        let mut settings: Value = serde_json::from_str(WITH_PROGRESS).unwrap();
        settings[field][key] = value.clone();
        let mut game = starting_with("settings.json", settings.to_string());
        assert!(game.shows(&format!("“{key}” under “{field}”")), "{field}");
        assert_has_everything(&mut game);
        game.choose_all(&["Settings", "Motion Reduced"]);
        let written = stored(&game, "settings.json");
        assert_eq!((&written[field][key], &written["reduced_motion"]), (&value, &json!(true)));
    }
}

#[test]
fn what_another_release_added_is_kept() {
    let mut settings: Value = serde_json::from_str(TODAYS).unwrap();
    settings["voices"] = json!("loud");
    settings["presets"][0]["setup"]["comets"] = json!(true);
    let unknown = json!({ "name": "Later", "setup": { "warp": "maelstrom" } });
    settings["presets"].as_array_mut().unwrap().push(unknown);
    let mut game = starting_with("settings.json", settings.to_string());
    game.choose_all(&["New game", "More options", "Moons", "Save as a preset"]);
    let written = stored(&game, "settings.json");
    let presets = written["presets"].as_array().unwrap();
    assert_eq!((&written["voices"], presets.len()), (&settings["voices"], 4));
    assert_eq!(presets[..3], settings["presets"].as_array().unwrap()[..]);
}

#[test]
fn a_newer_releases_file_is_used_and_never_written_over() {
    let newer = WITH_PROGRESS.replace("\"version\": 1", "\"version\": 3");
    let mut game = starting_with("settings.json", &newer);
    assert!(game.shows("a newer Warpfall"));
    assert_has_everything(&mut game);
    game.choose_all(&["Settings", "Motion Reduced"]);
    game.frames(50);
    assert!(game.caption("Motion Reduced").ends_with(", on"));
    assert_eq!(fs::read_to_string(game.data().join("settings.json")).unwrap(), newer);
}

#[test]
fn progress_outlives_settings_that_are_beyond_reading() {
    let game = starting_with("settings.json", WITH_PROGRESS);
    let damaged = WITH_PROGRESS.replacen("\"speed\"", "\"speed", 1);
    fs::write(game.data().join("settings.json"), &damaged).unwrap();
    let mut game = game.restart("");
    assert!(game.shows("settings and presets could not be read") && game.shows("line 3"));
    assert_has_progress(&mut game);
    assert_eq!(fs::read_to_string(game.data().join("settings.json")).unwrap(), damaged);
    game.choose_all(&["Settings", "Motion Reduced"]);
    assert!(game.shows("kept as settings-broken.json"));
    assert_eq!(fs::read_to_string(game.data().join("settings-broken.json")).unwrap(), damaged);
}

#[test]
fn progress_of_each_version_opens_whole() {
    for text in
        [include_str!("../fixtures/progress-1.json"), include_str!("../fixtures/progress-2.json")]
    {
        assert_has_progress(&mut starting_with("progress.json", text));
    }
}

#[test]
fn a_finished_lesson_keeps_its_mark_when_it_is_started_again() {
    let mut game = starting_with("settings.json", WITH_PROGRESS);
    game.choose_all(&["Learn to play", "The Praw"]);
    while game.host().save().decisions() < 3 {
        game.step(Level::Normal);
    }
    game.choose_all(&["Menu", "Leave the game", "Learn to play"]);
    assert!(game.has("Go on") && game.shows("Finished"));
}

#[test]
fn music_starts_at_its_saved_volume() {
    let mut game = starting_with("settings.json", r#"{"music": 0}"#);
    let world = game.app.world_mut();
    let mut layers = world.query::<&bevy::audio::PlaybackSettings>();
    assert_eq!(Vec::from_iter(layers.iter(world).map(|it| it.volume.to_linear())), [0.0; 3]);
}

#[test]
fn the_music_begins_at_its_saved_volume() {
    use bevy::audio::{PlaybackMode, PlaybackSettings};
    let loudness_at = |volume: f32| {
        let mut game = starting_with("settings.json", json!({ "music": volume }).to_string());
        let world = game.app.world_mut();
        let mut sounds = world.query::<&PlaybackSettings>();
        let music = sounds.iter(world).find(|sound| matches!(sound.mode, PlaybackMode::Loop));
        music.unwrap().volume.to_linear()
    };
    assert_eq!(loudness_at(0.0), 0.0);
    assert!(loudness_at(1.0) > loudness_at(0.4));
}
