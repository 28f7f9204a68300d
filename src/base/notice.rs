//! What the player must be told, apart from the game itself. `text` has the words.

use bevy::prelude::*;
use warpfall_protocol::{ChatLine, Refusal};
use warpfall_rules::Seat;

use super::kept::entries::Unread;
use super::kept::{FileTrouble, KeptFile};
use super::store::Slot;

/// A `String` is the cause, as the system or the rules give it, unless its variant says otherwise.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Notice {
    About(KeptFile, FileTrouble),
    /// With the preset's name.
    PresetSaved(String),
    NewestGameUnreadable {
        cause: String,
        has_previous: bool,
    },
    ShelfUnreadable(String),
    /// Another window has this game open.
    OpenElsewhere(Slot),
    /// It was asked for the game, and did not let go.
    OtherWindowIsSilent,
    TakenOver,
    /// The stored game was changed from elsewhere, so this one is now kept beside it.
    GoesOnAsCopy,
    NotDeletedWhileOpen,
    /// A game has opened without these of its notes, and its file is left as it is.
    NotesUnread(Vec<Unread>),
    /// These settings and results of an imported file were left out.
    ImportUnread(Vec<Unread>),
    /// With the number of games that were new.
    ImportedEverything(usize),
    AutosaveFailed(String),
    Saved,
    NotSaved(String),
    NotDeleted(String),
    Exported,
    Copied,
    NotExported(String),
    NoFileChosen,
    ImportNotKept(String),
    CannotOpen(String),
    /// The page's address asks for a game that can't be played.
    BadLink(String),
    NothingToContinue,
    /// A corrected rule spoils a part of a replay, from this challenge on.
    ReplayHasGap {
        challenge: u32,
        is_last: bool,
    },
    PadLost(Seat),
    /// By a table's server.
    Refused(Refusal),
    /// The key in a link has no seat at its table.
    KeyHasNoSeat,
    SeatLost,
    Chat(ChatLine),
}
