//! What the review holds against a person.

use warpfall_host::{
    Ask, Command, Host, Lapse, Library, Preferences, Refusal, ReviewStatus, Viewer,
};
use warpfall_rules::{Action, Seat};

use crate::table::Table;

/// Blue is one base from winning, and attacks Red.
const LAST_DEFENSE: &str = "offense blue; destiny red
    blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2; blue has 1 on purple:3";

/// Of a game that is played to its end with the plainest answers, and opened again.
fn lapses(mut table: Table) -> Vec<Lapse> {
    table.answer_plainly_to_the_end();
    table.reload();
    table.wait();
    table.send(Seat::Red, Command::Review).unwrap();
    match table.seen_by(Viewer::Public).status.summary.unwrap().review {
        ReviewStatus::Ready(lapses) => lapses,
        other => panic!("the review is {other:?}"),
    }
}

#[test]
fn the_card_that_threw_the_game_comes_first_with_the_one_that_would_have_held() {
    let hands = "red is oracle; red holds a4 a40; blue holds a12";
    let mut table = Table::at(&format!("{LAST_DEFENSE}; {hands}; until red play"), 1);
    table.wait();
    table.answer("play a4");
    let worst = &lapses(table)[0];
    assert_eq!(
        [worst.given, worst.better.action],
        ["play a4", "play a40"].map(|it| it.parse().unwrap())
    );
}

#[test]
fn a_copy_of_a_game_between_devices_has_the_review_and_the_result_of_its_own_seat() {
    let hands = "red is oracle; red holds a4 a40; blue holds a12";
    let copy_for = |seat| {
        let mut table =
            Table::at(&format!("{LAST_DEFENSE}; {hands}; blue: play a12; until red play"), 2);
        table.wait();
        table.answer("play a4");
        table.answer_plainly_to_the_end();
        let mut saved = table.host.saved().unwrap();
        saved.notes.own_seat = Some(seat);
        Table { host: Host::open(saved, Library::default()), ..table }
    };
    let [loser, winner] = [Seat::Red, Seat::Blue].map(copy_for);
    assert_eq!([&loser, &winner].map(|table| table.host.result().unwrap().is_won), [false, true]);
    assert_eq!([loser, winner].map(|table| lapses(table).len()), [1, 0]);
}

#[test]
fn only_a_pass_that_the_player_chose_is_held_against_them() {
    let hands = "blue is virus; blue holds a10; red holds a20 cosmic-zap";
    for (ask, is_blamed) in [(Ask::Never, false), (Ask::Always, true)] {
        let mut table =
            Table::at(&format!("{LAST_DEFENSE}; {hands}; blue: send 4; until red play"), 1);
        let asks = [("cosmic-zap".parse().unwrap(), ask)].into();
        table.send(Seat::Red, Command::Prefer(Preferences { asks, ..Default::default() })).unwrap();
        assert_eq!(lapses(table).iter().any(|lapse| lapse.given == Action::Done), is_blamed);
    }
}

#[test]
fn there_is_none_before_the_end_since_it_shows_hands() {
    let mut table = Table::at("until red aim", 2);
    assert_eq!(table.send(Seat::Red, Command::Review), Err(Refusal::NotPossible));
}
