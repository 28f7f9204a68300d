//! Games that come from elsewhere: from their old places, and from an export.

use std::fs;

use warpfall_saves::Document;

use super::*;
use crate::base::kept::Kept;
use crate::base::{Progress, ProgressChange};
use crate::play::saving::bundle::{Belongings, Bundle};
use crate::play::saving::catalogue::{self, latest};
use crate::play::saving::jobs::Outcome;
use crate::play::saving::old_places::move_old_games;
use crate::play::saving::transfer::import;

const OLD_NAMES: [&str; 5] = ["save-1", "save-12", "set-aside", "autosave-previous", "autosave"];

fn old_folder() -> (tempfile::TempDir, Vec<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let write = |(seed, name)| {
        let bytes = fresh_game(seed).to_json().into_bytes();
        fs::write(folder.path().join(format!("{name}.json")), &bytes).unwrap();
        bytes
    };
    let files = (0..).zip(OLD_NAMES).map(write).collect();
    (folder, files)
}

fn sorted_contents(store: &Store) -> Vec<Vec<u8>> {
    let read = |slot| block_on(store.read(&slot)).unwrap().unwrap();
    let mut files: Vec<_> =
        block_on(store.games()).unwrap().into_iter().map(|game| read(game.slot)).collect();
    files.sort();
    files
}

fn continued(store: &Store) -> Option<Vec<u8>> {
    block_on(store.read(&block_on(latest(store)).unwrap().unfinished?)).unwrap()
}

#[test]
fn a_move_that_is_cut_off_anywhere_finishes_at_the_next_start() {
    // Each game takes a write and a removal.
    for changes in 0..=2 * OLD_NAMES.len() {
        let (folder, mut files) = old_folder();
        let (store, autosave) = (store_in(folder.path()), files.last().cloned());
        store.faults.fail_after(changes);
        block_on(move_old_games(&store));
        assert!(files.iter().all(|file| sorted_contents(&store).contains(file)));
        store.faults.mend();
        block_on(move_old_games(&store));
        files.sort();
        assert!(sorted_contents(&store) == files && store.old_games().is_empty(), "{changes}");
        assert!(continued(&store) == autosave, "{changes}");
    }
}

#[test]
fn with_the_autosave_cut_short_or_missing_the_one_before_goes_on() {
    for remains in [Some(&b"{\"format\":\"warpf"[..]), Some(b""), None] {
        let (folder, files) = old_folder();
        let (store, autosave) = (store_in(folder.path()), folder.path().join("autosave.json"));
        remains
            .map_or_else(|| fs::remove_file(&autosave), |bytes| fs::write(&autosave, bytes))
            .unwrap();
        block_on(move_old_games(&store));
        assert!(continued(&store).as_ref() == files.get(3));
        assert!(remains.is_none_or(|bytes| sorted_contents(&store).contains(&bytes.to_vec())));
    }
}

#[test]
fn everything_moves_to_another_machine_and_a_second_import_adds_nothing() {
    let ((from, mut files), to) = (old_folder(), tempfile::tempdir().unwrap());
    let bundle = Bundle::of(&Belongings::default(), &[]);
    let bytes = block_on(bundle.with_all_in(&store_in(from.path()))).unwrap().to_json();
    let store = store_in(to.path());
    files.sort();
    for new_games in [files.len(), 0] {
        let told = Notice::ImportedEverything(new_games);
        let outcomes = block_on(import(&store, &bytes)).unwrap();
        assert!(outcomes.iter().any(|it| matches!(it, Outcome::Tell(notice) if *notice == told)));
        assert!(sorted_contents(&store) == files);
    }
    let refusal = block_on(import(&store, &bytes[..bytes.len() / 2])).err();
    assert_eq!(refusal, Some(Notice::CannotOpen("the file is cut off".into())));
}

#[test]
fn the_record_and_the_campaign_go_with_everything_and_join_what_is_there() {
    let with_a_win = |name: &str| {
        let result = serde_json::json!({
            "date": "2026-03-09T12:00:00Z", "warp": "classic", "aliens": [], "winning_aliens": [],
            "is_won": true, "was_aided": false, "challenges": 9,
        });
        let progress = serde_json::json!({ "record": { name: result }, "missions": { name: {} } });
        serde_json::from_value::<Progress>(progress).unwrap()
    };
    let belongings = Belongings { progress: with_a_win("there"), ..Belongings::default() };
    let exported = String::from_utf8(Bundle::of(&belongings, &[]).to_json()).unwrap();
    let (imported, mut progress) = (Bundle::from_json(&exported).unwrap(), with_a_win("here"));
    progress.apply(ProgressChange::Import(Box::new(imported.belongings().0.progress)));
    assert!(progress.record.keys().chain(progress.missions.keys()).eq(["here", "there"].repeat(2)));
}

#[test]
fn a_version_1_export_of_everything_opens_whole() {
    let text = include_str!("../../../../tests/fixtures/everything-1.json");
    let folder = tempfile::tempdir().unwrap();
    let (store, bundle) = (store_in(folder.path()), Bundle::from_json(text).unwrap());
    let (belongings, unread) = bundle.belongings();
    assert_eq!((belongings.settings.presets.len(), unread), (1, vec![]));
    assert_eq!(block_on(bundle.unpack(&store, &mut Vec::new())).unwrap(), 1);
    let kept = Document::from_json(include_str!("../../../../tests/fixtures/save-1.json")).unwrap();
    assert!(sorted_contents(&store) == [kept.to_json().into_bytes()]);
}

#[test]
fn a_page_of_a_thousand_games_reads_only_its_own() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for number in 0..1000 {
        fs::write(folder.path().join(format!("games/{number}.json")), "").unwrap();
    }
    let page = block_on(catalogue::page(&store_in(folder.path()), usize::MAX)).unwrap();
    assert_eq!((page.number, page.pages, page.entries.len()), (99, 100, 10));
}

#[test]
fn a_save_that_would_be_refused_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, mut file) = (Window::new(folder.path()), fresh_game(1));
    window.start(file.clone());
    file.save.title = "long ".repeat(Document::MAX_BYTES / 4);
    window.autosave.note(file);
    window.settle();
    assert!(window.autosave.is_failing());
    assert_eq!(shelved(&window.store)[0].1, fresh_game(1).save);
}

#[test]
fn a_game_that_was_changed_behind_its_lock_is_kept_in_both_versions() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new(folder.path());
    window.start(fresh_game(1));
    let (slot, synced) = (window.autosave.slot().unwrap(), fresh_game(2));
    block_on(window.store.write(slot, synced.to_json().as_bytes(), Default::default())).unwrap();
    window.decide(&mut Dice::new(1));
    let games: Vec<_> = shelved(&window.store).into_iter().map(|(_, game)| game).collect();
    assert_eq!(games, [window.at_table.unwrap().save, synced.save]);
}
