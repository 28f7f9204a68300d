//! What the player has achieved. It outlasts the games themselves.
//! Whoever has something to add sends a [`ProgressChange`].

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use warpfall_campaign::{Campaign, Chapter, Ending, Mission};
use warpfall_rules::{AlienSet, Level, Warp};

use super::former_campaign;
use super::kept::entries::{self, Fields};
use super::kept::{Kept, KeptFile};
use super::store::Date;

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By title.
    pub finished_lessons: BTreeSet<String>,
    /// By id: those that have been played to an end.
    pub missions: BTreeMap<String, MissionProgress>,
    /// By id: those that were open before the campaign had chapters, and so stay open.
    pub opened_missions: BTreeSet<String>,
    /// The missed wins that have been found again, by their names.
    pub solved_puzzles: BTreeSet<String>,
    /// Every finished game, by its identity, so that none counts twice.
    pub record: BTreeMap<String, GameResult>,
    /// The identity of each game that an earlier release entered under another name.
    pub renamed_games: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionProgress {
    /// All that the tries have earned between them.
    pub earned: Ending,
    pub is_skipped: bool,
}

/// How a game went for the people at this screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub date: Date,
    pub warp: Warp,
    /// That of the strongest rival. People have none.
    pub opponents: Option<Level>,
    /// Those that people began with, and those of them that won.
    pub aliens: AlienSet,
    pub winning_aliens: AlienSet,
    pub is_won: bool,
    /// With undo or a hint, or from a replay.
    pub was_aided: bool,
    pub challenges: u32,
    /// The day whose daily game it was.
    pub daily: Option<NaiveDate>,
}

/// Each adds something, and takes nothing away.
#[derive(Message, Debug, Clone)]
pub enum ProgressChange {
    LessonFinished(String),
    /// By its id.
    MissionPlayed(String, MissionProgress),
    /// A missed win, by its name.
    PuzzleSolved(String),
    /// By its identity.
    GameFinished(String, GameResult),
    /// What an earlier release called a game, and its identity.
    GameRenamed([String; 2]),
    Import(Box<Progress>),
}

impl ProgressChange {
    pub fn skip(mission: &Mission) -> Self {
        Self::MissionPlayed(mission.id.clone(), MissionProgress { is_skipped: true, ..default() })
    }
}

impl Kept for Progress {
    type Change = ProgressChange;
    const FILE: KeptFile = KeptFile::Progress;
    const VERSION: u64 = 2;
    const FORMER_FILE: Option<KeptFile> = Some(KeptFile::Settings);

    /// Fields that have `opened_missions` are up to date, wherever they were kept.
    fn upgrade(fields: &mut Fields) {
        let (former, _) = entries::read::<Self>(fields);
        let opened = || former_campaign::opened_missions(|id| former.is_behind(id));
        fields.entry("opened_missions").or_insert_with(|| opened().into_iter().collect());
    }

    fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::PuzzleSolved(name) => _ = self.solved_puzzles.insert(name),
            ProgressChange::LessonFinished(title) => _ = self.finished_lessons.insert(title),
            ProgressChange::MissionPlayed(id, new) => {
                let progress = self.missions.entry(id).or_default();
                progress.earned = progress.earned.with(new.earned);
                progress.is_skipped |= new.is_skipped;
            }
            ProgressChange::GameFinished(name, result) => {
                let identity = self.renamed_games.get(&name).cloned().unwrap_or(name);
                let entry = self.record.entry(identity).or_insert_with(|| result.clone());
                // The first time counts, in whichever order the two arrive.
                if result.date < entry.date {
                    *entry = result;
                }
            }
            ProgressChange::GameRenamed([old_name, identity]) => {
                self.renamed_games.insert(old_name.clone(), identity);
                if let Some(result) = self.record.remove(&old_name) {
                    self.apply(ProgressChange::GameFinished(old_name, result));
                }
            }
            ProgressChange::Import(imported) => self.take_in(*imported),
        }
    }

    fn take_in(&mut self, other: Self) {
        self.finished_lessons.extend(other.finished_lessons);
        self.opened_missions.extend(other.opened_missions);
        self.solved_puzzles.extend(other.solved_puzzles);
        for (id, progress) in other.missions {
            self.apply(ProgressChange::MissionPlayed(id, progress));
        }
        for names in other.renamed_games {
            self.apply(ProgressChange::GameRenamed(names.into()));
        }
        for (name, result) in other.record {
            self.apply(ProgressChange::GameFinished(name, result));
        }
    }
}

impl Progress {
    pub fn earned_in(&self, mission: &Mission) -> Ending {
        self.missions.get(&mission.id).map(|progress| progress.earned).unwrap_or_default()
    }

    /// To an end.
    pub fn has_played(&self, id: &str) -> bool {
        self.missions.contains_key(id)
    }

    pub fn has_won(&self, id: &str) -> bool {
        self.missions.get(id).is_some_and(|progress| progress.earned.is_won)
    }

    /// Whether the mission is won or skipped.
    pub fn is_behind(&self, id: &str) -> bool {
        self.has_won(id) || self.missions.get(id).is_some_and(|progress| progress.is_skipped)
    }

    pub fn is_open(&self, id: &str, campaign: &Campaign) -> bool {
        let roads = campaign.roads_to(id);
        roads.is_empty()
            || roads.iter().any(|earlier| self.is_behind(earlier))
            || self.has_played(id)
            || self.opened_missions.contains(id)
    }

    /// Whether the mission is open, and neither won nor skipped.
    pub fn is_ahead(&self, id: &str, campaign: &Campaign) -> bool {
        self.is_open(id, campaign) && !self.is_behind(id)
    }

    pub fn has_reached(&self, chapter: &Chapter, campaign: &Campaign) -> bool {
        chapter.mission_ids().any(|id| self.is_open(id, campaign))
    }

    /// With its lesson, or with one of its missions.
    pub fn has_begun(&self, chapter: &Chapter) -> bool {
        self.finished_lessons.contains(&chapter.lesson)
            || chapter.mission_ids().any(|id| self.has_played(id))
    }

    /// Only the first try counts.
    pub fn daily_result(&self, day: NaiveDate) -> Option<&GameResult> {
        self.record
            .values()
            .filter(|result| result.daily == Some(day))
            .min_by_key(|result| result.date)
    }
}
