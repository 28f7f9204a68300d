//! Which windows are worth a person's attention, and which Nova picks can still act.

mod support;

use support::{on_four, position, view};
use warpfall_ai::{Importance, Weighing, helpful_picks};
use warpfall_rules::Alien;

fn bearing(text: &str) -> Importance {
    let game = position(text);
    Weighing::new(view(&game), &game.pending().unwrap().actions, &[], 1).finish(view(&game))
}

#[test]
fn a_nova_that_could_borrow_the_parasite_for_a_fifth_base_is_asked() {
    let nova = "novas 1; yellow has 2 in warp; yellow nova in warp; red holds a15 a20";
    assert_eq!(
        bearing(&format!("{nova}; {} red: send 4; until yellow invited", on_four("yellow"))),
        Importance::Decisive
    );
}

#[test]
fn a_zap_is_offered_when_the_plant_comes_for_ones_power() {
    let plant = "red is plant; red has 1 on blue:4; blue is clone; blue holds a8 cosmic-zap";
    assert_eq!(
        bearing(&format!("{plant}; red: use plant; until blue using")),
        Importance::Decisive
    );
}

#[test]
fn adding_too_little_changes_nothing() {
    let doubling = |card: &str| {
        bearing(&format!("red holds {card} flare:macron; red: send 4; until red revealed"))
    };
    assert_eq!([doubling("a1"), doubling("a6")], [Importance::Nothing, Importance::Decisive]);
}

#[test]
fn what_can_wait_for_the_reveal_is_not_asked_before_it() {
    // Blue's only card is known, so it can't be scared into another.
    let hands = "red is mind; red holds a6 flare:macron; red: send 4; red: use mind";
    let stops_at =
        |moment: &str| bearing(&format!("{hands}; until red {moment}")).calls_for_a_stop();
    assert_eq!([stops_at("planning"), stops_at("revealed")], [false, true]);
}

#[test]
fn an_onlooker_is_asked_when_it_can_turn_the_challenge() {
    assert_eq!(
        bearing("red holds a20; yellow holds emotion-control; until yellow revealed"),
        Importance::Decisive
    );
}

#[test]
fn ones_own_power_is_offered_even_if_it_decides_nothing() {
    assert_eq!(bearing("red is clone; red holds a20 a4; until red cleanup"), Importance::Useful);
}

#[test]
fn a_face_down_alien_is_brought_up_when_it_would_win() {
    let at = |moment: &str| {
        bearing(&format!("option hidden; red hides virus; red: send 3; until red {moment}"))
    };
    assert_eq!([at("planning"), at("revealed")], [Importance::Nothing, Importance::Decisive]);
}

#[test]
fn a_pick_is_helpful_only_if_playing_it_out_shows_a_gain() {
    let helpful = |cards: &str, moment: &str| {
        let game = position(&format!(
            "novas 1; red has 2 in warp; red nova in warp; {cards}; red: use nova reveal
            red: send 4; until red {moment}; red: use nova power"
        ));
        helpful_picks(view(&game), 1)
    };
    let behind = helpful("red holds a10; blue holds a15", "revealed");
    for (alien, wins) in [(Alien::Virus, true), (Alien::AntiMatter, true), (Alien::Mind, false)] {
        assert_eq!(behind.contains(&alien), wins, "{alien} among {behind:?}");
    }
    let ahead = helpful("red holds a30; blue holds a4", "revealed");
    assert!(!ahead.contains(&Alien::Virus) && !ahead.contains(&Alien::AntiMatter), "{ahead:?}");
    assert!(ahead.contains(&Alien::Clone), "it keeps the 30: {ahead:?}");
    assert_eq!(helpful("red holds a10; blue holds a40", "losing").first(), Some(&Alien::Zombie));
}
