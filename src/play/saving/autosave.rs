//! Saves the match after every decision, off the main thread.

use std::io;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::file::{OpenGame, SaveFile};
use crate::base::store::{Slot, Store};
use crate::base::{Notice, Stage};
use crate::play::Screen;

pub fn plugin(app: &mut App) {
    app.insert_resource(Autosave::new(app.world().resource::<Store>().clone()));
    app.add_systems(Update, autosave.in_set(Stage::Save).run_if(in_state(Screen::Table)));
    app.add_systems(OnExit(Screen::Table), |mut autosave: ResMut<Autosave>| autosave.finish());
}

#[derive(Resource)]
pub struct Autosave {
    store: Store,
    writing: Option<Task<io::Result<()>>>,
    /// The latest state, while an earlier one is still being written.
    waiting: Option<SaveFile>,
    /// This match has been saved before, so nothing else is in its place.
    has_made_room: bool,
    is_failing: bool,
}

impl Autosave {
    fn new(store: Store) -> Self {
        Self { store, writing: None, waiting: None, has_made_room: false, is_failing: false }
    }

    /// Whether the last write failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Writes what is left before the match is closed.
    fn finish(&mut self) {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(task) = self.writing.take() {
            self.has_made_room |= bevy::tasks::block_on(task).is_ok();
        }
        if let Some(file) = self.waiting.take() {
            write(&self.store, &file, self.has_made_room).ok();
        }
        (self.writing, self.has_made_room, self.is_failing) = (None, false, false);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Before a game's first autosave, moves out of its way what must not be lost.
fn make_room(store: &Store, new: &SaveFile) -> io::Result<()> {
    let old = match SaveFile::load(store, Slot::Autosave) {
        Some(Ok(old)) => Some(old),
        unusable => {
            if unusable.is_some() {
                store.rename(Slot::Autosave, store.free_slot())?;
            }
            SaveFile::load(store, Slot::Previous).and_then(Result::ok)
        }
    };
    let Some(old) = old else { return Ok(()) };
    let is_unfinished = old.save.state.pending().is_some()
        && old.save.players.iter().any(|player| player.ai.is_none());
    let goes_on = old.save.start == new.save.start
        && old.save.actions.iter().zip(&new.save.actions).all(|(old, new)| old == new)
        && new.save.actions.len() >= old.save.actions.len();
    if is_unfinished && !goes_on {
        store.write(store.free_slot(), &old.to_json(), None)
    } else {
        Ok(())
    }
}

fn write(store: &Store, file: &SaveFile, has_made_room: bool) -> io::Result<()> {
    if file.notes.lesson.is_some() {
        return store.write(Slot::Lesson, &file.to_json(), None);
    }
    if !has_made_room {
        make_room(store, file)?;
    }
    store.write(Slot::Autosave, &file.to_json(), Some(Slot::Previous))
}

fn autosave(mut autosave: ResMut<Autosave>, game: OpenGame, mut notices: MessageWriter<Notice>) {
    if game.has_changed() {
        autosave.waiting = game.file();
    }
    if let Some(result) = autosave.writing.as_mut().and_then(check_ready) {
        autosave.writing = None;
        autosave.has_made_room |= result.is_ok();
        let was_failing = std::mem::replace(&mut autosave.is_failing, result.is_err());
        notices.write_batch(
            result
                .err()
                .filter(|_| !was_failing)
                .map(|error| Notice::AutosaveFailed(error.to_string())),
        );
    }
    if autosave.writing.is_none()
        && let Some(file) = autosave.waiting.take()
    {
        let (store, has_made_room) = (autosave.store.clone(), autosave.has_made_room);
        autosave.writing =
            Some(IoTaskPool::get().spawn(async move { write(&store, &file, has_made_room) }));
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Action, Game, Player, Setup};

    use super::*;

    fn file(seed: u64) -> SaveFile {
        let player = Player { name: "../../<b>名前</b>".into(), ai: None };
        let game = Game::new(Setup { seed, ..default() }).unwrap();
        SaveFile { save: crate::play::new_save(game, vec![player; 4]), notes: default() }
    }

    fn store() -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path().into()));
        (folder, store)
    }

    #[test]
    fn a_new_game_keeps_a_cut_off_autosave_and_the_good_one_before_it() {
        let (_folder, store) = store();
        write(&store, &file(1), false).unwrap();
        let cut = &file(1).to_json()[..900];
        store.write(Slot::Autosave, cut, Some(Slot::Previous)).unwrap();
        write(&store, &file(2), false).unwrap();
        assert_eq!(store.read(Slot::Numbered(1)).unwrap().unwrap(), cut.as_bytes());
        assert_eq!(SaveFile::load(&store, Slot::Numbered(2)), Some(Ok(file(1))));
    }

    #[test]
    fn every_unfinished_game_that_a_new_one_replaces_is_kept() {
        let (_folder, store) = store();
        let mut later = file(1);
        later.save.actions.push(Action::Done);
        for file in [file(1), later.clone(), file(2), file(3)] {
            write(&store, &file, false).unwrap();
        }
        let kept: Vec<_> =
            store.numbered().into_iter().filter_map(|slot| SaveFile::load(&store, slot)).collect();
        assert_eq!(kept, [Ok(file(2)), Ok(later)]);
    }
}
