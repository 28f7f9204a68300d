//! The database's file: of each version, of a later one, and over time.

use std::fs;
use std::path::Path;

use warpfall_protocol::{Chair, Farewell, Phase, Request, ScriptedPerson};
use warpfall_rules::Seat;
use warpfall_saves::Document;
use warpfall_server::{Store, StoreError};

use crate::parlour::{code, key};
use crate::running::{Closed, Device, Running};

/// As a killed server left it: in the second game of Ada, Bo and an AI, with a stand-in for Bo, who
/// has yet to shelve the first.
fn version_1() -> tempfile::TempDir {
    let (folder, mut file) = (tempfile::tempdir().unwrap(), Vec::new());
    lzma_rs::xz_decompress(&mut &include_bytes!("../fixtures/tables-1.sqlite.xz")[..], &mut file)
        .unwrap();
    fs::write(folder.path().join(Store::FILE), file).unwrap();
    folder
}

fn edit(folder: &Path, statement: &str) {
    rusqlite::Connection::open(folder.join(Store::FILE)).unwrap().execute_batch(statement).unwrap();
}

#[test]
fn a_database_of_version_1_opens_whole_and_its_game_goes_on() {
    let data = version_1();
    let server = Running::on(data.path());
    let mut ada = Device::join(server.port, code(), key(0)).unwrap();
    ada.hear_until(|mirror| mirror.status().unwrap().waiting.is_some());
    let (lobby, table) = (ada.mirror.lobby.clone().unwrap(), ada.mirror.table.clone().unwrap());
    let bo = Chair::Person { name: "Bo".into(), is_present: false, has_stand_in: true };
    assert_eq!((lobby.phase, lobby.is_organiser, &lobby.chairs[1]), (Phase::Playing, true, &bo));
    assert_eq!((ada.mirror.chat[0].text.as_str(), &ada.mirror.replay), ("Again?", &None));
    let prompt = &table.status.questioning.as_ref().unwrap().prompt;
    assert_eq!(
        (table.scene.challenge_number(), prompt.question.name().as_str()),
        (Some(1), "play")
    );
    assert_eq!(ada.ask(Request::Play(ScriptedPerson::new(1).answer(&table).unwrap())), Ok(()));

    let replay = Device::join(server.port, code(), key(1)).unwrap().mirror.replay.unwrap();
    let save = Document::from_json(&replay.save).unwrap().save;
    assert!(replay.seat == Seat::Blue && save.state().winners().any());
}

#[test]
fn a_later_version_is_refused_and_left_as_it_is() {
    let data = version_1();
    edit(data.path(), "PRAGMA user_version = 2");
    let before = fs::read(data.path().join(Store::FILE)).unwrap();
    assert_eq!(Store::open(data.path()).err(), Some(StoreError::Newer(2)));
    assert!(fs::read(data.path().join(Store::FILE)).unwrap() == before);
}

#[test]
fn a_damaged_table_is_called_so_and_the_log_quotes_none_of_it() {
    let data = version_1();
    edit(data.path(), "UPDATE saves SET save = replace(save, 'red', 'rod')");
    let server = Running::on(data.path());
    assert_eq!(
        Device::join(server.port, code(), key(0)).err(),
        Some(Closed(Some(Farewell::Damaged)))
    );
    assert!(server.stop().1.contains("a table could not be opened: its game can't be read\n"));
}

#[test]
fn a_table_is_forgotten_after_thirty_days_or_after_one_if_no_game_began() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    for (days, progress, is_kept) in [
        (29.9, "progress", true),
        (30.1, "progress", false),
        (0.9, "NULL", true),
        (1.1, "NULL", false),
    ] {
        let (data, seconds) = (version_1(), (days * 86_400.0) as u32);
        edit(
            data.path(),
            &format!(
                "UPDATE tables SET changed_at = unixepoch() - {seconds}, progress = {progress}"
            ),
        );
        let forgotten = runtime.block_on(Store::open(data.path()).unwrap().forget_old_tables());
        let database = rusqlite::Connection::open(data.path().join(Store::FILE)).unwrap();
        let saves = database.query_one("SELECT count(*) FROM saves", [], |row| row.get(0));
        assert_eq!(
            (forgotten, saves),
            if is_kept { (Ok(0), Ok(2)) } else { (Ok(1), Ok(0)) },
            "{days}"
        );
    }
}
