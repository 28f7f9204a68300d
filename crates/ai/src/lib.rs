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

mod alliance;
mod cards;
mod deal;
mod destiny;
mod judge;
mod knobs;
mod novas;
mod reason;
mod search;
mod tokens;
mod uses;
mod value;

pub use judge::Temperament;
pub use knobs::Knobs;
pub use reason::{Reason, explain};
pub use search::{Advice, Search};
pub use value::{Snapshot, Trainer};

use judge::Judge;
use warpfall_rules::{Action, Alien, Dice, Level, View};

/// The seat's answer to its prompt; `Done` if it has none.
#[inline]
pub fn decide(view: View, level: Level, dice: &mut Dice) -> Action {
    let Some(prompt) = view.prompt() else { return Action::Done };
    match level {
        Level::Random => dice.pick(&prompt.actions).unwrap_or(Action::Done),
        Level::Easy => Judge::new(view, prompt).as_beginner(dice),
        Level::Normal => Judge::new(view, prompt).best(),
        Level::Hard => {
            let mut search = Search::new(view, dice.seed());
            loop {
                if let Some(advice) = search.work(view, usize::MAX) {
                    return advice.action;
                }
            }
        }
    }
}

/// How much the seat would gain from an answer to its prompt. In a window, a use is worth making if
/// this is above 0.
pub fn worth(view: View, action: Action) -> f32 {
    view.prompt().map_or(0.0, |prompt| Judge::new(view, prompt).score(action))
}

/// Whether a Nova that picked this power now would get something out of it in this challenge.
pub fn suits_now(view: View, alien: Alien) -> bool {
    view.prompt().is_some_and(|prompt| Judge::new(view, prompt).suitability(alien) > 0.0)
}
