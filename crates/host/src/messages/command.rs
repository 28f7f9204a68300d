//! What a screen can ask of the host.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Card, Remark, Seat, Source};

/// Counts the times that the table has turned to a person. An answer names one, so that it can't
/// land on a question which its sender has not seen.
pub type QuestionNumber = u32;

/// Who sends a command, or gets an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Public,
    Seat(Seat),
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        if let Viewer::Seat(seat) = self { Some(seat) } else { None }
    }
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Self {
        seat.map_or(Viewer::Public, Viewer::Seat)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    // From the seat that the table waits for.
    Answer(QuestionNumber, Action),
    /// Gives several answers with one press.
    Shortcut(QuestionNumber, ShortcutKind),
    Undo(QuestionNumber),
    /// Takes one earlier answer to this question back, and keeps those after it.
    Retract(QuestionNumber, Action),
    Hint(QuestionNumber),
    /// Ends a stop that has no question.
    CarryOn(QuestionNumber),

    // From any person's seat.
    Say(Remark),
    /// Makes a wish, or takes it back.
    Wish(Wish),
    /// The seat is not to be asked about this again in this match.
    Silence(Source),
    Prefer(Preferences),
    /// The seat takes a shared screen, and the table stands still until its business is done.
    Look,
    StopLooking,

    // From anyone at the table.
    /// Once every person has, the table hurries to the next question.
    WaveOn,
    /// Whether a dialog covers the table.
    Halt(bool),
    NextTip,
    /// Has the coach go through the game that has ended.
    Review,
    Replay(ReplayCommand),
}

impl Command {
    /// Whether it has no place at a table whose people are apart, where it would hold the others up.
    pub fn is_for_one_screen(&self) -> bool {
        use Command::*;
        match self {
            Look | StopLooking | Halt(_) | NextTip | Review | Replay(_) => true,
            Answer(..) | Shortcut(..) | Undo(_) | Retract(..) | Hint(_) | CarryOn(_) | Say(_)
            | Wish(_) | Silence(_) | Prefer(_) | WaveOn => false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplayCommand {
    PlayOrPause,
    Step,
    StepBack,
    /// Goes to the game as it stood after this many decisions.
    Seek(usize),
}

/// What a person wants to be asked about at the next chance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// A hold: the table stops at the next window. It is the only wish that others see.
    Anything,
    Card(Card),
    Nova,
    /// What a Nova that was just revealed can do.
    RevealedNova,
    FaceDownAlien,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShortcutKind {
    /// Sends this many from the bases that can best spare them, and ends the question.
    Send(u8),
    /// Brings tokens to the weakest bases; rewards that are left over are cards.
    BringHome,
    /// The rules' own answer that returns every token. It is here to be shown first.
    Spread,
    /// Takes every reward as a card.
    DrawCards(u8),
    /// Loses tokens from the bases that can best spare them.
    Lose,
    /// Puts one's last offer together again.
    LastOffer,
    /// Reveals one's Nova, and goes on to pick its power.
    RevealAndPick,
}

/// When a window stops for an optional power or card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Always,
    #[default]
    WhenUseful,
    Never,
}

/// How one person likes to be asked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Preferences {
    /// The real seconds of a pause. The table takes the longest that any of its people wants.
    pub reaction_time: f32,
    /// Stop at the moment of every card, useful or not.
    pub ask_for_all: bool,
    pub asks: BTreeMap<Source, Ask>,
}

impl Preferences {
    pub const USUAL_REACTION_TIME: f32 = 1.5;
    pub const REACTION_TIMES: RangeInclusive<f32> = 0.5..=5.0;

    pub fn ask(&self, source: Source) -> Ask {
        self.asks.get(&source).copied().unwrap_or_default()
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self { reaction_time: Self::USUAL_REACTION_TIME, ask_for_all: false, asks: BTreeMap::new() }
    }
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("only a person at the table can do that")]
    NotAPerson,
    #[error("that question is not open to this seat")]
    NotAsked,
    #[error("that can't be done now")]
    NotPossible,
}
