//! Makes changes to a kept file as it is stored now, so that nobody else's are lost.

use std::io;

use serde_json::Value;

use super::entries::{self, Fields, Unread};
use super::{FileTrouble, Kept, KeptFile};
use crate::base::store::{self, Slot, Store};

const VERSION_FIELD: &str = "version";

pub(super) struct Merged<K> {
    pub stored: K,
    pub changes_written: usize,
    pub troubles: Vec<FileTrouble>,
}

/// A file as it was found.
enum Found {
    Nothing,
    Fields(Fields),
    Damaged { bytes: Vec<u8>, cause: String },
}

impl Found {
    async fn in_store(store: &Store, file: KeptFile) -> io::Result<Self> {
        let Some(bytes) = store.read(&Slot::Kept(file)).await? else { return Ok(Self::Nothing) };
        Ok(entries::parse(&bytes).map_or_else(|cause| Self::Damaged { bytes, cause }, Self::Fields))
    }

    /// That of a file without one is the first.
    fn version(&self) -> Option<u64> {
        let Self::Fields(fields) = self else { return None };
        Some(fields.get(VERSION_FIELD).and_then(Value::as_u64).unwrap_or(1))
    }

    fn is_older_than(&self, version: u64) -> bool {
        self.version().is_some_and(|own| own < version)
    }
}

/// `known` stands in for a file that is missing or damaged.
pub(super) async fn merge<K: Kept>(
    store: Store,
    known: K,
    changes: Vec<K::Change>,
) -> io::Result<Merged<K>> {
    let lock = store.lock(&Slot::Kept(K::FILE)).await;
    let mut found = Found::in_store(&store, K::FILE).await?;
    if found.is_older_than(K::VERSION)
        && let Found::Fields(fields) = &mut found
    {
        K::upgrade(fields);
    }
    let (before, mut unread) = match &found {
        Found::Fields(fields) => entries::read::<K>(fields),
        Found::Nothing | Found::Damaged { .. } => (known, Vec::new()),
    };
    let before = before.within_limits();
    let mut stored = before.clone();
    if let Some((former, left_out)) = read_former_file(&store).await {
        stored.take_in(former);
        unread.extend(left_out);
    }
    let mut troubles =
        Vec::from_iter((!unread.is_empty()).then_some(FileTrouble::EntriesUnread(unread)));
    let is_newer = found.version() > Some(K::VERSION);
    let has_moved_in = stored != before && lock.is_some();
    match found {
        _ if is_newer => troubles = vec![FileTrouble::Newer],
        // Until there is something to write, its owner may yet mend it.
        Found::Damaged { cause, .. } if changes.is_empty() => {
            troubles.push(FileTrouble::Unreadable(cause))
        }
        _ if changes.is_empty() && !has_moved_in => {}
        _ => {
            let _lock = lock.ok_or_else(|| io::Error::other("another window is changing them"))?;
            changes.iter().for_each(|change| stored.apply(change.clone()));
            troubles.extend(write(&store, found, &before, &stored).await?);
            return Ok(Merged { stored, changes_written: changes.len(), troubles });
        }
    }
    Ok(Merged { stored, changes_written: 0, troubles })
}

/// The former file keeps its copy, and tells of its own troubles.
async fn read_former_file<K: Kept>(store: &Store) -> Option<(K, Vec<Unread>)> {
    match Found::in_store(store, K::FORMER_FILE?).await {
        Ok(Found::Fields(mut fields)) => {
            K::upgrade(&mut fields);
            Some(entries::read(&fields))
        }
        _ => None,
    }
}

async fn write<K: Kept>(
    store: &Store,
    found: Found,
    before: &K,
    after: &K,
) -> io::Result<Option<FileTrouble>> {
    let is_upgraded = found.is_older_than(K::VERSION);
    let (mut fields, moved_to) = match found {
        Found::Fields(fields) => (fields, None),
        Found::Nothing => (Fields::new(), None),
        Found::Damaged { bytes, .. } => {
            (Fields::new(), Some(set_aside(store, K::FILE, &bytes).await?))
        }
    };
    fields.insert(VERSION_FIELD.into(), K::VERSION.into());
    entries::rewrite(&mut fields, before, after);
    let (slot, bytes) = (Slot::Kept(K::FILE), serde_json::to_vec_pretty(&fields)?);
    if is_upgraded {
        store.replace_old_file(&slot, &bytes, store::now()).await?;
    } else {
        store.write(&slot, &bytes, store::now()).await?;
    }
    Ok(moved_to.map(FileTrouble::SetAside))
}

async fn set_aside(store: &Store, file: KeptFile, bytes: &[u8]) -> io::Result<Slot> {
    let mut number = 1;
    while store.read(&Slot::Broken(file, number)).await?.is_some_and(|other| other != bytes) {
        number += 1;
    }
    let slot = Slot::Broken(file, number);
    store.write_and_check(&slot, bytes, store::now()).await?;
    Ok(slot)
}
