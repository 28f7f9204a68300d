//! The store as JSON files in the platform's data folder.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use bevy::prelude::Resource;

use super::Slot;

const UNFINISHED: &str = ".warpfall-writing-";
const ABANDONED_AFTER_SECONDS: u64 = 60;

#[derive(Resource, Clone)]
pub struct Store(Option<PathBuf>);

impl Store {
    pub fn open(folder: Option<PathBuf>) -> Self {
        let store = Self(folder.or_else(|| {
            Some(directories::ProjectDirs::from("", "", "warpfall")?.data_dir().into())
        }));
        store.sweep();
        store
    }

    /// Removes what killed writes left behind. A fresh file may be another window's.
    fn sweep(&self) {
        for entry in self.folder().and_then(fs::read_dir).into_iter().flatten().flatten() {
            let age = entry
                .metadata()
                .and_then(|file| file.modified())
                .ok()
                .and_then(|time| time.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
                && age.is_some_and(|age| age.as_secs() > ABANDONED_AFTER_SECONDS)
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn path(&self, slot: Slot) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(slot.key() + ".json"))
    }

    pub fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        match super::read_file(&self.path(slot)?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Atomic. What the slot held moves to `keep`, but only once the new text is safely written.
    pub fn write(&self, slot: Slot, text: &str, keep: Option<Slot>) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, self.folder()?)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        if let Some(keep) = keep
            && self.path(slot)?.exists()
        {
            self.rename(slot, keep)?;
        }
        file.persist(self.path(slot)?)?;
        Ok(())
    }

    pub fn rename(&self, from: Slot, to: Slot) -> io::Result<()> {
        fs::rename(self.path(from)?, self.path(to)?)
    }

    pub fn remove(&self, slot: Slot) -> io::Result<()> {
        fs::remove_file(self.path(slot)?)
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let entries = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.into()))
            .collect()
    }
}
