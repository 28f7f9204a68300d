//! `crowd`, against a server on this machine's loopback.

use std::process::{Command, Output};

use serde_json::Value;
use warpfall_server::{Options, Server};

fn crowd(address: &str, flags: &str) -> Output {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_warpfall-lab"));
    lab.args(["crowd", address, "--json"]).args(flags.split_whitespace()).output().unwrap()
}

#[test]
fn a_crowd_plays_whole_games_through_a_restart_of_the_server() {
    let (data, runtime) = (tempfile::tempdir().unwrap(), tokio::runtime::Runtime::new().unwrap());
    let start = |address: &str| {
        let address = address.trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
        let options = Options {
            address,
            data_dir: data.path().into(),
            site: None,
            room_host: None,
            draw_seed: || 1,
        };
        runtime.block_on(Server::start(options)).unwrap()
    };
    let first = start("127.0.0.1:0");
    let address = first.address();
    let output = std::thread::scope(|scope| {
        let flags = "--tables 3 --players 3 --people 2 --short --think-ms 40";
        let crowd = scope.spawn(|| crowd(&address, flags));
        let is_written_to = async {
            let log = data.path().join("tables.sqlite-wal");
            while log.metadata().unwrap().len() < 1_000_000 && !crowd.is_finished() {
                tokio::time::sleep(std::time::Duration::from_millis(10)).await;
            }
        };
        runtime.block_on(first.run_until(is_written_to));
        runtime.spawn(start(&address).run_until(std::future::pending()));
        crowd.join().unwrap()
    });
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&report["finished"], &report["lost_moves"]], [3, 0]);
    assert!(
        report["reconnects"].as_u64() >= Some(2) && report["p99_ms"].as_f64() > Some(0.0),
        "{report}"
    );
    assert!((10_000..1_000_000).contains(&report["bytes_per_game"].as_u64().unwrap()), "{report}");
}

#[test]
fn a_server_that_is_not_there_is_an_error_at_once() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let output = crowd(&format!("http://{closed}/"), "--tables 2");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("the server can't be reached"));
}
