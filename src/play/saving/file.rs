//! A save file: the rules' `Save`, and beside its fields a `table` that only the game reads.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use warpfall_campaign::Mission;
use warpfall_rules::{Save, Seat};

use super::Keeping;
use crate::base::store::{Slot, Store};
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
    /// The mission has ended, though its game may not have.
    pub(in crate::play) is_over: bool,
    /// The day whose daily game it is.
    pub(in crate::play) daily: Option<NaiveDate>,
    pub(in crate::play) was_aided: bool,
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
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Beside {
    table: TableNotes,
}

/// Reads a save, or says why it can't be read.
pub fn read_save(bytes: &[u8]) -> Result<SaveFile, String> {
    let save = Save::from_json(bytes).map_err(|error| error.to_string())?;
    // The game matters more than its notes.
    let beside: Beside = serde_json::from_slice(bytes).unwrap_or_default();
    Ok(SaveFile { save, notes: beside.table })
}

impl From<Save> for SaveFile {
    fn from(save: Save) -> Self {
        Self { save, notes: default() }
    }
}

impl SaveFile {
    /// The save in a slot, or why it can't be read.
    pub(super) async fn load(store: &Store, slot: &Slot) -> Result<Self, String> {
        let bytes = store.read(slot).await.map_err(|error| error.to_string())?;
        read_save(&bytes.ok_or("it has been deleted")?)
    }

    pub(super) fn to_json(&self) -> String {
        let (rules, notes) =
            (self.save.to_json(), serde_json::to_string(&self.notes).unwrap_or_default());
        // A `Value` would sort the fields, and a damaged file is known by the ones that come first.
        format!("{},\"table\":{notes}}}", rules.strip_suffix('}').unwrap_or_default())
    }

    pub fn resume(self, keeping: Keeping) -> Go {
        Go::Resume(Box::new(self), keeping)
    }
}

/// All that goes into the file of the match at the table.
#[derive(SystemParam)]
pub(super) struct OpenGame<'w, 's> {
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
        let has_stopped = current.keeps_secrets()
            && self
                .prompting
                .as_ref()
                .is_some_and(|prompting| prompting.is_changed() && !prompting.is_added());
        let was_aided =
            self.aided.as_ref().is_some_and(|aided| aided.is_changed() && !aided.is_added());
        has_moved
            || has_stopped
            || was_aided
            || self.people.iter().any(|(_, person)| person.is_changed() && !person.is_added())
    }

    pub fn file(&self) -> Option<SaveFile> {
        let current = self.current.as_ref().filter(|current| !current.is_replay())?;
        let notes = TableNotes {
            open_hands: current.notes().open_hands,
            people: self
                .people
                .iter()
                .map(|(seated, person)| (seated.0, (*person).clone()))
                .collect(),
            lesson: current.lesson().map(|lesson| lesson.title.clone()),
            bookmark: self.playback.as_ref()?.bookmark,
            tips_given: self.coach.as_ref()?.given.clone(),
            mission: current.notes().mission.clone(),
            is_over: current.pending().is_none(),
            daily: current.notes().daily,
            was_aided: self.aided.as_ref()?.0,
        };
        Some(SaveFile { save: current.save().clone(), notes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_save_opens_whole() {
        let text = include_str!("../../../tests/fixtures/save-1.json");
        let file = read_save(text.as_bytes()).unwrap();
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&file.save.to_json()), json(text));
        assert!(file.save.state.pending().is_some() && file.save.state.challenges() > 3);
    }

    #[test]
    fn notes_come_back_and_do_not_trouble_the_rules() {
        let mut file = read_save(include_bytes!("../../../tests/fixtures/save-1.json")).unwrap();
        file.notes.open_hands = true;
        assert_eq!(Save::from_json(file.to_json().as_bytes()).as_ref(), Ok(&file.save));
        assert_eq!(read_save(file.to_json().as_bytes()), Ok(file));
    }
}
