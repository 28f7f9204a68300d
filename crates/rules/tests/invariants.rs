//! Seeded properties of random play, over every kind of set-up.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfall_rules::*;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn setups() -> impl Strategy<Value = Setup> {
    let parts = (any::<u64>(), 3..=6u8, 0..6usize, 0..=3u8, 0..9usize, any::<[bool; 7]>());
    parts.prop_map(
        |(
            seed,
            players,
            warp,
            novas,
            effect,
            [flares, kept, lucre, moons, pool, curse, reverse_cones],
        )| {
            let plain = Setup {
                seed,
                players,
                warp: Warp::ALL[warp],
                novas,
                flares,
                lucre,
                moons,
                reverse_cones,
                reinforcements: seed % 2 == 0,
                kickers: seed % 3 > 0,
                comets: seed % 5 > 1,
                ..Setup::default()
            };
            let nova_effect = NovaEffect::ALL.get(effect).copied().unwrap_or(NovaEffect::Power);
            let plain = Setup { kept_flares: kept && flares, ..plain };
            let options = [
                Setup { nova_effect, nova_pool: pool, praw_curse: curse, ..plain },
                Setup { nova_effect, ..plain },
            ];
            options.into_iter().find(|setup| setup.validate().is_ok()).unwrap_or(plain)
        },
    )
}

/// A third of all games have house rules: those of a random few that the set-up allows.
fn begin(setup: Setup) -> Game {
    let mut dice = Dice::new(setup.seed);
    let has_any = dice.below(3) == 0;
    let is_on = |&rule: &HouseRule| {
        has_any
            && dice.below(3) > 0
            && Setup { house_rules: HouseRules::of(rule), ..setup }.validate().is_ok()
    };
    let house_rules = HouseRule::ALL.into_iter().filter(is_on).collect();
    Game::new(Setup { house_rules, ..setup }).unwrap()
}

fn random_remark(game: &Game, dice: &mut Dice) -> Option<Remark> {
    let speaker = game.setup().seats().random(dice).filter(|_| dice.below(3) == 0)?;
    dice.pick(&game.public_view().sayable(speaker))
}

fn random_action(game: &Game, dice: &mut Dice) -> Option<Action> {
    dice.pick(&game.pending()?.actions)
}

/// Calls `visit` at each of the first decisions of a random game.
fn walk(setup: Setup, decisions: usize, mut visit: impl FnMut(&Game, &mut Dice)) -> Game {
    let (mut game, mut dice) = (begin(setup), Dice::new(setup.seed));
    for _ in 0..decisions {
        let Some(action) = random_action(&game, &mut dice) else { break };
        if let Some(remark) = random_remark(&game, &mut dice) {
            game.say(remark).unwrap();
        }
        visit(&game, &mut dice);
        game.apply_quietly(action).unwrap();
    }
    game
}

/// Changes a few numbers, words or bytes of `text`.
fn mangle(text: &str, words: &[&str], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=dice.below(3) {
        let from = dice.below(bytes.len());
        let rest = &bytes[from..];
        let (old, new) = (dice.pick(words).unwrap(), dice.pick(words).unwrap());
        match (
            dice.below(8),
            rest.iter().position(u8::is_ascii_digit),
            rest.windows(old.len()).position(|at| at == old.as_bytes()),
        ) {
            (0, ..) => bytes[from] = dice.below(256) as u8,
            (1..4, Some(at), _) => {
                _ = bytes.splice(
                    from + at..=from + at,
                    dice.pick(&[0, 1, 3, 7, 25, 255]).unwrap().to_string().bytes(),
                )
            }
            (_, _, Some(at)) => _ = bytes.splice(from + at..from + at + old.len(), new.bytes()),
            _ => {}
        }
    }
    bytes
}

const WORDS: [&str; 14] = [
    "red", "blue", "yellow", "orange", "true", "false", "null", "warp", "cone", "praw", "box",
    "offense", "virus", "start",
];

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn the_referee_finds_no_fault(setup in setups()) {
        let (mut game, mut dice) = (begin(setup), Dice::new(setup.seed));
        let mut referee = Referee::default();
        for _ in 0..1500 {
            let Some(action) = random_action(&game, &mut dice) else { break };
            prop_assert_eq!(referee.apply(&mut game, action).err(), None);
        }
    }

    #[test]
    fn every_listed_action_is_accepted_and_reads_back_from_its_text(setup in setups()) {
        walk(setup, 400, |game, _| {
            for &action in &game.pending().unwrap().actions {
                assert_eq!(action.to_string().parse(), Ok(action));
                let mut next = game.clone();
                next.apply(action).unwrap();
                next.check().unwrap();
            }
        });
    }

    #[test]
    fn an_illegal_action_changes_nothing(setup in setups()) {
        let mut seen = vec![Action::Accept];
        walk(setup, 400, |game, dice| {
            let legal = &game.pending().unwrap().actions;
            if let Some(action) = dice.pick(&seen).filter(|action| !legal.contains(action)) {
                let mut next = game.clone();
                assert_eq!(next.apply(action), Err(IllegalAction(action)));
                assert_eq!(&next, game);
            }
            seen.extend(legal);
        });
    }

    #[test]
    fn a_game_saved_at_any_decision_goes_on_the_same(setup in setups()) {
        walk(setup, 500, |game, dice| {
            if dice.below(25) == 0 {
                let (mut kept, mut loaded) = (game.clone(), serde_json::from_str::<Game>(&serde_json::to_string(game).unwrap()).unwrap());
                for _ in 0..30 {
                    let Some(action) = random_action(&kept, dice) else { break };
                    assert_eq!(kept.apply(action), loaded.apply(action));
                }
                assert_eq!(kept, loaded);
            }
        });
    }

    #[test]
    fn events_tell_every_move_of_a_token(setup in setups()) {
        let (mut game, mut dice, mut zones) = (begin(setup), Dice::new(2), [Zone::Box; TokenId::COUNT]);
        for _ in 0..800 {
            let Some(action) = random_action(&game, &mut dice) else { break };
            for event in game.apply(action).unwrap() {
                let Event::TokensMoved { moves, .. } = event else { continue };
                for step in moves {
                    prop_assert_eq!(std::mem::replace(&mut zones[step.token.index()], step.to), step.from);
                }
            }
            prop_assert!(TokenId::all().all(|id| game.token(id).zone == zones[id.index()]));
        }
    }

    /// A sample deals everything hidden anew, so a view that differs from its sample's holds a
    /// secret.
    #[test]
    fn no_view_holds_another_seats_secrets(setup in setups()) {
        walk(setup, 700, |game, dice| {
            let seat = game.pending().unwrap().seat;
            if dice.below(6) == 0 && let Some(other) = game.view(seat).sample(dice) {
                other.check_thoroughly().unwrap();
                assert_eq!(other.view(seat).summary(), game.view(seat).summary());
            }
        });
    }

    #[test]
    fn what_a_seat_remembers_of_a_hand_is_true(setup in setups()) {
        walk(setup, 1500, |game, _| {
            let seats = setup.seats().iter();
            for (viewer, owner) in seats.clone().flat_map(|one| seats.clone().map(move |other| (one, other))) {
                let Some(mut remembered) = game.view(viewer).recollection(owner) else { continue };
                // A player knows all that it holds itself.
                let mut held: Vec<_> = game.view(owner).known_cards(owner).collect();
                let mut take = |card: &Card| held.iter().position(|held| held == card).map(|place| held.remove(place));
                assert!(game.view(viewer).known_cards(owner).all(|card| take(&card).is_some()));
                remembered.cards.retain(|card| take(card).is_some());
                assert!(remembered.cards.len() >= remembered.at_least, "{viewer} of {owner}");
            }
        });
    }

    #[test]
    fn n2_which_token_is_the_nova_shows_to_nobody_else(setup in setups()) {
        let aliens = setup.roster.aliens().without(Alien::Zilch);
        let setup = Setup { novas: 1, aliens, praw_curse: false, ..setup };
        prop_assume!(setup.validate().is_ok());
        let (mut a, mut dice) = (begin(setup), Dice::new(3));
        while a.pending().unwrap().question != Question::PlaceNova {
            a.apply(random_action(&a, &mut dice).unwrap()).unwrap();
        }
        let (mut b, Prompt { seat: owner, actions, .. }) = (a.clone(), a.pending().unwrap().clone());
        let mut events = [a.apply(actions[0]).unwrap(), b.apply(actions[actions.len() - 1]).unwrap()];
        for _ in 0..500 {
            // The owner's own windows are private: a table shows the same beat whether it has one
            // or not.
            for (game, events) in [&mut a, &mut b].into_iter().zip(&mut events) {
                while game.pending().is_some_and(|prompt| prompt.seat == owner && matches!(prompt.question, Question::Window(_))) {
                    events.extend(game.apply(Action::Done).unwrap());
                }
            }
            for seat in setup.seats().without(owner) {
                let seen = |events: &Vec<Event>| events.iter().filter_map(|event| event.seen_by(Some(seat))).collect::<Vec<_>>();
                prop_assert_eq!(seen(&events[0]), seen(&events[1]));
                if dice.below(8) == 0 {
                    prop_assert_eq!(a.view(seat).summary(), b.view(seat).summary());
                }
                prop_assert_eq!(a.view(seat).prompt(), b.view(seat).prompt());
            }
            let (Some(first), Some(second)) = (a.pending(), b.pending()) else { break };
            prop_assert_eq!((first.seat, first.question), (second.seat, second.question));
            let spying = [Action::Use(Source::Wild(Alien::Zilch)), Action::Alien(Alien::Zilch)];
            let common: Vec<_> = first.actions.iter().copied().filter(|action| second.actions.contains(action) && !spying.contains(action)).collect();
            let action = dice.pick(&common).unwrap();
            events = [a.apply(action).unwrap(), b.apply(action).unwrap()];
        }
    }

    #[test]
    fn a_mangled_game_is_refused_or_plays_on_without_a_panic(setup in setups(), decisions in 0..400usize) {
        let (text, mut dice) = (serde_json::to_string(&walk(setup, decisions, |_, _| {})).unwrap(), Dice::new(setup.seed));
        for _ in 0..25 {
            let read = serde_json::from_slice::<Game>(&mangle(&text, &WORDS, &mut dice)).ok();
            let Some(mut game) = read.filter(|game| game.check_thoroughly().is_ok()) else { continue };
            for _ in 0..80 {
                let Some(action) = random_action(&game, &mut dice) else { break };
                game.apply(action).unwrap();
            }
        }
    }

    #[test]
    fn a_mangled_scenario_is_played_or_refused_with_its_line(seed in any::<u64>()) {
        let text = "players 5\nwarp eon-praw\nnovas 1\nred is virus\nred holds a10 a4 flare:mind\nyellow has 3 in praw\n\
            blue has 2 in warp\nblue nova in warp\ndestiny blue\nred: send 3\nred: invite yellow\nyellow: join offense\nexpect totals 31 12\nnext";
        let mut dice = Dice::new(seed);
        for _ in 0..20 {
            if let Err(error) = String::from_utf8_lossy(&mangle(text, &WORDS, &mut dice)).parse::<Scenario>().and_then(|scenario| scenario.play()) {
                prop_assert!(error.to_string().starts_with("line "));
            }
        }
    }
}
