//! What a server sends.

use serde::{Deserialize, Serialize};
use warpfall_host::Update;
use warpfall_rules::{Player, Seat};

use crate::lobby::{ChatLine, Lobby};
use crate::request::RequestNumber;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// The first of a connection, unless the table is stopped.
    Lobby(Box<Lobby>),
    /// The first of a game or of a seat is the whole table.
    Update(Update),
    /// A connection begins with the latest lines.
    Chat(ChatLine),
    /// What the request did is on the disk, and has been told.
    Done(RequestNumber),
    /// The request has changed nothing.
    Refused(RequestNumber, Refusal),
    /// It comes with each connection until it is shelved.
    Replay(Replay),
    /// Whether the table stands still because the server can't write.
    Stopped(bool),
}

/// A game that is over, for a person who played in it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub seat: Seat,
    /// The text of a save file.
    pub save: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] warpfall_host::Refusal),
    #[error("that has been sent before")]
    Repeated,
    #[error("only someone with a seat can do that")]
    NoSeat,
    #[error("only the person who opened the table can do that")]
    NotTheOrganiser,
    #[error("that can't be done at this point of the game")]
    NotNow,
    #[error("every seat is taken")]
    NoSeatFree,
    #[error("no person sits there")]
    NobodyThere,
    #[error("that person is at the table")]
    StillHere,
    #[error("a game needs at least one person who plays")]
    NobodyWouldPlay,
    #[error("there are more people than that set-up has seats")]
    TooFewSeats,
    #[error("{0}")]
    Unplayable(String),
    #[error("a name has 1 to {} letters", Player::LONGEST_NAME)]
    NameLength,
    #[error("someone at the table has that name")]
    NameTaken,
    #[error("a line has 1 to {} letters", ChatLine::LONGEST)]
    LineLength,
    #[error("this table allows no hints")]
    NoHints,
    #[error("the server has all the hard AIs and hints that it can think for")]
    NoRoomToThink,
    #[error("the server can't save just now, so the table stands still")]
    Stopped,
}
