//! Plays one game under watch, and many games on many threads.

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use warpfall_rules::{
    Action, Counts, Dice, Event, Game, Level, Referee, Remark, Seat, SeatSet, Setup, SetupError,
    Temperament, View,
};

use crate::Error;
use crate::flags::Flags;

/// Games held in memory at once, when little is kept of each and when much is.
pub const LIGHT_BATCH: u64 = 2048;
pub const HEAVY_BATCH: u64 = 32;
const STALLED_AFTER: u32 = 1000;
/// More decisions than this in one challenge are an endless chain.
const ENDLESS_AFTER: u32 = 5000;

#[derive(Debug, Default)]
pub struct GameRecord {
    pub winners: SeatSet,
    pub challenges: u32,
    pub decisions: u64,
    pub counts: Counts,
    pub violation: Option<String>,
    /// Why the game was never begun.
    pub unplayable: Option<SetupError>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    /// No events, and the quick invariants after each challenge.
    Quietly,
    /// The same with events.
    Events,
    /// Events, with the referee on every one.
    Closely,
}

/// Plays to a win, a stall or a violation. `observe` sees the game and its events after each
/// decision.
pub fn game(
    setup: Setup,
    levels: [Level; 6],
    watch: Watch,
    observe: impl FnMut(&Game, &[Event]),
) -> GameRecord {
    let answer = |game: &Game, seat: Seat, dice: &mut Dice| {
        let is_left_to_chance = (watch, levels[seat]) == (Watch::Quietly, Level::Random);
        (!is_left_to_chance).then(|| warpfall_ai::decide(game.view(seat), levels[seat], dice))
    };
    let is_silent = levels == [Level::Random; 6];
    let remark = |game: &Game| {
        if is_silent {
            return None;
        }
        warpfall_ai::next_remark(game, |view| opinion(view, levels[view.seat()?], setup.seed))
    };
    game_of(setup, answer, remark, watch, observe)
}

/// What a seat of this level says now, in its own temperament.
pub fn opinion(view: View, level: Level, seed: u64) -> Option<Remark> {
    warpfall_ai::speak(view, level, Temperament::usual_at(view.seat()?), seed)
}

/// As [`game`], with these answers and remarks. Where `answer` gives none, any is played, quietly.
pub fn game_of(
    setup: Setup,
    answer: impl FnMut(&Game, Seat, &mut Dice) -> Option<Action>,
    remark: impl Fn(&Game) -> Option<Remark>,
    watch: Watch,
    observe: impl FnMut(&Game, &[Event]),
) -> GameRecord {
    let mut record = GameRecord::default();
    match Game::new(setup) {
        Ok(game) => {
            let violation = record.play(game, answer, remark, watch, observe).err();
            record.violation = violation.map(|why| format!("game seed {}: {why}", setup.seed));
        }
        Err(why) => record.unplayable = Some(why),
    }
    record
}

impl GameRecord {
    fn play(
        &mut self,
        mut game: Game,
        mut answer: impl FnMut(&Game, Seat, &mut Dice) -> Option<Action>,
        remark: impl Fn(&Game) -> Option<Remark>,
        watch: Watch,
        mut observe: impl FnMut(&Game, &[Event]),
    ) -> Result<(), Box<dyn std::error::Error>> {
        game.start_counting();
        let (mut dice, mut referee) = (Dice::new(!game.setup().seed), Referee::default());
        let (mut events, mut decisions_in_challenge) = (Vec::new(), 0);
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            match (answer(&game, seat, &mut dice), watch) {
                (None, _) => _ = game.apply_at_random(&mut dice),
                (Some(action), Watch::Quietly) => game.apply_quietly(action)?,
                (Some(action), Watch::Events) => events = game.apply(action)?,
                (Some(action), Watch::Closely) => events = referee.apply(&mut game, action)?,
            }
            while let Some(remark) = remark(&game) {
                let said = game.say(remark)?.event;
                events.extend((watch != Watch::Quietly).then_some(said));
            }
            self.decisions += 1;
            decisions_in_challenge += 1;
            observe(&game, &events);
            if game.challenges() != self.challenges {
                game.check()?;
                if game.challenges() > STALLED_AFTER && game.pending().is_some() {
                    break;
                }
                (self.challenges, decisions_in_challenge) = (game.challenges(), 0);
            } else if decisions_in_challenge > ENDLESS_AFTER {
                let prompt = game.pending();
                return Err(
                    format!("a challenge does not end: it keeps coming to {prompt:?}").into()
                );
            }
        }
        self.counts = game.counts().cloned().unwrap_or_default();
        self.winners = game.winners();
        Ok(game.check_thoroughly()?)
    }
}

/// Hands the results to `collect` in order, a batch at a time, so that neither they nor memory
/// depend on the threads.
pub fn many<T: Send>(
    flags: &Flags,
    games: u64,
    batch: u64,
    play: impl Fn(u64) -> T + Sync,
    mut collect: impl FnMut(T) -> Result<(), Error>,
) -> Result<(), Error> {
    let (pool, bar) = (threads(flags)?, progress_bar(games));
    for first in (0..games).step_by(batch as usize) {
        let numbers = (first..games.min(first.saturating_add(batch))).into_par_iter();
        let results: Vec<_> = pool.install(|| numbers.map(&play).inspect(|_| bar.inc(1)).collect());
        results.into_iter().try_for_each(&mut collect)?;
    }
    bar.finish_and_clear();
    Ok(())
}

pub fn threads(flags: &Flags) -> Result<rayon::ThreadPool, Error> {
    Ok(rayon::ThreadPoolBuilder::new().num_threads(flags.threads.map_or(0, usize::from)).build()?)
}

pub fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

#[derive(Debug, Default, serde::Serialize)]
pub struct Totals {
    pub games: u64,
    pub finished: u64,
    pub stalled: u64,
    pub violations: u64,
    pub challenges: u64,
    pub decisions: u64,
    /// Games whose set-up can't be played. They count nowhere else.
    #[serde(skip_serializing_if = "is_zero")]
    pub skipped: u64,
    #[serde(skip)]
    reasons_to_skip: Vec<SetupError>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl Totals {
    /// Refuses a run of which no game could be played.
    pub fn played_any(&self) -> Result<(), SetupError> {
        self.reasons_to_skip.first().filter(|_| self.games == 0).cloned().map_or(Ok(()), Err)
    }

    pub fn add(&mut self, record: &GameRecord) {
        if let Some(why) = &record.unplayable {
            self.skipped += 1;
            if !self.reasons_to_skip.contains(why) {
                eprintln!("note: some games are skipped: {why}");
                self.reasons_to_skip.push(why.clone());
            }
            return;
        }
        self.games += 1;
        self.challenges += u64::from(record.challenges);
        self.decisions += record.decisions;
        if let Some(why) = &record.violation {
            self.violations += 1;
            if self.violations <= 10 {
                eprintln!("violation: {why}");
            }
        } else if record.winners.any() {
            self.finished += 1;
        } else {
            self.stalled += 1;
        }
    }
}

pub fn game_count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=1_000_000_000)
}
