//! Two people at one screen.

use bevy::input::ButtonState;
use bevy::prelude::*;
use warpfall::probe::NovaStar;
use warpfall_rules::{Level, Seat, Zone};

use crate::harness::Harness;

/// Each holds a card that nobody else has, and a Nova at home.
const TABLE: &str = "novas 1; red holds a8 a8 victory-boon; blue holds a8 a8 keeper; red nova on red:4; blue nova on blue:4";

fn stars(game: &mut Harness) -> Vec<Entity> {
    game.app.world_mut().query_filtered::<Entity, With<NovaStar>>().iter(game.app.world()).collect()
}

#[test]
fn nothing_of_ones_hand_or_nova_is_drawn_while_the_other_has_the_screen() {
    let mut game = Harness::at(TABLE, "--humans 2 --speed 4");
    let (mut seen, mut hand_overs) = ([false; 2], 0);
    while game.game().challenges() < 2 {
        hand_overs += usize::from(game.has("Lift the curtain"));
        game.step(Level::Easy);
        game.frames(1);
        let viewer = game.seen().viewer;
        for (index, (seat, card)) in
            [(Seat::Red, "Victory"), (Seat::Blue, "Keeper")].into_iter().enumerate()
        {
            assert_eq!(
                game.shows(card),
                viewer == Some(seat),
                "{seat}'s card, while {viewer:?} has the screen"
            );
            seen[index] |= viewer == Some(seat);
        }
        let novas = game.game().public_view().novas().count();
        let (stars, allowed) = (stars(&mut game).len(), novas + usize::from(viewer.is_some()));
        assert!(stars == allowed || (stars < allowed && !game.seen().has_caught_up));
        assert!(viewer.is_some() || !game.shows("the Nova"));
    }
    assert_eq!((seen, hand_overs), ([true; 2], 2));
}

#[test]
fn holding_the_peek_key_shows_the_hand_until_it_is_let_go() {
    let mut game = Harness::at(&format!("{TABLE}; until red aim"), "--humans 2");
    for (value, shown) in [(ButtonState::Pressed, true), (ButtonState::Released, false)] {
        game.set_key(KeyCode::KeyP, value);
        game.frames(3);
        assert_eq!((game.shows("Victory"), stars(&mut game).len()), (shown, usize::from(shown)));
    }
}

#[test]
fn a_window_lasts_as_long_whether_or_not_a_person_can_act() {
    let frames = |hand: &str| {
        let mut game =
            Harness::at(&format!("blue holds a8 {hand}; until blue invite"), "--humans 2");
        game.choose("done");
        let asked = |_: &usize| {
            game.frames(1);
            game.seen().waiting_for.is_some()
        };
        (0..200).find(asked).unwrap()
    };
    let (without, with) = (frames("keeper"), frames("finder"));
    assert!(without > 20 && without == with, "{without} frames against {with}");
}

#[test]
fn breaking_in_reveals_a_nova_behind_the_curtain() {
    let mut game = Harness::at(
        "novas 1; blue has 2 in warp; blue nova in warp; until red aim",
        "--humans 2 --speed 0",
    );
    game.choose("Break in blue");
    game.choose("planet:blue:0");
    assert_eq!(game.seen().curtain, Some(Seat::Blue));
    game.choose("Lift the curtain");
    game.choose("use nova reveal");
    assert!(game.game().public_view().novas().any(|nova| nova.zone == Zone::Warp));
}

#[test]
fn a_saved_game_for_two_opens_behind_the_curtain() {
    let mut game = Harness::at(TABLE, "--humans 2 --speed 0");
    while game.seen().curtain.is_none() {
        game.step(Level::Easy);
    }
    game.choose("Lift the curtain");
    assert!(game.shows("Victory"));
    let game = game.restart("--continue");
    assert!(game.has("Lift the curtain") && !game.shows("Victory"));
}
