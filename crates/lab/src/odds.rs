//! `odds`: whether the chances that a person is told match what happens.

use std::cell::RefCell;

use serde_json::{Value, json};
use warpfall_ai::Coach;
use warpfall_host::{Scene, Viewer};
use warpfall_rules::{Action, Card, Dice, Event, Game, Level, Outcome, Question, Seat, Side};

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

/// A chance that was stated, and what came of it.
type Settled = (f32, f32);

/// What the person is told in one game.
#[derive(Default)]
struct Statements {
    /// The odds for a side in this challenge, and whether it has won so far.
    open: Option<(Side, f32, Option<bool>)>,
    challenges: Vec<Settled>,
    /// Shares of the game's win.
    outlooks: Vec<f32>,
    /// That the opponent holds a higher Attack than one of the person's.
    hands: Vec<Settled>,
}

impl Statements {
    /// The person follows each hint for a card or an alliance, and otherwise plays as `normal`.
    fn answer(&mut self, game: &Game, dice: &mut Dice) -> Option<Action> {
        let view = game.view(PERSON);
        let question = view.prompt()?.question;
        if !matches!(question, Question::Play | Question::Join) {
            return Some(warpfall_ai::decide(view, Level::Normal, dice));
        }
        if question == Question::Play {
            self.count_the_cards(game);
        }
        let advice = Coach::new(None, dice.seed()).finish(view);
        let action = *advice.answer.steps.first()?;
        let joined = if let Action::Side(side) = action { Some(side) } else { None };
        let odds = advice.odds.and_then(|odds| odds.challenge);
        self.open =
            joined.or(view.side_of(PERSON)).zip(odds).map(|(side, odds)| (side, odds, None));
        self.outlooks.extend(advice.odds.map(|odds| odds.goal));
        Some(action)
    }

    fn count_the_cards(&mut self, game: &Game) {
        let (scene, view) = (Scene::of(game, Viewer::Seat(PERSON)), game.view(PERSON));
        for rival in view.mains().without(PERSON) {
            let theirs = game.view(rival);
            let played = theirs.side_of(rival).and_then(|side| theirs.card(side).card());
            let highest = theirs.hand().chain(played).filter_map(Card::attack).max();
            for attack in view.hand().filter_map(Card::attack) {
                let stated = scene.chance_of_a_higher_attack(rival, attack);
                self.hands.push((stated, (highest > Some(attack)).into()));
            }
        }
    }

    fn follow(&mut self, event: &Event) {
        match (event, &mut self.open) {
            (Event::Decided { outcome, .. }, Some((side, _, is_won))) => {
                *is_won = Some(*outcome == Outcome::Won(*side))
            }
            (Event::ChallengeEnded | Event::GameEnded { .. }, open) => {
                let settled =
                    open.take().and_then(|(_, odds, is_won)| Some((odds, is_won?.into())));
                self.challenges.extend(settled);
            }
            _ => {}
        }
    }
}

/// What was stated and what happened, by the size of what was stated.
#[derive(Default)]
struct Bands([[Tally; 2]; BANDS]);

impl Bands {
    fn add(&mut self, settled: impl IntoIterator<Item = Settled>) {
        for (chance, result) in settled {
            let [stated, happened] = &mut self.0[((chance * BANDS as f32) as usize).min(BANDS - 1)];
            stated.add(chance.into());
            happened.add(result.into());
        }
    }

    fn report(&self, json: &mut Value, prefix: &str) {
        for (band, [stated, won]) in self.0.iter().enumerate() {
            json[format!("{prefix}from_{}_percent", band * 100 / BANDS)] = json!({
                "hints": stated.count, "stated": stated.mean(), "won": won.mean(), "interval": won.share_interval(),
            });
        }
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let setup = flags.setup()?;
    let play_one = |number| {
        let (told, mut share_of_the_win) = (RefCell::<Statements>::default(), 0.0);
        let answer = |game: &Game, seat, dice: &mut Dice| match seat {
            PERSON => told.borrow_mut().answer(game, dice),
            _ => Some(warpfall_ai::decide(game.view(seat), args.field, dice)),
        };
        let settle = |game: &Game, events: &[Event]| {
            events.iter().for_each(|event| told.borrow_mut().follow(event));
            if game.winners().contains(PERSON) {
                share_of_the_win = (game.winners().len() as f32).recip();
            }
        };
        let record =
            play::game_of(numbered(setup, number), answer, |_| None, Watch::Events, settle);
        (record, told.into_inner(), share_of_the_win)
    };
    let (mut totals, [mut challenges, mut games, mut hands]) =
        (Totals::default(), <[Bands; 3]>::default());
    play::many(
        flags,
        args.games,
        play::LIGHT_BATCH,
        play_one,
        |(record, told, share_of_the_win)| {
            totals.add(&record);
            challenges.add(told.challenges);
            games.add(told.outlooks.into_iter().map(|stated| (stated, share_of_the_win)));
            hands.add(told.hands);
            Ok(())
        },
    )?;
    let mut json = json!({ "games": totals.games, "violations": totals.violations });
    challenges.report(&mut json, "");
    games.report(&mut json, "game_");
    hands.report(&mut json, "hand_");
    Ok(Report::of(json))
}
