//! The save file.

use std::borrow::Cow;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use warpfall_files::{Damage, MEGABYTE};
use warpfall_rules::{Game, Player};

use crate::save::Entry;
use crate::{Save, format_1};

const FORMAT: &str = "warpfall-save";
/// A damaged save is known by its format's name, within this many bytes of its start.
const HEAD: usize = 200;

/// All that a file holds.
#[derive(Debug, Clone, PartialEq)]
pub struct Document {
    pub save: Save,
    pub last_move: Option<DateTime<Utc>>,
    /// What the screen needs to come back as it was left. Only the game reads it.
    pub table: Value,
}

/// Why a save can't be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than 16 MB, which no saved game is")]
    TooLarge,
    #[error("the file is not a Warpfall save")]
    NotASave,
    #[error("the file is cut off: it ends in the middle of the game")]
    CutOff,
    #[error("the file was saved by a newer Warpfall (format {0}; this one reads up to {max})", max = Document::VERSION)]
    Newer(u64),
    /// Something at this place can't be read.
    #[error("{0}")]
    Damaged(Damage),
    /// It can be read, but this is wrong with its game.
    #[error("the file is damaged: {0}")]
    Impossible(String),
}

/// The fields, in the order of the file. The first few tell what it is and where it goes on a shelf.
#[derive(Serialize, Deserialize)]
struct Written<'a> {
    format: Cow<'a, str>,
    version: u64,
    last_move: Option<DateTime<Utc>>,
    title: Cow<'a, str>,
    players: Cow<'a, [Player]>,
    #[serde(default)]
    table: Cow<'a, Value>,
    start: Cow<'a, Game>,
    history: Cow<'a, [Entry]>,
    state: Cow<'a, Game>,
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

impl From<Save> for Document {
    fn from(save: Save) -> Self {
        Self { save, last_move: None, table: Value::Null }
    }
}

impl Document {
    /// The format that this release writes.
    pub const VERSION: u64 = 2;
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 16 * MEGABYTE;

    pub fn to_json(&self) -> String {
        let Save { title, players, start, history, state, .. } = &self.save;
        let written = Written {
            format: FORMAT.into(),
            version: Self::VERSION,
            last_move: self.last_move,
            title: title.into(),
            players: players.into(),
            table: Cow::Borrowed(&self.table),
            start: Cow::Borrowed(start),
            history: history.into(),
            state: Cow::Borrowed(state),
        };
        // Every key is a string, and no value fails to serialise.
        serde_json::to_string(&written).unwrap_or_default()
    }

    /// Reads a file of any release, and refuses one whose game breaks an invariant.
    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        match version_of(text)? {
            format_1::VERSION => format_1::read_save(text),
            _ => Self::from_present_format(text),
        }
    }

    /// Goes by the start of a file, and may miss one that was edited.
    pub fn is_of_todays_format(start: &[u8]) -> bool {
        start.starts_with(
            format!(r#"{{"format":"{FORMAT}","version":{},"#, Self::VERSION).as_bytes(),
        )
    }

    /// Needs only the start of a file.
    pub fn last_move_in(text: &str) -> Option<DateTime<Utc>> {
        let (_, rest) = text.split_once("\"last_move\":")?;
        serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
    }

    pub(crate) fn from_present_format(text: &str) -> Result<Self, SaveError> {
        let written: Written = serde_json::from_str(text).map_err(|error| damage(text, &error))?;
        let save = Save {
            latest: Default::default(),
            title: written.title.into(),
            players: written.players.into(),
            start: written.start.into_owned(),
            history: written.history.into(),
            state: written.state.into_owned(),
        };
        for game in [&save.start, &save.state] {
            game.check_thoroughly()
                .map_err(|violation| SaveError::Impossible(violation.to_string()))?;
            if save.players.len() != game.setup().seats().len() {
                return Err(SaveError::Impossible("the players do not match the seats".into()));
            }
        }
        Ok(Self { save, last_move: written.last_move, table: written.table.into_owned() })
    }
}

pub(crate) fn damage(text: &str, error: &serde_json::Error) -> SaveError {
    SaveError::Damaged(Damage::at(text, error.line(), error.column()))
}

/// One that this release can read.
pub(crate) fn version_of(text: &str) -> Result<u64, SaveError> {
    if text.len() > Document::MAX_BYTES {
        return Err(SaveError::TooLarge);
    } else if text.trim_ascii().is_empty() {
        return Err(SaveError::Empty);
    }
    let header: Header = serde_json::from_str(text).map_err(|error| {
        let is_ours = text[..text.floor_char_boundary(HEAD)].contains(FORMAT);
        match (error.is_eof(), is_ours) {
            (true, _) => SaveError::CutOff,
            (false, true) => damage(text, &error),
            (false, false) => SaveError::NotASave,
        }
    })?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(known @ 1..=Document::VERSION)) => Ok(known),
        (Some(FORMAT), Some(newer @ 1..)) => Err(SaveError::Newer(newer)),
        _ => Err(SaveError::NotASave),
    }
}
