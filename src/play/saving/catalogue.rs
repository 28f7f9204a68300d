//! Reads what is on the shelf, a page at a time.

use std::io;

use warpfall_campaign::{Attempt, Ending};
use warpfall_files::Decoded;
use warpfall_rules::{AlienSet, Player, Seat, SeatSet, Warp};
use warpfall_saves::Document;

use super::file::SaveFile;
use crate::base::store::{Date, Slot, Store, Stored};
use crate::text;

const GAMES_ON_A_PAGE: usize = 10;
/// *Continue* looks no further back than this, so that a full shelf does not slow the menu.
const RECENT_GAMES: usize = 20;
/// Enough for the time of the last move, however the file is encoded and indented.
pub(super) const START_OF_A_FILE: usize = 512;

/// What can be told of a save without giving a secret away.
pub struct SavedGame {
    pub title: String,
    pub players: Vec<Player>,
    pub scores: Vec<Score>,
    pub warp: Warp,
    pub challenges: u32,
    /// Nobody, while it is unfinished.
    pub winners: SeatSet,
    /// A mission can end before its game does.
    pub mission_ending: Option<Ending>,
    /// The title of the saved copy from which it went on.
    pub played_on_from: Option<String>,
}

pub struct Score {
    pub seat: Seat,
    pub aliens: AlienSet,
    pub foreign_bases: usize,
}

impl SavedGame {
    pub fn is_over(&self) -> bool {
        self.winners.any() || self.mission_ending.is_some()
    }

    fn of(file: SaveFile) -> Self {
        let attempt = file.attempt();
        let SaveFile { save, notes, .. } = file;
        let game = save.state();
        let last = attempt.as_ref().map_or(game, |attempt| attempt.position(game));
        let view = last.public_view();
        let score = |seat| Score {
            seat,
            aliens: view.aliens(seat),
            foreign_bases: view.foreign_bases(seat),
        };
        Self {
            scores: game.setup().seats().iter().map(score).collect(),
            warp: game.setup().warp,
            challenges: last.challenges(),
            winners: if game.pending().is_some() { SeatSet::EMPTY } else { game.winners() },
            mission_ending: attempt.as_ref().and_then(Attempt::ending),
            played_on_from: notes.played_on_from,
            title: save.title,
            players: save.players,
        }
    }
}

pub struct ShelfEntry {
    pub slot: Slot,
    pub date: Date,
    /// Or why it can't be opened.
    pub game: Result<SavedGame, String>,
}

#[derive(Default)]
pub struct Page {
    /// From 0, which has the newest games.
    pub number: usize,
    pub pages: usize,
    pub entries: Vec<ShelfEntry>,
}

/// Every game with the time of its last move, the latest first.
pub(super) async fn games_in_order(store: &Store) -> io::Result<Vec<Stored>> {
    let mut games = Vec::new();
    for Stored { slot, date } in store.games().await? {
        let start = store.start_if_copied(&slot, START_OF_A_FILE).await;
        let start = start.map(|bytes| Decoded::from_bytes(&bytes).text).unwrap_or_default();
        // A machine whose clock is ahead must not keep its game on top for ever.
        let last_move = Document::last_move_in(&start).map(|last_move| last_move.min(date));
        // An earlier release's save has only its file's date, but is older than any that has its own.
        let is_of_earlier_release = last_move.is_none() && start.contains("\"players\"");
        games.push((!is_of_earlier_release, last_move.unwrap_or(date), slot));
    }
    games.sort();
    Ok(games.into_iter().rev().map(|(_, date, slot)| Stored { slot, date }).collect())
}

/// Only the games on the page are read whole.
pub(super) async fn page(store: &Store, number: usize) -> io::Result<Page> {
    let games = games_in_order(store).await?;
    let pages = games.len().div_ceil(GAMES_ON_A_PAGE);
    let number = number.min(pages.saturating_sub(1));
    let mut entries = Vec::new();
    for Stored { slot, date } in
        games.into_iter().skip(number * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE)
    {
        let game = SaveFile::load(store, &slot).await.map(SavedGame::of);
        entries.push(ShelfEntry { slot, date, game });
    }
    Ok(Page { number, pages, entries })
}

/// The recent games that could be gone on with.
#[derive(Default)]
pub(super) struct Latest {
    pub unfinished: Option<Slot>,
    pub finished: Option<Slot>,
    /// Why the newest game of all can't be opened.
    pub damage: Option<String>,
}

pub(super) async fn latest(store: &Store) -> io::Result<Latest> {
    let games = games_in_order(store).await?.into_iter().filter(|game| !game.slot.is_named_save());
    let mut latest = Latest::default();
    for (age, Stored { slot, .. }) in games.take(RECENT_GAMES).enumerate() {
        match SaveFile::load(store, &slot).await {
            Ok(file) if !file.is_over() => {
                return Ok(Latest { unfinished: Some(slot), ..latest });
            }
            Ok(_) => _ = latest.finished.get_or_insert(slot),
            Err(cause) if age == 0 => latest.damage = Some(cause),
            Err(_) => {}
        }
    }
    Ok(latest)
}

/// The title of the lesson that was left halfway.
pub(super) async fn unfinished_lesson(store: &Store) -> Option<String> {
    let file = SaveFile::load(store, &Slot::Lesson).await.ok()?;
    let lesson = text::library().lesson(file.notes.lesson.as_deref())?;
    let has_more = lesson.challenges.is_none_or(|last| file.save.state().challenges() <= last);
    (has_more && !file.is_over()).then(|| lesson.title.clone())
}
