//! Over many games, an AI does what it has said, or lies about its card when that pays.

use std::collections::BTreeSet;

use warpfall_ai::{Reason, decide, explain, next_remark, speak};
use warpfall_rules::*;

/// What was said and done at tables of one level.
#[derive(Default)]
struct Conduct {
    topics: BTreeSet<Topic>,
    calls: usize,
    refusals: usize,
    kept: usize,
    /// About their cards, by each temperament.
    lies: [usize; Temperament::ALL.len()],
    /// Tables of five and six have some temperaments twice.
    seats: [usize; Temperament::ALL.len()],
}

impl Conduct {
    fn of(level: Level, games: u64) -> Self {
        let mut conduct = Self::default();
        for seed in 0..games {
            let setup = Setup {
                seed,
                players: 3 + (seed % 4) as u8,
                flares: seed % 3 == 0,
                ..Setup::default()
            };
            conduct.watch(Game::new(setup).unwrap(), level);
        }
        conduct
    }

    fn watch(&mut self, mut game: Game, level: Level) {
        let seed = game.setup().seed;
        game.setup()
            .seats()
            .iter()
            .for_each(|seat| self.seats[Temperament::usual_at(seat).index()] += 1);
        let (mut dice, mut game_was_at_stake) = (Dice::new(seed), BTreeSet::new());
        let opinion = |view: View| speak(view, level, Temperament::usual_at(view.seat()?), seed);
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            while let Some(remark) = next_remark(&game, opinion) {
                self.topics.insert(remark.topic);
                game.say(remark).unwrap();
            }
            let (view, challenge) = (game.view(seat), game.challenges());
            if view.seats().iter().any(|seat| view.bases_missing(seat) <= 1) {
                game_was_at_stake.insert(challenge);
            }
            let is_excused = game_was_at_stake.contains(&challenge);
            let action = decide(view, level, &mut dice);
            self.check_answer(view, action, is_excused);
            for event in game.apply(action).unwrap() {
                let Event::PromiseSettled { seat, promise, kept } = event else { continue };
                if kept {
                    self.kept += 1;
                } else if matches!(promise, Promise::Compromise | Promise::StrongAttack) {
                    self.lies[Temperament::usual_at(seat).index()] += 1;
                } else {
                    assert!(
                        is_excused,
                        "seed {seed}, challenge {challenge}: {seat} broke {promise:?}"
                    );
                }
            }
        }
    }

    fn check_answer(&mut self, view: View, action: Action, is_excused: bool) {
        let (prompt, at) = (view.prompt().unwrap(), view.challenges());
        let own = view.remarks().iter().filter(|said| said.seat == prompt.seat);
        let mut refusals = own.clone().filter(|said| said.stance == Stance::Refuse);
        match (prompt.question, action) {
            (Question::Invite(side), Action::Done) => {
                let is_a_call =
                    |said: &Remark| said.stance == Stance::Ask && said.topic.is_a_call_for_allies();
                let has_called = own.clone().any(is_a_call);
                self.calls += usize::from(has_called);
                assert!(!has_called || view.invited(side).any(), "an idle call in challenge {at}");
            }
            (Question::Invite(_), Action::Seat(guest)) => {
                let has_refused =
                    refusals.any(|said| (said.topic, said.to) == (Topic::InviteMe, Some(guest)));
                assert!(!has_refused || is_excused, "it invites whom it refused in challenge {at}");
            }
            (Question::Join, _) if prompt.actions.contains(&Action::Done) => {
                for said in refusals
                    .filter(|said| matches!(said.topic, Topic::Strong | Topic::StopTheLeader))
                {
                    self.refusals += 1;
                    let joins = said.to.and_then(|host| view.side_of(host)).map(Action::Side)
                        == Some(action);
                    assert!(!joins || is_excused, "it joins whom it refused in challenge {at}");
                }
            }
            (Question::Deal, Action::Propose) => {
                let given = &view.draft()[view.side_of(prompt.seat).unwrap()];
                let pays_in_cards = !given.cards.is_empty() || given.unnamed_cards() > 0;
                let reason = explain(view, action, Temperament::usual_at(prompt.seat));
                assert!(!(pays_in_cards && reason == Reason::TooManyCards), "challenge {at}");
            }
            _ => {}
        }
    }
}

#[test]
fn normal_does_what_it_says_and_only_the_sly_often_lie() {
    let conduct = Conduct::of(Level::Normal, 300);
    assert_eq!(conduct.topics, Topic::ALL.into());
    assert!(
        conduct.calls > 500 && conduct.refusals > 200,
        "{} and {}",
        conduct.calls,
        conduct.refusals
    );
    let lies = |temperament: Temperament| {
        conduct.lies[temperament.index()] as f32 / conduct.seats[temperament.index()] as f32
    };
    assert!(lies(Temperament::Grasping) > 2.0 * lies(Temperament::Loyal), "{:?}", conduct.lies);
    assert!(conduct.kept > 5 * conduct.lies.iter().sum::<usize>(), "{:?}", conduct.lies);
}

#[test]
fn so_does_easy() {
    assert!(Conduct::of(Level::Easy, 60).kept > 100);
}

#[test]
fn so_does_hard() {
    let conduct = Conduct::of(Level::Hard, 4);
    assert!(conduct.calls > 0 && conduct.kept > 0);
}

#[test]
fn what_a_seat_cannot_see_changes_neither_its_words_nor_what_it_does_about_them() {
    let mut remarks = 0;
    for seed in 0..30 {
        let setup = Setup { seed, flares: true, novas: (seed % 2 == 0).into(), ..Setup::default() };
        let (mut game, mut dice) = (Game::new(setup).unwrap(), Dice::new(seed));
        let words =
            |view: View, level| speak(view, level, Temperament::usual_at(view.seat()?), seed);
        while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
            let opinion = |view: View| {
                if let Some(twin) = view.sample(&mut dice) {
                    for level in [Level::Normal, Level::Hard] {
                        assert_eq!(words(view, level), words(twin.view(seat), level), "{seed}");
                    }
                }
                words(view, Level::Normal)
            };
            if let Some(remark) = next_remark(&game, opinion) {
                remarks += 1;
                game.say(remark).unwrap();
                continue;
            }
            let deed = |game: &Game| decide(game.view(seat), Level::Normal, &mut Dice::new(seed));
            let action = deed(&game);
            if let Some(twin) = game.view(seat).sample(&mut dice) {
                assert_eq!(deed(&twin), action, "{seed}");
            }
            game.apply_quietly(action).unwrap();
        }
    }
    assert!(remarks > 300, "{remarks}");
}
