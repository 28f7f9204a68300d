//! The store in the browser's local storage, where each write is atomic.

use std::io;
use std::path::PathBuf;

use bevy::prelude::Resource;

use super::Slot;

const PREFIX: &str = "warpfall/";

#[derive(Resource, Clone)]
pub struct Store;

fn refused<E>(_: E) -> io::Error {
    io::Error::other("the browser's storage is full or blocked")
}

fn storage() -> io::Result<web_sys::Storage> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or_else(|| refused(()))
}

fn item(slot: Slot) -> String {
    PREFIX.to_string() + &slot.key()
}

impl Store {
    pub fn open(_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(&item(slot)).map_err(refused)?.map(String::into_bytes))
    }

    /// What the slot held is copied to `keep` first.
    pub fn write(&self, slot: Slot, text: &str, keep: Option<Slot>) -> io::Result<()> {
        keep.map_or(Ok(()), |keep| copy(slot, keep))?;
        storage()?.set_item(&item(slot), text).map_err(refused)
    }

    pub fn rename(&self, from: Slot, to: Slot) -> io::Result<()> {
        copy(from, to)?;
        self.remove(from)
    }

    pub fn remove(&self, slot: Slot) -> io::Result<()> {
        storage()?.remove_item(&item(slot)).map_err(refused)
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let keys =
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(Into::into)).collect()
    }
}

fn copy(from: Slot, to: Slot) -> io::Result<()> {
    let text = storage()?.get_item(&item(from)).map_err(refused)?;
    text.map_or(Ok(()), |text| storage()?.set_item(&item(to), &text).map_err(refused))
}
