//! A finished game as the record has it.

use warpfall_host::MatchResult;

use crate::base::progress::GameResult;
use crate::base::{ProgressChange, store};

pub fn entry_for(result: MatchResult) -> ProgressChange {
    let entry = GameResult {
        date: store::now(),
        warp: result.warp,
        opponents: result.opponents,
        aliens: result.aliens,
        winning_aliens: result.winning_aliens,
        is_won: result.is_won,
        was_aided: result.was_aided,
        challenges: result.challenges,
        daily: result.daily,
    };
    ProgressChange::GameFinished(result.identity, entry)
}
