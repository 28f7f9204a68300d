//! `stops`: how often the table passes a window that mattered, and stops at one that did not,
//! by the verdict of a far longer weighing.

use serde::Serialize;
use serde_json::json;
use warpfall_ai::{Importance, Weighing};
use warpfall_rules::{Action, Dice, Game, Level, Question, Seat, Source, View};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::{Error, Report};

const PERSON: Seat = Seat::Red;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 50, value_parser = play::game_count())]
    games: u64,
}

/// What the table made of one window, and what the longer weighing did.
struct Verdicts {
    stops: bool,
    truth: Importance,
}

#[derive(Default, Serialize)]
struct Figures {
    windows: u64,
    stops: u64,
    decisive: u64,
    /// Decisive, and passed.
    missed: u64,
    /// A stop at which nothing could be changed.
    needless: u64,
}

impl Figures {
    fn add(&mut self, Verdicts { stops, truth }: Verdicts) {
        self.windows += 1;
        self.stops += u64::from(stops);
        self.decisive += u64::from(truth == Importance::Decisive);
        self.missed += u64::from(truth == Importance::Decisive && !stops);
        self.needless += u64::from(truth == Importance::Nothing && stops);
    }
}

/// The person's windows in one game.
#[derive(Default)]
struct Watcher {
    verdicts: Vec<Verdicts>,
    challenge: u32,
    declined: Vec<Source>,
}

impl Watcher {
    fn weigh(&mut self, view: View, uses: &[Action], dice: &mut Dice) {
        if std::mem::replace(&mut self.challenge, view.challenges()) != view.challenges() {
            self.declined.clear();
        }
        let mut weighing = || Weighing::new(view, uses, &self.declined, dice.seed());
        let stops = weighing().finish(view).calls_for_a_stop();
        self.verdicts.push(Verdicts { stops, truth: weighing().thorough().finish(view) });
        for action in uses.iter().filter(|_| stops) {
            if let Action::Use(source) = *action {
                self.declined.push(source);
            }
        }
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setup = flags.setup()?;
    let play_one = |number| {
        let mut watcher = Watcher::default();
        let answer = |game: &Game, seat, dice: &mut Dice| {
            let view = game.view(seat);
            let prompt = view.prompt()?;
            if seat == PERSON && matches!(prompt.question, Question::Window(_)) {
                watcher.weigh(view, &prompt.actions, dice);
            }
            Some(warpfall_ai::decide(view, Level::Normal, dice))
        };
        let setup = numbered(setup, number);
        let record = play::game_of(setup, answer, |_| None, Watch::Quietly, |_, _| {});
        (record, watcher.verdicts)
    };
    let (mut totals, mut figures) = (Totals::default(), Figures::default());
    play::many(flags, args.games, play::LIGHT_BATCH, play_one, |(record, verdicts)| {
        totals.add(&record);
        verdicts.into_iter().for_each(|verdicts| figures.add(verdicts));
        Ok(())
    })?;
    let mut json = json!(figures);
    (json["games"], json["violations"]) = (json!(totals.games), json!(totals.violations));
    Ok(Report::of(json))
}
