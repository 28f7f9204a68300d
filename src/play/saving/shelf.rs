//! The saved games, as the menus may know them.

use bevy::prelude::*;
use warpfall_rules::{Player, SeatSet, Warp};

use super::file::{OpenGame, SaveFile};
use super::transfer::Transfers;
use crate::base::store::{Slot, Store};
use crate::base::{Notice, Stage};
use crate::play::{Go, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<ShelfIntent>();
    app.add_systems(OnEnter(Screen::Menu), |mut intents: MessageWriter<ShelfIntent>| {
        _ = intents.write(ShelfIntent::FindLatest)
    });
    app.add_systems(Update, tend_shelf.in_set(Stage::Save).run_if(on_message::<ShelfIntent>));
}

#[derive(Message, Debug, Clone)]
pub enum ShelfIntent {
    /// Looks for the game and the lesson to go on with.
    FindLatest,
    /// Looks at every saved game.
    List,
    Continue,
    Open(Slot),
    Replay(Slot),
    Export(Slot),
    Delete(Slot),
    Import,
    /// Keeps a copy of the match at the table, under this title.
    SaveAs(String),
    ExportAs(String),
}

/// What can be told of a save without giving a secret away.
pub struct SavedGame {
    pub title: String,
    pub players: Vec<Player>,
    pub seats: SeatSet,
    pub warp: Warp,
    pub challenges: u32,
    /// Nobody, while it is unfinished.
    pub winners: SeatSet,
}

impl SavedGame {
    fn of(SaveFile { save, .. }: SaveFile) -> Self {
        let (setup, game) = (save.state.setup(), &save.state);
        let winners = if game.pending().is_some() { SeatSet::EMPTY } else { game.winners() };
        Self {
            seats: setup.seats(),
            warp: setup.warp,
            challenges: game.challenges(),
            winners,
            title: save.title,
            players: save.players,
        }
    }
}

#[derive(Resource, Default)]
pub struct Shelf {
    pub can_continue: bool,
    /// The title of the lesson that was left halfway.
    pub unfinished_lesson: Option<String>,
    /// Each game, or why it can't be opened.
    pub games: Vec<(Slot, Result<SavedGame, String>)>,
}

/// The autosave, or the one before it if that is missing or damaged.
fn latest(store: &Store, notices: &mut MessageWriter<Notice>) -> Option<SaveFile> {
    let cause = match SaveFile::load(store, Slot::Autosave) {
        Some(Ok(file)) => return Some(file),
        unusable => unusable.and_then(Result::err),
    };
    let previous = SaveFile::load(store, Slot::Previous).and_then(Result::ok);
    notices.write_batch(
        cause.map(|cause| Notice::AutosaveUnreadable { cause, has_previous: previous.is_some() }),
    );
    previous
}

fn unfinished_lesson(store: &Store) -> Option<String> {
    let file = SaveFile::load(store, Slot::Lesson)?.ok()?;
    let crate::play::current::Mode::Lesson(lesson) = file.notes.mode() else { return None };
    let has_more = lesson.challenges.is_none_or(|last| file.save.state.challenges() <= last);
    (has_more && file.save.state.pending().is_some()).then(|| lesson.title.clone())
}

fn list(store: &Store) -> Vec<(Slot, Result<SavedGame, String>)> {
    let slots = [Slot::Autosave, Slot::SetAside].into_iter().chain(store.numbered());
    slots.filter_map(|slot| Some((slot, SaveFile::load(store, slot)?.map(SavedGame::of)))).collect()
}

fn tend_shelf(
    mut intents: MessageReader<ShelfIntent>,
    mut shelf: ResMut<Shelf>,
    mut transfers: ResMut<Transfers>,
    store: Res<Store>,
    game: OpenGame,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let titled = |title: &str| {
        let mut file = game.file()?;
        file.save.title = title.trim().into();
        Some(file)
    };
    for intent in intents.read() {
        match intent {
            ShelfIntent::FindLatest => {
                shelf.can_continue = latest(&store, &mut notices)
                    .is_some_and(|file| file.save.state.pending().is_some());
                shelf.unfinished_lesson = unfinished_lesson(&store);
            }
            ShelfIntent::List => shelf.games = list(&store),
            ShelfIntent::Continue => match latest(&store, &mut notices) {
                Some(file) => _ = go.write(file.resume()),
                None => _ = notices.write(Notice::NothingToContinue),
            },
            &(ShelfIntent::Open(slot) | ShelfIntent::Replay(slot) | ShelfIntent::Export(slot)) => {
                match (SaveFile::load(&store, slot), intent) {
                    (Some(Ok(file)), ShelfIntent::Open(_)) => _ = go.write(file.resume()),
                    (Some(Ok(file)), ShelfIntent::Replay(_)) => {
                        _ = go.write(Go::Replay(Box::new(file.save)))
                    }
                    (Some(Ok(file)), _) => transfers.export(&file),
                    (Some(Err(cause)), _) => _ = notices.write(Notice::CannotOpen(cause)),
                    (None, _) => shelf.games = list(&store),
                }
            }
            &ShelfIntent::Delete(slot) => match store.remove(slot) {
                Ok(()) => shelf.games.retain(|(other, _)| *other != slot),
                Err(error) => _ = notices.write(Notice::NotDeleted(error.to_string())),
            },
            ShelfIntent::Import => transfers.import(),
            ShelfIntent::SaveAs(title) => {
                let Some(file) = titled(title) else { continue };
                let written = store.write(store.free_slot(), &file.to_json(), None);
                notices.write(
                    written.map_or_else(
                        |error| Notice::NotSaved(error.to_string()),
                        |()| Notice::Saved,
                    ),
                );
            }
            ShelfIntent::ExportAs(title) => {
                titled(title).iter().for_each(|file| transfers.export(file))
            }
        }
    }
}
