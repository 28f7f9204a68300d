//! What a server, a table and a person at it are known by.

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
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(u128);

impl Key {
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
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

impl From<Key> for String {
    fn from(Key(secret): Key) -> Self {
        format!("{secret:032x}")
    }
}

/// The address of a server's page, up to its last slash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Site {
    pub is_secure: bool,
    host_and_folder: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a server's address looks like http://localhost:8080/")]
pub struct NotASite;

impl FromStr for Site {
    type Err = NotASite;

    fn from_str(text: &str) -> Result<Self, NotASite> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(NotASite)?;
        let is_secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(NotASite),
        };
        let place = rest.split(['?', '#']).next().unwrap_or(rest);
        let folder = place.trim_end_matches("index.html").trim_end_matches('/');
        let site = Self { is_secure, host_and_folder: format!("{folder}/") };
        (!folder.is_empty()).then_some(site).ok_or(NotASite)
    }
}

impl Site {
    /// The socket of a table, or without one the socket at which a table is opened.
    pub fn socket(&self, table: Option<TableCode>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let table = table.map_or("new".into(), String::from);
        format!("{scheme}://{}tables/{table}", self.host_and_folder)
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

    #[test]
    fn a_socket_is_beside_its_page() {
        let code = "BCDF-GHJK".parse().ok();
        for (page, socket) in [
            ("http://localhost:8080", "ws://localhost:8080/tables/BCDF-GHJK"),
            ("HTTPS://a.example/b/index.html?seed=1#c", "wss://a.example/b/tables/BCDF-GHJK"),
        ] {
            assert_eq!(page.parse::<Site>().unwrap().socket(code), socket);
        }
        for wrong in ["localhost:8080", "ftp://a.example", "http://"] {
            assert_eq!(wrong.parse::<Site>(), Err(NotASite), "{wrong}");
        }
    }
}
