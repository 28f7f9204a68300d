//! Scenarios: a position, actions and expectations in plain text. `docs/scenarios.md` has the
//! format.

mod expect;
mod position;
mod run;

use std::str::FromStr;

use crate::model::{Action, Event, Seat};
use crate::state::Game;
use expect::Expectation;
use position::Position;

/// A position, actions and expectations, read from text.
#[derive(Debug, Clone)]
pub struct Scenario {
    position: Position,
    script: Vec<(usize, Line)>,
}

#[derive(Debug, Clone)]
enum Line {
    Act(Seat, Action),
    Send(Seat, u8),
    Until(Seat, String),
    Next,
    Expect(Expectation),
}

/// What came of playing a scenario.
#[derive(Debug, Clone)]
pub struct Playthrough {
    /// The game after the last line.
    pub game: Game,
    /// Everything up to the end of the last line's challenge.
    pub events: Vec<Event>,
    /// How many expectations were met.
    pub expectations: usize,
}

/// Why a scenario can't be read or played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScenarioError {
    /// It is over [`Scenario::MAX_BYTES`].
    #[error("the file is larger than 1 MB, which no scenario needs to be")]
    TooLarge,
    /// It has no statement.
    #[error("the file has no position and no action")]
    Empty,
    /// A statement is wrong, or an expectation is not met.
    #[error("line {line}: {cause}")]
    Line {
        /// Its line, from 1.
        line: usize,
        /// What is wrong.
        cause: String,
    },
}

/// Why a statement is wrong; the caller knows its line.
#[derive(Debug)]
struct Fault(String);

impl<E: std::error::Error> From<E> for Fault {
    fn from(error: E) -> Self {
        Fault(error.to_string())
    }
}

impl Fault {
    fn at(self, line: usize) -> ScenarioError {
        ScenarioError::Line { line, cause: self.0 }
    }
}

fn quoted(words: &[&str]) -> String {
    format!("'{}'", words.join(" ").chars().take(60).collect::<String>())
}

fn number<T: FromStr>(word: &str) -> Result<T, Fault> {
    word.parse().map_err(|_| Fault(format!("{} is not a number that fits here", quoted(&[word]))))
}

impl Scenario {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 1024 * 1024;

    /// Reads a file as an editor may have saved it: UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ScenarioError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(ScenarioError::TooLarge);
        }
        let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(
                &rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>(),
            )
        };
        match bytes {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes).parse(),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes).parse(),
            _ => String::from_utf8_lossy(bytes).parse(),
        }
    }

    /// The position, before anything is played.
    pub fn position(&self) -> Result<Game, ScenarioError> {
        self.position.build()
    }

    fn read(&mut self, line: usize, words: &[&str]) -> Result<(), Fault> {
        let step = match *words {
            [seat, ":", ref rest @ ..] => act(seat, rest)?,
            [seat, ref rest @ ..] if seat.ends_with(':') => act(seat.trim_end_matches(':'), rest)?,
            ["next"] => Line::Next,
            ["until", seat, question] => Line::Until(seat.parse()?, question.replace('_', "-")),
            ["expect", ref rest @ ..] => Line::Expect(Expectation::read(rest)?),
            _ => return self.position.read(line, words),
        };
        self.script.push((line, step));
        Ok(())
    }
}

fn act(seat: &str, words: &[&str]) -> Result<Line, Fault> {
    Ok(match *words {
        ["send", count] => Line::Send(seat.parse()?, number(count)?),
        _ => Line::Act(seat.parse()?, words.join(" ").parse()?),
    })
}

impl FromStr for Scenario {
    type Err = ScenarioError;

    fn from_str(text: &str) -> Result<Self, ScenarioError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ScenarioError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").to_lowercase();
        let mut scenario = Scenario { position: Position::default(), script: Vec::new() };
        let mut empty = true;
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            for statement in content.split('#').next().unwrap_or_default().split(';') {
                let words: Vec<_> = statement
                    .split(|c: char| c.is_whitespace() || c == ',')
                    .filter(|word| !word.is_empty())
                    .collect();
                if !words.is_empty() {
                    empty = false;
                    scenario.read(line, &words).map_err(|fault| fault.at(line))?;
                }
            }
        }
        if empty { Err(ScenarioError::Empty) } else { Ok(scenario) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error(text: &str) -> String {
        text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap_err().to_string()
    }

    #[test]
    fn takes_files_as_people_type_them() {
        let text =
            "\u{feff}Red IS Virus\r\n\r\n  # a note\r\nRED : Send 3\t\r\nexpect Totals 24, 12";
        assert_eq!(text.parse::<Scenario>().unwrap().play().unwrap().expectations, 1);
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Scenario::from_bytes(&wide).unwrap().play().unwrap().expectations, 1);
    }

    #[test]
    fn names_the_line_and_the_cause() {
        assert!(
            error("players 4\n\nred is wizard")
                .starts_with("line 3: unknown alien 'wizard'; the choices are: amoeba")
        );
        assert_eq!(error("\nred holds a40 a40"), "line 2: the deck has no more of attack-40");
        assert_eq!(error("red has 21 in warp"), "line 1: red has only 20 tokens");
        assert_eq!(error("cyan holds a8"), "line 1: cyan is not one of the 4 players");
        assert_eq!(error("red has 1 in praw"), "line 1: this game has no praw");
        assert_eq!(error("\n\nexpect totals 1 2"), "line 3: expected 1 2, but found 9 12");
        assert!(error("red: use virus").starts_with("line 1: red never gets to 'use virus'"));
    }

    #[test]
    fn refuses_a_file_over_a_megabyte() {
        assert_eq!(
            Scenario::from_bytes(&vec![b'\n'; Scenario::MAX_BYTES + 1]).unwrap_err(),
            ScenarioError::TooLarge
        );
    }
}
