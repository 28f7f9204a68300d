//! What the review holds against a person.

use warpfall_host::{
    Ask, Command, Findings, Host, Lapse, Library, Preferences, Refusal, ReviewStatus, Viewer,
    ending_by_the_hints, missed_wins,
};
use warpfall_rules::{Action, Question, Seat};

use crate::table::Table;

/// Blue is one base from winning, and attacks Red.
const LAST_DEFENSE: &str = "offense blue; destiny red
    blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2; blue has 1 on purple:3";

/// As [`findings`], once the game has been opened again.
fn lapses(mut table: Table) -> Vec<Lapse> {
    table.answer_plainly_to_the_end();
    table.reload();
    findings(&mut table).lapses
}

/// Of a game that is played to its end with the plainest answers.
pub fn findings(table: &mut Table) -> Findings {
    table.answer_plainly_to_the_end();
    table.wait();
    table.send(Seat::Red, Command::Review).unwrap();
    match table.seen_by(Viewer::Public).status.summary.unwrap().review {
        ReviewStatus::Ready(findings) => findings,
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
        [worst.given.steps[0], worst.better.answer.steps[0]],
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
        assert_eq!(lapses(table).iter().any(|lapse| lapse.given == Action::Done.into()), is_blamed);
    }
}

#[test]
fn there_is_none_before_the_end_since_it_shows_hands() {
    let mut table = Table::at("until red aim", 2);
    assert_eq!(table.send(Seat::Red, Command::Review), Err(Refusal::NotPossible));
}

/// Red has thrown the game with its 4.
fn thrown_game() -> Table {
    let hands = "red is oracle; red holds a4 a40; blue holds a12";
    let mut table = Table::at(&format!("{LAST_DEFENSE}; {hands}; until red play"), 1);
    table.wait();
    table.answer("play a4");
    table
}

#[test]
fn a_costly_decision_is_tried_with_the_better_answer_and_leads_back_to_the_same_review() {
    let mut table = thrown_game();
    let (found, finished) = (findings(&mut table), table.host.game().clone());
    table.host = table.host.go_to_replay(Some(found.lapses[0].decision)).unwrap();
    assert_eq!(table.status(Seat::Red).lapse.as_deref(), found.lapses.first());

    table.host = table.host.try_the_better_answer().unwrap();
    table.wait();
    assert_eq!(table.host.save().actions().nth(found.lapses[0].decision), "play a40".parse().ok());
    assert!(table.host.game().winners().is_empty() && table.host.notes().was_aided);

    table.host = table.host.go_to_result().unwrap();
    assert_eq!(table.host.game(), &finished);
    assert_eq!(table.status(Seat::Red).summary.unwrap().review, ReviewStatus::Ready(found));
}

#[test]
fn the_outlook_runs_from_the_first_challenge_to_the_result() {
    let mut table = Table::at("red draws 7; blue draws 7; yellow draws 7; purple draws 7", 1);
    let outlooks = findings(&mut table).outlooks;
    let game = table.host.game();
    let over: Vec<_> = outlooks.iter().map(|outlook| outlook.challenges_over).collect();
    assert!(over.is_sorted() && over.last() == Some(&game.challenges()), "{over:?}");
    let [(Seat::Red, first)] = outlooks[0].chances[..] else { panic!("{:?}", outlooks[0]) };
    assert!((0.05..0.6).contains(&first), "{first}");
    assert_eq!(outlooks.last().unwrap().chances[0].1 > 0.0, game.winners().contains(Seat::Red));
}

#[test]
fn tokens_that_were_sent_one_by_one_are_judged_as_one_answer() {
    let position =
        "red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        red is virus; red holds a10; blue draws 7; until red send";
    let mut table = Table::at(position, 1);
    let sent = findings(&mut table).lapses.into_iter().find(|lapse| {
        matches!(lapse.prompt.question, Question::Send { .. }) && lapse.scene.challenges() == 1
    });
    let Lapse { given, better, .. } = sent.unwrap();
    assert_eq!([given, better.answer].map(|answer| answer.tokens().count()), [1, 4]);
}

/// Blue, a person, has four bases, and as the Oracle sees the card that it must beat.
fn finished_after_blue_plays(card: &str) -> Table {
    let position = "offense blue; destiny red; blue is oracle; blue holds a4 a40; red holds a12
        blue has 1 on purple:0; blue has 1 on purple:1; blue has 1 on purple:2; blue has 1 on purple:3
        until blue play";
    let mut table = Table::with_people(Table::game_at(position), |seat| seat == Seat::Blue);
    table.wait();
    table.answer(card);
    table.answer_plainly_to_the_end();
    table
}

#[test]
fn a_missed_win_becomes_a_puzzle_for_whichever_seat_missed_it() {
    let found = |card| missed_wins(finished_after_blue_plays(card).host.saved().unwrap());
    assert_eq!(found("play a40"), []);
    let missed = found("play a4").pop().unwrap();
    assert_eq!((missed.seat, missed.puzzle.save.start().challenges()), (Seat::Blue, 1));
    assert!(ending_by_the_hints(missed.puzzle.clone(), Library::default()).is_won);

    let mut table = Table { host: Host::open(missed.puzzle, Library::default()), speed: 1.0 };
    for (card, is_won) in [("play a4", false), ("play a40", true)] {
        table.host = table.host.start_again();
        table.wait();
        table.answer(card);
        table.answer_plainly_to_the_end();
        let (_, ending) = table.host.result().unwrap().mission.unwrap();
        assert_eq!((ending.is_won, table.host.game().challenges() <= 2), (is_won, true));
    }
}
