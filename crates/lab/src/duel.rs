//! `duel`: one level against a field of another, taking each seat in turn.

use serde_json::json;
use warpfall_rules::{Level, Seat};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::stats::{Tally, share};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    /// random, easy, normal or hard
    #[arg(long)]
    hero: Level,
    /// The level of all other seats
    #[arg(long)]
    field: Level,
    #[arg(long, default_value_t = 400, value_parser = play::game_count())]
    games: u64,
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setup = flags.setup()?;
    let (mut totals, mut wins, start) =
        (Totals::default(), Tally::default(), std::time::Instant::now());
    let play_one = |number| {
        let hero = Seat::ALL[(number % u64::from(setup.players)) as usize];
        let levels = Seat::ALL.map(|seat| if seat == hero { args.hero } else { args.field });
        (hero, play::game(numbered(setup, number), levels, Watch::Quietly, |_, _| {}))
    };
    play::many(flags, args.games, play::LIGHT_BATCH, play_one, |(hero, record)| {
        totals.add(&record);
        wins.add(share(record.winners, hero));
        Ok(())
    })?;
    let mut json = json!(totals);
    json["hero"] = json!(args.hero);
    json["field"] = json!(args.field);
    json["win_share"] = json!(wins.mean());
    json["interval"] = json!(wins.share_interval());
    json["seconds"] = json!(start.elapsed().as_secs_f64());
    Ok(Report::of(json))
}
