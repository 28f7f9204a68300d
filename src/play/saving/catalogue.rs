//! Reads what is on the shelf, a page at a time.

use std::io;

use warpfall_rules::{Alien, Player, Seat, SeatSet, Warp};

use super::file::SaveFile;
use crate::base::store::{Date, Slot, Store, Stored};
use crate::play::current::Mode;

const GAMES_ON_A_PAGE: usize = 10;
/// *Continue* looks no further back than this, so that a full shelf does not slow the menu.
const RECENT_GAMES: usize = 20;

/// What can be told of a save without giving a secret away.
pub struct SavedGame {
    pub title: String,
    pub players: Vec<Player>,
    pub scores: Vec<Score>,
    pub warp: Warp,
    pub challenges: u32,
    /// Nobody, while it is unfinished.
    pub winners: SeatSet,
}

pub struct Score {
    pub seat: Seat,
    pub alien: Option<Alien>,
    pub foreign_bases: usize,
}

impl SavedGame {
    fn of(SaveFile { save, .. }: SaveFile) -> Self {
        let (game, view) = (&save.state, save.state.public_view());
        let score =
            |seat| Score { seat, alien: view.alien(seat), foreign_bases: view.foreign_bases(seat) };
        Self {
            scores: game.setup().seats().iter().map(score).collect(),
            warp: game.setup().warp,
            challenges: game.challenges(),
            winners: if game.pending().is_some() { SeatSet::EMPTY } else { game.winners() },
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

/// Only the games on the page are read.
pub(super) async fn page(store: &Store, number: usize) -> io::Result<Page> {
    let games = store.games().await?;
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
    let games = store.games().await?.into_iter().filter(|game| !game.slot.is_named_save());
    let mut latest = Latest::default();
    for (age, Stored { slot, .. }) in games.take(RECENT_GAMES).enumerate() {
        match SaveFile::load(store, &slot).await {
            Ok(file) if file.save.state.pending().is_some() && !file.notes.is_over => {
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
    let Mode::Lesson(lesson) = file.notes.mode() else { return None };
    let has_more = lesson.challenges.is_none_or(|last| file.save.state.challenges() <= last);
    (has_more && file.save.state.pending().is_some()).then(|| lesson.title.clone())
}
