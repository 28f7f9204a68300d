//! The store in the browser's IndexedDB, with Web Locks. `disk.rs` describes each operation.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Date, GameId, LOCK_PATIENCE, Slot, Store, Stored};

const DATABASE: &str = "warpfall";
const DATABASE_VERSION: u32 = 1;
/// Two tables with the same keys, so that games can be put in order without being read.
const CONTENTS: &str = "contents";
const DATES: &str = "dates";
/// An earlier release kept everything in local storage, under keys that begin so.
const OLD_PREFIX: &str = "warpfall/";

#[wasm_bindgen(js_namespace = warpfallPage)]
extern "C" {
    /// Gives the lock's number, or nothing.
    #[wasm_bindgen(js_name = takeLock)]
    async fn take_lock(name: &str, milliseconds: f64) -> JsValue;
    #[wasm_bindgen(js_name = breakLock)]
    async fn break_lock(name: &str);
    #[wasm_bindgen(js_name = holdsLock)]
    fn holds_lock(number: f64) -> bool;
    #[wasm_bindgen(js_name = releaseLock)]
    fn release_lock(number: f64);
    #[wasm_bindgen(js_name = askToPersist)]
    fn ask_to_persist();
}

type Outcome<T> = Result<T, idb::Error>;

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

fn refused<Cause>(_: Cause) -> io::Error {
    // Safari drops connections in the background, so the next try makes a new one.
    CONNECTION.take();
    io::Error::other("the browser's storage is full or blocked")
}

async fn database() -> Outcome<Rc<Database>> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let mut request = Factory::new()?.open(DATABASE, Some(DATABASE_VERSION))?;
    request.on_upgrade_needed(|event| {
        let Ok(database) = event.database() else { return };
        for table in [CONTENTS, DATES] {
            database.create_object_store(table, ObjectStoreParams::new()).ok();
        }
    });
    let database = Rc::new(request.await?);
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

async fn get(table: &str, slot: &Slot) -> Outcome<Option<JsValue>> {
    let transaction = database().await?.transaction(&[table], TransactionMode::ReadOnly)?;
    transaction.object_store(table)?.get(JsValue::from(slot.key()))?.await
}

/// Fills or empties a slot in one transaction. Returns whether that was committed.
async fn set(slot: &Slot, entry: Option<(&[u8], Date)>) -> Outcome<bool> {
    let transaction =
        database().await?.transaction(&[CONTENTS, DATES], TransactionMode::ReadWrite)?;
    let (contents, dates) = (transaction.object_store(CONTENTS)?, transaction.object_store(DATES)?);
    let key = JsValue::from(slot.key());
    if let Some((bytes, date)) = entry {
        contents.put(&Uint8Array::from(bytes), Some(&key))?;
        dates.put(&(date.timestamp_millis() as f64).into(), Some(&key))?;
    } else {
        contents.delete(key.clone())?;
        dates.delete(key)?;
    }
    Ok(transaction.commit()?.await?.is_committed())
}

async fn all_dates() -> Outcome<impl Iterator<Item = (JsValue, JsValue)>> {
    let transaction = database().await?.transaction(&[DATES], TransactionMode::ReadOnly)?;
    let table = transaction.object_store(DATES)?;
    let keys = table.get_all_keys(None, None)?.await?;
    Ok(keys.into_iter().zip(table.get_all(None, None)?.await?))
}

fn as_date(milliseconds: &JsValue) -> Date {
    Date::from_timestamp_millis(milliseconds.as_f64().unwrap_or_default() as i64)
        .unwrap_or_default()
}

fn local_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn read_old(slot: &Slot) -> Option<Vec<u8>> {
    let text = local_storage()?.get_item(&format!("{OLD_PREFIX}{}", slot.key())).ok()?;
    text.map(String::into_bytes)
}

fn remove_old(slot: &Slot) {
    local_storage().map(|storage| storage.remove_item(&format!("{OLD_PREFIX}{}", slot.key())));
}

impl Store {
    /// Settings and the lesson move over from local storage as they are first read.
    pub async fn read(&self, slot: &Slot) -> io::Result<Option<Vec<u8>>> {
        let read_new = async || {
            let contents = get(CONTENTS, slot).await.map_err(refused)?;
            Ok(contents.map(|contents| Uint8Array::new(&contents).to_vec()))
        };
        let Some(old) = read_old(slot) else { return read_new().await };
        if matches!(slot, Slot::OldGame(_)) {
            return Ok(Some(old));
        }
        if let Ok(None) = read_new().await {
            self.write(slot, &old, super::now()).await.ok();
        }
        let new = read_new().await.ok().flatten();
        if new.as_ref() == Some(&old) {
            remove_old(slot);
        }
        Ok(new.or(Some(old)))
    }

    pub async fn start_if_copied(&self, _slot: &Slot, _length: usize) -> Option<Vec<u8>> {
        None
    }

    pub async fn date(&self, slot: &Slot) -> io::Result<Option<Date>> {
        Ok(get(DATES, slot).await.map_err(refused)?.as_ref().map(as_date))
    }

    pub async fn write(&self, slot: &Slot, bytes: &[u8], date: Date) -> io::Result<()> {
        if slot.game_id().is_some() {
            ask_to_persist();
        }
        let is_committed = set(slot, Some((bytes, date))).await.map_err(refused)?;
        is_committed.then_some(()).ok_or_else(|| refused(()))
    }

    pub async fn remove(&self, slot: &Slot) -> io::Result<()> {
        remove_old(slot);
        let is_gone = matches!(slot, Slot::OldGame(_)) || set(slot, None).await.map_err(refused)?;
        is_gone.then_some(()).ok_or_else(|| refused(()))
    }

    pub(super) async fn shelved_games(&self) -> io::Result<Vec<Stored>> {
        let game = |(key, date): (JsValue, JsValue)| {
            let name = key.as_string()?.strip_prefix(Slot::SHELF)?.strip_prefix('/')?.to_string();
            Some(Stored { slot: Slot::Game(GameId::try_from(name).ok()?), date: as_date(&date) })
        };
        Ok(all_dates().await.map_err(refused)?.filter_map(game).collect())
    }

    /// Local storage has no dates, so they all have today's.
    pub fn old_games(&self) -> Vec<Stored> {
        let Some(storage) = local_storage() else { return Vec::new() };
        let date = super::now();
        let game = |index| {
            let key = storage.key(index).ok()??;
            Some(Stored { slot: Slot::old_game(key.strip_prefix(OLD_PREFIX)?)?, date })
        };
        (0..storage.length().unwrap_or_default()).filter_map(game).collect()
    }

    pub async fn lock(&self, slot: &Slot) -> Option<Lock> {
        take_lock(&slot.key(), LOCK_PATIENCE.as_millis() as f64).await.as_f64().map(Lock)
    }

    /// A tab in the background can't answer, so the lock is taken from it.
    pub async fn ask_for_lock(&self, slot: &Slot) {
        break_lock(&slot.key()).await;
    }

    pub fn stop_asking_for_lock(&self, _slot: &Slot) {}
}

/// With the number that the page knows it by.
pub struct Lock(f64);

impl Lock {
    pub fn is_wanted(&self) -> bool {
        self.is_lost()
    }

    pub fn is_lost(&self) -> bool {
        !holds_lock(self.0)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        release_lock(self.0);
    }
}
