//! What a table and a person at it are known by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The name of a table. Whoever has it can watch, and take a seat that is free.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TableCode([char; 8]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a table's code has eight letters, such as BCDF-GHJK")]
pub struct NotACode;

impl TableCode {
    /// In the place of a code, for a table that is yet to be opened.
    pub const NEW: &str = "new";
    /// No vowels, so that no code is a word.
    const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";

    pub fn from_chance(mut chance: u64) -> Self {
        let count = Self::LETTERS.len() as u64;
        Self(std::array::from_fn(|_| {
            let letter = Self::LETTERS[(chance % count) as usize];
            chance /= count;
            letter.into()
        }))
    }
}

impl fmt::Display for TableCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(self.0.len() / 2);
        write!(formatter, "{}-{}", String::from_iter(first), String::from_iter(second))
    }
}

/// As it is typed: in any case, and with anything between its letters.
impl FromStr for TableCode {
    type Err = NotACode;

    fn from_str(text: &str) -> Result<Self, NotACode> {
        let typed = text.chars().filter(|sign| sign.is_alphanumeric());
        let letters: Vec<char> = typed.map(|letter| letter.to_ascii_uppercase()).collect();
        let is_known = |&letter: &char| Self::LETTERS.iter().any(|&known| letter == known.into());
        let are_known = letters.iter().all(is_known);
        letters.try_into().ok().filter(|_| are_known).map(Self).ok_or(NotACode)
    }
}

impl TryFrom<String> for TableCode {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Self, NotACode> {
        text.parse()
    }
}

impl From<TableCode> for String {
    fn from(code: TableCode) -> Self {
        code.to_string()
    }
}

/// A person's secret at one table. The device makes it up, so a lost reply can't lose a seat.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(u128);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the seat's key at the end of the link is cut off or mistyped")]
pub struct NotAKey;

impl Key {
    const DIGITS: usize = 32;

    pub fn from_chance(chance: u128) -> Self {
        Self(chance)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Key(secret)")
    }
}

impl TryFrom<String> for Key {
    type Error = NotAKey;

    fn try_from(text: String) -> Result<Self, NotAKey> {
        let secret = u128::from_str_radix(&text, 16).ok();
        secret.filter(|_| text.len() == Self::DIGITS).map(Self).ok_or(NotAKey)
    }
}

impl From<Key> for String {
    fn from(Key(secret): Key) -> Self {
        format!("{secret:0digits$x}", digits = Key::DIGITS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_it_is_typed() {
        let code: TableCode = "BCDF-GHJK".parse().unwrap();
        for typed in ["bcdfghjk", " bcdf ghjk\n", "Bcdf–Ghjk.", "\u{feff}BCDF\u{a0}GHJK"] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
        }
        for wrong in ["", "BCDF-GHJ", "BCDF-GHJKL", "ACDF-GHJK", "BCDF-GHJ1", "БCDF-GHJK"] {
            assert_eq!(wrong.parse::<TableCode>(), Err(NotACode), "{wrong}");
        }
        let made = TableCode::from_chance(u64::MAX);
        assert_eq!(made.to_string().parse(), Ok(made));
    }
}
