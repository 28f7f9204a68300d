//! The rules of Warpfall. No engine, no I/O, no clock: the same set-up and actions give the same
//! game everywhere.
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

#![warn(missing_docs)]

#[cfg(test)]
#[macro_use]
mod testing;
#[macro_use]
mod model;

mod content;
mod flow;
mod knowledge;
mod scenario;
mod state;

pub use flow::{IllegalAction, UntimelyRemark};
pub use knowledge::{CardSight, Guess, Prospect, View};
pub use model::{
    Action, Alien, AlienSet, AllianceHabits, Barred, Bonus, CallOff, Card, Cause, Character,
    Choice, Comet, Counts, Cue, Curse, Dealing, Dice, Edict, Event, Expansion, FULL_PARTY, Goal,
    GoalSet, Grant, HIGHEST_SMALL_ATTACK, Habit, Habits, HouseRule, HouseRules, KICKERS, Lasting,
    Level, LucreUse, Moment, Moon, MoonKind, MoonTiming, Move, NovaEffect, NovaSight, NovaUse,
    Occasion, Offer, Omen, Outcome, Pick, Pile, Planet, Player, Prize, Promise, Prompt, Question,
    REINFORCEMENTS, Reckoning, Recollection, Remark, Roster, STRONG_ATTACK, Seat, SeatSet, Setup,
    SetupError, Side, Source, SpecialDestiny, Stance, Stipulation, Sum, Tells, Temperament, Term,
    Terms, TokenId, TokenState, Topic, Transfer, Treaty, UnknownName, Vow, Warp, Word, Zone,
    ZoneSet,
};
pub use scenario::{Playthrough, Scenario, ScenarioError};
pub use state::{Game, Referee, Snapshot, Violation, digest};

/// Foreign bases that win the game, unless a house rule says otherwise.
pub const BASES_TO_WIN: usize = 5;
/// Home bases that keep a power working, unless a house rule says otherwise.
pub const BASES_FOR_POWER: usize = 3;
/// The offers that each main player may make for one deal.
pub const OFFERS_EACH: u8 = 3;
