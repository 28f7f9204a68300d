//! `balance`: who wins, and what each Warp does to a game.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;
use warpfall_rules::{
    Action, Alien, Cause, Dealing, Event, Level, NovaEffect, Seat, Setup, Source, ZoneSet,
};

use crate::files::check_writable;
use crate::flags::{Flags, numbered};
use crate::play::{self, GameRecord, Totals, Watch};
use crate::stats::{Tally, share};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    /// Games on each Warp, or on the one named by --warp
    #[arg(long, default_value_t = 2000, value_parser = play::game_count())]
    games: u64,
    /// random, easy, normal or hard
    #[arg(long, default_value = "normal")]
    ai: Level,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// A mean with its 95% interval.
#[derive(Serialize)]
pub struct Row {
    pub measure: &'static str,
    pub name: String,
    pub mean: f64,
    pub low: f64,
    pub high: f64,
    pub samples: u64,
}

const BY_ALIEN: &str = "win share by alien";
const BY_SEAT: &str = "win share by seat";
const BY_ORDER: &str = "win share by turn order";

#[derive(Default)]
struct Story {
    record: GameRecord,
    /// The aliens that the seats began with.
    aliens: [Option<Alien>; 6],
    first: Option<Seat>,
    out_of_play: Tally,
    dumps: u32,
    slides: u32,
    /// Each power that a Nova picked, and whether the cards were revealed by then.
    picks: Vec<(Alien, bool)>,
    are_cards_revealed: bool,
}

impl Story {
    fn most_picks_of_one_power(&self) -> usize {
        let times =
            |&(power, _): &(Alien, bool)| self.picks.iter().filter(|pick| pick.0 == power).count();
        self.picks.iter().map(times).max().unwrap_or(0)
    }
}

fn watch(setup: Setup, level: Level) -> Story {
    let mut story = Story::default();
    story.record = play::game(setup, [level; 6], Watch::Events, |game, events| {
        for event in events {
            match *event {
                Event::GameStarted { first, .. } => story.first = Some(first),
                Event::AlienGained { seat, alien } => _ = story.aliens[seat].get_or_insert(alien),
                Event::TokensMoved { cause: Cause::Dump, .. } => story.dumps += 1,
                Event::TokensMoved { cause: Cause::Slide, .. } => story.slides += 1,
                Event::CardsRevealed { .. } => story.are_cards_revealed = true,
                Event::Chose { source: Source::Nova(_), choice: Action::Alien(power), .. } => {
                    story.picks.push((power, story.are_cards_revealed))
                }
                Event::ChallengeEnded => {
                    story.are_cards_revealed = false;
                    let lost = setup
                        .seats()
                        .iter()
                        .map(|seat| f64::from(game.public_view().count_in(seat, ZoneSet::LOST)));
                    story.out_of_play.add(lost.sum());
                }
                _ => {}
            }
        }
    });
    story
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    // Aliens are dealt at random, or the AI's taste would bias the count.
    let at_random = |setup| Setup { dealing: Dealing::Random, ..setup };
    let setups: Vec<_> = flags.setup_on_each_warp()?.into_iter().map(at_random).collect();
    [&args.csv, &args.svg].into_iter().flatten().try_for_each(|path| check_writable(path))?;
    let (mut totals, mut tallies) = (Totals::default(), BTreeMap::<_, Tally>::new());
    let play_one = |number: u64| {
        let setup = numbered(setups[(number / args.games) as usize], number);
        (setup, watch(setup, args.ai))
    };
    play::many(
        flags,
        args.games * setups.len() as u64,
        play::LIGHT_BATCH,
        play_one,
        |(setup, story)| {
            let warp = setup.warp;
            totals.add(&story.record);
            let mut add = |measure, order: usize, name: &str, value| {
                tallies.entry((measure, order, name.to_string())).or_default().add(value)
            };
            add("challenges in a game", warp.index(), warp.name(), story.record.challenges.into());
            add("tokens out of play", warp.index(), warp.name(), story.out_of_play.mean());
            add("dumps in a game", warp.index(), warp.name(), story.dumps.into());
            add("slides in a game", warp.index(), warp.name(), story.slides.into());
            if setup.novas > 0 && setup.nova_effect == NovaEffect::Power {
                let late_picks = story.picks.iter().filter(|(_, is_late)| *is_late).count();
                add("Nova picks in a game", 0, "all", story.picks.len() as f64);
                add("Nova picks in a game", 1, "after the reveal", late_picks as f64);
                add(
                    "Nova picks in a game",
                    2,
                    "of one power",
                    story.most_picks_of_one_power() as f64,
                );
            }
            let players = usize::from(setup.players);
            for seat in setup.seats() {
                let won = share(story.record.winners, seat);
                let order =
                    (seat.index() + players - story.first.map_or(0, Seat::index)) % players + 1;
                add(BY_SEAT, seat.index(), seat.name(), won);
                add(BY_ORDER, order, &order.to_string(), won);
                story.aliens[seat]
                    .into_iter()
                    .for_each(|alien| add(BY_ALIEN, 0, alien.name(), won));
            }
            Ok(())
        },
    )?;
    let row = |((measure, _, name), tally): ((&'static str, usize, String), Tally)| {
        let [low, high] = if [BY_ALIEN, BY_SEAT, BY_ORDER].contains(&measure) {
            tally.share_interval()
        } else {
            tally.interval()
        };
        Row { measure, name, mean: tally.mean(), low, high, samples: tally.count }
    };
    let mut rows: Vec<_> = tallies.into_iter().map(row).collect();
    for group in rows
        .chunk_by_mut(|a, b| a.measure == b.measure)
        .filter(|group| group[0].measure == BY_ALIEN)
    {
        group.sort_by(|a, b| b.mean.total_cmp(&a.mean));
    }
    for (path, content) in [(&args.csv, csv(&rows)), (&args.svg, crate::chart::svg(&rows))] {
        path.iter()
            .try_for_each(|path| std::fs::write(path, &content).map_err(Error::in_file(path)))?;
    }
    let mut json = json!(totals);
    json["rows"] = json!(rows);
    Ok(Report { text: text(&rows), ..Report::of(json) })
}

fn csv(rows: &[Row]) -> String {
    let line = |row: &Row| {
        format!(
            "{},{},{:.4},{:.4},{:.4},{}\n",
            row.measure, row.name, row.mean, row.low, row.high, row.samples
        )
    };
    "measure,name,mean,low,high,samples\n".to_string() + &rows.iter().map(line).collect::<String>()
}

fn text(rows: &[Row]) -> String {
    let line = |row: &Row| {
        format!("  {:<16}{:>8.3}  ({:.3} to {:.3})\n", row.name, row.mean, row.low, row.high)
    };
    let groups = rows.chunk_by(|a, b| a.measure == b.measure);
    groups
        .map(|group| {
            format!("{}\n{}", group[0].measure, group.iter().map(line).collect::<String>())
        })
        .collect()
}
