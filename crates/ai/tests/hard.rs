//! What `hard` sees that rules of thumb don't: tactics, bargains, reading, and a character.

mod support;

use std::collections::BTreeSet;

use support::{on_four, position, view};
use warpfall_ai::{Reason, decide, decide_in_character, explain};
use warpfall_rules::*;

const SEEDS: std::ops::Range<u64> = 0..8;

/// Every answer that `hard` gives, over several seeds.
fn answers(text: &str) -> Vec<String> {
    let game = position(text);
    let answer = |seed| decide(view(&game), Level::Hard, &mut Dice::new(seed)).to_string();
    SEEDS.map(answer).collect::<BTreeSet<_>>().into_iter().collect()
}

/// The dump takes the defender's Nova down, just before Red attacks for its fifth base.
#[test]
fn makes_the_praw_sacrifice_when_it_pays() {
    let position = format!(
        "warp eon-praw; novas 1; {} red has 1 in praw; red holds a30 a20 a8 c
        yellow has 6 in warp; blue has 5 in warp; blue nova in warp
        blue draws 7; yellow draws 7; purple draws 7; blue: use nova reveal; until red retrieve",
        on_four("red")
    );
    assert_eq!(answers(&position), ["token praw"]);
}

#[test]
fn declines_the_praw_sacrifice_when_it_would_bury_its_own() {
    let position = "warp eon-praw; red has 1 in praw; red has 9 in warp; blue has 2 in warp; until red retrieve";
    assert_eq!(answers(position), ["token warp"]);
}

#[test]
fn keeps_its_nova_in_the_warp() {
    assert_eq!(
        answers("novas 1; red has 3 in warp; red nova in warp; until red retrieve"),
        ["token warp"]
    );
    let alone = answers(
        "warp eon-praw; novas 1; red has 1 in warp; red nova in warp; red has 1 in praw; until red retrieve",
    );
    assert_eq!(alone, ["token praw"]);
}

#[test]
fn stops_a_winning_attack() {
    let red_attacks = format!("{} red: send 4;", on_four("red"));
    assert_eq!(
        answers(&format!("{red_attacks} blue: invite yellow; until yellow join")),
        ["choose defense"]
    );
    assert_eq!(
        answers(&format!("{red_attacks} blue holds c a6 a30; until blue play")),
        ["play attack-30"]
    );
    let after_the_reveal = format!(
        "red holds a20; blue holds a4; yellow holds emotion-control; {red_attacks} until yellow revealed"
    );
    assert_eq!(answers(&after_the_reveal), ["use emotion-control"]);
}

#[test]
fn borrows_a_power_that_turns_a_lost_challenge() {
    let mut game = position(
        "novas 1; red has 2 in warp; red nova in warp; red holds a10; blue holds a20
        red: use nova reveal; red: send 4; until red revealed",
    );
    while game.public_view().challenges() == 1 {
        game.apply(decide(view(&game), Level::Hard, &mut Dice::new(1))).unwrap();
    }
    assert_eq!(game.public_view().foreign_bases(Seat::Red), 1);
}

#[test]
fn a_close_choice_of_card_cannot_be_read() {
    assert!(answers("red holds a7 a8 a9 a10; until red play").len() > 1);
}

#[test]
fn turns_down_a_base_for_nothing_with_an_offer_of_its_own_and_a_reason() {
    let mut game = position("red holds c; blue holds c; red: ask base blue:1; red: propose");
    let mut why = None;
    while game.pending().unwrap().seat == Seat::Blue {
        let action = decide(view(&game), Level::Hard, &mut Dice::new(1));
        why = Some(explain(view(&game), action, Temperament::Bold));
        game.apply(action).unwrap();
    }
    assert_eq!(why, Some(Reason::WantsBase));
    assert!(game.public_view().offer().unwrap()[Side::Offense].base.is_some());
}

/// Blue has no card that it would be rid of, and would have the last word.
#[test]
fn does_not_stake_a_fair_deal_on_an_ultimatum() {
    let position = "red holds c a6 a12; blue holds c a20 a30; red: play c; blue: play c
        red: ask random; red: propose; blue: ask random; blue: propose
        red: ask random; red: propose; blue: ask random; blue: propose
        red: ask base blue:1; red: give base red:1; red: propose";
    for seed in SEEDS {
        let mut game = support::position(position);
        while game.public_view().challenges() == 1 && game.pending().unwrap().seat == Seat::Blue {
            let (draft, action) =
                (view(&game).draft(), decide(view(&game), Level::Hard, &mut Dice::new(seed)));
            assert!(action != Action::Propose || draft[Side::Defense].base.is_some(), "{draft:?}");
            game.apply(action).unwrap();
        }
        let table = game.public_view();
        assert!(table.offer().is_some() || table.foreign_bases(Seat::Blue) == 1, "it walks away");
    }
}

/// How often Red says yes to `question` in positions from seeded games, with this temperament.
fn eagerness(temperament: Temperament, is_asked: impl Fn(Question) -> bool) -> usize {
    let mut eager = 0;
    for seed in 0..4 {
        let (mut game, mut dice) =
            (Game::new(Setup { seed, ..Setup::default() }).unwrap(), Dice::new(seed));
        while let Some(prompt) = game.pending() {
            if is_asked(prompt.question) {
                let action = decide_in_character(
                    view(&game),
                    Level::Hard,
                    temperament,
                    &mut Dice::new(seed),
                );
                eager += usize::from(action != Action::Done);
            }
            game.apply_quietly(decide(view(&game), Level::Normal, &mut dice)).unwrap();
        }
    }
    eager
}

#[test]
fn temperaments_show_in_the_same_positions() {
    use Temperament::*;
    let joins = |temperament| eagerness(temperament, |question| question == Question::Join);
    let invites = |temperament| {
        eagerness(temperament, |question| question == Question::Invite(Side::Offense))
    };
    assert!(joins(Bold) > joins(Wary));
    assert!(invites(Loyal) > invites(Grasping));
}

#[test]
fn aims_where_a_rival_on_four_cannot_win_beside_it() {
    let position = format!(
        "{} yellow is parasite; yellow has 1 on blue:4; red holds a30; blue has 5 on blue:4
        until red aim",
        (0..3).map(|planet| format!("yellow has 1 on purple:{planet};")).collect::<String>()
    );
    assert_eq!(answers(&position), ["aim planet:blue:4"]);
}
