//! Plays one game under watch, and many games on many threads.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use warpfall_rules::{Counts, Dice, Event, Game, Level, SeatSet, Setup};

use crate::Error;
use crate::flags::Flags;

/// Games held in memory at once, when little is kept of each and when much is.
pub const LIGHT_BATCH: u64 = 2048;
pub const HEAVY_BATCH: u64 = 32;
const STALLED_AFTER: u32 = 1000;
/// More decisions than this in one challenge are an endless chain.
const CHAIN: u32 = 5000;

#[derive(Debug, Default)]
pub struct Played {
    pub winners: SeatSet,
    pub challenges: u32,
    pub decisions: u64,
    pub counts: Counts,
    pub violation: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// No events, and the quick invariants after each challenge.
    Quietly,
    /// The same with events.
    Events,
    /// Events, and every invariant after each decision.
    Closely,
}

/// Plays to a win, a stall or a violation. `observe` sees the game and its events after each
/// decision.
pub fn game(
    setup: Setup,
    levels: [Level; 6],
    watch: Watch,
    mut observe: impl FnMut(&Game, &[Event]),
) -> Played {
    let mut played = Played::default();
    let result = (|| {
        let mut game = Game::new(setup).map_err(|error| error.to_string())?;
        game.start_counting();
        let (mut dice, mut events, mut chain) = (Dice::new(!setup.seed), Vec::new(), 0);
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            let mut decide =
                |game: &Game| warpfall_ai::decide(game.view(seat), levels[seat], &mut dice);
            match (watch, levels[seat]) {
                (Watch::Quietly, Level::Random) => {
                    game.apply_at_random(&mut dice);
                    Ok(())
                }
                (Watch::Quietly, _) => game.apply_quietly(decide(&game)),
                _ => game.apply(decide(&game)).map(|all| events = all),
            }
            .map_err(|error| error.to_string())?;
            (played.decisions, chain) = (played.decisions + 1, chain + 1);
            observe(&game, &events);
            let fresh = game.challenges() != played.challenges;
            if watch == Watch::Closely {
                game.check_thoroughly().map_err(|error| error.to_string())?;
            } else if fresh {
                game.check().map_err(|error| error.to_string())?;
            }
            if game.challenges() > STALLED_AFTER && game.pending().is_some() {
                break;
            } else if fresh {
                (played.challenges, chain) = (game.challenges(), 0);
            } else if chain > CHAIN {
                return Err(format!(
                    "a challenge does not end: it keeps coming to {:?}",
                    game.pending()
                ));
            }
        }
        played.counts = game.counts().cloned().unwrap_or_default();
        played.winners = game.winners();
        game.check_thoroughly().map_err(|error| error.to_string())
    })();
    played.violation = result.err().map(|why| format!("game seed {}: {why}", setup.seed));
    played
}

/// Hands the results to `collect` in order, a batch at a time, so that neither they nor memory
/// depend on the threads.
pub fn many<T: Send>(
    flags: &Flags,
    games: u64,
    batch: u64,
    play: impl Fn(u64) -> T + Sync,
    mut collect: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(flags.threads.map_or(0, usize::from))
        .build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar =
        ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    for first in (0..games).step_by(batch as usize) {
        let numbers = (first..games.min(first.saturating_add(batch))).into_par_iter();
        let results: Vec<_> = pool.install(|| numbers.map(&play).inspect(|_| bar.inc(1)).collect());
        results.into_iter().try_for_each(&mut collect)?;
    }
    bar.finish_and_clear();
    Ok(())
}

#[derive(Debug, Default, serde::Serialize)]
pub struct Totals {
    pub games: u64,
    pub finished: u64,
    pub stalled: u64,
    pub violations: u64,
    pub challenges: u64,
    pub decisions: u64,
}

impl Totals {
    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        self.challenges += u64::from(played.challenges);
        self.decisions += played.decisions;
        if let Some(why) = &played.violation {
            self.violations += 1;
            if self.violations <= 10 {
                eprintln!("violation: {why}");
            }
        } else if played.winners.any() {
            self.finished += 1;
        } else {
            self.stalled += 1;
        }
    }
}

pub fn game_count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000)
}
