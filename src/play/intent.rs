//! What a person at the table can ask for.

use bevy::prelude::*;
use warpfall_rules::{Action, Remark, Seat, Source};

use super::{Shortcut, Wish};

#[derive(Message, Debug, Clone, PartialEq)]
pub enum Intent {
    Answer(Action),
    /// Gives several answers with one press.
    Shortcut(Shortcut),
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
    /// Whether a dialog covers the table.
    Pause(bool),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    Step,
    StepBack,
    /// Goes to the game as it stood after this many decisions.
    Seek(usize),
    /// Watches from this seat, or no longer.
    Watch(Seat),
}
