//! A device's end of one connection.

use std::time::Duration;

use crate::frames::{BrokenLine, Unpacker};
use crate::reply::Reply;
use crate::request::{Hello, Numbered, Request, RequestNumber};

pub struct Line {
    unpacker: Unpacker,
    requests: RequestNumber,
}

impl Line {
    /// A device that has heard nothing for this long sends a ping.
    pub const QUIET: Duration = Duration::from_secs(5);
    /// After this long it gives the connection up, since a socket can die without a word.
    pub const DEAD: Duration = Duration::from_secs(15);

    /// With the text to send first.
    pub fn open(hello: &Hello) -> (Self, String) {
        (Self { unpacker: Unpacker::default(), requests: 0 }, written(hello))
    }

    /// The request's number, and the text to send.
    pub fn ask(&mut self, request: Request) -> (RequestNumber, String) {
        self.requests += 1;
        (self.requests, written(&Numbered { number: self.requests, request }))
    }

    pub fn hear(&mut self, frame: &[u8]) -> Result<Vec<Reply>, BrokenLine> {
        self.unpacker.unpack(frame)
    }

    /// How long to wait for the next try, after this many in a row have failed.
    pub fn wait_after(failures: u32) -> Duration {
        Duration::from_millis(125) * 2_u32.pow(failures.min(5))
    }
}

fn written(message: &impl serde::Serialize) -> String {
    // Every key is a string, and no value fails to serialise.
    serde_json::to_string(message).unwrap_or_default()
}
