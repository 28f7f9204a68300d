//! What is said of missions and of the daily game. A mission's own text is in its file.

use chrono::NaiveDate;
use warpfall_campaign::{Mission, Opponent};
use warpfall_host::Scene;

use super::{count, list, menus, title};
use crate::base::progress::GameResult;

pub const LOCKED: &str = "Win the mission before it, or lose that one and skip it.";
pub const NO_RESULT_YET: &str = "Finish today's game first.";
pub const ABOUT_DAILY: &str =
    "Today everyone gets the same set-up, cards and opponents. Your first finished try counts.";

pub fn stars(earned: usize, all: usize) -> String {
    format!("{earned} of {all} stars: one for each goal, and one for each feat.")
}

pub fn kind(mission: &Mission) -> String {
    let length = match mission.challenges {
        Some(limit) if mission.is_puzzle() => {
            format!("A puzzle of {}, the same each time", count(limit, "challenge"))
        }
        Some(limit) => format!("A game of up to {limit} challenges"),
        None => "A whole game, dealt anew each time".into(),
    };
    format!(
        "{length}. In your seat, the normal AI wins {:.0}% of its tries.",
        100.0 * mission.proof.win_share()
    )
}

pub fn opponent(opponent: &Opponent) -> String {
    format!("{}. {}", opponent.name, menus::character(opponent.level, opponent.temperament))
}

/// The line that stays on the table.
pub fn reminder(mission: &Mission, scene: &Scene) -> String {
    match mission.challenges.filter(|&limit| limit > 1) {
        Some(limit) => {
            format!("{} ({} of {limit})", mission.goal.text, scene.challenges().clamp(1, limit))
        }
        None => mission.goal.text.clone(),
    }
}

pub fn day(day: NaiveDate) -> String {
    day.format("%-d %B %Y").to_string()
}

/// The line that a player sends to friends.
pub fn daily_result(day: NaiveDate, result: &GameResult) -> String {
    let aliens = list(result.aliens.iter().map(|alien| title(alien.name())));
    format!(
        "Warpfall {day}, {}: {} as the {aliens} in {}{}.",
        super::warp(result.warp),
        if result.is_won { "won" } else { "lost" },
        count(result.challenges, "challenge"),
        if result.was_aided { ", with hints or undo" } else { "" },
    )
}
