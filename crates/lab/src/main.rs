//! `warpfall-lab`: simulations, duels, scenarios and replays, without a window.

mod balance;
mod blunders;
mod chart;
mod cheese;
mod crowd;
mod duel;
mod empty_uses;
mod files;
mod flags;
mod missions;
mod odds;
mod pairs;
mod play;
mod reviews;
mod sim;
mod stats;
mod stops;
mod sure_wins;
mod train;
mod tune;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use serde_json::{Value, json};
use warpfall_rules::{Alien, Edict, HouseRule, MoonKind, NovaEffect, Roster, Warp};

#[derive(Parser)]
#[command(version, about = "Simulations, duels, scenarios and replays for Warpfall")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: flags::Flags,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play many games and count what happens
    Sim(sim::Args),
    /// Measure one AI level against a field of another
    Duel(duel::Args),
    /// Win rates by alien and seat, and what each Warp does to a game
    Balance(balance::Args),
    /// Play every pair of aliens against each other on every Warp
    Pairs(pairs::Args),
    /// Train the networks of the hard AI by self-play
    Train(train::Args),
    /// Tune the heuristic of the normal AI by self-play
    Tune(tune::Args),
    /// Measure how well the table chooses the windows that it stops at
    Stops(stops::Args),
    /// Compare the odds that hints state with what happens
    Odds(odds::Args),
    /// Count the decisions that reviews name, and how many of them a second review names too
    Reviews(reviews::Args),
    /// Measure and solve the missions in a folder
    Missions(missions::Args),
    /// Have scripted people play whole games at a server
    Crowd(crowd::Args),
    /// List the names that work
    Catalog,
    /// Play a position and actions written in a text file
    Scenario { file: PathBuf },
    /// Play a saved game again and check that it ends in the same state
    Replay { file: PathBuf },
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Setup(#[from] warpfall_rules::SetupError),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("the threads could not be started: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Missions(#[from] warpfall_campaign::FileError),
    #[error("the AIs learn without house rules, so this command takes none")]
    HouseRules,
    #[error("some games broke a rule")]
    BrokenRules,
    #[error(transparent)]
    Crowd(#[from] crowd::Failure),
}

impl Error {
    fn in_file<E: std::fmt::Display>(path: &std::path::Path) -> impl FnOnce(E) -> Error {
        move |cause| Error::File { path: path.into(), cause: cause.to_string() }
    }
}

/// What a command found: for programs, and for people.
struct Report {
    json: Value,
    text: String,
    /// What went wrong, though there is something to report.
    failure: Option<Error>,
}

impl Report {
    /// A report whose text is a line for each field.
    fn of(json: Value) -> Self {
        let plain = |value: &Value| {
            value
                .to_string()
                .replace(['"', '[', ']', '{', '}'], "")
                .replace(',', ", ")
                .replace(':', " ")
        };
        let text = json
            .as_object()
            .into_iter()
            .flatten()
            .map(|(key, value)| format!("{key}: {}\n", plain(value)))
            .collect();
        let failure = (json["violations"].as_u64() > Some(0)).then_some(Error::BrokenRules);
        Self { json, text, failure }
    }
}

fn run(cli: &Cli) -> Result<Report, Error> {
    match &cli.command {
        Command::Sim(args) => sim::run(args, &cli.flags),
        Command::Duel(args) => duel::run(args, &cli.flags),
        Command::Balance(args) => balance::run(args, &cli.flags),
        Command::Pairs(args) => pairs::run(args, &cli.flags),
        Command::Train(_) | Command::Tune(_) if cli.flags.house_rules().any() => {
            Err(Error::HouseRules)
        }
        Command::Train(args) => train::run(args, &cli.flags),
        Command::Tune(args) => tune::run(args, &cli.flags),
        Command::Stops(args) => stops::run(args, &cli.flags),
        Command::Odds(args) => odds::run(args, &cli.flags),
        Command::Reviews(args) => reviews::run(args, &cli.flags),
        Command::Missions(args) => missions::run(args, &cli.flags),
        Command::Crowd(args) => crowd::run(args, &cli.flags),
        Command::Scenario { file } => files::scenario(file),
        Command::Replay { file } => files::replay(file),
        Command::Catalog => Ok(Report::of(json!({
            "warps": Warp::ALL,
            "aliens": Alien::ALL.to_vec(),
            "edicts": Edict::ALL,
            "flares": Alien::ALL.to_vec(),
            "moons": MoonKind::ALL.to_vec(),
            "nova_effects": NovaEffect::ALL,
            "house_rules": HouseRule::ALL,
            "rosters": Roster::ALL,
        }))),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match run(&cli) {
        Ok(report) => {
            let text = if cli.json { format!("{}\n", report.json) } else { report.text };
            match std::io::stdout().write_all(text.as_bytes()) {
                Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
                    eprintln!("error: {error}")
                }
                _ => match report.failure {
                    Some(error) => eprintln!("error: {error}"),
                    None => return ExitCode::SUCCESS,
                },
            }
        }
        Err(error) => eprintln!("error: {error}"),
    }
    ExitCode::FAILURE
}
