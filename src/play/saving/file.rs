//! A save file as the game reads it, with the notes of its table.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use warpfall_campaign::{Attempt, Mission};
use warpfall_files::Decoded;
use warpfall_rules::Seat;
use warpfall_saves::{Document, Save};

use super::Keeping;
use crate::base::kept::entries::{self, Unread};
use crate::base::store::{self, Date, Slot, Store};
use crate::play::coach::{Coach, TipGiven};
use crate::play::current::Mode;
use crate::play::playback::{Bookmark, Playback};
use crate::play::prompting::Prompting;
use crate::play::record::Aided;
use crate::play::seats::{Person, Seated};
use crate::play::{Go, Match};
use crate::text::{MISSIONS, TEXT};

/// What a game needs, besides its rules' state, to come back as it was left.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableNotes {
    pub(in crate::play) open_hands: bool,
    pub(in crate::play) people: BTreeMap<Seat, Person>,
    /// The lesson's title.
    pub(in crate::play) lesson: Option<String>,
    pub(in crate::play) tips_given: Vec<TipGiven>,
    pub(in crate::play) bookmark: Option<Bookmark>,
    /// The mission's id.
    pub(in crate::play) mission: Option<String>,
    /// The mission or the lesson has ended, though its game may not have.
    pub(in crate::play) is_over: bool,
    /// The day whose daily game it is.
    pub(in crate::play) daily: Option<NaiveDate>,
    pub(in crate::play) was_aided: bool,
    /// The decisions at which a person was asked in a window, and passed.
    pub(in crate::play) chosen_passes: BTreeSet<usize>,
    /// The title of the saved copy from which this game went on.
    pub(in crate::play) played_on_from: Option<String>,
}

impl TableNotes {
    pub(in crate::play) fn person(&self, seat: Seat) -> Person {
        self.people.get(&seat).cloned().unwrap_or_default()
    }

    pub(in crate::play) fn mission(&self) -> Option<&'static Mission> {
        MISSIONS.iter().find(|mission| Some(&mission.id) == self.mission.as_ref())
    }

    pub(in crate::play) fn mode(&self) -> Mode {
        let lesson = TEXT.lessons.iter().find(|lesson| Some(&lesson.title) == self.lesson.as_ref());
        lesson.map_or(Mode::Live, Mode::Lesson)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct SaveFile {
    pub(in crate::play) save: Save,
    pub(in crate::play) notes: TableNotes,
    /// An earlier release's save has none.
    pub(in crate::play) last_move: Option<Date>,
    /// The notes that could not be read. The game matters more than they do.
    pub(in crate::play) unread: Vec<Unread>,
}

/// Reads a save, or says why it can't be read.
pub fn read_save(file: Decoded) -> Result<SaveFile, String> {
    let text = file.whole().map_err(|refusal| refusal.to_string())?;
    let Document { save, last_move, table } =
        Document::from_json(&text).map_err(|error| error.to_string())?;
    let (notes, unread) = match table {
        Value::Object(fields) => entries::read(&fields),
        Value::Null => default(),
        _ => (default(), vec![Unread { field: "table".into(), key: None }]),
    };
    Ok(SaveFile { save, notes, last_move, unread })
}

impl From<Save> for SaveFile {
    fn from(save: Save) -> Self {
        Self::new(save, default())
    }
}

impl SaveFile {
    pub(in crate::play) fn new(save: Save, notes: TableNotes) -> Self {
        Self { save, notes, last_move: None, unread: Vec::new() }
    }

    /// The save in a slot, or why it can't be read.
    pub(super) async fn load(store: &Store, slot: &Slot) -> Result<Self, String> {
        let bytes = store.read(slot).await.map_err(|error| error.to_string())?;
        read_save(Decoded::from_bytes(&bytes.ok_or("it has been deleted")?))
    }

    pub(super) fn to_json(&self) -> String {
        let table = entries::fields_of(&self.notes).into();
        Document { save: self.save.clone(), last_move: self.last_move, table }.to_json()
    }

    pub(in crate::play) fn attempt(&self) -> Option<Attempt<'static>> {
        self.notes.mission().map(|mission| Attempt::of(mission, &self.save))
    }

    /// Whether nothing is left to play: of the game, or of its mission or lesson.
    pub(super) fn is_over(&self) -> bool {
        self.notes.is_over || self.save.state().pending().is_none()
    }

    /// The same game under a title, which leaves a mission's if it is empty.
    pub(super) fn titled(mut self, title: &str) -> Self {
        if !title.trim().is_empty() {
            self.save.title = title.trim().into();
        }
        self.notes.played_on_from = None;
        self
    }

    /// The game that goes on from a saved copy, which keeps the title to itself.
    pub(super) fn played_on(mut self) -> Self {
        let title = self.notes.mission().map(|mission| mission.title.clone()).unwrap_or_default();
        self.notes.played_on_from = Some(std::mem::replace(&mut self.save.title, title));
        self
    }

    pub fn resume(self, keeping: Keeping) -> Go {
        Go::Resume(Box::new(self), keeping)
    }
}

/// All that goes into the file of the match at the table.
#[derive(SystemParam)]
pub(in crate::play) struct OpenGame<'w, 's> {
    current: Option<Res<'w, Match>>,
    coach: Option<Res<'w, Coach>>,
    aided: Option<Res<'w, Aided>>,
    playback: Option<Res<'w, Playback>>,
    prompting: Option<Res<'w, Prompting>>,
    people: Query<'w, 's, (&'static Seated, Ref<'static, Person>)>,
}

impl OpenGame<'_, '_> {
    /// Whether anything has happened since the asking system last ran. Opening a game is nothing.
    pub fn has_changed(&self) -> bool {
        let Some(current) = &self.current else { return false };
        let has_moved = current.is_changed() && current.last_changed() != current.added();
        let has_stopped = current.reopens_where_it_waited()
            && self
                .prompting
                .as_ref()
                .is_some_and(|prompting| prompting.is_changed() && !prompting.is_added());
        let was_aided =
            self.aided.as_ref().is_some_and(|aided| aided.is_changed() && !aided.is_added());
        let has_finished_lesson = self
            .coach
            .as_ref()
            .is_some_and(|coach| coach.is_finished() && coach.is_changed() && !coach.is_added());
        has_moved
            || has_finished_lesson
            || has_stopped
            || was_aided
            || self.people.iter().any(|(_, person)| person.is_changed() && !person.is_added())
    }

    pub fn file(&self) -> Option<SaveFile> {
        let current = self.current.as_ref().filter(|current| !current.is_replay())?;
        let notes = TableNotes {
            people: self
                .people
                .iter()
                .map(|(seated, person)| (seated.0, (*person).clone()))
                .collect(),
            lesson: current.lesson().map(|lesson| lesson.title.clone()),
            bookmark: self.playback.as_ref()?.bookmark,
            tips_given: self.coach.as_ref()?.given.clone(),
            is_over: current.pending().is_none() || self.coach.as_ref()?.is_finished(),
            was_aided: self.aided.as_ref()?.0,
            ..current.notes().clone()
        };
        Some(SaveFile {
            last_move: Some(store::now()),
            ..SaveFile::new(current.save().clone(), notes)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<SaveFile, String> {
        read_save(Decoded::from_bytes(text.as_bytes()))
    }

    #[test]
    fn notes_come_back_and_do_not_trouble_the_rules() {
        let mut file = read(include_str!("../../../tests/fixtures/save-1.json")).unwrap();
        (file.notes.open_hands, file.last_move) = (true, Some(store::now()));
        assert_eq!(Document::from_json(&file.to_json()).unwrap().save, file.save);
        assert_eq!(read(&file.to_json()), Ok(file));
    }
}
