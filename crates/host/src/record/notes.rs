//! What a match needs, besides its game, to come back as it was left. `docs/saves.md` has the fields.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use warpfall_campaign::{MISSED_WIN, Mission};
use warpfall_rules::{Action, Game, Player, Seat, Source};
use warpfall_saves::Save;

use crate::lesson::Lesson;
use crate::messages::Wish;

#[derive(Debug, Clone, PartialEq)]
pub struct SavedMatch {
    pub save: Save,
    pub notes: TableNotes,
}

impl SavedMatch {
    /// A try at `mission` on this deal, or why there can be none.
    pub fn of_mission(mission: &Mission, seed: u64) -> Result<Self, String> {
        Ok(Self::new_try(mission, mission.game(seed)?, mission.players()))
    }

    pub(crate) fn new_try(mission: &Mission, start: Game, players: Vec<Player>) -> Self {
        let mut save = Save::new(start, players);
        save.title.clone_from(&mission.title);
        Self { save, notes: TableNotes { mission: Some(mission.id.clone()), ..Default::default() } }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableNotes {
    pub open_hands: bool,
    pub people: BTreeMap<Seat, Notebook>,
    /// The lesson's title.
    pub lesson: Option<String>,
    pub tips_given: Vec<TipGiven>,
    pub bookmark: Option<Bookmark>,
    /// The mission's id.
    pub mission: Option<String>,
    /// The mission or the lesson has ended, though its game may not have.
    pub is_over: bool,
    /// The day whose daily game it is.
    pub daily: Option<NaiveDate>,
    /// A hint or an undo has been used.
    pub was_aided: bool,
    /// By whom, where people are apart and each has a record.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub aided_seats: BTreeSet<Seat>,
    /// The decisions at which a person was asked in a window, and passed.
    pub chosen_passes: BTreeSet<usize>,
    /// The title of the saved copy from which this game went on.
    pub played_on_from: Option<String>,
    /// Of a game whose people were apart: the seat of the person who keeps this copy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_seat: Option<Seat>,
}

/// What one person wants to be asked about, and what not.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    pub(crate) wish: Option<Wish>,
    /// The seat's place in the last window had gone by when it broke in.
    pub(crate) wish_is_late: bool,
    /// What could be used at any time, and was turned down in this challenge.
    pub(crate) declined: Vec<Source>,
    /// What this person is not to be asked about in this game.
    pub(crate) silenced: Vec<Source>,
    /// Answers that were given before the rules asked for them, the next one first.
    pub(crate) answers_ahead: Vec<Action>,
}

/// The place of a snapshot among all of a match.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bookmark {
    /// How many decisions came before the one that led to it.
    pub(crate) decision: usize,
    pub(crate) snapshot: usize,
}

/// A tip that has come up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TipGiven {
    /// Its place in the lesson.
    pub(crate) tip: usize,
    /// How many decisions had been made.
    pub(crate) decisions: usize,
}

/// The missions and lessons that notes can name.
#[derive(Clone, Copy, Default)]
pub struct Library {
    pub missions: &'static [Mission],
    pub lessons: &'static [Lesson],
}

impl Library {
    pub fn mission(self, id: Option<&str>) -> Option<&'static Mission> {
        self.missions.iter().chain([&*MISSED_WIN]).find(|mission| Some(mission.id.as_str()) == id)
    }

    pub fn lesson(self, title: Option<&str>) -> Option<&'static Lesson> {
        self.lessons.iter().find(|lesson| Some(lesson.title.as_str()) == title)
    }
}
