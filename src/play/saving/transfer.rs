//! Export and import, through the system's file dialogs or a file dropped on the window.

use std::io;
use std::path::Path;

use rfd::{AsyncFileDialog, FileHandle};

use super::bundle::{self, Bundle};
use super::claim::{Keeping, shelve};
use super::file::{SaveFile, read_save};
use super::jobs::{Job, Outcome, Report, told_as};
use super::opening::open;
use crate::base::store::{self, Date, GameId, Slot, Store};
use crate::base::{Notice, Settings};

const LONGEST_NAME: usize = 60;

/// A file that is ready to be handed to the player.
pub(super) struct Export {
    name: String,
    bytes: Vec<u8>,
}

/// Such as `warpfall-ada-and-bo-2026-12-26.json`.
fn file_name(subject: &str, date: Date) -> String {
    let subject: String = subject.to_lowercase().chars().take(LONGEST_NAME).collect();
    let day = date.with_timezone(&chrono::Local).date_naive().to_string();
    let words = subject.split(|letter: char| !letter.is_alphanumeric());
    let parts: Vec<_> = words.filter(|word| !word.is_empty()).chain([day.as_str()]).collect();
    format!("warpfall-{}.json", parts.join("-"))
}

/// A game's title, or else its players.
fn subject(file: &SaveFile) -> String {
    let names: Vec<_> = file.save.players.iter().map(|player| player.name.as_str()).collect();
    if file.save.title.is_empty() { names.join(" ") } else { file.save.title.clone() }
}

impl Export {
    pub fn of_game(file: &SaveFile) -> Self {
        Self { name: file_name(&subject(file), store::now()), bytes: file.to_json().into_bytes() }
    }

    /// Needs nothing of the store, which is failing.
    pub fn of_unsaved(settings: &Settings, games: &[SaveFile]) -> Self {
        if let [game] = games {
            return Self::of_game(game);
        }
        let bytes = Bundle::of(settings, games).to_json();
        Self { name: file_name("unsaved games", store::now()), bytes }
    }

    /// Byte for byte, so that a damaged game can be taken away and mended.
    pub async fn of_stored(store: &Store, slot: &Slot) -> io::Result<Self> {
        let bytes = store.read(slot).await?.ok_or(io::ErrorKind::NotFound)?;
        let subject = read_save(&bytes).map_or("damaged".into(), |file| subject(&file));
        let date = store.date(slot).await.ok().flatten().unwrap_or_else(store::now);
        Ok(Self { name: file_name(&subject, date), bytes })
    }

    pub async fn of_everything(
        store: &Store,
        settings: &Settings,
        unsaved: &[SaveFile],
    ) -> io::Result<Self> {
        let bytes = Bundle::of(settings, unsaved).with_all_in(store).await?.to_json();
        Ok(Self { name: file_name("everything", store::now()), bytes })
    }

    pub async fn offer(self) -> Report {
        let chosen = AsyncFileDialog::new().set_file_name(self.name).save_file().await;
        let written = chosen.ok_or(Notice::NoFileChosen)?.write(&self.bytes).await;
        written.map_err(told_as(Notice::NotExported))?;
        Ok(vec![Outcome::Tell(Notice::Exported)])
    }
}

pub(super) async fn choose_file() -> Report {
    let chosen = AsyncFileDialog::new().pick_file().await.ok_or(Notice::NoFileChosen)?;
    Ok(vec![Outcome::Then(Job::Import(read(chosen).await?))])
}

#[cfg(not(target_arch = "wasm32"))]
async fn read(file: FileHandle) -> Result<Vec<u8>, Notice> {
    read_path(file.path())
}

#[cfg(target_arch = "wasm32")]
async fn read(file: FileHandle) -> Result<Vec<u8>, Notice> {
    if file.inner().size() > bundle::MAX_BYTES as f64 {
        return Err(Notice::CannotOpen(warpfall_rules::SaveError::TooLarge.to_string()));
    }
    Ok(file.read().await)
}

pub(super) fn read_path(path: &Path) -> Result<Vec<u8>, Notice> {
    store::read_file(path, bundle::MAX_BYTES).map_err(told_as(Notice::CannotOpen))
}

pub(super) async fn import(store: &Store, bytes: &[u8]) -> Report {
    match read_save(bytes) {
        Ok(file) => import_game(store, file, bytes).await,
        Err(_) if Bundle::is_in(bytes) => import_everything(store, bytes).await,
        Err(cause) => Err(Notice::CannotOpen(cause)),
    }
}

async fn import_game(store: &Store, file: SaveFile, bytes: &[u8]) -> Report {
    let id = GameId::imported(bytes);
    let go = match shelve(store, id, bytes, store::now()).await {
        Ok(shelved) => open(store, &shelved.slot).await?,
        // The autosave keeps trying, and says so.
        Err(_) => file.resume(Keeping::AsNewGame),
    };
    Ok(vec![Outcome::Go(go)])
}

async fn import_everything(store: &Store, bytes: &[u8]) -> Report {
    let bundle = Bundle::from_json(bytes).map_err(Notice::CannotOpen)?;
    let settings = bundle.settings().map_err(Notice::CannotOpen)?;
    let notice = match bundle.unpack(store).await {
        Ok(new_games) => Notice::ImportedEverything(new_games),
        Err(error) => Notice::ImportNotKept(error.to_string()),
    };
    Ok(vec![Outcome::Settings(Box::new(settings)), Outcome::Tell(notice), Outcome::ShelfChanged])
}

#[cfg(test)]
mod tests {
    use chrono::TimeZone;

    use super::*;

    #[test]
    fn an_export_is_named_after_the_game_and_its_date() {
        let date = chrono::Local.with_ymd_and_hms(2026, 3, 9, 23, 30, 0).unwrap().to_utc();
        assert_eq!(file_name("Zoë's ../big win!", date), "warpfall-zoë-s-big-win-2026-03-09.json");
        assert_eq!(file_name("???", date), "warpfall-2026-03-09.json");
    }
}
