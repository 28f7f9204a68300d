//! Where the player wants to be.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use warpfall_campaign::{Mission, Recipe, short_seed};
use warpfall_host::{Lesson, SavedMatch};
use warpfall_protocol::{Link, Plan, Site};
use warpfall_rules::{Dice, Level, Player, Seat, Setup};

use super::saving::claim::Keeping;
use super::saving::file::SaveFile;

#[derive(Message, Clone)]
pub enum Go {
    ToMenu,
    ToSetUp,
    NewGame {
        setup: Setup,
        players: Vec<Player>,
        open_hands: bool,
    },
    Mission(&'static Mission),
    /// A missed win.
    Puzzle(Box<SavedMatch>),
    /// The same match, from its first position.
    StartAgain,
    Daily(NaiveDate),
    /// The same set-up and players, with a new seed.
    PlayAgain,
    Lesson(&'static Lesson),
    /// Watches the game that has just ended.
    ReplayThis,
    /// The same, held after this many decisions, from the seat that decides next.
    ReplayThisFrom(usize),
    /// Turns the replay, as it stands, into a game.
    PlayOnFromHere,
    /// The same, from a costly decision and with its better answer given.
    TryTheBetterAnswer,
    /// From a replay, or from such a try, to the end screen of its game.
    ToResult,
    Resume(Box<SaveFile>, Keeping),
    Replay(Box<SaveFile>),
    /// On a server.
    OpenTable(Site, Box<Plan>),
    Join(Link),
    /// With a new key, so that a device which has a seat there becomes a public screen.
    Watch(Link),
    /// To the game of the table that is being visited, or before there is one to its lobby.
    BackToTable,
    /// To the end of that table's last game in this device's own copy, which can be reviewed.
    ToOwnCopy(Box<SaveFile>),
}

impl Go {
    /// Whether a visit to a table on a server goes on meanwhile.
    pub(super) fn stays_at_the_table(&self) -> bool {
        use Go::*;
        match self {
            ToSetUp | BackToTable | ToOwnCopy(_) | Replay(_) | ReplayThis | ReplayThisFrom(_)
            | ToResult => true,
            ToMenu
            | NewGame { .. }
            | Mission(_)
            | Puzzle(_)
            | StartAgain
            | TryTheBetterAnswer
            | Daily(_)
            | PlayAgain
            | Lesson(_)
            | PlayOnFromHere
            | Resume(..)
            | OpenTable(..)
            | Join(_)
            | Watch(_) => false,
        }
    }

    /// The game that a code stands for.
    pub fn by_recipe(Recipe { setup, levels }: Recipe) -> Self {
        Go::NewGame { setup, players: cast_at(&setup, levels), open_hands: false }
    }
}

/// A seed always deals the same rivals, so that a code or a day is the same game for everyone.
pub fn with_a_cast(mut players: Vec<Player>, seed: u64) -> Vec<Player> {
    Player::deal_characters(&mut players, &mut Dice::new(seed));
    players
}

/// Each person goes by its colour, and the rivals are dealt.
pub(super) fn cast_at(setup: &Setup, levels: [Option<Level>; Seat::ALL.len()]) -> Vec<Player> {
    let unnamed = setup.seats().iter().map(|seat| Player::at(seat, String::new(), levels[seat]));
    with_a_cast(unnamed.collect(), setup.seed)
}

pub fn fresh_seed() -> u64 {
    short_seed(rand::random())
}

pub fn daily_recipe(day: NaiveDate) -> Recipe {
    Recipe::daily(day.num_days_from_ce().unsigned_abs())
}

impl SaveFile {
    pub fn resume(self, keeping: Keeping) -> Go {
        Go::Resume(Box::new(self), keeping)
    }
}
