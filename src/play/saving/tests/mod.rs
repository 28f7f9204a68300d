//! Saving under kills, full disks and second windows, without the rest of the app.

mod accidents;
mod moving;
mod upgrading;

use std::path::Path;
use std::time::Duration;

use bevy::tasks::{IoTaskPool, TaskPool, block_on};
use warpfall_rules::{Dice, Game, Player, Setup};
use warpfall_saves::Save;

use super::catalogue::games_in_order;
use super::opening::open;
use super::{Autosave, Keeping, SaveFile};
use crate::base::Notice;
use crate::base::store::{Slot, Store};
use crate::play::go::Go;

fn store_in(folder: &Path) -> Store {
    IoTaskPool::get_or_init(TaskPool::new);
    Store::open(Some(folder.into()))
}

fn fresh_game(seed: u64) -> SaveFile {
    let game = Game::new(Setup { seed, players: 3, ..Setup::default() }).unwrap();
    let player = |seat: warpfall_rules::Seat| Player::at(seat, seat.to_string(), None);
    let players = game.setup().seats().iter().map(player).collect();
    Save::new(game, players).into()
}

/// Every game on the shelf, newest first. Each must open.
fn shelved(store: &Store) -> Vec<(Slot, Save)> {
    let load = |slot: Slot| (slot.clone(), block_on(SaveFile::load(store, &slot)).unwrap().save);
    block_on(games_in_order(store)).unwrap().into_iter().map(|game| load(game.slot)).collect()
}

/// The part of a window that saves.
struct Window {
    store: Store,
    autosave: Autosave,
    at_table: Option<SaveFile>,
}

impl Window {
    fn new(folder: &Path) -> Self {
        let store = store_in(folder);
        Self { autosave: Autosave::new(store.clone()), store, at_table: None }
    }

    fn start(&mut self, file: SaveFile) {
        self.autosave.open(&Keeping::AsNewGame);
        self.autosave.note(file.clone());
        self.at_table = Some(file);
        self.settle();
    }

    fn open(&mut self, slot: &Slot) -> Result<(), Notice> {
        let Go::Resume(file, keeping) = block_on(open(&self.store, slot))? else { unreachable!() };
        self.autosave.open(&keeping);
        self.at_table = Some(*file);
        Ok(())
    }

    fn decide(&mut self, dice: &mut Dice) {
        let Some(file) = &mut self.at_table else { return };
        let Some(prompt) = file.save.state().pending() else { return };
        let action = dice.pick(&prompt.actions).unwrap();
        file.save.play(action).unwrap();
        self.autosave.note(file.clone());
        self.settle();
    }

    fn leave(&mut self) {
        self.autosave.close();
        self.at_table = None;
        self.settle();
    }

    fn settle(&mut self) {
        self.autosave.tend(Duration::ZERO);
        self.autosave.flush();
    }
}
