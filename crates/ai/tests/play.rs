//! How the opponents play this game, position by position, and that they do not cheat.

mod second_roster;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use warpfall_ai::{Reason, Search, decide, explain};
use warpfall_rules::*;

const RED_HAS_FOUR: &str =
    "red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3";
const YELLOW_HAS_FOUR: &str =
    "yellow has 1 on red:0; yellow has 1 on red:1; yellow has 1 on red:2; yellow has 1 on red:3";

fn position(text: &str) -> Game {
    text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game
}

fn view(game: &Game) -> View<'_> {
    game.view(game.pending().unwrap().seat)
}

/// Both `normal` and `hard` answer the position with one of `answers`.
#[track_caller]
fn answers(text: &str, answers: &[&str]) {
    let game = position(text);
    for level in [Level::Normal, Level::Hard] {
        let action = decide(view(&game), level, &mut Dice::new(1)).to_string();
        assert!(answers.contains(&action.as_str()), "{level} answers '{action}'");
    }
}

#[test]
fn makes_a_last_stand_however_long_the_odds() {
    let virus = format!("{RED_HAS_FOUR}; red is virus; red: send 4");
    answers(&format!("{virus}; blue: invite yellow; until yellow join"), &["choose defense"]);
}

#[test]
fn gangs_up_on_a_leader() {
    let text = format!(
        "{RED_HAS_FOUR}; red: send 4; red: invite yellow; blue: invite yellow; until yellow join"
    );
    answers(&text, &["choose defense"]);
    assert_eq!(
        explain(
            view(&position(&text)),
            Action::Side(Side::Defense),
            warpfall_rules::Temperament::Wary
        ),
        Reason::Stop(Seat::Red)
    );
}

#[test]
fn does_not_help_a_rival_to_a_fifth_base() {
    answers(&format!("{RED_HAS_FOUR}; red: invite yellow; until yellow join"), &["done"]);
    answers(&format!("{YELLOW_HAS_FOUR}; red holds a20; red: invite purple"), &["done"]);
}

#[test]
fn unless_it_shares_the_win() {
    answers(
        &format!(
            "{RED_HAS_FOUR}; {YELLOW_HAS_FOUR}; red: send 4; red: invite yellow; until yellow join"
        ),
        &["choose offense"],
    );
}

#[test]
fn dumps_a_weak_card_when_it_cannot_win() {
    answers(
        "blue is oracle; blue holds a4 a12 a20; red holds a40; until blue play",
        &["play attack-4"],
    );
}

#[test]
fn wins_with_no_more_than_it_needs() {
    answers("blue is oracle; blue holds a6 a40; red holds a8; until blue play", &["play attack-6"]);
}

#[test]
fn takes_consolation_on_purpose() {
    answers(
        "blue is oracle; blue holds c a10; red holds a40 a20 a15 a15 a14 a19; until blue play",
        &["play compromise"],
    );
}

#[test]
fn strikes_a_fair_deal() {
    let mut game = position("red holds c; blue holds c; until red deal");
    while game.public_view().challenges() == 1 {
        game.apply(decide(view(&game), Level::Normal, &mut Dice::new(1))).unwrap();
    }
    assert_eq!([Seat::Red, Seat::Blue].map(|seat| game.public_view().foreign_bases(seat)), [1, 1]);
}

#[test]
fn refuses_a_deal_that_loses_the_game() {
    let game = position(&format!(
        "{RED_HAS_FOUR}; red holds c; blue holds c; red: ask base blue:1; red: give base red:1; red: propose"
    ));
    assert_ne!(decide(view(&game), Level::Hard, &mut Dice::new(1)), Action::Accept);
}

#[test]
fn forces_a_dump_that_hurts_others_more() {
    answers(
        "warp eon-praw; red has 10 in praw; yellow has 6 in warp; blue has 5 in warp; until red retrieve",
        &["token praw"],
    );
    answers(
        "warp eon-praw; red has 1 in praw; red has 6 in warp; blue has 5 in warp; until red retrieve",
        &["token warp"],
    );
}

#[test]
fn aims_a_wild_to_slide_its_own_tokens_free() {
    answers(
        "warp mayfair-fan; destiny wild; red has 5 in fan:purple; blue has 3 in fan:yellow; until red name-defense",
        &["choose purple"],
    );
}

#[test]
fn leaves_a_nova_in_the_warp() {
    answers(
        "warp eon-praw; novas 1; red has 1 in warp; red nova in warp; red has 1 in praw; until red retrieve",
        &["token praw"],
    );
    answers("novas 1; red has 2 in warp; red nova in warp; until red retrieve", &["token warp"]);
}

#[test]
fn risks_its_nova_on_purpose() {
    for level in [Level::Normal, Level::Hard] {
        let mut game = position("novas 1; red nova on red:0; until red send");
        while matches!(game.pending().unwrap().question, Question::Send { .. }) {
            game.apply(decide(view(&game), level, &mut Dice::new(1))).unwrap();
        }
        assert!(game.view(Seat::Red).novas().any(|nova| nova.zone == Zone::Cone), "{level}");
    }
}

#[test]
fn picks_a_power_that_wins_the_challenge() {
    let text = "novas 1; red has 2 in warp; red nova in warp; red holds a10; blue holds a20; red: use nova reveal; red: send 4
        until red revealed; red: use nova power";
    let mut game = position(text);
    let events = game.apply(decide(view(&game), Level::Normal, &mut Dice::new(1))).unwrap();
    assert!(
        events.iter().any(|event| matches!(
            event,
            Event::Decided { outcome: Outcome::Won(Side::Offense), .. }
        ))
    );
}

#[test]
fn keeps_its_foreign_bases_when_it_launches() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let game = position("offense blue; blue has 1 on red:0; until blue send");
        let action = decide(view(&game), level, &mut Dice::new(1));
        assert!(matches!(action, Action::Token(zone, _) if zone.system() == Some(Seat::Blue)));
    }
}

#[test]
fn a_search_cut_into_frames_gives_the_same_answer() {
    let game = position("red holds a6 a12 c a20; until red play");
    let answer = |slice| {
        let mut search = Search::new(view(&game), 5);
        std::iter::repeat_with(|| search.work(view(&game), slice)).flatten().next().unwrap()
    };
    assert_eq!(answer(3), answer(1000));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn changing_what_a_seat_cannot_see_never_changes_its_choice(seed in any::<u64>(), warp in 0..6usize, extras in any::<bool>()) {
        let setup = Setup { seed, warp: Warp::ALL[warp], novas: extras.into(), flares: extras, moons: extras, ..Setup::default() };
        let (mut game, mut dice) = (Game::new(setup).unwrap(), Dice::new(seed));
        while let Some(seat) = game.pending().map(|prompt| prompt.seat).filter(|_| game.challenges() < 12) {
            if let Some(other) = game.view(seat).sample(&mut dice) {
                let levels = if dice.below(20) == 0 { &Level::ALL[..] } else { &Level::ALL[..3] };
                for &level in levels {
                    prop_assert_eq!(decide(game.view(seat), level, &mut Dice::new(7)), decide(other.view(seat), level, &mut Dice::new(7)));
                }
            }
            game.apply(decide(game.view(seat), Level::Normal, &mut dice)).unwrap();
        }
    }
}

#[test]
fn swaps_two_aliens_only_if_that_weakens_its_opponent() {
    let answer = |aliens: &str| {
        let text = format!("{aliens}; red holds a8 flare:changeling; until red planning");
        decide(view(&position(&text)), Level::Normal, &mut Dice::new(1)).to_string()
    };
    assert_eq!(answer("blue is virus; yellow is mind"), "use wild changeling");
    assert_eq!(answer("blue is mind; yellow is virus"), "done");
}
