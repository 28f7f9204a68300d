//! Named texts that outlast the program: files on the desktop, local storage in a browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
mod backend;

use std::io::{self, Read};
use std::path::Path;

pub use backend::Store;
use warpfall_rules::Save;

/// A place in the store. What a player types is never part of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Autosave,
    Previous,
    /// Where an earlier release put the unfinished game that a new one replaced.
    SetAside,
    /// The lesson that was played last.
    Lesson,
    Numbered(u32),
    Settings,
    BrokenSettings,
}

impl Slot {
    fn key(self) -> String {
        match self {
            Slot::Autosave => "autosave".into(),
            Slot::Previous => "autosave-previous".into(),
            Slot::SetAside => "set-aside".into(),
            Slot::Numbered(number) => format!("save-{number}"),
            Slot::Lesson => "lesson".into(),
            Slot::Settings => "settings".into(),
            Slot::BrokenSettings => "settings-broken".into(),
        }
    }
}

impl Store {
    /// The numbered slots in use, newest first.
    pub fn numbered(&self) -> Vec<Slot> {
        let mut slots: Vec<_> = self
            .keys()
            .iter()
            .filter_map(|key| key.strip_prefix("save-")?.parse().ok())
            .map(Slot::Numbered)
            .collect();
        slots.sort_by(|a, b| b.cmp(a));
        slots
    }

    pub fn free_slot(&self) -> Slot {
        let used = self.numbered();
        let after = if let Some(&Slot::Numbered(last)) = used.first() { last } else { 0 };
        (1..)
            .map(|step| Slot::Numbered(after.wrapping_add(step)))
            .find(|slot| !used.contains(slot))
            .unwrap_or(Slot::SetAside)
    }
}

/// Stops one byte past the largest save, which is enough for a reader to refuse the file.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(Save::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
