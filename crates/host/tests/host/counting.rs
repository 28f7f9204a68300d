//! The chance that a rival holds a higher Attack.

use warpfall_host::{Scene, Viewer};
use warpfall_rules::{Card, Dice, Game, Seat};

use crate::table::Table;

fn stated(game: &Game, attack: u8) -> f32 {
    Scene::of(game, Viewer::Seat(Seat::Red)).chance_of_a_higher_attack(Seat::Blue, attack)
}

#[test]
fn a_hand_that_is_known_leaves_no_doubt() {
    let game = Table::game_at("red is mind; blue holds a4 a12 c; red: use mind; until red play");
    assert_eq!([11, 12].map(|attack| stated(&game, attack)), [1.0, 0.0]);
}

#[test]
fn one_unknown_card_is_the_last_high_one_as_often_as_any_other() {
    let game = Table::game_at("red holds a30; blue holds c; until red aim");
    let unseen = game.view(Seat::Red).unseen().count() as f32;
    assert!((stated(&game, 30) - unseen.recip()).abs() < 1e-6);
    assert_eq!(stated(&game, 40), 0.0);
}

#[test]
fn it_is_the_share_of_the_deals_that_the_viewer_cannot_tell_apart() {
    const DEALS: u16 = 2_000;
    let remembered = "red is mind; blue holds a4 a5 a6 a7 a9 a20 a12; yellow holds c
        yellow has 1 on yellow:0; offense blue; destiny yellow; destiny red; red: use mind
        red: choose blue; blue: play a12; blue: yes; until red invite";
    for position in ["blue draws 7; until red aim", remembered] {
        let (game, mut dice) = (Table::game_at(position), Dice::new(1));
        let mut has_higher = || {
            let deal = game.view(Seat::Red).sample(&mut dice).unwrap();
            deal.view(Seat::Blue).hand().filter_map(Card::attack).any(|attack| attack > 15)
        };
        let share = (0..DEALS).filter(|_| has_higher()).count() as f32 / f32::from(DEALS);
        assert!((share - stated(&game, 15)).abs() < 0.03, "{share} at {position}");
    }
}
