//! The rules of Warpfall. No engine, no I/O, no clock: the same set-up and actions give the same game everywhere.
//!
//! ```
//! use warpfall_rules::{Dice, Game, Setup};
//!
//! let mut game = Game::new(Setup { seed: 7, ..Setup::default() })?;
//! let mut dice = Dice::new(1);
//! while let Some(prompt) = game.pending() {
//!     let action = dice.pick(&prompt.actions).expect("a prompt has an action");
//!     game.apply(action)?;
//! }
//! assert!(!game.winners().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod names;
#[macro_use]
mod sets;
#[cfg(test)]
#[macro_use]
mod testing;

mod ability;
mod action;
mod aliens;
mod board;
mod card;
mod challenge;
mod check;
mod counts;
mod dice;
mod edicts;
mod event;
mod game;
mod invoke;
mod loss;
mod lucre;
mod moons;
mod movement;
mod nova;
mod opening;
mod piles;
mod powers;
mod prompt;
mod sample;
mod save;
mod scenario;
mod seat;
mod setup;
mod step;
mod turn;
mod view;
mod warp;
mod window;
mod zone;

pub use ability::{Cue, Moment, Source};
pub use action::{Action, Choice, Pick};
pub use aliens::{Alien, AlienSet};
pub use board::{TokenId, TokenState};
pub use card::Card;
pub use challenge::{Bonus, Offer, Outcome, Reckoning, Sum, Term, Terms};
pub use check::Violation;
pub use counts::Counts;
pub use dice::Dice;
pub use edicts::Edict;
pub use event::{Cause, Event, Move, Transfer};
pub use game::{Frame, Game, IllegalAction};
pub use invoke::Expansion;
pub use lucre::LucreUse;
pub use moons::{MoonKind, MoonTiming};
pub use names::UnknownName;
pub use nova::{Barred, NovaEffect, NovaSight, NovaUse};
pub use piles::Pile;
pub use prompt::{Prompt, Question};
pub use save::{Level, Player, Save, SaveError};
pub use scenario::{Playthrough, Scenario, ScenarioError};
pub use seat::{Seat, SeatSet, Side};
pub use setup::{Dealing, Setup, SetupError};
pub use view::{CardSight, View};
pub use warp::Warp;
pub use zone::{Moon, Planet, Zone, ZoneSet};

/// Foreign bases that win the game.
pub const BASES_TO_WIN: usize = 5;
/// Home bases that keep a power working.
pub const BASES_FOR_POWER: usize = 3;
