//! A server that can't save, and one that falls silent without closing its socket.

use std::net::TcpListener;
use std::sync::mpsc;

use tokio_tungstenite::tungstenite::{self, Message};
use warpfall_protocol::{Packer, Reply};

use crate::harness::Harness;

/// It tells each device that the table stands still, and then says no more. Returns its link, and
/// each socket as it is opened.
fn stopped_server() -> (String, mpsc::Receiver<impl Send>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/?join=BCDF-GHJK", listener.local_addr().unwrap());
    let (opened, sockets) = mpsc::channel();
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let mut socket = tungstenite::accept(stream.unwrap()).unwrap();
            let frame = Packer::default().pack(&[Reply::Stopped(true)]).unwrap();
            socket.send(Message::binary(frame)).unwrap();
            opened.send(socket).unwrap();
        }
    });
    (link, sockets)
}

#[test]
fn a_table_that_stands_still_says_why_and_a_silent_line_is_opened_anew() {
    let (link, sockets) = stopped_server();
    let mut device = Harness::new(&format!("--join {link}"));
    let _first = sockets.recv().unwrap();
    assert!(device.shows("The server can't save just now"));

    // The harness's own frames would wait for the answer to a ping.
    let half_seconds = (1..100).find(|_| {
        device.pause();
        device.shows("can't be reached")
    });
    assert!(half_seconds.is_some_and(|count| (17..=19).contains(&count)), "{half_seconds:?}");
    device.until(|device| device.shows("The server can't save just now"));
    assert!(sockets.recv().is_ok());
}
