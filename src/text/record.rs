//! The record of games and wins.

use super::count;
use crate::base::progress::GameResult;

pub const EMPTY: &str =
    "Finish a game, and it is entered here. The record stays when games are deleted.";

/// Games and wins, of some part of the record.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub games: usize,
    pub wins: usize,
    /// Among the wins.
    pub aided_wins: usize,
}

impl Score {
    pub fn of<'a>(
        results: impl Iterator<Item = &'a GameResult>,
        is_won: impl Fn(&GameResult) -> bool,
    ) -> Self {
        results.fold(Self::default(), |score, result| Self {
            games: score.games + 1,
            wins: score.wins + usize::from(is_won(result)),
            aided_wins: score.aided_wins + usize::from(is_won(result) && result.was_aided),
        })
    }

    /// Such as "2 of 5".
    pub fn in_brief(self) -> String {
        format!("{} of {}", self.wins, self.games)
    }

    pub fn in_full(self) -> String {
        let aided =
            (self.aided_wins > 0).then(|| format!(", {} with hints or undo", self.aided_wins));
        format!(
            "{} and {}{}.",
            count(self.games, "game"),
            count(self.wins, "win"),
            aided.unwrap_or_default()
        )
    }
}

pub fn gallery(played: usize, won: usize, all: usize) -> String {
    format!("You have played {played} of the {all} aliens, and won with {won}.")
}
