//! `pairs`: every two aliens at one table, on every Warp, with the referee on every
//! decision.

use serde_json::json;
use warpfall_rules::{Alien, Expansion, Level, Seat, Setup};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    /// Games for each pair on each Warp; they take turns with random and normal play, and with the
    /// expansions
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(1..=1000))]
    rounds: u64,
    /// Play only every Nth game
    #[arg(long, default_value_t = 1, value_parser = play::game_count())]
    every: u64,
}

/// The first of these that can be played; if none can, the last, which is then skipped.
fn first_playable<const N: usize>(setups: [Setup; N]) -> Setup {
    setups.into_iter().find(|setup| setup.validate().is_ok()).unwrap_or(setups[N - 1])
}

/// Flares, Reinforcements and Kickers are on in every round, and every other two rounds add Novas, moons,
/// comets and Lucre. An alien that needs Lucre always has it.
fn table_for(base: Setup, [first, second]: [Alien; 2], round: u64) -> Setup {
    let mut plain = Setup { assigned: [None; 6], ..base };
    (plain.assigned[Seat::Red], plain.assigned[Seat::Blue]) = (Some(first), Some(second));
    let has = |expansion| plain.roster.has(expansion);
    let with_flares = Setup {
        flares: true,
        reinforcements: has(Expansion::Reinforcements),
        kickers: has(Expansion::Kickers),
        lucre: plain.lucre || [first, second].map(Alien::needs).contains(&Some(Expansion::Lucre)),
        ..plain
    };
    let with_more =
        Setup { moons: true, lucre: true, comets: has(Expansion::Comets), ..with_flares };
    let with_all = Setup { novas: plain.novas.max(1), ..with_more };
    match round % 4 {
        0 | 1 => first_playable([with_flares, plain]),
        _ => first_playable([with_all, with_more, with_flares, plain]),
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setups = flags.setup_on_each_warp()?;
    let aliens = flags.roster.aliens().iter();
    let with_each_later = |first| {
        aliens.clone().filter(move |&second| second > first).map(move |second| [first, second])
    };
    let pairs: Vec<_> = aliens.clone().flat_map(with_each_later).collect();
    let tables = (pairs.len() * setups.len()) as u64;
    let play_one = |index: u64| {
        let number = index * args.every;
        let (round, table) = (number / tables, (number % tables) as usize);
        let base = numbered(setups[table / pairs.len()], number);
        let setup = table_for(base, pairs[table % pairs.len()], round);
        let level = if round % 2 == 0 { Level::Random } else { Level::Normal };
        (level, play::game(setup, [level; 6], Watch::Closely, |_, _| {}))
    };
    let (mut totals, mut normal_games, mut normal_stalled) = (Totals::default(), 0, 0);
    let games = (tables * args.rounds).div_ceil(args.every);
    play::many(flags, games, play::LIGHT_BATCH, play_one, |(level, record)| {
        let before = (totals.games, totals.stalled);
        totals.add(&record);
        if level == Level::Normal {
            normal_games += totals.games - before.0;
            normal_stalled += totals.stalled - before.1;
        }
        Ok(())
    })?;
    totals.played_any()?;
    let mut json = json!(totals);
    (json["normal_games"], json["normal_stalled"]) = (json!(normal_games), json!(normal_stalled));
    Ok(Report::of(json))
}
