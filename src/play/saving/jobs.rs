//! What the shelf does in the store, beside the frames.

use std::path::PathBuf;

use super::bundle::Belongings;
use super::catalogue::{self, Page};
use super::claim::{checked_json, shelve};
use super::file::SaveFile;
use super::old_places::move_old_games;
use super::opening::{Unattended, open};
use super::transfer::{self, Export};
use super::tries::{LatestTries, latest_tries};
use super::upgrade::{Pass, Renamed};
use super::whereabouts::Whereabouts;
use crate::base::Notice;
use crate::base::store::{self, GameId, Slot, Store};
use crate::play::go::Go;

/// Each waits for the lock a moment.
const TRIES_TO_TAKE_OVER: u32 = 15;

pub(super) enum Job {
    FindLatest,
    FindTries,
    List(usize),
    Continue,
    Open(Slot),
    OpenIfSaved(Slot),
    TakeOver { slot: Slot, tries: u32 },
    Replay(Slot),
    Export(Slot),
    ExportEverything { belongings: Box<Belongings>, unsaved: Vec<SaveFile> },
    Delete(Slot),
    SaveCopy(Box<SaveFile>),
    KeepFromTable(Box<SaveFile>),
    Import(Vec<u8>),
    ImportDropped(PathBuf),
    FindOldFiles,
    Upgrade(Pass),
}

/// What came of a job.
pub(super) enum Outcome {
    Tell(Notice),
    Found {
        can_continue: bool,
        unfinished_lesson: Option<String>,
    },
    FoundTries(LatestTries),
    NeverSaved,
    KeptFromTable,
    Listed(Page),
    ShelfChanged,
    Go(Go, Whereabouts),
    Then(Job),
    /// After all that is waiting.
    Later(Job),
    Renamed(Renamed),
    Offer(Export),
    Imported(Box<Belongings>),
}

pub(super) type Report = Result<Vec<Outcome>, Notice>;

/// Words an error as this kind of notice.
pub(super) fn told_as(notice: fn(String) -> Notice) -> impl Fn(std::io::Error) -> Notice {
    move |error| notice(error.to_string())
}

impl Job {
    pub fn opens_a_game(&self) -> bool {
        matches!(self, Self::Continue | Self::Open(_) | Self::TakeOver { .. } | Self::Replay(_))
    }

    pub async fn run(self, store: Store, unattended: Option<Unattended>) -> Report {
        let store = &store;
        let outcome = match self {
            Self::FindLatest => return find_latest(store, unattended).await,
            Self::FindTries => Outcome::FoundTries(latest_tries(store).await),
            Self::List(number) => Outcome::Listed(
                catalogue::page(store, number).await.map_err(told_as(Notice::ShelfUnreadable))?,
            ),
            Self::Continue => go_on(store, unattended).await?,
            Self::Open(slot) => Outcome::Go(open(store, &slot).await?, Whereabouts::InGame(slot)),
            Self::OpenIfSaved(slot) => match store.date(&slot).await {
                Ok(Some(_)) => Outcome::Then(Self::Open(slot)),
                Ok(None) | Err(_) => Outcome::NeverSaved,
            },
            Self::TakeOver { slot, tries } => take_over(store, slot, tries).await?,
            Self::Replay(slot) => {
                let file = SaveFile::load(store, &slot).await.map_err(Notice::CannotOpen)?;
                Outcome::Go(Go::Replay(Box::new(file)), Whereabouts::InReplay(slot))
            }
            Self::Export(slot) => Outcome::Offer(
                Export::of_stored(store, &slot).await.map_err(told_as(Notice::NotExported))?,
            ),
            Self::ExportEverything { belongings, unsaved } => {
                let export = Export::of_everything(store, &belongings, &unsaved).await;
                Outcome::Offer(export.map_err(told_as(Notice::NotExported))?)
            }
            Self::Delete(slot) => {
                let _lock = store.lock(&slot).await.ok_or(Notice::NotDeletedWhileOpen)?;
                store.remove(&slot).await.map_err(told_as(Notice::NotDeleted))?;
                Outcome::ShelfChanged
            }
            Self::SaveCopy(file) => {
                let bytes = checked_json(&file).map_err(told_as(Notice::NotSaved))?;
                let shelved = shelve(store, GameId::new().as_named_save(), &bytes, store::now());
                shelved.await.map_err(told_as(Notice::NotSaved))?;
                Outcome::Tell(Notice::Saved)
            }
            Self::KeepFromTable(file) => {
                keep_from_table(store, *file).await.map_err(told_as(Notice::NotSaved))?;
                Outcome::KeptFromTable
            }
            Self::FindOldFiles => {
                let pass = Pass::begin(store).await.ok().filter(|_| unattended.is_none());
                return Ok(Vec::from_iter(pass.map(Self::Upgrade).map(Outcome::Later)));
            }
            Self::Upgrade(pass) => {
                let (rest, renamed) = pass.step(store).await;
                let rest = rest.map(Self::Upgrade).map(Outcome::Later);
                return Ok(renamed.map(Outcome::Renamed).into_iter().chain(rest).collect());
            }
            Self::Import(bytes) => return transfer::import(store, &bytes).await,
            Self::ImportDropped(path) => Outcome::Then(Self::Import(transfer::read_path(&path)?)),
        };
        Ok(vec![outcome])
    }
}

async fn find_latest(store: &Store, unattended: Option<Unattended>) -> Report {
    if unattended.is_none() {
        move_old_games(store).await;
    }
    let latest = catalogue::latest(store).await.map_err(told_as(Notice::ShelfUnreadable))?;
    let can_continue = latest.unfinished.is_some();
    let unfinished_lesson = catalogue::unfinished_lesson(store).await;
    let warning = |cause| Notice::NewestGameUnreadable { cause, has_previous: can_continue };
    let mut outcomes = vec![Outcome::Found { can_continue, unfinished_lesson }];
    outcomes.extend(latest.damage.map(warning).map(Outcome::Tell));
    Ok(outcomes)
}

/// A game that is on the shelf already stays as it is.
async fn keep_from_table(store: &Store, file: SaveFile) -> std::io::Result<()> {
    let identity = file.save.identity();
    let id = GameId::from_a_table(&identity);
    let stored = SaveFile::load(store, &Slot::Game(id.clone())).await;
    if !stored.is_ok_and(|stored| stored.save.identity() == identity) {
        let bytes = checked_json(&SaveFile { last_move: Some(store::now()), ..file })?;
        shelve(store, id, &bytes, store::now()).await?;
    }
    Ok(())
}

async fn go_on(store: &Store, unattended: Option<Unattended>) -> Result<Outcome, Notice> {
    let latest = catalogue::latest(store).await.map_err(told_as(Notice::CannotOpen))?;
    let slot = latest.unfinished.or(latest.finished).ok_or(Notice::NothingToContinue)?;
    Ok(match unattended {
        Some(run) => {
            let file = SaveFile::load(store, &slot).await.map_err(Notice::CannotOpen)?;
            Outcome::Go(run.play(file), Whereabouts::Unknown)
        }
        None => Outcome::Go(open(store, &slot).await?, Whereabouts::InGame(slot)),
    })
}

async fn take_over(store: &Store, slot: Slot, tries: u32) -> Result<Outcome, Notice> {
    store.ask_for_lock(&slot).await;
    match open(store, &slot).await {
        Err(Notice::OpenElsewhere(_)) if tries < TRIES_TO_TAKE_OVER => {
            Ok(Outcome::Then(Job::TakeOver { slot, tries: tries + 1 }))
        }
        Err(Notice::OpenElsewhere(_)) => {
            store.stop_asking_for_lock(&slot);
            Err(Notice::OtherWindowIsSilent)
        }
        opened => opened.map(|go| Outcome::Go(go, Whereabouts::InGame(slot))),
    }
}
