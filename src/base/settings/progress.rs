//! What the player has achieved. It is kept with the settings, so it outlasts the games themselves.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use warpfall_campaign::{Ending, Mission};
use warpfall_rules::{AlienSet, Level, Warp};

use super::Settings;
use crate::base::store::Date;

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

impl Settings {
    pub(super) fn add_progress(&mut self, id: String, new: MissionProgress) {
        let progress = self.missions.entry(id).or_default();
        progress.earned = progress.earned.with(new.earned);
        progress.is_skipped |= new.is_skipped;
    }

    pub fn progress(&self, mission: &Mission) -> Option<MissionProgress> {
        self.missions.get(&mission.id).copied()
    }

    /// The place of the mission after the last one that was won or skipped. All up to it are open.
    pub fn frontier(&self, campaign: &[Mission]) -> usize {
        let is_behind = |mission| {
            self.progress(mission)
                .is_some_and(|progress| progress.earned.is_won || progress.is_skipped)
        };
        campaign.iter().rposition(is_behind).map_or(0, |last| last + 1)
    }

    /// Only the first try counts.
    pub fn daily_result(&self, day: NaiveDate) -> Option<&GameResult> {
        self.record
            .values()
            .filter(|result| result.daily == Some(day))
            .min_by_key(|result| result.date)
    }
}
