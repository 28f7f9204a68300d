//! What a person at the table can ask for.

use bevy::prelude::*;
use warpfall_host::{ReplayCommand, ShortcutKind, Wish};
use warpfall_protocol::Request;
use warpfall_rules::{Action, Remark, Seat, Source};

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Intent {
    Answer(Action),
    /// Gives several answers with one press.
    Shortcut(ShortcutKind),
    Undo,
    /// Takes one earlier answer to this question back, and keeps those after it.
    Retract(Action),
    Hint,
    Say(Remark),
    /// Has the coach go through the game that has ended.
    Review,
    /// Hurries the table to the next question.
    Skip,
    /// Makes a wish, or takes it back.
    Wish(Seat, Wish),
    /// This seat is not to be asked about this again.
    Silence(Seat, Source),
    TakeScreen(Seat),
    GiveScreenBack,
    /// Starts or ends a peek by the seat that is asked.
    Peek(bool),
    /// Ends a stop that has no question.
    CarryOn,
    NextTip,
    Replay(ReplayCommand),
    /// Watches a replay from this seat, or no longer.
    Watch(Seat),
    /// Whether a dialog covers the table.
    Pause(bool),
    /// Of a table's server, apart from its game.
    Request(Request),
}
