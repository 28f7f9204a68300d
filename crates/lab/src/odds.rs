//! `odds`: whether the odds that a hint states for a challenge match what happens.

use std::cell::Cell;

use serde_json::json;
use warpfall_ai::Search;
use warpfall_rules::{Action, Dice, Event, Game, Level, Outcome, Question, Seat, Side};

use crate::flags::{Flags, numbered};
use crate::play::{self, Totals, Watch};
use crate::stats::Tally;
use crate::{Error, Report};

const PERSON: Seat = Seat::Red;
const BANDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 200, value_parser = play::game_count())]
    games: u64,
    /// The level of the other seats
    #[arg(long, default_value = "normal")]
    field: Level,
}

/// The odds that were stated for a side.
#[derive(Clone, Copy)]
struct Forecast {
    side: Side,
    odds: f32,
}

/// The person follows each hint that comes with odds, and otherwise plays as `normal`.
fn follow_hint(game: &Game, dice: &mut Dice, open: &Cell<Option<Forecast>>) -> Option<Action> {
    let view = game.view(PERSON);
    if !matches!(view.prompt()?.question, Question::Play | Question::Join) {
        return Some(warpfall_ai::decide(view, Level::Normal, dice));
    }
    let advice = Search::new(view, dice.seed()).finish(view);
    let joined = if let Action::Side(side) = advice.action { Some(side) } else { None };
    let side = joined.or(view.side_of(PERSON));
    open.set(side.zip(advice.challenge_odds).map(|(side, odds)| Forecast { side, odds }));
    Some(advice.action)
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setup = flags.setup()?;
    let play_one = |number| {
        let (open, mut settled) = (Cell::new(None), Vec::new());
        let answer = |game: &Game, seat, dice: &mut Dice| match seat {
            PERSON => follow_hint(game, dice, &open),
            _ => Some(warpfall_ai::decide(game.view(seat), args.field, dice)),
        };
        let settle = |_: &Game, events: &[Event]| {
            for event in events {
                match *event {
                    Event::Decided { outcome, .. } => settled.extend(
                        open.take()
                            .map(|Forecast { side, odds }| (odds, outcome == Outcome::Won(side))),
                    ),
                    Event::ChallengeEnded => open.set(None),
                    _ => {}
                }
            }
        };
        let setup = numbered(setup, number);
        (play::game_of(setup, answer, |_| None, Watch::Events, settle), settled)
    };
    let (mut totals, mut bands) = (Totals::default(), [[Tally::default(); 2]; BANDS]);
    play::many(flags, args.games, play::LIGHT_BATCH, play_one, |(record, settled)| {
        totals.add(&record);
        for (odds, is_won) in settled {
            let [stated, won] = &mut bands[((odds * BANDS as f32) as usize).min(BANDS - 1)];
            stated.add(odds.into());
            won.add(is_won.into());
        }
        Ok(())
    })?;
    let mut json = json!({ "games": totals.games, "violations": totals.violations });
    for (band, [stated, won]) in bands.iter().enumerate() {
        json[format!("from_{}_percent", band * 100 / BANDS)] = json!({
            "hints": stated.count, "stated": stated.mean(), "won": won.mean(), "interval": won.share_interval(),
        });
    }
    Ok(Report::of(json))
}
