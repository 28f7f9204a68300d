//! Scenarios: a position, actions and expectations in plain text. `docs/scenarios.md` has the
//! format.

mod expect;
mod position;
mod run;
#[cfg(test)]
mod tests;
mod words;

use std::str::FromStr;

use crate::model::{Action, Alien, Event, Seat, Stance, Topic, hint, nearest_name};
use crate::state::Game;
use expect::Expectation;
use position::WrittenPosition;

/// A position, actions and expectations, read from text.
#[derive(Debug, Clone)]
pub struct Scenario {
    position: WrittenPosition,
    script: Vec<(usize, Line)>,
}

#[derive(Debug, Clone)]
enum Line {
    Act(Seat, Action),
    /// Plays this Flare, as Wild or as Super.
    Flare(Seat, Alien),
    Send(Seat, u8),
    Say(Seat, Stance, Topic),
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
        /// All that had been played by then.
        story: Vec<Event>,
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
        ScenarioError::Line { line, cause: self.0, story: Vec::new() }
    }
}

fn quoted(words: &[&str]) -> String {
    format!("'{}'", words.join(" ").chars().take(60).collect::<String>())
}

/// " (did you mean …?)" for the first of `words` that is nearly one of `keywords`.
fn keyword_hint(words: &[&str], keywords: &[&str]) -> String {
    let nearest =
        words.iter().take(2).find_map(|word| nearest_name(word, keywords.iter().copied()));
    hint(nearest.as_deref())
}

fn number<T: FromStr>(word: &str) -> Result<T, Fault> {
    word.parse().map_err(|_| Fault(format!("{} is not a number that fits here", quoted(&[word]))))
}

impl Scenario {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 1024 * 1024;

    /// The position, before anything is played.
    pub fn position(&self) -> Result<Game, ScenarioError> {
        self.position.build()
    }

    fn read(&mut self, line: usize, words: &[&str]) -> Result<(), Fault> {
        let step = match *words {
            [seat, ":", ref rest @ ..] => act(seat, rest)?,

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
        ["say", topic] => Line::Say(seat.parse()?, Stance::Ask, topic.parse()?),
        [stance @ ("agree" | "refuse"), topic] => {
            Line::Say(seat.parse()?, stance.parse()?, topic.parse()?)
        }
        ["send", count] => Line::Send(seat.parse()?, number(count)?),
        ["use", card] if let Some(alien) = card.strip_prefix("flare:") => {
            Line::Flare(seat.parse()?, alien.parse()?)
        }
        _ => Line::Act(seat.parse()?, words.join(" ").parse()?),
    })
}

impl FromStr for Scenario {
    type Err = ScenarioError;

    fn from_str(text: &str) -> Result<Self, ScenarioError> {
        if text.len() > Self::MAX_BYTES {
            return Err(ScenarioError::TooLarge);
        }
        let text = text.replace("\r\n", "\n").to_lowercase();
        let mut scenario = Scenario { position: WrittenPosition::default(), script: Vec::new() };
        let mut empty = true;
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            for statement in content.split('#').next().unwrap_or_default().split(';') {
                let words = words::of(statement);
                let words: Vec<_> = words.iter().map(String::as_str).collect();
                if !words.is_empty() {
                    empty = false;
                    scenario.read(line, &words).map_err(|fault| fault.at(line))?;
                }
            }
        }
        if empty { Err(ScenarioError::Empty) } else { Ok(scenario) }
    }
}
