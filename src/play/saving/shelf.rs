//! The saved games, as the menus may know them. An intent starts a task, whose outcomes are
//! acted on in a later frame.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{ConditionalSendFuture, IoTaskPool, Task};

use super::autosave::{Autosave, KeepGame};
use super::bundle::Belongings;
use super::catalogue::Page;
use super::file::SaveFile;
use super::jobs::{Job, Outcome, Report};
use super::opening::Unattended;
use super::transfer::{self, Export};
use super::tries::LatestTries;
use super::whereabouts::{Opened, Whereabouts};
use crate::base::store::{Slot, Store, StoreTask};
use crate::base::{Notice, Progress, ProgressChange, Settings, SettingsChange, Stage, platform};
use crate::play::go::Go;
use crate::play::hosting::current::Match;
use crate::play::states::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_message::<ShelfIntent>().add_message::<NeverSaved>();
    app.add_message::<KeptFromTable>();
    app.add_systems(OnEnter(Screen::Menu), look_anew);
    app.add_systems(
        Update,
        // Intents come first, so that a game that opens drops a second press of this very frame too.
        (follow_autosave, take_intents, act_on_outcomes, start_next_job)
            .chain()
            .in_set(Stage::Save)
            .after(KeepGame),
    );
    if platform::IS_WEB {
        app.add_systems(Update, hand_unsaved_games_to_page.in_set(Stage::Save).after(KeepGame));
    }
}

#[derive(Message, Debug, Clone)]
pub enum ShelfIntent {
    /// Looks at the games on this page.
    List(usize),
    /// Looks at the page that was open last.
    ListAgain,
    /// Looks for unfinished tries at missions and daily games.
    FindTries,
    Continue,
    Open(Slot),
    /// Sends [`NeverSaved`] if there is no such game.
    OpenIfSaved(Slot),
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
    /// Keeps a game that was finished on a server, and then sends [`KeptFromTable`].
    KeepFromTable(Box<SaveFile>),
}

#[derive(Message)]
pub struct KeptFromTable;

#[derive(Message)]
pub struct NeverSaved;

#[derive(Resource, Default)]
pub struct Shelf {
    pub can_continue: bool,
    /// The title of the lesson that was left halfway.
    pub unfinished_lesson: Option<String>,
    /// Nothing, until the shelf has been read.
    pub page: Option<Page>,
    /// Nothing, until a menu has asked.
    pub(super) tries: Option<LatestTries>,
    waiting: VecDeque<Job>,
    /// One at a time, so that a second press can't race the first.
    task: Option<StoreTask<Report>>,
    /// These wait for a person, so the store is not busy with them.
    file_dialogs: Vec<Task<Report>>,
}

impl Shelf {
    /// Whether it has work that needs no person.
    pub fn is_busy(&self) -> bool {
        self.task.is_some() || !self.waiting.is_empty()
    }

    fn ask_person(&mut self, dialog: impl ConditionalSendFuture<Output = Report> + 'static) {
        self.file_dialogs.push(IoTaskPool::get().spawn(dialog));
    }

    fn finished_reports(&mut self) -> Vec<Report> {
        let mut reports = Vec::from_iter(self.task.as_mut().and_then(StoreTask::result));
        self.task.take_if(|_| !reports.is_empty());
        self.file_dialogs
            .retain_mut(|dialog| check_ready(dialog).map(|report| reports.push(report)).is_none());
        reports
    }

    fn read_again(&mut self) {
        self.tries = None;
        self.waiting.extend(self.page.as_ref().map(|page| Job::List(page.number)));
        self.waiting.push_back(Job::FindLatest);
    }
}

/// What an export has in it, apart from the games on the shelf.
#[derive(SystemParam)]
struct InMemory<'w> {
    autosave: Res<'w, Autosave>,
    settings: Res<'w, Settings>,
    progress: Res<'w, Progress>,
}

impl InMemory<'_> {
    fn belongings(&self) -> Belongings {
        Belongings { settings: self.settings.clone(), progress: self.progress.clone() }
    }

    fn unsaved_games(&self) -> Vec<SaveFile> {
        self.autosave.failed_games().cloned().collect()
    }

    fn export_of_unsaved(&self) -> Export {
        Export::of_unsaved(&self.belongings(), &self.unsaved_games())
    }
}

/// The page can then offer them even if the game has failed.
fn hand_unsaved_games_to_page(memory: InMemory, mut handed: Local<Vec<u64>>) {
    let revisions = memory.autosave.failed_revisions();
    if std::mem::replace(&mut *handed, revisions) == *handed {
        return;
    }
    match memory.autosave.is_failing().then(|| memory.export_of_unsaved()) {
        Some(Export { name, bytes }) => platform::hold_unsaved(Some(&name), &bytes),
        None => platform::hold_unsaved(None, &[]),
    }
}

/// What was known of the shelf before a game is out of date after it.
fn look_anew(mut shelf: ResMut<Shelf>, mut has_looked: Local<bool>) {
    shelf.page = None;
    shelf.read_again();
    if !std::mem::replace(&mut *has_looked, true) {
        shelf.waiting.push_back(Job::FindOldFiles);
    }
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
    (mut go, mut openings): (MessageWriter<Go>, MessageWriter<Opened>),
    (mut settings, mut progress): (MessageWriter<SettingsChange>, MessageWriter<ProgressChange>),
    (mut notices, mut never_saved): (MessageWriter<Notice>, MessageWriter<NeverSaved>),
    mut kept: MessageWriter<KeptFromTable>,
) {
    let outcomes = |report: Report| report.unwrap_or_else(|notice| vec![Outcome::Tell(notice)]);
    for outcome in shelf.finished_reports().into_iter().flat_map(outcomes) {
        match outcome {
            Outcome::Tell(notice) => _ = notices.write(notice),
            Outcome::Found { can_continue, unfinished_lesson } => {
                (shelf.can_continue, shelf.unfinished_lesson) = (can_continue, unfinished_lesson);
            }
            Outcome::FoundTries(tries) => shelf.tries = Some(tries),
            Outcome::NeverSaved => _ = never_saved.write(NeverSaved),
            Outcome::KeptFromTable => _ = kept.write(KeptFromTable),
            Outcome::Listed(page) => shelf.page = Some(page),
            Outcome::ShelfChanged => shelf.read_again(),
            Outcome::Go(destination, whereabouts) => {
                // A second press must not find the game held by the first.
                shelf.waiting.retain(|job| !job.opens_a_game());
                go.write(destination);
                openings.write(Opened(whereabouts));
            }
            Outcome::Then(job) => shelf.waiting.push_front(job),
            Outcome::Later(job) => shelf.waiting.push_back(job),
            Outcome::Renamed(names) => _ = progress.write(ProgressChange::GameRenamed(names)),
            Outcome::Offer(export) => shelf.ask_person(export.offer()),
            Outcome::Imported(belongings) => {
                settings.write(SettingsChange::Import(Box::new(belongings.settings)));
                progress.write(ProgressChange::Import(Box::new(belongings.progress)));
            }
        }
    }
}

fn take_intents(
    mut intents: MessageReader<ShelfIntent>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut shelf: ResMut<Shelf>,
    current: Option<Res<Match>>,
    screen: Res<State<Screen>>,
    memory: InMemory,
) {
    let titled = |title: &str| current.as_ref()?.file().map(|file| file.titled(title));
    for intent in intents.read().cloned() {
        let job = match intent {
            // A press on the menu that was left in this very frame.
            ShelfIntent::Continue | ShelfIntent::Open(_) if *screen == Screen::Table => None,

            ShelfIntent::List(number) => Some(Job::List(number)),
            ShelfIntent::ListAgain => {
                Some(Job::List(shelf.page.as_ref().map_or(0, |page| page.number)))
            }
            ShelfIntent::FindTries if shelf.tries.is_some() => None,
            ShelfIntent::FindTries => {
                shelf.tries = Some(default());
                Some(Job::FindTries)
            }
            ShelfIntent::Continue => Some(Job::Continue),
            ShelfIntent::Open(slot) => Some(Job::Open(slot)),
            ShelfIntent::OpenIfSaved(slot) => Some(Job::OpenIfSaved(slot)),
            ShelfIntent::TakeOver(slot) => Some(Job::TakeOver { slot, tries: 0 }),
            ShelfIntent::Replay(slot) => Some(Job::Replay(slot)),
            ShelfIntent::Export(slot) => Some(Job::Export(slot)),
            ShelfIntent::Delete(slot) => Some(Job::Delete(slot)),
            ShelfIntent::SaveAs(title) => titled(&title).map(Box::new).map(Job::SaveCopy),
            ShelfIntent::KeepFromTable(file) => Some(Job::KeepFromTable(file)),
            ShelfIntent::ExportEverything => Some(Job::ExportEverything {
                belongings: Box::new(memory.belongings()),
                unsaved: memory.unsaved_games(),
            }),
            ShelfIntent::ExportUnsaved => {
                shelf.ask_person(memory.export_of_unsaved().offer());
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
    #[cfg(target_arch = "wasm32")]
    if let Some(import) = transfer::dropped_on_page() {
        shelf.ask_person(import);
    }
}

fn start_next_job(
    mut shelf: ResMut<Shelf>,
    (store, autosave): (Res<Store>, Res<Autosave>),
    unattended: Option<Res<Unattended>>,
) {
    // The game that was just left must be on the shelf before the shelf is read.
    if shelf.task.is_none()
        && !autosave.is_closing()
        && let Some(job) = shelf.waiting.pop_front()
    {
        // The store has only an older state of a game that was left unsaved.
        let unsaved = match &job {
            Job::Continue => autosave.take_up(None),
            Job::Open(slot) => autosave.take_up(Some(slot)),
            _ => None,
        };
        let unattended = unattended.as_deref().copied();
        shelf.task = Some(store.spawn(|store| async move {
            match unsaved {
                Some(way_back) => Ok(vec![Outcome::Go(way_back, Whereabouts::Unknown)]),
                None => job.run(store, unattended).await,
            }
        }));
    }
}
