//! What this version of the protocol sends, against a record. If a message no longer reads as it was
//! written, raise `VERSION`, and write that version's record with `REPIN=1`.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use warpfall_host::{Command, Preferences, Update};
use warpfall_protocol::{Hello, Phase, Reply, Request, VERSION};

use crate::parlour::{Parlour, key, quick_plan};

fn written(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap()
}

/// A table as one seat is told it, at the first question of each kind and at the end.
fn replies_in_a_game() -> Vec<Reply> {
    let (mut parlour, mut kinds) = (Parlour::at_play(quick_plan(), 2), BTreeSet::new());
    parlour.ask(0, Request::Chat("Hello".into())).unwrap();
    let mut replies = vec![
        Reply::Lobby(parlour.lobby(0).clone().into()),
        Reply::Chat(parlour.mirrors[0].chat[0].clone()),
    ];
    while parlour.lobby(0).phase == Phase::Playing {
        parlour.play(1);
        let table = parlour.mirrors[0].table.clone().unwrap();
        let kind = table.status.questioning.as_ref().map(|asked| asked.prompt.question.name());
        if table.status.summary.is_some() {
            replies.push(Reply::Update(Update::Table(table.into())));
        } else if kinds.insert(kind) {
            replies.push(Reply::Update(Update::Status(table.status.into())));
        }
    }
    replies
}

fn assert_reads_as_written<T: Serialize + DeserializeOwned>(name: &str, now: impl Fn() -> T) {
    let path =
        format!("{}/tests/fixtures/protocol-{VERSION}-{name}.json", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("REPIN").is_some() {
        std::fs::write(&path, written(&now())).unwrap();
    }
    let record = std::fs::read_to_string(path).unwrap();
    assert!(written(&serde_json::from_str::<T>(&record).unwrap()) == record, "{name} have changed");
}

#[test]
fn its_messages_are_as_they_were_recorded() {
    assert_reads_as_written("replies", replies_in_a_game);
    assert_reads_as_written("requests", || {
        let answer = Parlour::at_play(quick_plan(), 1).next_answer().unwrap().1;
        let commands = [answer, Command::Prefer(Preferences::default())];
        (Hello::new(key(0), Some(quick_plan())), commands.map(Request::Play))
    });
}
