//! Positions for the tests.

use warpfall_rules::{Game, Scenario, View};

pub fn position(text: &str) -> Game {
    text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game
}

/// That of the seat that must decide.
pub fn view(game: &Game) -> View<'_> {
    game.view(game.pending().unwrap().seat)
}

pub fn on_four(seat: &str) -> String {
    (0..4).map(|planet| format!("{seat} has 1 on purple:{planet};")).collect()
}
