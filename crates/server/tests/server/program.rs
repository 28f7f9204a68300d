//! What whoever runs the server sees of it.

use std::fs;

use warpfall_protocol::{Farewell, Refusal, Request, ScriptedPerson};

use crate::parlour::{key, quick_plan};
use crate::running::{Closed, Device, Running};

fn first_answer(device: &Device) -> Request {
    Request::Play(ScriptedPerson::new(1).answer(device.mirror.table.as_ref().unwrap()).unwrap())
}

fn has_chosen(device: &Device) -> bool {
    !device.mirror.status().unwrap().answers_ahead.is_empty()
}

#[test]
fn it_is_healthy_shuts_down_cleanly_and_logs_no_secret() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::on(data.path());
    let (code, mut devices) = server.table_at_play(quick_plan(), 2);
    let health = server.get("/health", "");
    assert!(health.starts_with("http/1.1 200") && health.contains(r#""tables":1"#), "{health}");
    let answer = first_answer(&devices[1]);
    devices[1].ask(answer).unwrap();

    let (status, log) = server.stop();
    assert!(status.success());
    assert_eq!(log, "there is no web build to serve: name one with --site\nstopped\n");
    assert_eq!(devices[0].hear_to_the_end(), Closed(Some(Farewell::ShuttingDown)));
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1, "the database is not one file");
    let server = Running::on(data.path());
    assert!(has_chosen(&Device::join(server.port, code, key(1)).unwrap()));
}

#[test]
fn the_site_goes_out_as_it_was_compressed_and_a_build_is_cached_for_good() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("game-1")).unwrap();
    fs::write(folder.path().join("secret"), "secret").unwrap();
    for name in ["index.html", "game-1/a.wasm", "game-1/a.wasm.br", "game-1/a.wasm.gz"] {
        fs::write(site.join(name), format!("[{name}]")).unwrap();
    }
    let server =
        Running::start(Running::command(&folder.path().join("data")).arg("--site").arg(site));
    for (path, accepted, wanted) in [
        ("/?seed=1", "br", &["200 ok", "[index.html]", "no-cache", "text/html"][..]),
        ("/game-1/a.wasm", "gzip, br", &[".br]", "encoding: br", "immutable", "application/wasm"]),
        ("/game-1/a.wasm", "gzip", &[".gz]", "encoding: gzip", "vary: accept-encoding"]),
        ("/game-1/a.wasm", "identity", &[".wasm]"]),
        ("/game-2/a.wasm", "br", &["404", "no-cache"]),
        ("/../secret", "br", &["404"]),
    ] {
        let response = server.get(path, &format!("accept-encoding: {accepted}\r\n"));
        assert!(wanted.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
}

#[test]
fn it_says_why_it_cannot_start() {
    let data = tempfile::tempdir().unwrap();
    let error_of = |command: &mut std::process::Command| {
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(
        error_of(Running::command(data.path()).arg("--site").arg(data.path()))
            .contains("no index.html")
    );
    let _first = Running::on(data.path());
    assert!(error_of(&mut Running::command(data.path())).contains("another server is using it"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_a_table_with_a_message_and_loses_nothing() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::on(data.path());
    let let_files_grow_to = |bytes| {
        let (process, limits) = (server.process.id() as i32, (bytes, rlimit::INFINITY));
        rlimit::prlimit(process, rlimit::Resource::FSIZE, Some(limits), None).unwrap();
    };
    let (code, mut devices) = server.table_at_play(quick_plan(), 2);
    let_files_grow_to(0);
    let answer = first_answer(&devices[1]);
    let number = devices[1].send(answer).unwrap();
    devices.iter_mut().for_each(|device| device.hear_until(|mirror| mirror.is_stopped));
    assert_eq!(devices[0].ask(Request::Chat("Hello?".into())), Err(Refusal::Stopped));
    let mut late = Device::join(server.port, code, key(1)).unwrap();
    assert!(late.mirror.is_stopped && late.mirror.table.is_none() && !has_chosen(&devices[1]));

    let_files_grow_to(rlimit::INFINITY);
    assert_eq!(devices[1].outcome_of(number), Ok(Ok(())));
    late.catch_up();
    assert!(!late.mirror.is_stopped && has_chosen(&late));
    drop(server);
    let server = Running::on(data.path());
    assert!(has_chosen(&Device::join(server.port, code, key(1)).unwrap()));
}
