//! Goes through the recent finished games, one at a time, for the wins that were missed in them.

use bevy::prelude::*;
use chrono::NaiveDate;
use warpfall_host::{MissedWin, missed_wins, puzzle_name};

use super::catalogue::games_in_order;
use super::file::SaveFile;
use crate::base::Stage;
use crate::base::store::{self, Store, StoreTask, Stored};

/// Going through a game takes a moment, so older ones are left alone.
const RECENT_GAMES: usize = 30;

pub fn plugin(app: &mut App) {
    app.init_resource::<MissedWins>().add_systems(Update, search.in_set(Stage::Save));
}

pub struct FoundPuzzle {
    /// The same whenever it is found.
    pub name: String,
    pub missed: MissedWin,
    /// Of its game's last move.
    pub day: NaiveDate,
}

#[derive(Resource, Default)]
pub struct MissedWins {
    found: Vec<FoundPuzzle>,
    left: Left,
    task: Option<StoreTask<(Vec<FoundPuzzle>, Vec<Stored>)>>,
}

#[derive(Default)]
enum Left {
    #[default]
    Nothing,
    AllGames,
    /// The newest last.
    Games(Vec<Stored>),
}

impl MissedWins {
    pub fn begin(&mut self) {
        *self = Self { left: Left::AllGames, ..default() };
    }

    pub fn stop(&mut self) {
        self.left = Left::Nothing;
    }

    pub fn goes_on(&self) -> bool {
        !matches!(self.left, Left::Nothing)
    }

    /// The newest first.
    pub fn found(&self) -> &[FoundPuzzle] {
        &self.found
    }

    /// A game may be on the shelf more than once, as a copy or played on from its replay.
    fn take_in(&mut self, found: Vec<FoundPuzzle>, games_left: Vec<Stored>) {
        for puzzle in found {
            if self.found.iter().all(|known| known.name != puzzle.name) {
                self.found.push(puzzle);
            }
        }
        let is_done = games_left.is_empty() || !self.goes_on();
        (self.task, self.left) =
            (None, if is_done { Left::Nothing } else { Left::Games(games_left) });
    }
}

fn search(mut wins: ResMut<MissedWins>, store: Res<Store>) {
    if let Some((found, games_left)) = wins.task.as_mut().and_then(StoreTask::result) {
        wins.take_in(found, games_left);
    }
    if wins.task.is_none() {
        wins.task =
            match &mut wins.left {
                Left::Nothing => None,
                Left::AllGames => Some(store.spawn(|store| async move {
                    let games = games_in_order(&store).await.unwrap_or_default();
                    (Vec::new(), games.into_iter().take(RECENT_GAMES).rev().collect())
                })),
                Left::Games(games) => {
                    let mut games = std::mem::take(games);
                    Some(store.spawn(|store| async move {
                        (puzzles_in(&store, games.pop()).await, games)
                    }))
                }
            };
    }
}

/// A game that can't be read has none. The shelf says why.
async fn puzzles_in(store: &Store, game: Option<Stored>) -> Vec<FoundPuzzle> {
    let Some(Stored { slot, date }) = game else { return Vec::new() };
    let file = SaveFile::load(store, &slot).await.ok().filter(SaveFile::is_a_finished_game);
    let found = |missed: MissedWin| FoundPuzzle {
        name: puzzle_name(missed.puzzle.save.start()),
        missed,
        day: store::day_of(date),
    };
    file.into_iter().flat_map(|file| missed_wins(file.into_match())).map(found).collect()
}
