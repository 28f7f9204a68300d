//! Brings the games on the shelf up to today's format, one at a time and behind all other work. Until
//! its turn comes, an old file opens as it is.

use std::io;

use warpfall_files::Decoded;
use warpfall_saves::{Document, format_1};

use super::catalogue::START_OF_A_FILE;
use crate::base::platform;
use crate::base::store::{self, Slot, Store};

/// What an earlier release's record called a finished game, and its identity.
pub(super) type Renamed = [String; 2];

/// A file as it belongs on the shelf. One that can't be read stays as it is.
pub(super) fn up_to_date(bytes: &[u8]) -> (Vec<u8>, Option<Renamed>) {
    match upgrade_of(bytes) {
        Some(upgrade) => (upgrade.text.into(), upgrade.renamed),
        None => (bytes.into(), None),
    }
}

fn upgrade_of(bytes: &[u8]) -> Option<format_1::Upgrade> {
    format_1::upgrade_save(&Decoded::from_bytes(bytes).whole().ok()?)
}

/// A pass over the shelf that has not ended.
pub(super) struct Pass {
    left: Vec<Slot>,
    is_complete: bool,
}

impl Pass {
    /// A browser can only read whole files, so it notes when a pass has found them all up to date.
    pub async fn begin(store: &Store) -> io::Result<Self> {
        let mut left = Vec::new();
        if store.read(&Slot::ShelfFormat).await? != Some(todays_format()) {
            let games = store.games().await?.into_iter().map(|game| game.slot);
            for slot in games.filter(|slot| matches!(slot, Slot::Game(_))).chain([Slot::Lesson]) {
                let start = store.start_if_copied(&slot, START_OF_A_FILE).await;
                left.extend(
                    start
                        .is_none_or(|start| !Document::is_of_todays_format(&start))
                        .then_some(slot),
                );
            }
        }
        Ok(Self { is_complete: !left.is_empty() && store.old_games().is_empty(), left })
    }

    /// Upgrades one game, and returns what is left to do.
    pub async fn step(mut self, store: &Store) -> (Option<Self>, Option<Renamed>) {
        let Some(slot) = self.left.pop() else {
            if self.is_complete && platform::IS_WEB {
                store.write(&Slot::ShelfFormat, &todays_format(), store::now()).await.ok();
            }
            return (None, None);
        };
        let upgraded = upgrade_in_place(store, &slot, |_| true).await;
        self.is_complete &= upgraded.is_ok();
        (Some(self), upgraded.ok().flatten())
    }
}

fn todays_format() -> Vec<u8> {
    Document::VERSION.to_string().into()
}

/// Comes before a game is played on, since saving it would write over the old file unchecked. A
/// finished one is left to the pass, which tells the record.
pub(super) async fn upgrade_if_unfinished(store: &Store, slot: &Slot) -> io::Result<()> {
    upgrade_in_place(store, slot, |upgrade| upgrade.renamed.is_none()).await.map(drop)
}

async fn upgrade_in_place(
    store: &Store,
    slot: &Slot,
    is_wanted: fn(&format_1::Upgrade) -> bool,
) -> io::Result<Option<Renamed>> {
    let Some(old) = store.read(slot).await? else { return Ok(None) };
    let Some(upgrade) = upgrade_of(&old).filter(is_wanted) else { return Ok(None) };
    let lock = store.lock(slot).await;
    if lock.is_none() || store.read(slot).await? != Some(old) {
        return Err(io::Error::other("another window has it open"));
    }
    // The date stays, and with it the game's place on the shelf.
    let date = store.date(slot).await?.unwrap_or_else(store::now);
    store.replace_old_file(slot, upgrade.text.as_bytes(), date).await?;
    Ok(upgrade.renamed)
}
