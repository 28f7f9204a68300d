//! How long `hard` thinks. `scripts/time-thinking` runs this in a browser.

use std::time::Duration;

use warpfall_ai::{Search, dice_after};
use warpfall_rules::{Action, Game, Setup, Temperament, View, Warp};
use web_time::Instant;

const GAMES: u64 = 6;

#[derive(Default)]
struct Times {
    decisions: Vec<Duration>,
    /// The pieces that a frame can't cut up: beginning a search, and each playout.
    steps: Vec<Duration>,
}

impl Times {
    fn step<Made>(&mut self, make: impl FnOnce() -> Made) -> Made {
        let start = Instant::now();
        let made = make();
        self.steps.push(start.elapsed());
        made
    }

    fn decide(&mut self, view: View, seed: u64) -> Action {
        let start = Instant::now();
        let mut search = self.step(|| Search::in_character(view, Temperament::Bold, seed));
        loop {
            if let Some(action) = self.step(|| search.work(view, 1)) {
                self.decisions.push(start.elapsed());
                return action;
            }
        }
    }
}

fn summary(what: &str, mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |thousandths: usize| times[(times.len() - 1) * thousandths / 1000];
    let [median, high, longest] = [500, 990, 1000].map(at);
    format!("{} {what}: median {median:.1?}, 99% {high:.1?}, longest {longest:.1?}", times.len())
}

/// Four `hard` players on each Warp, every other game with Novas and Flares.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn report() -> String {
    warpfall_ai::warm_up();
    let mut times = Times::default();
    for (seed, warp) in (0..GAMES).zip(Warp::ALL.into_iter().cycle()) {
        let is_rich = seed % 2 == 0;
        let setup =
            Setup { seed, warp, novas: is_rich.into(), flares: is_rich, ..Setup::default() };
        let mut game = Game::new(setup).expect("the set-up can be played");
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            let seed = dice_after(seed, times.decisions.len()).seed();
            let action = times.decide(game.view(seat), seed);
            game.apply_quietly(action).expect("an AI answers with a legal action");
        }
    }
    [summary("decisions", times.decisions), summary("steps", times.steps)].join("\n")
}

fn main() {
    // A browser has nowhere to print, so its page asks for the report.
    if cfg!(not(target_arch = "wasm32")) {
        println!("{}", report());
    }
}
