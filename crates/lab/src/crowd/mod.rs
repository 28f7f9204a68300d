//! `crowd`: scripted people play whole games at a server, through real sockets.

mod guest;
mod socket;
mod stopwatch;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{join_all, try_join_all};
use serde_json::json;
use tokio::time::Instant;
use warpfall_protocol::{Farewell, Plan, Refusal, Site};
use warpfall_rules::{Dice, Level};

use crate::flags::Flags;
use crate::{Error, Report};
use guest::{Guest, Party};

/// Tables are opened over this time, or they would all move in step.
const BETWEEN_TABLES: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Args {
    /// The server's address, as it prints it
    url: Site,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=5000))]
    tables: u16,
    /// At each table; AIs have the other seats [default: all seats]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=6))]
    people: Option<u8>,
    /// random, easy, normal or hard
    #[arg(long, default_value = "normal")]
    ai: Level,
    /// How long a person takes for an answer, give or take a third
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u16).range(40..))]
    think_ms: u16,
    /// The tables' animation speed. At 0 there is none, and the people wave every pause on
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=4))]
    speed: u8,
    /// Stop after so long, with the games that are finished by then
    #[arg(long, default_value_t = 3600)]
    seconds: u32,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the crowd has no TLS: give it the server's own http:// address")]
    Secure,
    #[error("--people is more than --players")]
    TooManyPeople,
    #[error("the crowd could not be started: {0}")]
    Runtime(String),
    #[error("the server can't be reached: {0}")]
    Unreachable(String),
    #[error(transparent)]
    SentAway(#[from] Farewell),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("a replay can't be read: {0}")]
    Replay(#[from] warpfall_saves::SaveError),
    #[error("the server has lost moves that it acknowledged")]
    LostMoves,
}

/// What one table has measured.
#[derive(Default)]
struct Tally {
    moves: usize,
    lost_moves: usize,
    reconnects: usize,
    delays: Vec<Duration>,
    /// For each person who has seen the game to its end.
    bytes: Vec<usize>,
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let plan = Plan { speed: args.speed.into(), ..Plan::new(flags.setup()?, args.ai) };
    let people = args.people.unwrap_or(plan.setup.players);
    if args.url.is_secure {
        return Err(Failure::Secure.into());
    } else if people > plan.setup.players {
        return Err(Failure::TooManyPeople.into());
    }
    rlimit::increase_nofile_limit(u64::from(args.tables) * u64::from(people) + 100).ok();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| Failure::Runtime(error.to_string()))?;
    let began = Instant::now();
    let tables = runtime.block_on(play_at_all_tables(args, plan, people.into()));
    report(&tables, people.into(), began.elapsed())
}

async fn play_at_all_tables(
    args: &Args,
    plan: Plan,
    people: usize,
) -> Vec<(Tally, Option<Failure>)> {
    let (mut dice, began) = (Dice::new(plan.setup.seed), Instant::now());
    let deadline = began + Duration::from_secs(args.seconds.into());
    let tables = (0..args.tables).map(|number| {
        let thinking_time = Duration::from_millis(args.think_ms.into());
        let party = Arc::new(Party::new(args.url.clone(), plan, people, thinking_time));
        let guests: Vec<_> =
            (0..people).map(|place| Guest::new(&party, place, dice.seed())).collect();
        tokio::spawn(async move {
            tokio::time::sleep_until(began + BETWEEN_TABLES * number.into()).await;
            let game = try_join_all(guests.into_iter().map(Guest::play));
            let failure = tokio::time::timeout_at(deadline, game).await.ok().and_then(Result::err);
            (std::mem::take(&mut *party.tally()), failure)
        })
    });
    join_all(tables).await.into_iter().flatten().collect()
}

fn report(
    tables: &[(Tally, Option<Failure>)],
    people: usize,
    time: Duration,
) -> Result<Report, Error> {
    let tallies = || tables.iter().map(|(tally, _)| tally);
    let sum = |count: fn(&Tally) -> usize| tallies().map(count).sum::<usize>();
    let (moves, lost_moves) = (sum(|tally| tally.moves), sum(|tally| tally.lost_moves));
    let failure = tables.iter().find_map(|(_, failure)| failure.clone());
    if let Some(failure) = failure.clone().filter(|_| moves == 0) {
        return Err(failure.into());
    }
    let mut delays: Vec<_> = tallies().flat_map(|tally| &tally.delays).collect();
    delays.sort_unstable();
    let milliseconds_at = |percent: usize| {
        let delay = delays.get(delays.len() * percent / 100)?;
        Some((delay.as_secs_f64() * 10_000.0).round() / 10.0)
    };
    let bytes: Vec<usize> = tallies().flat_map(|tally| &tally.bytes).copied().collect();
    let report = Report::of(json!({
        "tables": tables.len(),
        "finished": tallies().filter(|tally| tally.bytes.len() == people).count(),
        "moves": moves,
        "lost_moves": lost_moves,
        "reconnects": sum(|tally| tally.reconnects),
        "p50_ms": milliseconds_at(50),
        "p99_ms": milliseconds_at(99),
        "bytes_per_game": bytes.iter().sum::<usize>().checked_div(bytes.len()),
        "most_bytes": bytes.iter().max(),
        "seconds": time.as_secs(),
    }));
    let failure = (lost_moves > 0).then_some(Failure::LostMoves).or(failure);
    Ok(Report { failure: failure.map(Error::from), ..report })
}
