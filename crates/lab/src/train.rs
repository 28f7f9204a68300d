//! `train`: fits the AI's value weights to games that `normal` plays against itself.

use std::path::PathBuf;

use serde_json::json;
use warpfall_ai::{Snapshot, Trainer};
use warpfall_rules::{Dealing, Level, Setup, Warp};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 200_000, value_parser = play::game_count())]
    games: u64,
    /// Where the weights go; the AI is built with crates/ai/src/weights.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Every Warp in turn, and now and then an expansion.
pub fn varied(setup: Setup, number: u64) -> Setup {
    let one_in = |n| number.is_multiple_of(n);
    let varied = Setup {
        warp: Warp::ALL[(number % 6) as usize],
        dealing: Dealing::Random,
        novas: one_in(5).into(),
        flares: one_in(7),
        lucre: one_in(11),
        ..setup
    };
    // Options that were asked for may rest on what was varied.
    if varied.validate().is_ok() { varied } else { setup }
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let base = flags.setup()?;
    crate::files::check_writable(&args.out)?;
    let play_one = |number: u64| {
        let setup = varied(numbered(base, number), number);
        let (mut snapshots, mut seen) = (Vec::new(), 0);
        let record = play::game(setup, [Level::Normal; 6], Watch::Quietly, |game, _| {
            if std::mem::replace(&mut seen, game.challenges()) != seen
                && game.pending().is_some()
                && seen < 60
            {
                snapshots.push(Snapshot::of(game));
            }
        });
        (record, snapshots)
    };
    let (mut trainer, mut totals) = (Trainer::default(), Totals::default());
    play::many(flags, args.games, play::HEAVY_BATCH, play_one, |(record, snapshots)| {
        let left = 1.0 - totals.games as f32 / args.games as f32;
        totals.add(&record);
        for snapshot in snapshots.iter().filter(|_| record.winners.any()) {
            trainer.learn(snapshot, record.winners, 0.0001 + 0.004 * left * left);
        }
        Ok(())
    })?;
    std::fs::write(&args.out, trainer.to_string()).map_err(Error::in_file(&args.out))?;
    Ok(Report::of(json!(totals)))
}
