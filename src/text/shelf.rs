//! What the shelf says of a game.

use warpfall_rules::AlienSet;

use super::count;
use crate::base::store::Date;

pub const BROWSERS_FORGET: &str = "This browser keeps your games. Safari may clear them after seven days without a visit, so export everything now and then.";
pub const DROP_A_FILE: &str = "To import a file, you can also drop it here.";
pub const WAYLAND_TAKES_NO_DROP: &str =
    "Under Wayland a file can't be dropped on this window, so choose “Import a file”.";
pub const NOT_SAVED_MARK: &str = "Not saved: export";

/// In the player's time zone.
pub fn date(date: Date) -> String {
    date.with_timezone(&chrono::Local).format("%-d %b %Y, %H:%M").to_string()
}

/// Such as "Ada (Virus) 3".
pub fn score(name: &str, aliens: AlienSet, foreign_bases: usize) -> String {
    let alien = super::aliens(aliens).map(|names| format!(" ({names})"));
    format!("{name}{} {foreign_bases}", alien.unwrap_or_default())
}

pub fn saved_copy(title: &str) -> String {
    if title.is_empty() { "a saved copy".into() } else { format!("“{title}”, a saved copy") }
}

pub fn played_on_from(title: &str) -> String {
    if title.is_empty() {
        "played on from a saved copy".into()
    } else {
        format!("played on from “{title}”")
    }
}

pub fn mission_result(is_won: bool, challenges: u32) -> String {
    format!("mission {} in {}", if is_won { "won" } else { "lost" }, count(challenges, "challenge"))
}

pub fn progress(challenges: u32, winners: Option<String>) -> String {
    match (winners, challenges) {
        (Some(winners), _) => {
            format!("won by {winners} in {}", count(challenges as usize, "challenge"))
        }
        (None, 0) => "just begun".into(),
        (None, _) => format!("challenge {challenges}"),
    }
}
