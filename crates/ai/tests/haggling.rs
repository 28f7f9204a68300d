//! How an AI names its price, answers a counter-offer, holds firm and walks away.

#[expect(dead_code, reason = "the other tests use the rest")]
mod support;

use support::{position, view};
use warpfall_ai::{Reason, decide_in_character, explain};
use warpfall_rules::Temperament::*;
use warpfall_rules::{Action, Dice, Level, Seat, Side, Temperament};

const PEACE: &str = "red holds c a10 a12 a14 a15; blue holds c a10 a12 a14 a15";
const FEW_TOKENS: &str = "blue has 1 on blue:3; blue has 15 in warp";
const SWAP: &str = "red: give base red:2; red: ask base blue:3";

#[derive(Debug, PartialEq)]
enum Reply {
    Accepts,
    WalksAway,
    /// A base for a base, and so many cards more than it gives.
    Asks(i32),
}

/// What the seat that is asked replies after these steps of the haggle, and why.
fn reply_at(level: Level, temperament: Temperament, before: &str, steps: &str) -> (Reply, Reason) {
    let mut game = position(&format!("{PEACE}; {before}; red: play c; blue: play c; {steps}"));
    let side =
        if game.pending().unwrap().seat == Seat::Red { Side::Offense } else { Side::Defense };
    loop {
        let action = decide_in_character(view(&game), level, temperament, &mut Dice::new(1));
        let (draft, why) = (view(&game).draft(), explain(view(&game), action, temperament));
        let cards =
            |side: Side| draft[side].cards.len() as i32 + i32::from(draft[side].unnamed_cards());
        match action {
            Action::Accept => return (Reply::Accepts, why),
            Action::Done => return (Reply::WalksAway, why),
            Action::Propose => {
                assert!(draft.iter().all(|terms| terms.base.is_some()), "{draft:?}");
                return (Reply::Asks(cards(side.other()) - cards(side)), why);
            }
            _ => _ = game.apply(action).unwrap(),
        }
    }
}

fn reply(temperament: Temperament, steps: &str) -> Reply {
    reply_at(Level::Normal, temperament, "", steps).0
}

#[test]
fn refusing_twice_does_not_bring_the_price_down() {
    let refusal = "blue: ask random; blue: propose; red: done;";
    for level in [Level::Normal, Level::Hard] {
        for temperament in Temperament::ALL {
            let after = |refusals| {
                reply_at(
                    level,
                    temperament,
                    "",
                    &format!("red: done; {}", refusal.repeat(refusals)),
                )
                .0
            };
            assert!(matches!(after(0), Reply::Asks(_)), "{level} {temperament}");
            assert_eq!([after(1), after(2)], [after(0), after(0)], "{level} {temperament}");
        }
    }
}

#[test]
fn the_price_follows_the_temperament_and_who_needs_the_deal() {
    assert_eq!(Temperament::ALL.map(|it| reply(it, "red: done")), [0, 1, 2, 1].map(Reply::Asks));
    let ahead = "blue has 1 on yellow:0; blue has 1 on yellow:1";
    assert_eq!(reply_at(Level::Normal, Wary, ahead, "red: done").0, Reply::Asks(0));
}

#[test]
fn it_takes_an_offer_that_meets_its_price_and_not_one_that_falls_short() {
    let with_cards = |cards| format!("{SWAP}; {} red: propose", "red: give random;".repeat(cards));
    assert_eq!(
        [1, 2].map(|cards| reply(Grasping, &with_cards(cards))),
        [Reply::Asks(2), Reply::Accepts]
    );
}

#[test]
fn it_comes_down_for_an_offer_that_is_near_and_not_for_one_that_is_far() {
    let asking = |cards| format!("{SWAP}; {} red: propose", "red: ask random;".repeat(cards));
    let replies = [1, 2, 3].map(|cards| reply(Loyal, &asking(cards)));
    assert_eq!(replies, [Reply::Accepts, Reply::Asks(-1), Reply::Asks(0)]);
    assert_eq!(reply_at(Level::Normal, Loyal, "", &asking(2)).1, Reason::MeetsHalfway);
}

#[test]
fn its_counter_offer_keeps_the_planets_that_were_named() {
    let mut game = position(&format!("{PEACE}; red: play c; blue: play c; {SWAP}; red: propose"));
    let bases = |offer: warpfall_rules::Offer| offer.map(|terms| terms.base);
    let named = view(&game).offer().map(bases);
    while game.pending().unwrap().seat == Seat::Blue {
        game.apply(decide_in_character(view(&game), Level::Normal, Grasping, &mut Dice::new(1)))
            .unwrap();
    }
    assert_eq!(view(&game).offer().map(bases), named);
}

#[test]
fn it_holds_firm_and_walks_away_only_while_it_can_afford_to() {
    let greedy = format!("{SWAP}; red: ask random; red: ask random; red: propose;");
    let counter = "blue: ask random; blue: propose;";
    let (second, third) = (
        format!("{greedy} {counter} {greedy}"),
        format!("{greedy} {counter} {greedy} {counter} {greedy}"),
    );
    assert_eq!(reply_at(Level::Normal, Bold, "", &second), (Reply::Asks(1), Reason::HoldsFirm));
    assert_eq!(reply(Bold, &third), Reply::WalksAway);
    assert_ne!(reply_at(Level::Normal, Bold, FEW_TOKENS, &third).0, Reply::WalksAway);
}

#[test]
fn a_last_offer_of_a_base_for_nothing_is_refused() {
    let round = "red: ask random; red: propose; blue: ask base red:1; blue: propose;";
    for temperament in Temperament::ALL {
        assert_eq!(reply(temperament, &round.repeat(3)), Reply::WalksAway, "{temperament}");
    }
}

#[test]
fn a_promise_of_a_base_for_a_base_takes_its_price_away() {
    let agreed = "red: say base-for-base; blue: agree base-for-base";
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(reply_at(level, Grasping, agreed, "red: done").0, Reply::Asks(0));
        assert_eq!(
            reply_at(level, Grasping, agreed, &format!("{SWAP}; red: propose")).0,
            Reply::Accepts
        );
    }
}
