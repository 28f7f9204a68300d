//! `tune`: turns each knob of `normal` a step, and keeps the turn if it beats the settings so far.

use std::path::PathBuf;

use serde_json::json;
use warpfall_ai::Knobs;
use warpfall_rules::{Game, Seat, Setup};

use crate::flags::{Flags, numbered};
use crate::stats::{Tally, share};
use crate::{Error, Report, play};

#[derive(clap::Args)]
pub struct Args {
    /// Games for each trial
    #[arg(long, default_value_t = 6000, value_parser = play::game_count())]
    games: u64,
    /// Passes over all the knobs
    #[arg(long, default_value_t = 3)]
    rounds: u8,
    /// Where the settings go; the AI is built with crates/ai/src/heuristic/knobs.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// The share of the win that one seat with the settings `hero` takes in the game with this number.
/// A stall is a loss.
fn trial(base: Setup, number: u64, hero: &Knobs, field: &Knobs) -> f64 {
    let seat = Seat::ALL[(number % u64::from(base.players)) as usize];
    let Ok(mut game) = Game::new(crate::train::varied(numbered(base, number), number / 7)) else {
        return 0.0;
    };
    while let Some(next) =
        game.pending().map(|prompt| prompt.seat).filter(|_| game.challenges() < 200)
    {
        if game
            .apply_quietly(if next == seat { hero } else { field }.decide(game.view(next)))
            .is_err()
        {
            break;
        }
    }
    share(game.winners(), seat)
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let (base, mut best, mut first, mut turns) = (flags.setup()?, Knobs::default(), 0, 0);
    crate::files::check_writable(&args.out)?;
    for knob in (0..args.rounds).flat_map(|_| 0..Knobs::COUNT) {
        for turned in best.turned(knob) {
            // Both play the same games, so that luck cancels out; the next trial has fresh ones.
            let gain = |number| {
                trial(base, first + number, &turned, &best)
                    - trial(base, first + number, &best, &best)
            };
            let mut gains = Tally::default();
            play::many(flags, args.games, play::LIGHT_BATCH, gain, |gain| {
                gains.add(gain);
                Ok(())
            })?;
            first += args.games;
            if gains.interval()[0] > 0.0 {
                (best, turns) = (turned, turns + 1);
                break;
            }
        }
    }
    std::fs::write(&args.out, best.to_string()).map_err(Error::in_file(&args.out))?;
    Ok(Report::of(json!({ "games": 2 * first, "turns": turns })))
}
