//! Export and import, through the system's file dialogs or a file dropped on the window.

use std::io;
use std::path::Path;

use rfd::{AsyncFileDialog, FileHandle};
use warpfall_files::Decoded;

use super::bundle::{self, Belongings, Bundle};
use super::claim::{Keeping, Shelved, shelve};
use super::file::{SaveFile, read_save};
use super::jobs::{Job, Outcome, Report, told_as};
use super::opening::open;
use super::upgrade::up_to_date;
use super::whereabouts::Whereabouts;
use crate::base::Notice;
use crate::base::store::{self, Date, GameId, Slot, Store};

const LONGEST_NAME: usize = 60;

/// A file that is ready to be handed to the player.
pub(super) struct Export {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Such as `warpfall-ada-and-bo-2026-12-26.json`.
fn file_name(subject: &str, date: Date) -> String {
    let subject: String = subject.to_lowercase().chars().take(LONGEST_NAME).collect();
    let day = store::day_of(date).to_string();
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
    pub fn of_unsaved(belongings: &Belongings, games: &[SaveFile]) -> Self {
        if let [game] = games {
            return Self::of_game(game);
        }
        let bytes = Bundle::of(belongings, games).to_json();
        Self { name: file_name("unsaved games", store::now()), bytes }
    }

    /// Byte for byte, so that a damaged game can be taken away and mended.
    pub async fn of_stored(store: &Store, slot: &Slot) -> io::Result<Self> {
        let bytes = store.read(slot).await?.ok_or(io::ErrorKind::NotFound)?;
        let file = read_save(Decoded::from_bytes(&bytes)).ok();
        let subject = file.as_ref().map_or("damaged".into(), subject);
        let written = store.date(slot).await.ok().flatten();
        let date = file.and_then(|file| file.last_move).or(written).unwrap_or_else(store::now);
        Ok(Self { name: file_name(&subject, date), bytes })
    }

    pub async fn of_everything(
        store: &Store,
        belongings: &Belongings,
        unsaved: &[SaveFile],
    ) -> io::Result<Self> {
        let bytes = Bundle::of(belongings, unsaved).with_all_in(store).await?.to_json();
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
    read_from_page(file.inner()).await
}

#[cfg(target_arch = "wasm32")]
async fn read_from_page(file: &web_sys::File) -> Result<Vec<u8>, Notice> {
    if file.size() > bundle::MAX_BYTES as f64 {
        let refusal = warpfall_files::Refusal::TooLarge { limit: bundle::MAX_BYTES };
        return Err(Notice::CannotOpen(refusal.to_string()));
    }
    let contents = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
    let contents =
        contents.map_err(|_| Notice::CannotOpen("the browser could not read it".into()))?;
    Ok(js_sys::Uint8Array::new(&contents).to_vec())
}

/// The import of a file that has just been dropped on the page.
#[cfg(target_arch = "wasm32")]
pub(super) fn dropped_on_page() -> Option<impl Future<Output = Report>> {
    let file = crate::base::platform::take_dropped_file()?;
    Some(async move { Ok(vec![Outcome::Then(Job::Import(read_from_page(&file).await?))]) })
}

pub(super) fn read_path(path: &Path) -> Result<Vec<u8>, Notice> {
    warpfall_files::read(path, bundle::MAX_BYTES).map_err(told_as(Notice::CannotOpen))
}

pub(super) async fn import(store: &Store, bytes: &[u8]) -> Report {
    let file = Decoded::from_bytes(bytes);
    if Bundle::is_in(&file.text) {
        let text = file.whole().map_err(|refusal| Notice::CannotOpen(refusal.to_string()))?;
        import_everything(store, &text).await
    } else {
        import_game(store, read_save(file).map_err(Notice::CannotOpen)?, bytes).await
    }
}

async fn import_game(store: &Store, file: SaveFile, bytes: &[u8]) -> Report {
    let date = file.last_move.map_or_else(store::now, |last_move| last_move.min(store::now()));
    let (to_keep, renamed) = up_to_date(bytes);
    let opening = match shelve(store, GameId::imported(bytes), &to_keep, date).await {
        Ok(Shelved { slot, .. }) => {
            Outcome::Go(open(store, &slot).await?, Whereabouts::InGame(slot))
        }
        // The autosave keeps trying, and says so.
        Err(_) => Outcome::Go(file.resume(Keeping::AsNewGame), Whereabouts::Unknown),
    };
    Ok(renamed.map(Outcome::Renamed).into_iter().chain([opening]).collect())
}

async fn import_everything(store: &Store, text: &str) -> Report {
    let bundle = Bundle::from_json(text).map_err(Notice::CannotOpen)?;
    let (belongings, unread) = bundle.belongings();
    let mut renamed = Vec::new();
    let notice = match bundle.unpack(store, &mut renamed).await {
        Ok(new_games) => Notice::ImportedEverything(new_games),
        Err(error) => Notice::ImportNotKept(error.to_string()),
    };
    let mut outcomes =
        vec![Outcome::Imported(Box::new(belongings)), Outcome::Tell(notice), Outcome::ShelfChanged];
    outcomes.extend(renamed.into_iter().map(Outcome::Renamed));
    outcomes.extend((!unread.is_empty()).then_some(Outcome::Tell(Notice::ImportUnread(unread))));
    Ok(outcomes)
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
