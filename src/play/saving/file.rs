//! A save file as the game reads it, with the notes of its table.

use bevy::prelude::*;
use serde_json::Value;
use warpfall_campaign::{Attempt, Mission};
use warpfall_files::Decoded;
use warpfall_host::{SavedMatch, TableNotes};
use warpfall_saves::{Document, Save};

use crate::base::kept::entries::{self, Unread};
use crate::base::store::{Date, Slot, Store};
use crate::text;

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
        SavedMatch { save, notes: default() }.into()
    }
}

impl From<SavedMatch> for SaveFile {
    fn from(SavedMatch { save, notes }: SavedMatch) -> Self {
        Self { save, notes, last_move: None, unread: Vec::new() }
    }
}

impl SaveFile {
    pub(in crate::play) fn into_match(self) -> SavedMatch {
        SavedMatch { save: self.save, notes: self.notes }
    }

    fn mission(&self) -> Option<&'static Mission> {
        text::library().mission(self.notes.mission.as_deref())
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
        self.mission().map(|mission| Attempt::of(mission, &self.save))
    }

    /// Whether nothing is left to play: of the game, or of its mission or lesson.
    pub(super) fn is_over(&self) -> bool {
        self.notes.is_over || self.save.state().pending().is_none()
    }

    /// Whether it is a whole game, which somebody has won.
    pub(super) fn is_a_finished_game(&self) -> bool {
        self.save.state().pending().is_none() && !self.mission().is_some_and(Mission::is_puzzle)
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
        let title = self.mission().map(|mission| mission.title.clone()).unwrap_or_default();
        self.notes.played_on_from = Some(std::mem::replace(&mut self.save.title, title));
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::store;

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
