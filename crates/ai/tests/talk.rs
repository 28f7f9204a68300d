//! What AIs say, what they believe, and how they price a deal.

mod support;

use support::{on_four, position, view};
use warpfall_ai::{decide, decide_in_character, next_remark, speak, worth};
use warpfall_rules::{
    Action, Card, Dice, Event, Game, Level, Seat, Setup, Side, Stance, Temperament,
};

const BOTH_CAN_COMPROMISE: &str = "red holds c c a8 a9; blue holds c c a6 a7";

fn answer_of_blue(text: &str) -> Stance {
    speak(position(text).view(Seat::Blue), Level::Normal, Temperament::Loyal, 1).unwrap().stance
}

#[test]
fn a_weak_defense_agrees_to_compromise_and_keeps_its_word() {
    assert_eq!(
        answer_of_blue(&format!("{BOTH_CAN_COMPROMISE}; red: say both-compromise")),
        Stance::Agree
    );
    let game = position(&format!(
        "{BOTH_CAN_COMPROMISE}; red: say both-compromise; blue: agree both-compromise; until blue play"
    ));
    for level in [Level::Normal, Level::Hard] {
        let card = decide_in_character(view(&game), level, Temperament::Loyal, &mut Dice::new(1));
        assert_eq!(card, Action::Card(Card::Compromise), "{level}");
    }
}

#[test]
fn it_does_not_agree_with_one_who_has_broken_its_word() {
    let lie = "destiny blue; destiny blue; red: say both-compromise; blue: agree both-compromise
        red: play a9; blue: play c; red: yes";
    assert_eq!(
        answer_of_blue(&format!(
            "red holds c c c c c c c a8 a9; blue holds c c a6 a7; {lie}; red: say both-compromise"
        )),
        Stance::Refuse
    );
}

#[test]
fn a_boast_draws_allies_only_while_it_is_believed() {
    let appeal = |before: &str| {
        let game = position(&format!(
            "red holds a9 a9 a10; blue holds a4 a4; destiny blue; destiny blue; {before} red: invite yellow; until yellow join"
        ));
        worth(view(&game), Action::Side(Side::Offense))
    };
    assert!(appeal("red: say strong;") > appeal(""));
    assert!(appeal("red: say strong; red: yes; red: say strong;") < appeal("red: yes;"));
}

#[test]
fn no_promise_makes_it_hand_over_the_game() {
    let game = position(&format!(
        "{} red: send 4; red: say strong; yellow: agree strong; red: invite yellow; blue: invite yellow; until yellow join",
        on_four("red")
    ));
    assert_eq!(decide(view(&game), Level::Normal, &mut Dice::new(1)), Action::Side(Side::Defense));
}

#[test]
fn most_promises_are_kept_and_some_are_broken() {
    let (mut kept, mut broken) = (0, 0);
    for seed in 0..40 {
        let (mut game, mut dice) =
            (Game::new(Setup { seed, ..Setup::default() }).unwrap(), Dice::new(seed));
        while game.pending().is_some() {
            while let Some(remark) = next_remark(&game, |view| {
                speak(view, Level::Normal, Temperament::usual_at(view.seat()?), seed)
            }) {
                game.say(remark).unwrap();
            }
            for event in game.apply(decide(view(&game), Level::Normal, &mut dice)).unwrap() {
                if let Event::PromiseSettled { kept: is_kept, .. } = event {
                    *(if is_kept { &mut kept } else { &mut broken }) += 1;
                }
            }
        }
    }
    assert!(broken > 10 && kept > 3 * broken, "{kept} kept, {broken} broken");
}

#[test]
fn no_third_base_is_given_for_flares_that_were_about_to_be_discarded() {
    let game = position(
        "red holds c flare:virus flare:mind flare:void; blue holds c a8 a10; red has 1 on yellow:0
        red has 1 on yellow:1; blue: play c; red: ask base blue:1; red: give flare:virus
        red: give flare:mind; red: give flare:void; red: propose",
    );
    for level in [Level::Normal, Level::Hard] {
        assert_ne!(decide(view(&game), level, &mut Dice::new(1)), Action::Accept, "{level}");
    }
}

#[test]
fn its_best_attack_costs_what_that_card_is_worth() {
    let answer = |best: &str| {
        let game = position(&format!(
            "blue holds c a4; red holds c a4 a5 {best}; red: play c; blue: play c; {}",
            "red: ask random; red: propose; blue: ask best attack; blue: propose;".repeat(3)
        ));
        decide(view(&game), Level::Normal, &mut Dice::new(1))
    };
    assert_eq!(answer("a6"), Action::Accept);
    assert_ne!(answer("a40"), Action::Accept);
}
