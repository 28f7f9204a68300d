//! The store as JSON files in the platform's data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::{Date, GameId, LOCK_PATIENCE, Slot, Store, Stored};
use warpfall_saves::Document;

const ENDING: &str = ".json";
const UNFINISHED: &str = ".warpfall-writing-";
const ABANDONED_AFTER: Duration = Duration::from_secs(60);
const LOCKS: &str = "locks";
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

/// The data folder, if there is one.
#[derive(Clone)]
pub(super) struct Place(Option<PathBuf>);

impl Place {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "warpfall")?.data_dir().into());
        let folder = folder.or_else(usual);
        if let Some(folder) = &folder {
            sweep(folder);
            sweep(&folder.join(Slot::SHELF));
        }
        Self(folder)
    }

    fn folder(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn file(&self, slot: &Slot) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(slot.key() + ENDING))
    }

    fn lock_file(&self, slot: &Slot, ending: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(LOCKS).join(slot.key().replace('/', "-") + ending))
    }
}

/// Removes what killed writes left behind. A fresh file may be another window's.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().and_then(|file| file.modified()).ok()?.elapsed().ok();
        let is_unfinished = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
        if is_unfinished && age().is_some_and(|age| age > ABANDONED_AFTER) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// The JSON files in a folder that `slot_for` knows by their names.
fn list(folder: &Path, slot_for: fn(&str) -> Option<Slot>) -> io::Result<Vec<Stored>> {
    let stored = |entry: fs::DirEntry| {
        let slot = slot_for(entry.file_name().to_str()?.strip_suffix(ENDING)?)?;
        let written = entry.metadata().and_then(|file| file.modified());
        Some(Stored { slot, date: written.map(Date::from).unwrap_or_default() })
    };
    let entries = unless_missing(fs::read_dir(folder))?;
    Ok(entries.into_iter().flatten().flatten().filter_map(stored).collect())
}

impl Store {
    pub async fn read(&self, slot: &Slot) -> io::Result<Option<Vec<u8>>> {
        unless_missing(warpfall_files::read(&self.place.file(slot)?, Document::MAX_BYTES))
    }

    /// The first bytes of a slot, where its date may be that of a copy. A browser's dates are the
    /// game's own, so there it is nothing.
    pub async fn start_if_copied(&self, slot: &Slot, length: usize) -> Option<Vec<u8>> {
        warpfall_files::read_start(&self.place.file(slot).ok()?, length).ok()
    }

    pub async fn date(&self, slot: &Slot) -> io::Result<Option<Date>> {
        let written = fs::metadata(self.place.file(slot)?).and_then(|file| file.modified());
        Ok(unless_missing(written)?.map(Date::from))
    }

    /// Whenever the program or the machine stops, the slot holds the old bytes or the new.
    pub async fn write(&self, slot: &Slot, bytes: &[u8], date: Date) -> io::Result<()> {
        let (data_folder, path) = (self.place.folder()?, self.place.file(slot)?);
        let folder = path.parent().unwrap_or(data_folder);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED, folder)?;
        file.write_all(bytes)?;
        // Some file systems keep their own dates, which do as well.
        file.as_file().set_modified(date.into()).ok();
        file.as_file().sync_all()?;
        #[cfg(test)]
        self.faults.allow_change()?;
        // On Windows, `persist` fails while anyone is reading the old file, and `rename` does not.
        let (_, written) = file.keep()?;
        fs::rename(&written, &path).inspect_err(|_| _ = fs::remove_file(&written))?;
        // This makes the new name last too. Windows can't do it, and has no need to.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    pub async fn remove(&self, slot: &Slot) -> io::Result<()> {
        #[cfg(test)]
        self.faults.allow_change()?;
        unless_missing(fs::remove_file(self.place.file(slot)?))?;
        self.place.lock_file(slot, Lock::HELD).and_then(fs::remove_file).ok();
        Ok(())
    }

    pub(super) async fn shelved_games(&self) -> io::Result<Vec<Stored>> {
        let game = |name: &str| GameId::try_from(name.to_string()).ok().map(Slot::Game);
        list(&self.place.folder()?.join(Slot::SHELF), game)
    }

    pub fn old_games(&self) -> Vec<Stored> {
        self.place.folder().and_then(|folder| list(folder, Slot::old_game)).unwrap_or_default()
    }

    /// Nothing, if another window has the lock. Where files can't be locked, it is always granted.
    pub async fn lock(&self, slot: &Slot) -> Option<Lock> {
        let Ok(file) = self.open_lock_file(slot, Lock::HELD) else { return Some(Lock::default()) };
        let asked = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if asked.elapsed() > LOCK_PATIENCE {
                return None;
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        // A request that can't be taken down must not drive out every later holder.
        let request = self.place.lock_file(slot, Lock::WANTED).ok();
        let request = request.filter(|path| unless_missing(fs::remove_file(path)).is_ok());
        Some(Lock { _file: Some(file), request })
    }

    /// Asks whoever has the lock to let it go.
    pub async fn ask_for_lock(&self, slot: &Slot) {
        self.open_lock_file(slot, Lock::WANTED).ok();
    }

    pub fn stop_asking_for_lock(&self, slot: &Slot) {
        self.place.lock_file(slot, Lock::WANTED).and_then(fs::remove_file).ok();
    }

    fn open_lock_file(&self, slot: &Slot, ending: &str) -> io::Result<File> {
        fs::create_dir_all(self.place.folder()?.join(LOCKS))?;
        File::create(self.place.lock_file(slot, ending)?)
    }
}

/// Held until it is dropped, or the program dies.
#[derive(Default)]
pub struct Lock {
    _file: Option<File>,
    /// Where another window asks for it.
    request: Option<PathBuf>,
}

impl Lock {
    const HELD: &str = ".lock";
    const WANTED: &str = ".wanted";

    pub fn is_wanted(&self) -> bool {
        self.request.as_deref().is_some_and(Path::exists)
    }

    /// Only a browser takes a lock away.
    pub fn is_lost(&self) -> bool {
        false
    }
}
