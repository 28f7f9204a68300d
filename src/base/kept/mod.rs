//! Keeps the settings, the progress and the known tables in the store, where a person, another
//! window or another release may be changing them too.

pub mod entries;
mod merge;

use std::io;
use std::marker::PhantomData;
use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store::{Slot, Store, StoreTask};
use super::{Notice, platform};
use entries::{Fields, Unread};
use merge::{Merged, merge};

const BETWEEN_RETRIES: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum KeptFile {
    Settings,
    Progress,
    Tables,
}

/// What the player must be told about a kept file. A `String` is the cause.
#[derive(Debug, Clone, PartialEq)]
pub enum FileTrouble {
    Unreadable(String),
    EntriesUnread(Vec<Unread>),
    /// A later release wrote it, so this one only reads it.
    Newer,
    /// It was beyond reading, and has been moved here to make room.
    SetAside(Slot),
    NotSaved(String),
}

/// A resource that outlasts the program. Each of its fields must have a default.
pub trait Kept:
    Resource<Mutability = Mutable> + Default + Clone + PartialEq + Serialize + DeserializeOwned
{
    type Change: Message + Clone;
    const FILE: KeptFile;
    const VERSION: u64;
    /// The file in which an earlier release kept the same fields.
    const FORMER_FILE: Option<KeptFile> = None;

    fn apply(&mut self, change: Self::Change);

    /// Brings the fields of a file with an earlier version up to date.
    fn upgrade(_fields: &mut Fields) {}

    /// Takes in what was read from the former file.
    fn take_in(&mut self, _former: Self) {}

    /// Brings values that a person has typed into their ranges.
    #[must_use]
    fn within_limits(self) -> Self {
        self
    }
}

pub fn plugin<K: Kept>(app: &mut App) {
    let mut keeper = Keeper {
        store: app.world().resource::<Store>().clone(),
        stored: K::default(),
        unsaved: Vec::new(),
        task: None,
        failed_at: None,
        is_read_only: false,
        told: Vec::new(),
    };
    keeper.begin_merge();
    app.add_message::<K::Change>().init_resource::<K>().insert_resource(keeper);
    app.add_systems(First, make_changes::<K>);
}

/// It exists once the store has answered, which in a browser takes some frames.
#[derive(Resource, Default)]
pub struct HasBeenRead<K: Kept>(PhantomData<K>);

#[derive(Resource)]
struct Keeper<K: Kept> {
    store: Store,
    /// As it was last read or written.
    stored: K,
    unsaved: Vec<K::Change>,
    task: Option<StoreTask<io::Result<Merged<K>>>>,
    failed_at: Option<Duration>,
    /// Changes last only as long as the program.
    is_read_only: bool,
    /// What the last merge found, which is not told again.
    told: Vec<FileTrouble>,
}

impl<K: Kept> Keeper<K> {
    fn begin_merge(&mut self) {
        let (known, changes) = (self.stored.clone(), self.unsaved.clone());
        self.task = Some(self.store.spawn(|store| merge(store, known, changes)));
    }

    /// Returns what the player must be told.
    fn end_merge(&mut self, result: io::Result<Merged<K>>, time: Duration) -> Vec<Notice> {
        self.task = None;
        let troubles = match result {
            Ok(Merged { stored, changes_written, troubles }) => {
                self.unsaved.drain(..changes_written);
                (self.stored, self.failed_at) = (stored, None);
                self.is_read_only = troubles.contains(&FileTrouble::Newer);
                troubles
            }
            Err(error) if self.unsaved.is_empty() => {
                vec![FileTrouble::Unreadable(error.to_string())]
            }
            Err(error) => {
                self.failed_at = Some(time);
                vec![FileTrouble::NotSaved(error.to_string())]
            }
        };
        let told = std::mem::replace(&mut self.told, troubles.clone());
        let news = troubles.into_iter().filter(|trouble| !told.contains(trouble));
        news.map(|trouble| Notice::About(K::FILE, trouble)).collect()
    }

    fn has_changes_to_write(&self) -> bool {
        !self.unsaved.is_empty() && !self.is_read_only
    }

    fn in_force(&self) -> K {
        let mut kept = self.stored.clone();
        self.unsaved.iter().for_each(|change| kept.apply(change.clone()));
        kept
    }
}

impl<K: Kept> Drop for Keeper<K> {
    fn drop(&mut self) {
        if let Some(result) = self.task.as_mut().and_then(StoreTask::wait) {
            self.end_merge(result, Duration::ZERO);
        }
        if self.has_changes_to_write() {
            self.begin_merge();
        }
    }
}

/// The one place where a kept resource changes.
fn make_changes<K: Kept>(
    mut commands: Commands,
    mut changes: MessageReader<K::Change>,
    mut focus: MessageReader<WindowFocused>,
    (mut kept, mut keeper): (ResMut<K>, ResMut<Keeper<K>>),
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
) {
    // Waiting keeps the first frame from showing the defaults.
    let can_wait = keeper.is_added() && !platform::IS_WEB;
    let finish = if can_wait { StoreTask::wait } else { StoreTask::result };
    let result = keeper.task.as_mut().and_then(finish);
    let has_news = result.is_some() || !changes.is_empty();
    if let Some(result) = result {
        notices.write_batch(keeper.end_merge(result, time.elapsed()));
        commands.init_resource::<HasBeenRead<K>>();
    }
    keeper.unsaved.extend(changes.read().cloned());
    if has_news {
        kept.set_if_neq(keeper.in_force());
    }
    let is_back_from_elsewhere = focus.read().any(|window| window.focused);
    let may_retry = keeper.failed_at.is_none_or(|then| time.elapsed() > then + BETWEEN_RETRIES);
    let is_due = is_back_from_elsewhere || (may_retry && keeper.has_changes_to_write());
    if is_due && keeper.task.is_none() {
        keeper.begin_merge();
    }
}
