//! The right to write a game, and the ways of writing that never replace another's work.

use std::io;
use std::sync::Arc;

use warpfall_files::Decoded;

use super::file::{SaveFile, read_save};
use crate::base::store::{self, Date, GameId, Lock, Slot, Store};

/// How many different files may ask for one id.
const MOST_NAMESAKES: usize = 100;

/// Whether and where a match is saved.
#[derive(Clone)]
pub enum Keeping {
    /// As a new game, from the moment that it opens.
    AsNewGame,
    /// As a new game, once it differs from the file or the named save that it came from.
    OnceChanged,
    InPlace(Claim),
    /// As it was before it was left unsaved. The number is the autosave's own for it.
    TakenUp(u64),
    /// A replay, or a run that no person plays.
    Nowhere,
}

/// A game on the shelf that this window alone may write, for as long as a clone of this is kept.
#[derive(Clone)]
pub struct Claim {
    pub(super) slot: Slot,
    pub(super) lock: Arc<Lock>,
    /// Of the version that this window last read or wrote.
    date: Option<Date>,
}

impl Claim {
    /// Nothing, if another window has the game open.
    pub(super) async fn take(store: &Store, slot: &Slot) -> io::Result<Option<Self>> {
        let Some(lock) = store.lock(slot).await else { return Ok(None) };
        Ok(Some(Self { slot: slot.clone(), lock: Arc::new(lock), date: store.date(slot).await? }))
    }

    /// Under `id`, unless that is in use.
    async fn take_unused(store: &Store, mut id: GameId) -> io::Result<Self> {
        loop {
            let claim = Self::take(store, &Slot::Game(id)).await?;
            if let Some(claim) = claim.filter(|claim| claim.date.is_none()) {
                return Ok(claim);
            }
            id = GameId::new();
        }
    }

    /// Locks do not hold everywhere, nor against a program that syncs the folder.
    async fn still_holds(&self, store: &Store) -> io::Result<bool> {
        let stored = store.date(&self.slot).await?;
        Ok(!self.lock.is_lost() && (stored.is_none() || stored == self.date))
    }
}

/// The text of a save, unless it would be refused when it is opened.
pub(super) fn checked_json(file: &SaveFile) -> io::Result<Vec<u8>> {
    let bytes = file.to_json().into_bytes();
    read_save(Decoded::from_bytes(&bytes)).map_err(io::Error::other)?;
    Ok(bytes)
}

/// Saves in the claimed place if the claim still holds, and otherwise as a new game.
pub(super) async fn save(
    store: &Store,
    claim: Option<Claim>,
    new_id: GameId,
    file: &SaveFile,
) -> io::Result<Claim> {
    let bytes = checked_json(file)?;
    let mut claim = match claim {
        Some(claim) if claim.still_holds(store).await? => claim,
        _ => Claim::take_unused(store, new_id).await?,
    };
    store.write(&claim.slot, &bytes, store::now()).await?;
    claim.date = store.date(&claim.slot).await?;
    Ok(claim)
}

pub(super) struct Shelved {
    pub slot: Slot,
    /// It was not on the shelf before.
    pub is_new: bool,
}

/// Puts a file on the shelf as it is: under `id`, or beside another that has that id. Doing so
/// twice adds it once.
pub(super) async fn shelve(
    store: &Store,
    mut id: GameId,
    bytes: &[u8],
    date: Date,
) -> io::Result<Shelved> {
    for _ in 0..MOST_NAMESAKES {
        let slot = Slot::Game(id.clone());
        let lock = store.lock(&slot).await;
        match store.read(&slot).await {
            Ok(Some(stored)) if stored == bytes => return Ok(Shelved { slot, is_new: false }),
            Ok(None) if lock.is_some() => {
                store.write_and_check(&slot, bytes, date).await?;
                return Ok(Shelved { slot, is_new: true });
            }
            Err(error) if store.date(&slot).await.is_err() => return Err(error),
            _ => id = id.marked_by(bytes),
        }
    }
    Err(io::Error::other("too many games have its name"))
}
