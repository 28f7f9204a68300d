//! What is said of missions and of the daily game. A mission's own text is in its file.

use chrono::NaiveDate;
use warpfall_campaign::{Chapter, Mission, Opponent, Term};
use warpfall_host::{Lesson, MissedWin};

use super::{CAMPAIGN, Names, count, library, list, menus, title};
use crate::base::progress::GameResult;

pub const LOCKED: &str = "Win a mission whose road leads here, or lose one and skip it.";
pub const MISSED_WINS: &str = "Missed wins";
pub const ABOUT_MISSED_WINS: &str = "Positions from your recent finished games in which you had the win at hand, and let it go. \
    The cards lie as they did, and the normal AI plays the other seats.";
pub const LOOKING_FOR_MISSED_WINS: &str = "Going through your games…";
pub const NO_MISSED_WINS: &str = "The coach found no win that you missed.";
pub const WIN_MISSED_AGAIN: &str = "The challenge is over, and the game is not.";
pub const NO_RESULT_YET: &str = "Finish today's game first.";
pub const ABOUT_DAILY: &str =
    "Today everyone gets the same set-up, cards and opponents. Your first finished try counts.";

pub fn stars(earned: usize, all: usize) -> String {
    format!("{earned} of {all} stars")
}

/// `number` counts from 0.
pub fn topic(number: usize, chapter: &Chapter) -> String {
    format!("Chapter {}: {}, against {}", number + 1, chapter.topic, chapter.rival.title())
}

pub fn rival(chapter: &Chapter) -> String {
    format!("{}. {}", chapter.rival.title(), menus::about_rival(chapter.rival))
}

/// That of its lesson.
pub fn picture(chapter: &Chapter) -> &'static str {
    library().lesson(Some(&chapter.lesson)).map_or("star", |lesson| &lesson.picture)
}

pub fn lesson(lesson: &Lesson, is_finished: bool) -> String {
    let mark = if is_finished { " You have finished it." } else { "" };
    format!("The lesson is “{}”. {}{mark}", lesson.title, lesson.blurb)
}

pub fn term(term: &Term) -> String {
    format!("{}: {}", term.name, term.meaning)
}

pub fn verdict(mission: &Mission, is_won: bool) -> &'static str {
    match (mission.is_from_a_game(), is_won) {
        (true, true) => "Puzzle solved",
        (true, false) => "Not this way",
        (false, true) => "Mission won",
        (false, false) => "Mission lost",
    }
}

/// After a lost try the mission's idea, and after a finale that is won the end of its chapter.
pub fn afterword(mission: &Mission, is_won: bool) -> String {
    let chapter = CAMPAIGN.chapters.iter().find(|chapter| chapter.finale == mission.id);
    let idea = || mission.idea.as_ref().map(|idea| format!("The idea: {}", idea.text));
    if is_won { chapter.map(|chapter| chapter.ending.clone()) } else { idea() }.unwrap_or_default()
}

pub fn missed_win(
    MissedWin { seat, puzzle }: &MissedWin,
    played_on: NaiveDate,
    is_solved: bool,
) -> String {
    let (view, names) = (puzzle.save.start().public_view(), Names(&puzzle.save.players));
    let alien = super::aliens(view.aliens(*seat)).map(|aliens| format!(", as the {aliens},"));
    format!(
        "{}: {}{} could have won in challenge {} of a game against {}.{}",
        day(played_on),
        names.of(*seat),
        alien.unwrap_or_default(),
        view.challenges(),
        names.all(view.seats().without(*seat)),
        if is_solved { " You have found it." } else { "" }
    )
}

pub fn kind(mission: &Mission) -> String {
    let length = match mission.challenges {
        Some(limit) if mission.is_puzzle() => {
            format!("A puzzle of {}, the same each time", count(limit, "challenge"))
        }
        Some(limit) => format!("A game of up to {limit} challenges"),
        None => "A whole game, with other luck each time".into(),
    };
    format!(
        "{length}. In your seat, the normal AI wins {:.0}% of its tries.",
        100.0 * mission.proof.win_share()
    )
}

pub fn opponent(opponent: &Opponent) -> String {
    format!("{}. {}", opponent.name, menus::character(opponent.level, opponent.temperament))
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
