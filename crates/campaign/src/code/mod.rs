//! A game's set-up, seed and seats as a code that can be read out to a friend.

mod bits;
mod choices;
#[cfg(test)]
mod tests;
mod typed;
mod version_1;
mod version_2;

use std::fmt;
use std::str::FromStr;

use warpfall_rules::{Level, Seat, Setup, SetupError};

use crate::PLAYER;

const DIGITS_IN_A_GROUP: usize = 4;

/// All that decides how a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Recipe {
    pub setup: Setup,
    /// A person's seat has none.
    pub levels: [Option<Level>; Seat::ALL.len()],
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("that is no game code, or a part of it is mistyped or missing")]
    Mistyped,
    #[error("the end of the game's code is missing, so ask for it again")]
    CutShort,
    #[error("that code was made by a newer Warpfall")]
    Newer,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

/// As much of a random number as keeps a game's code short.
pub fn short_seed(random: u64) -> u64 {
    random % (1 << version_2::SHORT_SEED_BITS)
}

impl Recipe {
    pub fn new(mut setup: Setup, mut levels: [Option<Level>; Seat::ALL.len()]) -> Self {
        for empty in Seat::ALL.into_iter().skip(setup.players.into()) {
            (setup.assigned[empty], levels[empty]) = (None, None);
        }
        Self { setup, levels }
    }

    /// One person, and the computer in every other seat.
    pub fn against(level: Level, setup: Setup) -> Self {
        Self::new(setup, Seat::ALL.map(|seat| (seat != PLAYER).then_some(level)))
    }

    fn from_digits(digits: &[u8]) -> Result<Self, CodeError> {
        let recipe = match digits {
            [0, ..] => version_1::read(digits)?,
            _ => version_2::read(digits)?,
        };
        recipe.setup.validate()?;
        Ok(recipe)
    }
}

fn begins_like_a_code(digits: &[u8]) -> bool {
    matches!(digits, [0, version_1::VERSION, ..] | [version_2::VERSION, _, _, ..])
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |&digit: &u8| char::from(typed::ALPHABET[usize::from(digit)]);
        let digits = version_2::digits(self);
        let groups: Vec<String> = digits
            .chunks(DIGITS_IN_A_GROUP)
            .map(|group| group.iter().map(sign).collect())
            .collect();
        f.write_str(&groups.join("-"))
    }
}

/// Reads a code or a link, among whatever a chat or a typist has put round it.
impl FromStr for Recipe {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut longest = (0, CodeError::Mistyped);
        for digits in typed::readings(text) {
            match Recipe::from_digits(&digits) {
                Ok(recipe) => return Ok(recipe),
                Err(error @ CodeError::Setup(_)) => return Err(error),
                // The first groups of any code look cut short, so all that could be one is judged.
                Err(error)
                    if digits.len() > longest.0
                        && (error == CodeError::Newer || begins_like_a_code(&digits)) =>
                {
                    longest = (digits.len(), error)
                }
                Err(_) => {}
            }
        }
        Err(longest.1)
    }
}
