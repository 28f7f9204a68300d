//! `duel`: one player against a field of others, taking each seat in turn.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use warpfall_rules::{Action, Alien, Dice, Game, Level, Question, Seat, Setup, View};

use crate::blunders::{Blunders, Rate};
use crate::cheese::Cheese;
use crate::empty_uses::EmptyUses;
use crate::flags::{Flags, numbered};
use crate::play::{self, GameRecord, Totals, Watch};
use crate::stats::{Tally, share};
use crate::{Error, Report};

#[derive(clap::Args)]
pub struct Args {
    /// random, easy, normal or hard
    #[arg(long, required_unless_present = "cheese")]
    hero: Option<Level>,
    /// A cheap trick that the hero plays whenever it can; the hero is normal unless it is named
    #[arg(long)]
    cheese: Option<Cheese>,
    /// The level of all other seats
    #[arg(long)]
    field: Level,
    #[arg(long, default_value_t = 400, value_parser = play::game_count())]
    games: u64,
}

struct Duel {
    hero: Seat,
    record: GameRecord,
    /// Each seat's first alien.
    aliens: [Option<Alien>; 6],
    blunders_of_field: Blunders,
    challenges_with_allies: usize,
}

impl Args {
    fn hero_level(&self) -> Level {
        self.hero.unwrap_or(Cheese::LEVEL)
    }

    fn play(&self, setup: Setup, hero: Seat) -> Duel {
        let (mut aliens, mut blunders_of_field) = ([None; 6], Blunders::default());
        let (mut empty_uses, mut with_allies) = (EmptyUses::default(), BTreeSet::new());
        let answer = |game: &Game, seat, dice: &mut Dice| {
            let view = game.view(seat);
            if game.challenges() == 1 {
                aliens = Seat::ALL.map(|seat| aliens[seat].or(view.alien(seat)));
            }
            let trick = self.cheese.filter(|_| seat == hero).and_then(|cheese| cheese.answer(view));
            let level = if seat == hero { self.hero_level() } else { self.field };
            let action = trick.unwrap_or_else(|| warpfall_ai::decide(view, level, dice));
            if seat != hero {
                blunders_of_field.note(game, action);
            }
            empty_uses.note(game, action, seat != hero);
            if view.prompt()?.question == Question::Join && action != Action::Done {
                with_allies.insert(game.challenges());
            }
            Some(action)
        };
        let opinion = |view: View| match self.cheese {
            _ if view.seat() != Some(hero) => play::opinion(view, self.field, setup.seed),
            cheese => cheese
                .and_then(|cheese| cheese.remark(view))
                .or_else(|| play::opinion(view, self.hero_level(), setup.seed)),
        };
        let remark = |game: &Game| warpfall_ai::next_remark(game, opinion);
        let record = play::game_of(setup, answer, remark, Watch::Quietly, |_, _| {});
        blunders_of_field.made_an_empty_use = empty_uses.rate();
        Duel { hero, record, aliens, blunders_of_field, challenges_with_allies: with_allies.len() }
    }
}

pub fn run(args: &Args, flags: &Flags) -> Result<Report, Error> {
    let (setup, start) = (flags.setup()?, std::time::Instant::now());
    let (mut totals, mut wins, mut blunders) =
        (Totals::default(), Tally::default(), Blunders::default());
    let mut alliances = Rate::default();
    let mut wins_by_alien = BTreeMap::<&str, Tally>::new();
    let play_one = |number| {
        let hero = Seat::ALL[(number % u64::from(setup.players)) as usize];
        args.play(numbered(setup, number), hero)
    };
    play::many(flags, args.games, play::LIGHT_BATCH, play_one, |duel| {
        totals.add(&duel.record);
        wins.add(share(duel.record.winners, duel.hero));
        blunders.add(&duel.blunders_of_field);
        alliances.add(Rate {
            made: duel.challenges_with_allies as u64,
            chances: duel.record.challenges.into(),
        });
        for seat in setup.seats().without(duel.hero) {
            if let Some(alien) = duel.aliens[seat] {
                wins_by_alien
                    .entry(alien.name())
                    .or_default()
                    .add(share(duel.record.winners, seat));
            }
        }
        Ok(())
    })?;
    let mut json = json!(totals);
    json["hero"] = json!(args.hero_level());
    json["field"] = json!(args.field);
    json["win_share"] = json!(wins.mean());
    json["interval"] = json!(wins.share_interval());
    json["field_blunders"] = json!(blunders);
    json["alliances"] = json!(alliances);
    json["seconds"] = json!(start.elapsed().as_secs_f64());
    if let Some(cheese) = args.cheese {
        json["cheese"] = json!(cheese);
    }
    let mut report = Report::of(json);
    for (alien, wins) in wins_by_alien {
        report.json["field_aliens"][alien] =
            json!({ "games": wins.count, "win_share": wins.mean() });
    }
    Ok(report)
}
