//! What a device sends.

use serde::{Deserialize, Serialize};
use warpfall_host::Command;
use warpfall_rules::Seat;

use crate::VERSION;
use crate::farewell::Farewell;
use crate::lobby::Plan;
use crate::names::Key;

/// The first message of every connection.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    version: u32,
    /// Without one that the table knows, a device sees what is public.
    pub key: Option<Key>,
    /// Only for a table that is yet to be opened.
    pub plan: Option<Plan>,
}

impl Hello {
    pub fn new(key: Option<Key>, plan: Option<Plan>) -> Self {
        Self { version: VERSION, key, plan }
    }

    /// The version is read first, since nothing else need be the same in another.
    pub fn read(text: &str) -> Result<Self, Farewell> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(text).or(Err(Farewell::Unreadable))?;
        if version != VERSION {
            return Err(Farewell::OtherVersion);
        }
        serde_json::from_str(text).or(Err(Farewell::Unreadable))
    }
}

/// From 1 on each connection. A request counts only if its number is higher than all before it.
pub type RequestNumber = u32;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Numbered {
    pub number: RequestNumber,
    pub request: Request,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    /// Only asks for a sign of life.
    Ping,
    /// Takes a seat under this name, or before a game changes one's name.
    Sit(String),

    // From a seat.
    Play(Command),
    Chat(String),
    /// Gives the seat up for good.
    Leave,
    /// The last replay is on the device's shelf.
    Shelved,

    // From a seat, or from the organiser.
    /// For oneself or for someone who is gone. The organiser may name anyone.
    SeatStandIn(Seat),
    /// Takes one's own seat back from its stand-in, as coming back to the table does.
    TakeBack,
    PlayAgain,

    // From the organiser.
    Replan(Box<Plan>),
    Swap(Seat, Seat),
    Remove(Seat),
    Start,
}
