//! Moves the games of an earlier release onto the shelf, byte for byte.
//!
//! A game's new name follows from its old name and its bytes, and the old entry goes last. So a
//! move that was cut off is finished by running it again.

use std::io;

use chrono::TimeDelta;

use super::claim::shelve;
use super::file::SaveFile;
use crate::base::store::{Date, Slot, Store, Stored};

/// What can't be moved stays where it is, and is listed from there.
pub(super) async fn move_old_games(store: &Store) {
    let mut games = store.old_games();
    if games.is_empty() {
        return;
    }
    games.sort_by_key(|game| order_of_play(&game.slot));
    let mut has_good_autosave = false;
    if let Some(autosave) = games.last().filter(|game| name(&game.slot) == Slot::OLD_AUTOSAVE) {
        has_good_autosave = SaveFile::load(store, &autosave.slot).await.is_ok();
    }
    let mut last_date = date_of_last_move(store).await;
    for Stored { slot, date } in games {
        // *Continue* goes by date, and must still open the autosave.
        last_date = date.max(last_date + TimeDelta::milliseconds(1));
        // It is the same game a move earlier, which *Continue* must never go back to.
        let is_spare = has_good_autosave && name(&slot) == Slot::OLD_PREVIOUS_AUTOSAVE;
        if move_game(store, &slot, last_date, is_spare).await.is_err() && is_spare {
            return;
        }
    }
}

/// Of the newest unnamed game that an earlier, unfinished run has moved.
async fn date_of_last_move(store: &Store) -> Date {
    let was_moved = |game: &Stored| {
        let old_names = [Slot::OLD_SET_ASIDE, Slot::OLD_PREVIOUS_AUTOSAVE];
        matches!(game.slot, Slot::Game(_))
            && old_names.iter().any(|old| name(&game.slot).starts_with(old))
    };
    let games = store.games().await.unwrap_or_default();
    games.into_iter().filter(was_moved).map(|game| game.date).max().unwrap_or_default()
}

fn name(slot: &Slot) -> &str {
    slot.game_id().map_or("", |id| id.as_str())
}

fn order_of_play(slot: &Slot) -> impl Ord + use<> {
    let name = name(slot);
    let recency = [Slot::OLD_PREVIOUS_AUTOSAVE, Slot::OLD_AUTOSAVE].map(|last| name == last);
    (recency[1], recency[0], name.len(), name.to_string())
}

async fn move_game(store: &Store, old: &Slot, date: Date, is_spare: bool) -> io::Result<()> {
    // Another window that starts at the same time is moving it.
    let Some(_lock) = store.lock(old).await else { return Ok(()) };
    let (Some(id), Some(bytes)) = (old.game_id(), store.read(old).await?) else { return Ok(()) };
    let id = if is_spare { id.as_named_save() } else { id.clone() };
    shelve(store, id.marked_by(&bytes), &bytes, date).await?;
    store.remove(old).await
}
