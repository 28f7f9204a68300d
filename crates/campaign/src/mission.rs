//! A mission, as its file describes it. `docs/missions.md` has the format.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use warpfall_rules::{
    Action, Game, HouseRules, Level, Player, Scenario, Seat, Setup, Temperament, UnknownName,
};

use crate::{Idea, Measure, PLAYER, Tally};

/// A mission of at most this many challenges is a puzzle.
const LONGEST_PUZZLE: u32 = 3;

/// The puzzle that is made of a position from a person's own game. Its limit is behind any such
/// position, so it ends with the challenge that is under way.
pub static MISSED_WIN: LazyLock<Mission> = LazyLock::new(|| Mission {
    id: "a missed win".into(),
    title: "A missed win".into(),
    brief: "You stood here in a game of your own, and had the win at hand.".into(),
    picture: "star".into(),
    challenges: Some(1),
    start: Start::FromAGame,
    opponents: Vec::new(),
    goal: Aim {
        text: "Win the game in this challenge.".into(),
        at_least: [(Measure::Victory, 1)].into(),
        at_most: BTreeMap::new(),
    },
    feats: Vec::new(),
    idea: None,
    proof: Proof::default(),
});

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// The name of its file, by which saves and progress know it.
    #[serde(default)]
    pub id: String,
    pub title: String,
    pub brief: String,
    /// The name of a portrait, or of a picture in `assets/art`.
    pub picture: String,
    /// It is lost if the goal is not met after this many challenges.
    pub challenges: Option<u32>,
    start: Start,
    /// The seats after the player's, in order.
    pub opponents: Vec<Opponent>,
    pub goal: Aim,
    /// Two, or for a missed win none.
    pub feats: Vec<Aim>,
    pub idea: Option<Idea>,
    #[serde(default)]
    pub proof: Proof,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Start {
    /// In the language of scenarios.
    Position(String),
    NewGame {
        setup: Setup,
        /// A file may name them here, or in the set-up.
        #[serde(default)]
        house_rules: HouseRules,
    },
    #[serde(skip)]
    FromAGame,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opponent {
    pub name: String,
    pub level: Level,
    pub temperament: Temperament,
}

/// A goal or a feat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    pub text: String,
    #[serde(default)]
    at_least: BTreeMap<Measure, u32>,
    #[serde(default)]
    at_most: BTreeMap<Measure, u32>,
}

/// How hard a mission is, and one way to win it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Proof {
    /// Of `normal` in the player's seat, each on a new deal.
    pub tries: u32,
    pub wins: u32,
    /// On the same deals, if the mission has an idea.
    pub wins_by_ignoring: Option<u32>,
    /// The deal of the solution.
    pub seed: u32,
    /// The whole game: every seat's answers, as `red: play attack-8`, with `;` between them.
    pub solution: String,
}

impl Proof {
    /// The answers of the solution, each with the seat that gives it.
    pub fn moves(&self) -> Result<Vec<(Seat, Action)>, String> {
        let read = |text: &str| {
            let (seat, action) =
                text.split_once(':').ok_or_else(|| format!("'{text}' names no seat"))?;
            let unknown = |error: UnknownName| error.to_string();
            Ok((seat.parse().map_err(unknown)?, action.parse().map_err(unknown)?))
        };
        self.solution.split(';').map(read).collect()
    }

    pub fn win_share(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.tries.max(1))
    }
}

/// One way in which a goal or a feat is not met.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortfall {
    pub measure: Measure,
    pub reached: u32,
    /// The least that is needed, or the most that is allowed.
    pub bound: u32,
}

impl Shortfall {
    pub fn is_too_much(self) -> bool {
        self.reached > self.bound
    }

    /// Whether there is too much of something that never falls.
    pub fn is_past_mending(self) -> bool {
        self.is_too_much() && self.measure.never_falls()
    }
}

/// One part of a goal or a feat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    AtLeast(Measure, u32),
    AtMost(Measure, u32),
}

impl Aim {
    pub fn is_met_by(&self, tally: &Tally) -> bool {
        self.shortfalls(tally).next().is_none()
    }

    /// Its limits, and then what it needs.
    pub fn conditions(&self) -> impl Iterator<Item = Condition> {
        let limits = self.at_most.iter().map(|(&measure, &most)| Condition::AtMost(measure, most));
        limits.chain(
            self.at_least.iter().map(|(&measure, &least)| Condition::AtLeast(measure, least)),
        )
    }

    /// What there is too much of, and then what there is too little of.
    pub fn shortfalls<'a>(&'a self, tally: &'a Tally) -> impl Iterator<Item = Shortfall> + 'a {
        self.conditions().filter_map(|condition| {
            let (measure, bound, is_missed) = match condition {
                Condition::AtLeast(measure, least) => (measure, least, tally.of(measure) < least),
                Condition::AtMost(measure, most) => (measure, most, tally.of(measure) > most),
            };
            is_missed.then_some(Shortfall { measure, reached: tally.of(measure), bound })
        })
    }
}

impl Mission {
    pub fn is_puzzle(&self) -> bool {
        self.challenges.is_some_and(|limit| limit <= LONGEST_PUZZLE)
    }

    /// Otherwise it is one of the campaign's.
    pub fn is_from_a_game(&self) -> bool {
        self.start == Start::FromAGame
    }

    /// The goal, and then the feats.
    pub fn aims(&self) -> impl Iterator<Item = &Aim> {
        std::iter::once(&self.goal).chain(&self.feats)
    }

    /// The seed of a try. A puzzle is the same each time, on the deal that is known to be solvable.
    pub fn seed(&self, fresh: u64) -> u64 {
        if self.is_puzzle() { self.proof.seed.into() } else { fresh }
    }

    /// The game at its first prompt, or why there is none.
    pub fn game(&self, seed: u64) -> Result<Game, String> {
        match self.start {
            Start::Position(ref position) => format!("{position}\nseed {seed}")
                .parse::<Scenario>()
                .and_then(|scenario| scenario.position())
                .map_err(|error| format!("its position, {error}")),
            Start::NewGame { setup, house_rules } => {
                Game::new(Setup { seed, house_rules: setup.house_rules | house_rules, ..setup })
                    .map_err(|error| error.to_string())
            }
            Start::FromAGame => Err("it has no position of its own".into()),
        }
    }

    pub fn opponent(&self, seat: Seat) -> Option<&Opponent> {
        self.opponents.get(seat.index().checked_sub(1)?)
    }

    /// In seat order. The person goes by its colour.
    pub fn players(&self) -> Vec<Player> {
        let seated = |one: &Opponent| Player {
            name: one.name.clone(),
            ai: Some(one.level),
            temperament: one.temperament,
            character: None,
        };
        let person = Player::at(PLAYER, String::new(), None);
        std::iter::once(person).chain(self.opponents.iter().map(seated)).collect()
    }

    pub(crate) fn validate(&self) -> Result<(), String> {
        let seats = self.game(0)?.setup().seats().len();

        if self.opponents.len() + 1 != seats {
            Err(format!("it has {seats} seats, and so needs {} opponents", seats - 1))
        } else if self.feats.len() != 2 {
            Err("it needs two feats".into())
        } else if let Some(aim) = self.aims().find(|aim| aim.conditions().count() == 0) {
            Err(format!("'{}' needs an at_least or an at_most", aim.text))
        } else if self.challenges == Some(0) {
            Err("it must allow at least one challenge".into())
        } else {
            Ok(())
        }
    }
}
