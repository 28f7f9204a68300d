//! `pairs`: every two aliens at one table, on every Warp, with every invariant checked after every
//! decision.

use serde_json::json;
use warpfall_rules::{Alien, Level, Seat, Setup, Warp};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    /// Games for each pair on each Warp; they take turns with random and normal play, Flares and
    /// Novas
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=1000))]
    rounds: u64,
    /// Play only every Nth game
    #[arg(long, default_value_t = 1, value_parser = play::game_count())]
    every: u64,
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let base = flags.setup()?;
    let warps = flags.warp.map_or(Warp::ALL.to_vec(), |warp| vec![warp]);
    let pairs: Vec<_> = Alien::ALL
        .iter()
        .flat_map(|&a| Alien::ALL[a.index() + 1..].iter().map(move |&b| [a, b]))
        .collect();
    let tables = (pairs.len() * warps.len()) as u64;
    let play_one = |index: u64| {
        let number = index * args.every;
        let (round, table) = (number / tables, (number % tables) as usize);
        let [a, b] = pairs[table % pairs.len()];
        let mut setup = Setup {
            warp: warps[table / pairs.len()],
            flares: true,
            assigned: [None; 6],
            ..numbered(base, number)
        };
        (setup.assigned[Seat::Red], setup.assigned[Seat::Blue]) = (Some(a), Some(b));
        // Some aliens are not dealt with Novas.
        let with_novas = Setup { novas: 1, ..setup };
        let setup =
            if round % 4 >= 2 && with_novas.validate().is_ok() { with_novas } else { setup };
        let level = if round % 2 == 0 { Level::Random } else { Level::Normal };
        play::game(setup, [level; 6], Watch::Closely, |_, _| {})
    };
    let mut totals = Totals::default();
    play::many(
        flags,
        (tables * args.rounds).div_ceil(args.every),
        play::LIGHT_BATCH,
        play_one,
        |played| {
            totals.add(&played);
            Ok(())
        },
    )?;
    Ok(Report::of(json!(totals)))
}
