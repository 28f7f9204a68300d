//! Files of an earlier format are replaced without ever being lost.

use std::fs;

use warpfall_saves::Document;

use super::*;
use crate::base::kept::Kept;
use crate::base::{Progress, ProgressChange};
use crate::play::saving::bundle::Bundle;
use crate::play::saving::jobs::Outcome;
use crate::play::saving::transfer::import;
use crate::play::saving::upgrade::Pass;

const OLD: &[u8] = include_bytes!("../../../../tests/fixtures/save-1.json");

fn run_pass(store: &Store) {
    let mut pass = block_on(Pass::begin(store)).ok();
    while let Some(rest) = pass {
        pass = block_on(rest.step(store)).0;
    }
}

fn folder_with_an_old_game() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games/old.json");
    fs::create_dir(folder.path().join("games")).and_then(|()| fs::write(&path, OLD)).unwrap();
    (folder, path)
}

#[test]
fn an_upgrade_that_is_cut_off_anywhere_loses_nothing_and_finishes_at_the_next_start() {
    // The copy is written, then the file, and then the copy is removed.
    for changes in 0..=3 {
        let (folder, path) = folder_with_an_old_game();
        let (store, date) = (store_in(folder.path()), path.metadata().unwrap().modified().unwrap());
        let before = shelved(&store);
        store.faults.fail_after(changes);
        run_pass(&store);
        assert_eq!(
            (fs::read(&path).unwrap() == OLD, shelved(&store)),
            (changes < 2, before.clone())
        );

        store.faults.mend();
        run_pass(&store);
        assert!(Document::is_of_todays_format(&fs::read(&path).unwrap()));
        assert_eq!((shelved(&store), path.metadata().unwrap().modified().unwrap()), (before, date));
    }
}

#[test]
fn an_old_file_is_not_played_in_place_until_it_has_been_upgraded() {
    for is_disk_full in [false, true] {
        let (folder, path) = folder_with_an_old_game();
        let mut window = Window::new(folder.path());
        if is_disk_full {
            window.store.faults.fail_after(0);
        }
        window.open(&shelved(&window.store)[0].0).unwrap();
        window.store.faults.mend();
        window.decide(&mut Dice::new(1));
        let is_kept_beside = fs::read(&path).unwrap() == OLD && shelved(&window.store).len() == 2;
        assert_eq!(is_kept_beside, is_disk_full);
    }
}

#[test]
fn an_export_of_either_version_comes_in_whole_and_counts_each_game_once() {
    let mut packed = &include_bytes!("../../../../tests/fixtures/everything-a1c585b.json.xz")[..];
    let mut first = Vec::new();
    lzma_rs::xz_decompress(&mut packed, &mut first).unwrap();
    let (folder, mut progress) = (tempfile::tempdir().unwrap(), Progress::default());
    let store = store_in(folder.path());
    let mut take_in = |bytes: &[u8]| {
        let mut belongings = None;
        for outcome in block_on(import(&store, bytes)).unwrap() {
            match outcome {
                Outcome::Imported(imported) => {
                    progress.apply(ProgressChange::Import(Box::new(imported.progress.clone())));
                    belongings = Some(imported);
                }
                Outcome::Renamed(names) => progress.apply(ProgressChange::GameRenamed(names)),
                Outcome::Tell(notice) => assert!(matches!(notice, Notice::ImportedEverything(_))),
                _ => {}
            }
        }
        belongings.unwrap()
    };
    let belongings = take_in(&first);
    assert_eq!(belongings.settings.presets[0].setup.house_rules.len(), 2);
    let second = block_on(Bundle::of(&belongings, &[]).with_all_in(&store)).unwrap().to_json();
    assert_eq!(
        [take_in(&second), take_in(&first)].map(|again| again.settings == belongings.settings),
        [true; 2]
    );

    let games = shelved(&store);
    assert_eq!((games.len(), progress.record.len()), (6, 3));
    let is_on_the_shelf =
        |identity: &String| games.iter().any(|(_, save)| save.identity() == *identity);
    assert!(progress.record.keys().all(is_on_the_shelf));
}

#[test]
fn a_version_2_export_opens_whole() {
    let bundle =
        Bundle::from_json(include_str!("../../../../tests/fixtures/everything-2.json")).unwrap();
    let (folder, (belongings, unread)) = (tempfile::tempdir().unwrap(), bundle.belongings());
    assert_eq!(
        (belongings.settings.presets.len(), belongings.progress.record.len(), unread),
        (2, 3, vec![])
    );
    let store = store_in(folder.path());
    block_on(bundle.unpack(&store, &mut Vec::new())).unwrap();
    assert_eq!(shelved(&store).len(), 1);
}
