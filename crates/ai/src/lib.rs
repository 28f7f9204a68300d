//! Warpfall's computer opponents. Each gets a [`View`] and dice of its own, and nothing else.
//!
//! ```
//! use warpfall_rules::{Dice, Game, Level, Setup};
//!
//! let mut game = Game::new(Setup::default())?;
//! let mut dice = Dice::new(1);
//! while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
//!     game.apply(warpfall_ai::decide(game.view(seat), Level::Normal, &mut dice))?;
//! }
//! assert!(!game.winners().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod finishing;
mod heuristic;
mod learned;
mod reason;
mod search;
mod stops;
mod tactics;
mod talk;
mod temperament;

pub use coach::{
    Advice, Answer, Coach, Edge, Fact, Objective, Odds, outlook_in_hindsight, token_to_spare,
};
pub use heuristic::Knobs;
pub use learned::{Practice, Reputation, Trainer, reputation};
pub use reason::{Reason, explain};
pub use search::Search;
pub use stops::{Importance, Weighing, helpful_picks};
pub use talk::{next_remark, speak};

use heuristic::Judge;
use warpfall_rules::{Action, Dice, Level, Prompt, Temperament, View};

/// The seat's answer to its prompt; `Done` if it has none.
#[inline]
pub fn decide(view: View, level: Level, dice: &mut Dice) -> Action {
    let Some(seat) = view.seat() else { return Action::Done };
    decide_in_character(view, level, Temperament::usual_at(seat), dice)
}

/// As [`decide`], with another temperament than the seat's own.
#[inline]
pub fn decide_in_character(
    view: View,
    level: Level,
    temperament: Temperament,
    dice: &mut Dice,
) -> Action {
    let Some(prompt) = view.prompt() else { return Action::Done };

    match level {
        Level::Random => dice.pick(&prompt.actions).unwrap_or(Action::Done),
        Level::Easy => Judge::new(view, prompt).in_character(temperament).as_beginner(dice),
        Level::Normal => {
            let wins = finishing::narrowed_to_wins(view);
            Judge::new(view, wins.as_ref().unwrap_or(prompt)).in_character(temperament).best()
        }
        Level::Hard => Search::in_character(view, temperament, dice.seed()).finish(view),
    }
}

/// What `normal` answers if it may give only one of `answers`.
pub fn decide_among(view: View, answers: Vec<Action>) -> Action {
    let Some(prompt) = view.prompt() else { return Action::Done };
    let usual = decide(view, Level::Normal, &mut Dice::new(0));
    let narrowed = Prompt { actions: answers, ..*prompt };
    let next_best = || Judge::new(view, &narrowed).best();
    let is_allowed = |action: &Action| narrowed.actions.contains(action);
    Some(usual)
        .filter(is_allowed)
        .or_else(|| Some(next_best()).filter(is_allowed))
        .unwrap_or(narrowed.default_action())
}

/// Reads the networks of `hard` now. Otherwise its first decision does, which takes a few frames.
pub fn warm_up() {
    learned::Brain::trained();
}

/// Dice that depend only on a game's seed and on how many decisions have been made, so that a game
/// goes the same way however often it is saved and opened.
pub fn dice_after(seed: u64, decisions: usize) -> Dice {
    Dice::new(Dice::new(!seed).seed().wrapping_add(decisions as u64))
}

/// How much the seat would gain from an answer to its prompt. In a window, a use is worth making if
/// this is above 0.
pub fn worth(view: View, action: Action) -> f32 {
    view.prompt().map_or(0.0, |prompt| Judge::new(view, prompt).score(action))
}
