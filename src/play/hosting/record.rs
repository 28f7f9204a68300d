//! Enters a finished game in the record, and a finished mission or lesson in the progress.

use bevy::prelude::*;
use warpfall_host::puzzle_name;

use super::current::Match;
use crate::base::ProgressChange;
use crate::base::progress::MissionProgress;
use crate::play::record::entry_for;
use crate::play::saving::claim::Keeping;

/// It is entered as the engine gets there, so that leaving before the table does loses nothing.
pub fn enter_result(mut current: ResMut<Match>, mut changes: MessageWriter<ProgressChange>) {
    if current.is_entered || !current.host.is_decided() || current.host.is_replay() {
        return;
    }
    current.is_entered = true;
    changes.write_batch(current.host.notes().lesson.clone().map(ProgressChange::LessonFinished));
    let is_kept = !matches!(current.keeping, Keeping::Nowhere);
    let Some(result) = current.host.result().filter(|_| is_kept) else { return };
    changes.write_batch(result.mission.and_then(|(mission, earned)| {
        if mission.is_from_a_game() {
            let name = puzzle_name(current.host.save().start());
            return earned.is_won.then_some(ProgressChange::PuzzleSolved(name));
        }
        let progress = MissionProgress { earned, is_skipped: false };
        Some(ProgressChange::MissionPlayed(mission.id.clone(), progress))
    }));
    if result.mission.is_none_or(|(mission, _)| !mission.is_puzzle()) {
        changes.write(entry_for(result));
    }
}
