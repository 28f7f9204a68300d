//! Remarks, and what becomes of them.

use warpfall_host::{Command, Host, Library, Viewer};
use warpfall_rules::{Question, Remark, Seat, Stance, Topic};

use crate::table::{TICK, Table};

fn after_proposing_peace() -> Table {
    let mut table = Table::at("red holds c c a8 a9; blue holds c c a6 a7; until red play", 1);
    table.wait();
    let remark =
        Remark { seat: Seat::Red, topic: Topic::BothCompromise, stance: Stance::Ask, to: None };
    table.send(Seat::Red, Command::Say(remark)).unwrap();
    table
}

#[test]
fn an_ai_answers_at_once_and_the_question_stays() {
    let table = after_proposing_peace();
    let view = table.host.game().public_view();
    let said: Vec<_> = view.remarks().iter().map(|remark| (remark.seat, remark.stance)).collect();
    assert_eq!(said, [(Seat::Red, Stance::Ask), (Seat::Blue, Stance::Agree)]);
    assert_eq!(table.question(), (Seat::Red, Question::Play));
}

#[test]
fn a_replay_has_the_remarks_where_they_were_made() {
    let mut played = after_proposing_peace();
    played.answer_plainly_to_the_end();
    let host = Host::replay(played.host.saved().unwrap(), None, Library::default());
    let mut replay = Table { host, speed: 0.0 };
    while !(replay.host.is_decided() && replay.host.has_caught_up()) {
        replay.pass(TICK);
    }
    assert_eq!(replay.seen_by(Viewer::Public).story, played.seen_by(Viewer::Public).story);
}
