//! Saves the match after every decision, and keeps trying while that fails.

use std::io;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::claim::{self, Claim, Keeping, checked_json};
use super::file::SaveFile;
use super::opening::Unattended;
use crate::base::store::{self, GameId, Slot, Store, StoreTask};
use crate::base::{Notice, Stage};
use crate::play::go::Go;
use crate::play::hosting::current::Match;
use crate::play::states::{Screen, Setting};

const BETWEEN_RETRIES: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS_AT_THE_LOCK: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.insert_resource(Autosave::new(app.world().resource::<Store>().clone()));
    app.add_systems(
        OnEnter(Screen::Table),
        open_match.after(Setting::Host).run_if(resource_exists::<Match>),
    );
    app.add_systems(OnExit(Screen::Table), |mut autosave: ResMut<Autosave>| autosave.close());
    let hand_over = hand_over.run_if(on_real_timer(BETWEEN_LOOKS_AT_THE_LOCK));
    app.add_systems(Update, (autosave, hand_over).chain().in_set(KeepGame).in_set(Stage::Save));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct KeepGame;

#[derive(Resource)]
pub struct Autosave {
    store: Store,
    at_table: Option<KeptGame>,
    /// Games that were left before their last decision was stored.
    left: Vec<KeptGame>,
    /// Counts the states that have been noted, of any game.
    revision: u64,
}

/// One match on its way into the store.
#[derive(Default)]
struct KeptGame {
    claim: Option<Claim>,
    /// Where some state of it is stored, with a claim or without.
    slot: Option<Slot>,
    /// What it is to be called, if its first save is on its way.
    first_id: Option<GameId>,
    /// That of its latest state, and 0 before any.
    revision: u64,
    /// The host's edition of that state.
    edition: u64,
    /// It is to be saved although nothing has happened in it.
    is_new: bool,
    /// Its latest state, until that is stored.
    unsaved: Option<SaveFile>,
    write: Option<StoreTask<io::Result<Option<Claim>>>>,
    /// `unsaved` is later than what is being written.
    has_moved_on: bool,
    failed_at: Option<Duration>,
}

async fn write(
    store: Store,
    claim: Option<Claim>,
    new_id: GameId,
    file: SaveFile,
) -> io::Result<Option<Claim>> {
    if file.notes.lesson.is_some() {
        store.write(&Slot::Lesson, &checked_json(&file)?, store::now()).await.map(|()| None)
    } else {
        claim::save(&store, claim, new_id, &file).await.map(Some)
    }
}

fn goes_on_by_continue(file: &SaveFile) -> bool {
    file.notes.lesson.is_none() && !file.is_over()
}

impl KeptGame {
    fn begin_write(&mut self, store: &Store) {
        let (claim, Some(file)) = (self.claim.clone(), self.unsaved.clone()) else { return };
        let new_id = GameId::new();
        self.first_id = self.slot.is_none().then(|| new_id.clone());
        self.write = Some(store.spawn(|store| write(store, claim, new_id, file)));
        self.has_moved_on = false;
    }

    /// Returns what the player must be told.
    fn end_write(&mut self, result: io::Result<Option<Claim>>, time: Duration) -> Option<Notice> {
        (self.write, self.first_id) = (None, None);
        match result {
            Ok(claim) => {
                let places = self.claim.as_ref().zip(claim.as_ref());
                let is_copy = places.is_some_and(|(old, new)| old.slot != new.slot);
                self.slot = Some(claim.as_ref().map_or(Slot::Lesson, |claim| claim.slot.clone()));
                (self.claim, self.failed_at) = (claim, None);
                self.unsaved.take_if(|_| !self.has_moved_on);
                is_copy.then_some(Notice::GoesOnAsCopy)
            }
            Err(error) => {
                let is_news = self.failed_at.replace(time).is_none();
                is_news.then(|| Notice::AutosaveFailed(error.to_string()))
            }
        }
    }

    fn tend(&mut self, store: &Store, time: Duration) -> Option<Notice> {
        let result = self.write.as_mut().and_then(StoreTask::result);
        let notice = result.and_then(|result| self.end_write(result, time));
        let may_retry = self.failed_at.is_none_or(|then| time > then + BETWEEN_RETRIES);
        if self.write.is_none() && (self.has_moved_on || may_retry) {
            self.begin_write(store);
        }
        notice
    }

    /// Waits until its latest state is stored, or that has failed once more.
    fn flush(&mut self, store: &Store) {
        let wait = |game: &mut Self| {
            let result = game.write.as_mut().and_then(StoreTask::wait);
            result.map(|result| game.end_write(result, Duration::ZERO));
        };
        wait(self);
        self.begin_write(store);
        wait(self);
    }

    fn is_failing(&self) -> bool {
        self.failed_at.is_some()
    }
}

impl Autosave {
    pub(super) fn new(store: Store) -> Self {
        Self { store, at_table: None, left: Vec::new(), revision: 0 }
    }

    pub(super) fn open(&mut self, keeping: &Keeping) {
        self.at_table = match keeping {
            Keeping::AsNewGame => Some(KeptGame { is_new: true, ..default() }),
            Keeping::OnceChanged => Some(KeptGame::default()),
            Keeping::InPlace(claim) => Some(KeptGame {
                claim: Some(claim.clone()),
                slot: Some(claim.slot.clone()),
                ..default()
            }),
            Keeping::TakenUp(revision) => {
                let place = self.left.iter().position(|game| game.revision == *revision);
                // It may have been saved in this very moment.
                Some(KeptGame {
                    edition: 0,
                    ..place.map(|place| self.left.remove(place)).unwrap_or_default()
                })
            }
            Keeping::Nowhere => None,
        };
    }

    pub(super) fn note(&mut self, file: SaveFile) {
        if let Some(game) = &mut self.at_table {
            (game.unsaved, game.has_moved_on, game.is_new) = (Some(file), true, false);
            self.revision += 1;
            game.revision = self.revision;
        }
    }

    pub(super) fn close(&mut self) {
        self.left.extend(self.at_table.take().filter(|game| game.unsaved.is_some()));
    }

    pub(super) fn tend(&mut self, time: Duration) -> Vec<Notice> {
        // A game that was left and can't be saved gives up its place, so that what is stored of it
        // can be deleted to make room. It becomes a new game when saving works again.
        for game in self.left.iter_mut().filter(|game| game.is_failing() && game.write.is_none()) {
            game.claim = None;
        }
        let games = self.at_table.iter_mut().chain(&mut self.left);
        let notices = games.filter_map(|game| game.tend(&self.store, time)).collect();
        self.left.retain(|game| game.unsaved.is_some());
        notices
    }

    /// Waits for every write that is due.
    pub fn flush(&mut self) {
        self.at_table.iter_mut().chain(&mut self.left).for_each(|game| game.flush(&self.store));
        self.left.retain(|game| game.unsaved.is_some());
    }

    fn games(&self) -> impl Iterator<Item = &KeptGame> {
        self.at_table.iter().chain(&self.left)
    }

    /// Whether the match at the table is being saved.
    pub fn is_keeping(&self) -> bool {
        self.at_table.as_ref().is_some_and(|game| !game.is_failing())
    }

    /// Whether a game that was left unsaved can be gone on with.
    pub fn can_continue(&self) -> bool {
        self.left.iter().filter_map(|game| game.unsaved.as_ref()).any(goes_on_by_continue)
    }

    /// Whether some game exists only in memory, because it can't be saved.
    pub fn is_failing(&self) -> bool {
        self.games().any(KeptGame::is_failing)
    }

    pub(super) fn failed_games(&self) -> impl Iterator<Item = &SaveFile> {
        self.games().filter(|game| game.is_failing()).filter_map(|game| game.unsaved.as_ref())
    }

    /// Whether a game that was just left is still being written, or still holds its place.
    pub(super) fn is_closing(&self) -> bool {
        self.left.iter().any(|game| !game.is_failing() || game.claim.is_some())
    }

    /// Where the match at the table is stored.
    pub(super) fn slot(&self) -> Option<&Slot> {
        self.at_table.as_ref()?.slot.as_ref()
    }

    /// Where the match at the table will be, if its first save is on its way.
    pub(super) fn first_id(&self) -> Option<&GameId> {
        self.at_table.as_ref()?.first_id.as_ref()
    }

    /// Whether the match at the table is the game that was played last, which *Continue* opens.
    pub fn has_latest_game(&self) -> bool {
        self.at_table.as_ref().is_some_and(|game| game.revision > 0)
    }

    /// Changes whenever the games that can't be saved do.
    pub(super) fn failed_revisions(&self) -> Vec<u64> {
        self.games().filter(|game| game.is_failing()).map(|game| game.revision).collect()
    }

    /// The way back into a game that was left unsaved: the one of which `slot` holds an older state,
    /// or without a slot the latest that is unfinished.
    pub(super) fn take_up(&self, slot: Option<&Slot>) -> Option<Go> {
        let way_back = |game: &KeptGame| {
            let file = game.unsaved.as_ref()?;
            let is_meant = match slot {
                Some(Slot::Lesson) => file.notes.lesson.is_some(),
                Some(slot) => game.slot.as_ref() == Some(slot),
                None => goes_on_by_continue(file),
            };
            is_meant.then(|| file.clone().resume(Keeping::TakenUp(game.revision)))
        };
        self.left.iter().rev().find_map(way_back)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush();
    }
}

fn open_match(mut autosave: ResMut<Autosave>, current: Res<Match>, run: Option<Res<Unattended>>) {
    // Whatever else is played in a run that began unattended, only a person's game is kept.
    let is_wanted = run.is_none() || current.host.people().any();
    autosave.open(if is_wanted { &current.keeping } else { &Keeping::Nowhere });
}

fn autosave(
    mut autosave: ResMut<Autosave>,
    current: Option<Res<Match>>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some((current, kept)) = current.zip(autosave.at_table.as_mut()) {
        let has_changed =
            std::mem::replace(&mut kept.edition, current.host.edition()) != current.host.edition();
        if (kept.is_new || has_changed)
            && let Some(file) = current.file()
        {
            autosave.note(file);
        }
    }
    notices.write_batch(autosave.tend(time.elapsed()));
}

/// Leaves the table when another window takes the game over.
fn hand_over(
    mut autosave: ResMut<Autosave>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let claim = autosave.at_table.as_ref().and_then(|game| game.claim.as_ref());
    if claim.is_some_and(|claim| claim.lock.is_wanted()) {
        autosave.close();
        go.write(Go::ToMenu);
        notices.write(Notice::TakenOver);
    }
}
