//! Where the table pauses for friends, and how long it keeps them waiting.

use warpfall_host::{Aside, Command, Preferences, ShortcutKind, Viewer, Wish};
use warpfall_rules::{Event, Moment, Question, Scenario, Seat};

use crate::table::{TICK, Table};

const PLAIN: &str =
    "red holds a20 a6; blue holds a8 a6; yellow holds a8; purple holds a8; destiny blue";

/// The moments of the pauses until a person is asked, and the seconds until then.
fn pauses(table: &mut Table) -> (Vec<Moment>, f32) {
    let (mut moments, mut seconds) = (Vec::new(), 0.0);
    table.pass(0.0);
    while table.waiting().is_none() {
        moments.extend(table.seen_by(Viewer::Public).pause.map(|pause| pause.moment));
        table.pass(TICK);
        seconds += TICK;
    }
    moments.dedup();
    (moments, seconds)
}

/// Red attacks with Yellow, and wins. Returns the pauses and the seconds from the turn's start until
/// Red is asked whether to go on.
fn plain_challenge(more: &str) -> (Vec<Moment>, f32) {
    let game = format!("{PLAIN}; {more}").parse::<Scenario>().unwrap().position().unwrap();
    let (mut table, mut moments, mut seconds) = (Table::new(game, 4), Vec::new(), 0.0);
    while !table.host.story().any(|told| matches!(told.event, Event::TurnStarted { .. })) {
        table.pass(TICK);
    }
    loop {
        let (paused, waited) = pauses(&mut table);
        moments.extend(paused);
        seconds += waited;
        let guest_is_picked = table.questioning().unwrap().invited[0].any();
        match table.question() {
            (_, Question::Again) => return (moments, seconds),
            (_, Question::Aim) => table.answer("aim blue:0"),
            (_, Question::Send { .. }) => {
                table.reply(|number| Command::Shortcut(number, ShortcutKind::Send(3)))
            }
            (Seat::Red, Question::Invite(_)) if !guest_is_picked => table.answer("choose yellow"),
            (_, Question::Join) => table.answer("choose offense"),
            _ => table.answer(&table.questioning().unwrap().prompt.default_action().to_string()),
        }
    }
}

#[test]
fn a_plain_challenge_with_one_ally_keeps_friends_waiting_for_eight_seconds_at_most() {
    let (moments, seconds) = plain_challenge("");
    assert_eq!(moments, [Moment::Start, Moment::Allied, Moment::Revealed]);
    assert!(seconds <= 8.0, "{seconds} seconds");
}

#[test]
fn there_is_no_pause_for_cards_that_everyone_has_seen_discarded() {
    let (moments, _) =
        plain_challenge("discards emotion-control force-field force-field solar-wind");
    assert_eq!(moments, [Moment::Start]);
}

#[test]
fn one_person_is_never_kept_by_a_pause() {
    let mut table = Table::at(&format!("{PLAIN}; red: play a20"), 1);
    assert_eq!(pauses(&mut table).0, []);
}

/// Both cards have just been played.
fn at_the_reveal(more: &str) -> Table {
    let mut table = Table::at(&format!("{PLAIN}; {more}; red: play a20; until blue play"), 4);
    table.wait();
    table.answer("play a8");
    table
}

#[test]
fn a_pause_begins_with_the_animation_that_leads_to_it_and_is_in_real_seconds() {
    let mut table = at_the_reveal("");
    let pause = table.seen_by(Viewer::Public).pause.unwrap();
    assert_eq!(
        (pause.moment, pause.seconds_left),
        (Moment::Revealed, Preferences::USUAL_REACTION_TIME)
    );
    table.speed = 0.0;
    let (_, seconds) = pauses(&mut table);
    assert!((seconds - Preferences::USUAL_REACTION_TIME).abs() < 2.0 * TICK, "{seconds} seconds");
}

#[test]
fn a_pause_ends_once_every_person_has_waved_it_on() {
    let mut table = at_the_reveal("");
    for seat in table.host.people() {
        assert!(table.seen_by(Viewer::Public).pause.is_some());
        table.send(seat, Command::WaveOn).unwrap();
    }
    assert_eq!(table.question(), (Seat::Red, Question::Again));
}

#[test]
fn anyone_may_hold_a_pause_with_or_without_something_to_use() {
    for (more, has_a_use) in
        [("purple holds emotion-control", true), ("purple holds keeper", false)]
    {
        let mut table = at_the_reveal(more);
        table.send(Seat::Purple, Command::Wish(Wish::Anything)).unwrap();
        table.wait();
        let status = table.status(Seat::Purple);
        assert_eq!(
            status.waiting.map(|waiting| (waiting.seat, waiting.is_secret)),
            Some((Seat::Purple, true))
        );
        assert_eq!(
            (status.questioning.is_some(), status.aside == Some(Aside::BreakIn)),
            (has_a_use, !has_a_use)
        );
    }
}

#[test]
fn a_hold_reaches_a_window_that_goes_on_after_a_power() {
    let mut table = at_the_reveal("red is virus; purple holds emotion-control");
    while table.seen_by(Viewer::Public).pause.is_none_or(|pause| pause.moment != Moment::Revealed) {
        table.pass(TICK);
    }
    table.send(Seat::Purple, Command::Wish(Wish::Anything)).unwrap();
    table.wait();
    table.answer("use emotion-control");
}
