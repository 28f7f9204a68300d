//! `reviews`: whether what a review holds against a person stands on other deals.

use serde_json::json;
use warpfall_ai::Coach;
use warpfall_host::{
    Command, Feed, Host, Lapse, Library, ReviewStatus, SavedMatch, Update, Viewer, missed_wins,
};
use warpfall_rules::{Dice, Game, Level, Player, Seat, Setup};
use warpfall_saves::Save;

use crate::flags::{Flags, numbered};
use crate::{Error, Report, play};

const PERSON: Seat = Seat::Red;
/// A game that takes more has stalled, and has no review.
const MOST_DECISIONS: usize = 20_000;
/// A review's own seeds count its decisions, and so are far below this.
const ANOTHER_SEED: u64 = u64::MAX;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 100, value_parser = play::game_count())]
    games: u64,
    /// The level that plays for the person
    #[arg(long, default_value = "easy")]
    hero: Level,
}

#[derive(Default, serde::Serialize)]
struct Counts {
    games: u64,
    /// The costly decisions that the reviews named.
    named: usize,
    /// Of those: the ones that a second review, on other deals, names too.
    named_again: usize,
    /// And the ones for which it advises the very answer that was given.
    reversed: usize,
    missed_wins: usize,
}

/// `normal` plays the other seats.
fn finished_game(setup: Setup, hero: Level) -> Option<SavedMatch> {
    let player = |seat| Player::at(seat, String::new(), (seat != PERSON).then_some(Level::Normal));
    let mut save = Save::new(Game::new(setup).ok()?, setup.seats().iter().map(player).collect());
    let mut dice = Dice::new(!setup.seed);
    for _ in 0..MOST_DECISIONS {
        let Some(seat) = save.state().pending().map(|prompt| prompt.seat) else {
            return Some(SavedMatch { save, notes: Default::default() });
        };
        let level = if seat == PERSON { hero } else { Level::Normal };
        save.play(warpfall_ai::decide(save.state().view(seat), level, &mut dice)).ok()?;
    }
    None
}

fn lapses(finished: SavedMatch) -> Option<Vec<Lapse>> {
    let mut host = Host::open(finished, Library::default());
    host.obey(Viewer::Public, Command::Review).ok()?;
    while let Some(thought) = host.next_thought() {
        host.conclude(thought.finish());
    }
    let Update::Table(table) = Feed::new(Viewer::Public).updates(&host).into_iter().next()? else {
        return None;
    };
    let ReviewStatus::Ready(findings) = table.status.summary?.review else { return None };
    Some(findings.lapses)
}

fn count(finished: SavedMatch) -> Option<Counts> {
    let mut counts = Counts { games: 1, ..Counts::default() };
    for Lapse { decision, given, .. } in lapses(finished.clone())? {
        let before = finished.save.rewound_to(decision);
        let mut coach = Coach::new(None, ANOTHER_SEED).reviewing(given.clone());
        let again = coach.finish(before.state().view(PERSON));
        let is_clear = again.cost_of_the_other().is_some();
        counts.named += 1;
        counts.named_again += usize::from(is_clear && again.answer != given);
        counts.reversed += usize::from(again.answer == given || again.other.is_none());
    }
    Some(Counts { missed_wins: missed_wins(finished).len(), ..counts })
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let (setup, mut all) = (flags.setup()?, Counts::default());
    let review_one = |number| finished_game(numbered(setup, number), args.hero).and_then(count);
    play::many(flags, args.games, play::HEAVY_BATCH, review_one, |counts| {
        let Counts { games, named, named_again, reversed, missed_wins } =
            counts.unwrap_or_default();
        all.games += games;
        all.named += named;
        all.named_again += named_again;
        all.reversed += reversed;
        all.missed_wins += missed_wins;
        Ok(())
    })?;
    Ok(Report::of(json!(all)))
}
