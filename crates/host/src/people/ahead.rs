//! Choices that the rules ask for seat by seat, but that a person can make in one sitting.

use warpfall_rules::{Dealing, Game, Question, Seat};

/// The game as it will stand when `seat` is asked for its second alien, if that choice can't depend
/// on those before it. The others' choices in it are made up.
pub fn question_ahead(game: &Game, seat: Seat) -> Option<Game> {
    // In a draft each seat chooses among its own.
    let mut ahead = (game.setup().dealing == Dealing::Draft).then(|| game.clone())?;
    loop {
        let prompt = ahead.pending().filter(|prompt| prompt.question == Question::KeepAlien)?;
        if prompt.seat == seat {
            return Some(ahead);
        }
        ahead.apply_quietly(prompt.default_action()).ok()?;
    }
}
