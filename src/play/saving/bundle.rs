//! The one file that holds everything: games, settings and presets.

use std::io;

use serde::{Deserialize, Serialize};

use super::claim::shelve;
use super::file::{SaveFile, read_save};
use crate::base::Settings;
use crate::base::store::{self, Date, GameId, Slot, Store, Stored};

const FORMAT: &str = "warpfall-everything";
const VERSION: u32 = 1;
/// Some five thousand games.
pub(super) const MAX_BYTES: usize = 512 * 1024 * 1024;
/// The format's name is looked for in this many bytes at the start of a file.
const HEAD: usize = 100;

#[derive(Serialize, Deserialize)]
pub(super) struct Bundle {
    format: String,
    version: u32,
    settings: serde_json::Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
    games: Vec<BundledGame>,
}

#[derive(Serialize, Deserialize)]
struct BundledGame {
    id: GameId,
    date: Date,
    /// The save's text, so that one which is damaged or newer is carried along too.
    file: String,
}

fn as_text(bytes: &[u8]) -> String {
    let reencoded = || read_save(bytes).ok().map(|file| file.to_json());
    let text = str::from_utf8(bytes).ok().map(String::from).or_else(reencoded);
    text.unwrap_or_else(|| String::from_utf8_lossy(bytes).into())
}

impl Bundle {
    /// With games that exist only in memory.
    pub fn of(settings: &Settings, unsaved: &[SaveFile]) -> Self {
        let bundled = |file: &SaveFile| BundledGame {
            id: GameId::new(),
            date: store::now(),
            file: file.to_json(),
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            settings: serde_json::to_value(settings).unwrap_or_default(),
            lesson: None,
            games: unsaved.iter().map(bundled).collect(),
        }
    }

    pub async fn with_all_in(mut self, store: &Store) -> io::Result<Self> {
        for Stored { slot, date } in store.games().await? {
            let Some(id) = slot.game_id().cloned() else { continue };
            let named = |error| io::Error::other(format!("{}: {error}", id.as_str()));
            let bytes = store.read(&slot).await.map_err(named)?;
            self.games.extend(bytes.map(|bytes| BundledGame { id, date, file: as_text(&bytes) }));
        }
        self.lesson = store.read(&Slot::Lesson).await?.as_deref().map(as_text);
        Ok(self)
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.windows(FORMAT.len()).take(HEAD).any(|window| window == FORMAT.as_bytes())
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let refusal = |error: serde_json::Error| {
            if error.is_eof() {
                "the file is cut off".into()
            } else {
                format!("the file is damaged at line {}, column {}", error.line(), error.column())
            }
        };
        if serde_json::from_slice::<Header>(bytes).map_err(refusal)?.version > VERSION {
            return Err("the file was exported by a newer Warpfall".into());
        }
        serde_json::from_slice(bytes).map_err(refusal)
    }

    pub fn settings(&self) -> Result<Settings, String> {
        Settings::from_json(self.settings.to_string().as_bytes())
    }

    /// Adds its games to the shelf, and replaces none. Returns how many were new.
    pub async fn unpack(self, store: &Store) -> io::Result<usize> {
        let mut new_games = 0;
        for BundledGame { id, date, file } in self.games {
            // A date in the future would keep it ahead of every game that is played here.
            let shelved = shelve(store, id, file.as_bytes(), date.min(store::now())).await?;
            new_games += usize::from(shelved.is_new);
        }
        if let Some(lesson) = self.lesson
            && store.read(&Slot::Lesson).await?.is_none()
        {
            store.write(&Slot::Lesson, lesson.as_bytes(), store::now()).await?;
        }
        Ok(new_games)
    }
}
