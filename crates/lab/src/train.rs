//! `train`: fits the AI's networks by self-play.

use std::path::PathBuf;

use rayon::prelude::*;
use serde_json::json;
use warpfall_ai::{Practice, Trainer};
use warpfall_rules::{Dealing, Setup, Warp};

use crate::flags::{Flags, numbered};
use crate::play::{self, GameRecord, Totals};
use crate::{Error, Report};

/// Games that are played with the same networks before these learn from them.
const GAMES_IN_A_ROUND: usize = 64;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 600_000, value_parser = play::game_count())]
    games: u64,
    /// Where the weights go; the AI is built with crates/ai/src/learned/weights.txt
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Keep the networks that the lab was built with, and learn only the inputs that they lack
    #[arg(long)]
    only_new: bool,
    /// Go on training the networks that the lab was built with
    #[arg(long, conflicts_with = "only_new")]
    further: bool,
}

impl Args {
    fn trainer(&self) -> Trainer {
        match self {
            Args { only_new: true, .. } => Trainer::completing(),
            Args { further: true, .. } => Trainer::continuing(),
            _ => Trainer::default(),
        }
    }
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
    let (pool, bar) = (play::threads(flags)?, play::progress_bar(args.games));
    let mut trainer = args.trainer();
    let mut totals = Totals::default();
    let (mut previous_round, mut progress) = (Vec::new(), 0.0);
    for first in (0..args.games).step_by(GAMES_IN_A_ROUND) {
        progress = first as f32 / args.games as f32;
        let numbers = first..args.games.min(first + GAMES_IN_A_ROUND as u64);
        // Studying takes one thread, so a copy plays the next round meanwhile.
        let player = trainer.clone();
        let practise =
            |number| player.practise(for_training(numbered(base, number), number), progress);
        let ((), round) = pool.join(
            || trainer.study(&previous_round, progress),
            || numbers.into_par_iter().map(practise).collect::<Result<Vec<_>, _>>(),
        );
        previous_round = round?;
        for &Practice { winners, challenges, decisions, .. } in &previous_round {
            totals.add(&GameRecord { winners, challenges, decisions, ..GameRecord::default() });
        }
        bar.inc(previous_round.len() as u64);
    }
    trainer.study(&previous_round, progress);
    bar.finish_and_clear();
    std::fs::write(&args.out, trainer.to_string()).map_err(Error::in_file(&args.out))?;
    Ok(Report::of(json!(totals)))
}

/// As [`varied`], with more Novas, and now and then moons, later cards or a table of another size.
fn for_training(setup: Setup, number: u64) -> Setup {
    let (plain, one_in) = (varied(setup, number), |games| number.is_multiple_of(games));
    let players = [(13, 3), (17, 5), (19, 6)].into_iter().find(|&(games, _)| one_in(games));
    let wider = Setup {
        players: players.map_or(plain.players, |(_, players)| players),
        novas: plain.novas.max(one_in(23).into()),
        moons: plain.moons || one_in(29),
        lucre: plain.lucre || one_in(7),
        reinforcements: plain.reinforcements || one_in(7),
        kickers: plain.kickers || one_in(7),
        comets: plain.comets || one_in(11),
        ..plain
    };
    if wider.validate().is_ok() { wider } else { plain }
}
