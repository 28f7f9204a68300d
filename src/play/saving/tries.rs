//! The tries at missions and daily games that were left unfinished.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{MessageWriter, Res};
use chrono::NaiveDate;

use super::catalogue::games_in_order;
use super::file::SaveFile;
use super::shelf::{Shelf, ShelfIntent};
use crate::base::store::{Slot, Store, Stored};

/// Each is read whole. An older try is still among the saved games.
const RECENT_GAMES: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum TryAt {
    /// By its id.
    Mission(String),
    Daily(NaiveDate),
}

/// The latest try at each, with its slot if it is unfinished.
pub(super) type LatestTries = BTreeMap<TryAt, Option<Slot>>;

/// A shelf that can't be read has none, and the main menu has said so.
pub(super) async fn latest_tries(store: &Store) -> LatestTries {
    let games = games_in_order(store).await.unwrap_or_default();
    let mut tries = LatestTries::new();
    for Stored { slot, .. } in
        games.into_iter().filter(|game| !game.slot.is_named_save()).take(RECENT_GAMES)
    {
        let Ok(file) = SaveFile::load(store, &slot).await else { continue };
        let mission = file.notes.mission.clone().map(TryAt::Mission);
        if let Some(aim) = mission.or(file.notes.daily.map(TryAt::Daily)) {
            tries.entry(aim).or_insert((!file.is_over()).then_some(slot));
        }
    }
    tries
}

/// For a menu that offers them again.
#[derive(SystemParam)]
pub struct Tries<'w> {
    shelf: Res<'w, Shelf>,
    intents: MessageWriter<'w, ShelfIntent>,
}

impl Tries<'_> {
    /// What opens it. The shelf is read when this is first asked, so the answer comes a moment later.
    pub fn unfinished(&mut self, aim: &TryAt) -> Option<ShelfIntent> {
        if self.shelf.tries.is_none() {
            self.intents.write(ShelfIntent::FindTries);
        }
        self.shelf.tries.as_ref()?.get(aim)?.clone().map(ShelfIntent::Open)
    }

    pub fn go_on(&mut self, opening: ShelfIntent) {
        self.intents.write(opening);
    }
}
