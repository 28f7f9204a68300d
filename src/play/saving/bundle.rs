//! The one file that holds everything: games, settings, presets and progress.

use std::io;

use serde::{Deserialize, Serialize};
use warpfall_files::{Damage, Decoded};

use super::catalogue::games_in_order;
use super::claim::shelve;
use super::file::SaveFile;
use super::upgrade::{Renamed, up_to_date};
use crate::base::kept::Kept;
use crate::base::kept::entries::{self, Fields, Unread};
use crate::base::store::{self, Date, GameId, Slot, Store, Stored};
use crate::base::{Progress, Settings};

const FORMAT: &str = "warpfall-everything";
const VERSION: u32 = 2;
/// Some five thousand games.
pub(super) const MAX_BYTES: usize = 512 * 1024 * 1024;
/// The format's name is looked for in this many bytes at the start of a file.
const HEAD: usize = 100;

/// All that is kept apart from the games.
#[derive(Clone, Default)]
pub(super) struct Belongings {
    pub settings: Settings,
    pub progress: Progress,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Bundle {
    format: String,
    version: u32,
    /// With the fields of the progress among them.
    settings: Fields,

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
    Decoded::from_bytes(bytes).text
}

impl Bundle {
    /// With games that exist only in memory.
    pub fn of(Belongings { settings, progress }: &Belongings, unsaved: &[SaveFile]) -> Self {
        let fields = [entries::fields_of(settings), entries::fields_of(progress)];
        let bundled = |file: &SaveFile| BundledGame {
            id: GameId::new(),
            date: store::now(),
            file: file.to_json(),
        };
        Self {
            format: FORMAT.into(),
            version: VERSION,
            settings: fields.into_iter().flatten().collect(),
            lesson: None,
            games: unsaved.iter().map(bundled).collect(),
        }
    }

    pub async fn with_all_in(mut self, store: &Store) -> io::Result<Self> {
        for Stored { slot, date } in games_in_order(store).await? {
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

    pub fn is_in(text: &str) -> bool {
        text[..text.floor_char_boundary(HEAD)].contains(FORMAT)
    }

    pub fn from_json(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let refusal = |error: serde_json::Error| {
            if error.is_eof() {
                "the file is cut off".into()
            } else {
                Damage::at(text, error.line(), error.column()).to_string()
            }
        };
        if serde_json::from_str::<Header>(text).map_err(refusal)?.version > VERSION {
            return Err("the file was exported by a newer Warpfall".into());
        }
        let mut bundle: Self = serde_json::from_str(text).map_err(refusal)?;
        if bundle.version < VERSION {
            Settings::upgrade(&mut bundle.settings);
        }
        Progress::upgrade(&mut bundle.settings);
        Ok(bundle)
    }

    /// With the entries that had to be left out.
    pub fn belongings(&self) -> (Belongings, Vec<Unread>) {
        let (settings, unread_settings) = entries::read::<Settings>(&self.settings);
        let (progress, unread_progress) = entries::read(&self.settings);
        let belongings = Belongings { settings: settings.within_limits(), progress };
        (belongings, [unread_settings, unread_progress].concat())
    }

    /// Adds its games to the shelf, and replaces none. Returns how many were new.
    pub async fn unpack(self, store: &Store, renamed: &mut Vec<Renamed>) -> io::Result<usize> {
        let mut new_games = 0;
        for BundledGame { id, date, file } in self.games {
            let (bytes, names) = up_to_date(file.as_bytes());
            renamed.extend(names);
            // A date in the future would keep it ahead of every game that is played here.
            let shelved = shelve(store, id, &bytes, date.min(store::now())).await?;
            new_games += usize::from(shelved.is_new);
        }
        if let Some(lesson) = self.lesson
            && store.read(&Slot::Lesson).await?.is_none()
        {
            store.write(&Slot::Lesson, &up_to_date(lesson.as_bytes()).0, store::now()).await?;
        }
        Ok(new_games)
    }
}
