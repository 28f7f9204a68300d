//! `sim`: many games, counted and perhaps traced.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde_json::{Map, Value, json};
use warpfall_rules::{Alien, Counts, Event, Level};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100, value_parser = play::game_count())]
    games: u64,
    /// random, easy, normal or hard
    #[arg(long, default_value = "random")]
    ai: Level,
    /// Write every event to this file, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Check every invariant after every decision, as --trace does
    #[arg(long)]
    thorough: bool,
}

fn table(names: &[&str], counts: &[u64]) -> Value {
    let counted = names.iter().zip(counts).filter(|pair| *pair.1 > 0);
    counted.map(|(name, count)| (name.to_string(), json!(count))).collect::<Map<_, _>>().into()
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setup = flags.setup()?;
    let open = |path| {
        File::create(path).map(|file| (BufWriter::new(file), path)).map_err(Error::in_file(path))
    };
    let mut trace = args.trace.as_deref().map(open).transpose()?;
    let watch = if trace.is_some() || args.thorough { Watch::Closely } else { Watch::Quietly };
    let (mut totals, mut counts, start) = (Totals::default(), Counts::default(), Instant::now());
    let play_one = |number| {
        let mut lines = Vec::new();
        let record = play::game(numbered(setup, number), [args.ai; 6], watch, |_, events| {
            for event in events {
                if args.trace.is_some() && serde_json::to_writer(&mut lines, event).is_ok() {
                    lines.push(b'\n');
                }
            }
        });
        (record, lines)
    };
    let batch = if trace.is_some() { play::HEAVY_BATCH } else { play::LIGHT_BATCH };
    play::many(flags, args.games, batch, play_one, |(record, lines)| {
        totals.add(&record);
        counts.add(&record.counts);
        trace
            .as_mut()
            .map_or(Ok(()), |(file, path)| file.write_all(&lines).map_err(Error::in_file(path)))
    })?;
    trace.map_or(Ok(()), |(mut file, path)| file.flush().map_err(Error::in_file(path)))?;
    let (mut json, aliens) = (json!(totals), Alien::ALL.map(Alien::name));
    json["seconds"] = json!(start.elapsed().as_secs_f64());
    json["events"] = table(&Event::KINDS, counts.events());
    json["powers_used"] = table(&aliens, counts.powers());
    json["flares_used"] = table(&aliens, counts.flares());
    Ok(Report::of(json))
}
