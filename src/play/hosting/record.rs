//! Enters a finished game in the record, and a finished mission or lesson in the progress.

use bevy::prelude::*;
use warpfall_host::MatchResult;

use super::current::Match;
use crate::base::progress::{GameResult, MissionProgress};
use crate::base::{ProgressChange, store};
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
    if let Some((mission, earned)) = result.mission {
        let progress = MissionProgress { earned, is_skipped: false };
        changes.write(ProgressChange::MissionPlayed(mission.id.clone(), progress));
    }
    if result.mission.is_none_or(|(mission, _)| !mission.is_puzzle()) {
        changes
            .write(ProgressChange::GameFinished(result.identity.clone(), for_the_record(&result)));
    }
}

fn for_the_record(result: &MatchResult) -> GameResult {
    GameResult {
        date: store::now(),
        warp: result.warp,
        opponents: result.opponents,
        aliens: result.aliens,
        winning_aliens: result.winning_aliens,
        is_won: result.is_won,
        was_aided: result.was_aided,
        challenges: result.challenges,
        daily: result.daily,
    }
}
