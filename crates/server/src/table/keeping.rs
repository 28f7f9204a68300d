//! What is stored of a table, and how it comes back.
//!
//! A save file is too large to write with every move. So it is written once in each challenge, and
//! each move writes only what has been done since.

use serde::{Deserialize, Serialize};
use warpfall_host::{Host, QuestionNumber, SavedMatch, TableNotes};
use warpfall_protocol::{Phase, TableCode};
use warpfall_saves::{Deed, Document, SaveError};

use super::room::Room;
use super::{Surroundings, Table};

/// Each is JSON.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredTable {
    pub room: String,
    /// Once a game has begun.
    pub progress: Option<String>,
    /// The save file of that game.
    pub current: Option<String>,
    /// The save file of the last game that was finished.
    pub finished: Option<String>,
}

/// What must be written. A save file that it lacks stays as it is.
#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub code: TableCode,
    pub table: StoredTable,
}

/// All that a match has beyond its save file.
#[derive(Serialize, Deserialize)]
struct Progress {
    deeds_since: Vec<Deed>,
    notes: TableNotes,
    questions_asked: QuestionNumber,
}

/// It is logged, so it quotes nothing of the table.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("its room or its progress can't be read")]
    Unreadable,
    #[error("its game was saved by a newer Warpfall")]
    Newer,
    #[error("its game can't be read")]
    Game,
}

/// How far the disk has got.
#[derive(Default)]
pub(super) struct OnDisk {
    room: Option<Room>,
    /// The host's edition and its count of questions.
    progress: (u64, QuestionNumber),
    /// Nothing if the game is no longer that save and some more deeds.
    save: Option<SaveMark>,
}

#[derive(Clone, Copy, PartialEq)]
struct SaveMark {
    deeds: usize,
    challenges: u32,
}

impl SaveMark {
    fn of(host: &Host) -> Self {
        Self { deeds: host.save().deeds().count(), challenges: host.game().challenges() }
    }
}

impl OnDisk {
    pub fn outdate_the_save(&mut self) {
        self.save = None;
    }
}

fn written(value: &impl Serialize) -> String {
    // Every key is a string, and no value fails to serialise.
    serde_json::to_string(value).unwrap_or_default()
}

impl Table {
    pub fn restore(
        code: TableCode,
        stored: StoredTable,
        surroundings: Surroundings,
    ) -> Result<Self, Damage> {
        let room: Room = serde_json::from_str(&stored.room).or(Err(Damage::Unreadable))?;
        let mut table = Self::of(code, room.clone(), surroundings);
        table.finished = stored.finished.filter(|_| !room.replays_due.is_empty());
        table.on_disk.room = Some(room);
        if let Some(progress) = &stored.progress {
            let progress = serde_json::from_str(progress).or(Err(Damage::Unreadable))?;
            table.restore_game(&stored.current.ok_or(Damage::Game)?, progress)?;
        }
        Ok(table)
    }

    fn restore_game(&mut self, file: &str, progress: Progress) -> Result<(), Damage> {
        let Progress { deeds_since, notes, questions_asked } = progress;
        let Document { mut save, .. } = Document::from_json(file).map_err(|error| match error {
            SaveError::Newer(_) => Damage::Newer,
            _ => Damage::Game,
        })?;
        let mark = SaveMark { deeds: save.deeds().count(), challenges: save.state().challenges() };
        // Only a crash and a change of the rules together can leave a deed that no longer fits.
        let is_whole = deeds_since.into_iter().all(|deed| save.redo(deed));
        self.on_disk.save = is_whole.then_some(mark);
        self.host = Some(Box::new(Host::open_apart(SavedMatch { save, notes }, questions_asked)));
        self.seat_stand_ins();
        Ok(())
    }

    /// All that the disk does not have. From then on the table counts it as written.
    pub fn take_change(&mut self) -> Option<Change> {
        let host = self.host.as_deref();
        let progress =
            host.map(|host| (host.edition(), host.questions_asked())).unwrap_or_default();
        let is_of_this_challenge =
            |mark: &SaveMark| host.is_some_and(|host| host.game().challenges() == mark.challenges);
        let kept_save = self.on_disk.save.filter(is_of_this_challenge);
        let new_save = host.filter(|_| kept_save.is_none());
        let room_on_disk = self.on_disk.room.as_ref();
        if room_on_disk == Some(&self.room)
            && self.on_disk.progress == progress
            && new_save.is_none()
        {
            return None;
        }
        let has_finished =
            room_on_disk.is_none_or(|old| old.games_finished != self.room.games_finished);
        let save = kept_save.or(new_save.map(SaveMark::of));
        let table = StoredTable {
            room: written(&self.room),
            progress: host.zip(save).map(|(host, mark)| written(&progress_since(mark, host))),
            current: new_save.map(|host| Document::from(host.save().clone()).to_json()),
            finished: self.finished.clone().filter(|_| has_finished),
        };
        self.on_disk = OnDisk { room: Some(self.room.clone()), progress, save };
        Some(Change { code: self.code, table })
    }

    /// The same, with the game whole in its save file, from which any later rules can go on.
    pub fn take_last_change(&mut self) -> Option<Change> {
        self.on_disk.save.take_if(|mark| self.host.as_deref().map(SaveMark::of) != Some(*mark));
        self.take_change()
    }

    /// After a change that was not written, the next one holds everything.
    pub fn forget_what_is_on_disk(&mut self) {
        self.on_disk = OnDisk::default();
    }

    /// Once the table has shown the end, everyone who played is owed the replay.
    pub(super) fn finish_the_game(&mut self) {
        let is_playing = self.phase() == Phase::Playing;
        let Some(host) = self.host.as_ref().filter(|host| is_playing && host.is_over()) else {
            return;
        };
        let notes = TableNotes { people: Default::default(), bookmark: None, ..host.notes_now() };
        let table = serde_json::to_value(notes).unwrap_or_default();
        self.finished = Some(Document { table, ..host.save().clone().into() }.to_json());
        self.room.games_finished = self.room.games_begun;
        let people = self.room.people.iter();
        self.room.replays_due = people.map(|(&seat, person)| (seat, person.key)).collect();
    }
}

fn progress_since(mark: SaveMark, host: &Host) -> Progress {
    Progress {
        deeds_since: host.save().deeds().skip(mark.deeds).collect(),
        notes: host.notes_now(),
        questions_asked: host.questions_asked(),
    }
}
