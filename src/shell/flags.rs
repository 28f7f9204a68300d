//! The flags, which on the web are the URL's parameters.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use warpfall_campaign::Recipe;
use warpfall_files::Decoded;
use warpfall_protocol::{Destination, Link};
use warpfall_rules::{
    Character, Game, HouseRule, HouseRules, Level, NovaEffect, Player, Roster, Scenario, Seat,
    Setup, UnknownName, Warp,
};
use warpfall_saves::{Document, Save};

use crate::play::{Go, Keeping, SaveFile, Unattended, Visit, fresh_seed, read_save, with_a_cast};
use crate::text;

const DEFAULT_PLAYERS: u8 = 4;
const SPEEDS: std::ops::RangeInclusive<f32> = 0.0..=1000.0;
const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 320..=8192;

/// One of the cast, unless it is to be dealt.
#[derive(Debug, Clone, Copy)]
struct RivalChoice(Option<Character>);

fn rival(name: &str) -> Result<RivalChoice, UnknownName> {
    let is_dealt = name.trim().eq_ignore_ascii_case("dealt");
    (!is_dealt).then(|| name.parse()).transpose().map(RivalChoice)
}

#[derive(clap::Parser, Resource, Debug, Clone)]
#[command(
    name = "warpfall",
    version,
    about = "An unofficial take on the board game Cosmic Encounter"
)]
pub struct Flags {
    /// Skip the menu: you against AIs
    #[arg(long)]
    quick: bool,
    /// Give every seat to an AI
    #[arg(long)]
    pub(super) autoplay: bool,
    /// The aliens, cards and moons that exist: first or second [default: the newest]
    #[arg(long)]
    roster: Option<Roster>,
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
    #[arg(long)]
    reinforcements: bool,
    #[arg(long)]
    kickers: bool,
    /// Comets and special destiny
    #[arg(long)]
    comets: bool,
    /// House rule: four planets each, and four foreign bases win
    #[arg(long)]
    short: bool,
    /// House rule: two aliens each
    #[arg(long)]
    double: bool,
    /// House rule: aliens are dealt face down
    #[arg(long)]
    hidden: bool,
    /// House rule: a Nova picks its power before cards are chosen
    #[arg(long)]
    early_novas: bool,
    /// House rule: seats opposite each other are partners
    #[arg(long)]
    teams: bool,
    /// Play the game that a code stands for: its set-up, seed and seats
    #[arg(long, value_parser = code, conflicts_with_all = ["resume", "load", "scenario"])]
    code: Option<Recipe>,
    /// Go to a table on a server, by its link
    #[arg(long, value_name = "LINK", conflicts_with_all = ["quick", "autoplay", "code", "resume", "load", "scenario"])]
    pub(super) join: Option<String>,
    /// random, easy, normal or hard
    #[arg(long, default_value = "normal")]
    pub(super) ai: Level,
    /// Who plays the computer's seats, in order, such as vex,dealt,ora. Any others are dealt
    #[arg(long, value_delimiter = ',', value_parser = rival)]
    rivals: Vec<RivalChoice>,
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Animation speed; 0 is no animation
    #[arg(long, value_parser = speed)]
    pub(super) speed: Option<f32>,
    /// Print the winners and exit when the game ends
    #[arg(long)]
    pub(super) exit_on_end: bool,
    /// Save the table as a PNG once the first challenge is under way, and exit
    #[arg(long, value_name = "FILE")]
    pub(super) screenshot: Option<PathBuf>,
    /// Go on with the newest game
    #[arg(long = "continue")]
    pub(super) resume: bool,
    /// Open a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "resume")]
    load: Option<PathBuf>,
    /// Play on from the end of a scenario file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "load"])]
    scenario: Option<PathBuf>,
    /// Where saves and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// The window's size, such as 1920x1080 [default: 1280x720, or less on a small monitor]
    #[arg(long, value_parser = size)]
    pub(super) size: Option<UVec2>,
    /// Save the first six seconds into this folder, 15 frames a second, and exit
    #[arg(long, value_name = "DIR", hide = true)]
    pub(super) record: Option<PathBuf>,
    /// Print how long frames took, when the game ends
    #[arg(long, hide = true)]
    pub(super) frame_times: bool,
    /// What is wrong with the page's address, which then counts for nothing.
    #[arg(skip)]
    pub(super) link_trouble: Option<String>,
}

fn code(text: &str) -> Result<Recipe, String> {
    text.parse().map_err(|error| text::menus::bad_code(&error))
}

fn table(text: &str) -> Result<Link, String> {
    match Destination::read(text, Visit::own_site().as_ref()) {
        Ok(Destination::Table(link)) => Ok(link),
        Ok(Destination::Server(_)) => Err(text::friends::LINK_NAMES_NO_TABLE.into()),
        Err(why) => Err(why.to_string()),
    }
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| SPEEDS.contains(speed))
        .ok_or("a speed is a number from 0 to 1000")
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|pixels| WINDOW_SIDES.contains(pixels));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.map(UVec2::from).ok_or("a size is WIDTHxHEIGHT, each from 320 to 8192")
}

impl Flags {
    /// The set-up that the flags ask for, if they say anything about it.
    pub(super) fn setup(&self) -> Option<Setup> {
        let setup = Setup {
            players: self.players.unwrap_or(DEFAULT_PLAYERS),
            warp: self.warp.unwrap_or(Warp::Classic),
            novas: self.novas.unwrap_or((self.nova_effect.is_some() || self.early_novas).into()),
            nova_effect: self.nova_effect.unwrap_or(NovaEffect::Power),
            flares: self.flares,
            lucre: self.lucre,
            moons: self.moons,
            reinforcements: self.reinforcements,
            kickers: self.kickers,
            comets: self.comets,
            house_rules: self.house_rules(),
            ..Setup::of(self.roster.unwrap_or(Roster::NEWEST))
        };
        let is_named = self.players.is_some() || self.warp.is_some();
        (setup != Setup::default() || is_named).then_some(setup)
    }

    fn house_rules(&self) -> HouseRules {
        let is_on = |rule: &HouseRule| match rule {
            HouseRule::Short => self.short,
            HouseRule::Double => self.double,
            HouseRule::Hidden => self.hidden,
            HouseRule::EarlyNovas => self.early_novas,
            HouseRule::Teams => self.teams,
        };
        HouseRule::ALL.into_iter().filter(is_on).collect()
    }

    fn player(&self, seat: Seat) -> Player {
        let name = text::title(seat.name());
        if let Some(recipe) = self.code {
            return Player::at(seat, name, recipe.levels[seat]);
        }
        // With teams, the second person is the first one's partner.
        let partner = self.setup().and_then(|setup| setup.partner(Seat::Red));
        let is_person = match partner.filter(|_| self.humans == 2) {
            Some(partner) => seat == Seat::Red || seat == partner,
            None => seat.index() < self.humans.into(),
        };
        Player::at(seat, name, (self.autoplay || !is_person).then_some(self.ai))
    }

    /// With `--rivals` in the computer's seats, in order.
    pub(super) fn unnamed_players(&self) -> [Player; Seat::ALL.len()] {
        let mut rivals = self.rivals.iter();
        Seat::ALL.map(|seat| {
            let player = self.player(seat);
            let character = player.ai.and_then(|_| rivals.next()?.0);
            Player { name: String::new(), character, ..player }
        })
    }

    /// They go by their colours, unless the cast is asked for.
    fn players(&self, setup: &Setup) -> Vec<Player> {
        if self.rivals.is_empty() && self.code.is_none() {
            return setup.seats().iter().map(|seat| self.player(seat)).collect();
        }
        with_a_cast(self.unnamed_players()[..setup.seats().len()].to_vec(), setup.seed)
    }

    /// Whether they say who plays which seat.
    pub(super) fn name_the_seats(&self) -> bool {
        self.humans > 1 || self.autoplay || self.ai != Level::Normal || !self.rivals.is_empty()
    }

    /// The game to open in place of the menu.
    pub(super) fn game(&self) -> Result<Option<Go>, String> {
        if let Some(link) = &self.join {
            return table(link).map(Go::Join).map(Some);
        }
        let setup = Setup {
            seed: self.seed.unwrap_or_else(fresh_seed),
            ..self.setup().unwrap_or_default()
        };
        let mut game = Game::new(self.code.map_or(setup, |code| code.setup))
            .map_err(|error| text::menus::refusal(&error))?;
        if let Some(path) = &self.load {
            return Ok(Some(self.play(read(path, read_save)?, Keeping::OnceChanged)));
        } else if let Some(path) = &self.scenario {
            let play = |file: Decoded| {
                let played = file.text.parse::<Scenario>().and_then(|scenario| scenario.play());
                played.map_err(|error| error.to_string())
            };
            game = read(path, play)?.game;
        } else if self.resume || !self.skips_the_menu() {
            return Ok(None);
        }
        let players = self.players(game.setup());
        Ok(Some(self.play(Save::new(game, players).into(), Keeping::AsNewGame)))
    }

    fn skips_the_menu(&self) -> bool {
        self.quick || self.autoplay || self.screenshot.is_some() || self.code.is_some()
    }

    fn play(&self, file: SaveFile, keeping: Keeping) -> Go {
        match self.unattended() {
            Some(run) => run.play(file),
            None => file.resume(keeping),
        }
    }

    pub(super) fn unattended(&self) -> Option<Unattended> {
        let is_unattended = self.autoplay || self.screenshot.is_some() || self.record.is_some();
        is_unattended.then_some(Unattended { stand_in: self.autoplay.then_some(self.ai) })
    }

    /// Whether a script is waiting for the game to exit.
    pub(super) fn is_scripted(&self) -> bool {
        self.exit_on_end || self.screenshot.is_some() || self.record.is_some()
    }
}

/// Reads a file with `parse`, and names the file in any error.
fn read<T>(path: &Path, parse: impl Fn(Decoded) -> Result<T, String>) -> Result<T, String> {
    let file =
        warpfall_files::read_text(path, Document::MAX_BYTES).map_err(|error| error.to_string());
    file.and_then(parse).map_err(|cause| format!("{}: {cause}", path.display()))
}
