//! The saved games, as the menus may know them. An intent starts an errand, whose outcomes are
//! acted on in a later frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{ConditionalSendFuture, IoTaskPool, Task};

use super::autosave::KeepGame;
use super::catalogue::Page;
use super::file::OpenGame;
use super::jobs::{Job, Outcome, Report};
use super::transfer::{self, Export};
use super::{Autosave, Unattended};
use crate::base::store::{Errand, Slot, Store};
use crate::base::{Notice, Settings, SettingsChange, Stage};
use crate::play::{Go, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<ShelfIntent>();
    app.add_systems(OnEnter(Screen::Menu), look_anew);
    app.add_systems(
        Update,
        // Intents come first, so that a game that opens drops a second press of this very frame too.
        (follow_autosave, take_intents, act_on_outcomes, start_errand)
            .chain()
            .in_set(Stage::Save)
            .after(KeepGame),
    );
}

#[derive(Message, Debug, Clone)]
pub enum ShelfIntent {
    /// Looks at the games on this page.
    List(usize),
    /// Looks at the page that was open last.
    ListAgain,
    Continue,
    Open(Slot),
    /// Opens a game that another window has open.
    TakeOver(Slot),
    Replay(Slot),
    Export(Slot),
    ExportEverything,
    /// Exports the games that can't be saved.
    ExportUnsaved,
    Delete(Slot),
    Import,
    /// Keeps a copy of the match at the table, under this title.
    SaveAs(String),
    ExportAs(String),
}

#[derive(Resource, Default)]
pub struct Shelf {
    pub can_continue: bool,
    /// The title of the lesson that was left halfway.
    pub unfinished_lesson: Option<String>,
    /// Nothing, until the shelf has been read.
    pub page: Option<Page>,
    waiting: VecDeque<Job>,
    /// One at a time, so that a second press can't race the first.
    errand: Option<Errand<Report>>,
    /// These wait for a person, so they are no errands.
    file_dialogs: Vec<Task<Report>>,
}

impl Shelf {
    /// Whether it has work that needs no person.
    pub fn is_busy(&self) -> bool {
        self.errand.is_some() || !self.waiting.is_empty()
    }

    fn ask_person(&mut self, dialog: impl ConditionalSendFuture<Output = Report> + 'static) {
        self.file_dialogs.push(IoTaskPool::get().spawn(dialog));
    }

    fn finished_reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::from_iter(self.errand.as_mut().and_then(Errand::result));
        self.errand.take_if(|_| !reports.is_empty());
        self.file_dialogs
            .retain_mut(|dialog| check_ready(dialog).map(|report| reports.push(report)).is_none());
        reports
    }

    fn read_again(&mut self) {
        self.waiting.extend(self.page.as_ref().map(|page| Job::List(page.number)));
        self.waiting.push_back(Job::FindLatest);
    }
}

/// What was known of the shelf before a game is out of date after it.
fn look_anew(mut shelf: ResMut<Shelf>) {
    shelf.page = None;
    shelf.read_again();
}

/// A game that was left unsaved may reach the shelf much later.
fn follow_autosave(
    mut shelf: ResMut<Shelf>,
    autosave: Res<Autosave>,
    mut was_failing: Local<bool>,
) {
    if std::mem::replace(&mut *was_failing, autosave.is_failing()) && !autosave.is_failing() {
        shelf.read_again();
    }
}

fn act_on_outcomes(
    mut shelf: ResMut<Shelf>,
    mut go: MessageWriter<Go>,
    mut settings: MessageWriter<SettingsChange>,
    mut notices: MessageWriter<Notice>,
) {
    let outcomes = |report: Report| report.unwrap_or_else(|notice| vec![Outcome::Tell(notice)]);
    for outcome in shelf.finished_reports().into_iter().flat_map(outcomes) {
        match outcome {
            Outcome::Tell(notice) => _ = notices.write(notice),
            Outcome::Found { can_continue, unfinished_lesson } => {
                (shelf.can_continue, shelf.unfinished_lesson) = (can_continue, unfinished_lesson);
            }
            Outcome::Listed(page) => shelf.page = Some(page),
            Outcome::ShelfChanged => shelf.read_again(),
            Outcome::Go(destination) => {
                // A second press must not find the game held by the first.
                shelf.waiting.retain(|job| !job.opens_a_game());
                go.write(destination);
            }
            Outcome::Then(job) => shelf.waiting.push_front(job),
            Outcome::Offer(export) => shelf.ask_person(export.offer()),
            Outcome::Settings(imported) => _ = settings.write(SettingsChange::Import(imported)),
        }
    }
}

fn take_intents(
    mut intents: MessageReader<ShelfIntent>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut shelf: ResMut<Shelf>,
    (game, screen): (OpenGame, Res<State<Screen>>),
    (autosave, settings): (Res<Autosave>, Res<Settings>),
) {
    let titled = |title: &str| {
        let mut file = game.file()?;
        file.save.title = title.trim().into();
        Some(file)
    };
    for intent in intents.read().cloned() {
        let job = match intent {
            // A press on the menu that was left in this very frame.
            ShelfIntent::Continue | ShelfIntent::Open(_) if *screen == Screen::Table => None,

            ShelfIntent::List(number) => Some(Job::List(number)),
            ShelfIntent::ListAgain => {
                Some(Job::List(shelf.page.as_ref().map_or(0, |page| page.number)))
            }
            ShelfIntent::Continue => Some(Job::Continue),
            ShelfIntent::Open(slot) => Some(Job::Open(slot)),
            ShelfIntent::TakeOver(slot) => Some(Job::TakeOver { slot, tries: 0 }),
            ShelfIntent::Replay(slot) => Some(Job::Replay(slot)),
            ShelfIntent::Export(slot) => Some(Job::Export(slot)),
            ShelfIntent::Delete(slot) => Some(Job::Delete(slot)),
            ShelfIntent::SaveAs(title) => titled(&title).map(Box::new).map(Job::SaveCopy),
            ShelfIntent::ExportEverything => Some(Job::ExportEverything {
                settings: Box::new(settings.clone()),
                unsaved: autosave.failed_games().cloned().collect(),
            }),
            ShelfIntent::ExportUnsaved => {
                let unsaved: Vec<_> = autosave.failed_games().cloned().collect();
                shelf.ask_person(Export::of_unsaved(&settings, &unsaved).offer());
                None
            }
            ShelfIntent::ExportAs(title) => {
                if let Some(file) = titled(&title) {
                    shelf.ask_person(Export::of_game(&file).offer());
                }
                None
            }
            ShelfIntent::Import => {
                shelf.ask_person(transfer::choose_file());
                None
            }
        };
        shelf.waiting.extend(job);
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            shelf.waiting.push_back(Job::ImportDropped(path_buf.clone()));
        }
    }
}

fn start_errand(
    mut shelf: ResMut<Shelf>,
    (store, autosave): (Res<Store>, Res<Autosave>),
    unattended: Option<Res<Unattended>>,
) {
    // The game that was just left must be on the shelf before the shelf is read.
    if shelf.errand.is_none()
        && !autosave.is_closing()
        && let Some(job) = shelf.waiting.pop_front()
    {
        let unattended = unattended.as_deref().copied();
        shelf.errand = Some(store.errand(|store| job.run(store, unattended)));
    }
}
