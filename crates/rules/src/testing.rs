//! Lets a rules test read like the rule: a position, actions and expectations, in the scenario
//! format.

use crate::model::{Action, Prompt, Warp};
use crate::scenario::Scenario;
use crate::state::Game;

/// One test for each `name: "scenario"`. A `given` goes before every scenario.
macro_rules! cases {
    (given $given:literal; $($name:ident: $text:literal,)+) => {
        mod cases {
            $(#[test] fn $name() { $crate::testing::verify(concat!($given, "\n", $text)) })+
        }
    };
    ($($name:ident: $text:literal,)+) => { cases! { given ""; $($name: $text,)+ } };
}

/// In a case, this stands for each Warp in turn.
const EVERY_WARP: &str = "warp every";

#[track_caller]
pub(crate) fn verify(text: &str) {
    if text.contains(EVERY_WARP) {
        return Warp::ALL
            .into_iter()
            .for_each(|warp| verify(&text.replace(EVERY_WARP, &format!("warp {warp}"))));
    }
    match text.parse::<Scenario>().and_then(|scenario| scenario.play()) {
        Ok(played) => assert!(played.expectations > 0, "the scenario expects nothing"),
        Err(error) => panic!("{error}, in: {text}"),
    }
}

/// Plays until `stop`, with the default answer wherever `choose` has none.
pub(crate) fn play_until(
    mut game: Game,
    stop: impl Fn(&Game) -> bool,
    choose: impl Fn(&Prompt) -> Option<Action>,
) -> Game {
    while let Some(prompt) = game.pending().filter(|_| !stop(&game)) {
        let action = choose(prompt).unwrap_or_else(|| prompt.default_action());
        game.apply(action).unwrap();
    }
    game
}
