//! The flags, which on the web are the URL's parameters.

use std::path::PathBuf;

use bevy::prelude::*;
use warpfall_rules::{Game, Level, NovaEffect, Player, Save, Scenario, Seat, Setup, Warp};

use crate::session::new_save;
use crate::{platform, store, words};

#[derive(clap::Parser, Resource, Debug, Clone)]
#[command(
    name = "warpfall",
    version,
    about = "An unofficial take on the board game Cosmic Encounter"
)]
pub struct Cli {
    /// Skip the menu: you against AIs
    #[arg(long)]
    quick: bool,
    /// Give every seat to an AI
    #[arg(long)]
    pub(crate) autoplay: bool,
    /// Seats, 3 to 6 [default: 4]
    #[arg(long)]
    players: Option<u8>,
    /// Seats that people play, with --quick
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=6))]
    humans: u8,
    /// classic, eon-praw, controlled-praw, riley-praw, mayfair-fan or reda-fan
    #[arg(long)]
    warp: Option<Warp>,
    /// Novas for each player, 0 to 3
    #[arg(long)]
    novas: Option<u8>,
    /// power, lucre, exchange, rotation, moon or invoke
    #[arg(long)]
    nova_effect: Option<NovaEffect>,
    #[arg(long)]
    flares: bool,
    #[arg(long)]
    lucre: bool,
    #[arg(long)]
    moons: bool,
    /// random, easy, normal or hard
    #[arg(long, default_value = "normal")]
    pub(crate) ai: Level,
    #[arg(long)]
    pub(crate) seed: Option<u64>,
    /// Animation speed; 0 is no animation
    #[arg(long, value_parser = speed)]
    pub(crate) speed: Option<f32>,
    /// Print the winners and exit when the game ends
    #[arg(long)]
    pub(crate) exit_on_end: bool,
    /// Save the table as a PNG once the first challenge is under way, and exit
    #[arg(long, value_name = "FILE")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Go on with the autosave
    #[arg(long = "continue")]
    pub(crate) resume: bool,
    /// Open a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    load: Option<PathBuf>,
    /// Play on from the end of a scenario file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "load"])]
    scenario: Option<PathBuf>,
    /// Where saves and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// The window's size, such as 1920x1080
    #[arg(long, default_value = "1280x720", value_parser = size)]
    pub(crate) size: UVec2,
    /// Save the first six seconds into this folder, 15 frames a second, and exit
    #[arg(long, value_name = "DIR", hide = true)]
    pub(crate) record: Option<PathBuf>,
    /// Print how long the Update schedule took, when the game ends
    #[arg(long, hide = true)]
    pub(crate) frame_times: bool,
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| (0.0..=1000.0).contains(speed))
        .ok_or("a speed is a number from 0 to 1000")
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|pixels| (320..=8192).contains(pixels));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or("a size is WIDTHxHEIGHT, each from 320 to 8192")
}

impl Cli {
    /// The set-up that the flags ask for, if they say anything about it.
    pub(crate) fn setup(&self) -> Option<Setup> {
        let setup = Setup {
            players: self.players.unwrap_or(4),
            warp: self.warp.unwrap_or(Warp::Classic),
            novas: self.novas.unwrap_or(self.nova_effect.is_some().into()),
            nova_effect: self.nova_effect.unwrap_or(NovaEffect::Power),
            flares: self.flares,
            lucre: self.lucre,
            moons: self.moons,
            ..Setup::default()
        };
        (setup != Setup::default() || self.players.is_some() || self.warp.is_some())
            .then_some(setup)
    }

    pub(crate) fn person(&self, seat: Seat) -> Player {
        let human = !self.autoplay && seat.index() < self.humans.into();
        Player { name: words::title(seat.name()), ai: (!human).then_some(self.ai) }
    }

    /// The game to open in place of the menu.
    pub(crate) fn game(&self) -> Result<Option<Save>, String> {
        let named = |path: &PathBuf, cause: String| format!("{}: {cause}", path.display());
        let setup = Setup {
            seed: self.seed.unwrap_or_else(platform::fresh_seed),
            ..self.setup().unwrap_or_default()
        };
        let mut game = Game::new(setup).map_err(|error| error.to_string())?;
        if let Some(path) = &self.load {
            let bytes = store::read_file(path).map_err(|error| named(path, error.to_string()))?;
            return Save::from_json(&bytes)
                .map(Some)
                .map_err(|error| named(path, error.to_string()));
        } else if let Some(path) = &self.scenario {
            let bytes = store::read_file(path).map_err(|error| named(path, error.to_string()))?;
            let played = Scenario::from_bytes(&bytes).and_then(|scenario| scenario.play());
            game = played.map_err(|error| named(path, error.to_string()))?.game;
        } else if self.resume || !(self.quick || self.autoplay || self.screenshot.is_some()) {
            return Ok(None);
        }
        let players = game.setup().seats().iter().map(|seat| self.person(seat)).collect();
        Ok(Some(new_save(game, players)))
    }
}
