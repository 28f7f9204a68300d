//! Named texts that outlast the program: files on the desktop, IndexedDB in a browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
mod backend;
#[cfg(test)]
mod faults;
mod slot;
mod task;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use bevy::prelude::Resource;

pub use backend::Lock;
pub use slot::{GameId, Slot};
pub use task::StoreTask;

pub type Date = chrono::DateTime<chrono::Utc>;

/// How long a lock is waited for. Its holder may be a page that is just being reloaded.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

/// Its operations take time, so they belong in a [`StoreTask`].
#[derive(Resource, Clone)]
pub struct Store {
    #[cfg(not(target_arch = "wasm32"))]
    place: backend::Place,
    /// How many are running.
    tasks: Arc<AtomicUsize>,
    #[cfg(test)]
    pub faults: faults::Faults,
}

/// A slot that holds something, and when that was written.
#[derive(Debug, Clone, PartialEq)]
pub struct Stored {
    pub slot: Slot,
    pub date: Date,
}

pub fn now() -> Date {
    chrono::Utc::now()
}

impl Store {
    /// `folder` replaces the platform's data folder, on the desktop.
    pub fn open(folder: Option<PathBuf>) -> Self {
        // A site has one place only.
        #[cfg(target_arch = "wasm32")]
        drop(folder);
        Self {
            #[cfg(not(target_arch = "wasm32"))]
            place: backend::Place::new(folder),
            tasks: Arc::default(),
            #[cfg(test)]
            faults: faults::Faults::default(),
        }
    }

    /// Every game in no order, with those that are still in an earlier release's places.
    pub async fn games(&self) -> io::Result<Vec<Stored>> {
        let mut games = self.old_games();
        match self.shelved_games().await {
            Ok(shelved) => games.extend(shelved),
            Err(error) if games.is_empty() => return Err(error),
            Err(_) => {}
        }
        Ok(games)
    }

    /// For a file of an earlier format, which stays until its new copy has been read back.
    pub async fn replace_old_file(&self, slot: &Slot, bytes: &[u8], date: Date) -> io::Result<()> {
        let copy = Slot::NewCopy(Box::new(slot.clone()));
        self.write_and_check(&copy, bytes, date).await?;
        self.write_and_check(slot, bytes, date).await?;
        self.remove(&copy).await
    }

    /// Writes, and reads back. Only after this may the original of a copy be removed.
    pub async fn write_and_check(&self, slot: &Slot, bytes: &[u8], date: Date) -> io::Result<()> {
        self.write(slot, bytes, date).await?;
        if self.read(slot).await?.as_deref() == Some(bytes) {
            Ok(())
        } else {
            Err(io::Error::other("what was written did not read back the same"))
        }
    }
}

pub fn today() -> chrono::NaiveDate {
    day_of(now())
}

/// In the player's time zone.
pub fn day_of(date: Date) -> chrono::NaiveDate {
    date.with_timezone(&chrono::Local).date_naive()
}
