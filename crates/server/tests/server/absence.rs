//! People and servers that go away, and come back.

use warpfall_host::Command;
use warpfall_protocol::{Chair, Farewell, Mirror, Phase, Refusal, Request};
use warpfall_rules::{Prompt, Question, Seat};
use warpfall_server::{Visitor, limits};

use crate::parlour::{Parlour, key, quick_plan};

fn prompt(mirror: &Mirror) -> Option<Prompt> {
    Some(mirror.status()?.questioning.as_ref()?.prompt.clone())
}

fn chair(name: &str, is_present: bool, has_stand_in: bool) -> Chair {
    Chair::Person { name: name.into(), is_present, has_stand_in }
}

#[test]
fn a_restart_at_any_point_leads_back_to_the_same_questions_and_no_old_answer_fits_them() {
    let mut parlour = Parlour::at_play(quick_plan(), 3);
    let seen = |parlour: &Parlour| {
        let of_device = |mirror: &Mirror| {
            let table = mirror.table.clone().unwrap();
            (prompt(mirror), table.scene, table.story)
        };
        parlour.mirrors.iter().map(of_device).collect::<Vec<_>>()
    };
    let mut answers = 0;
    while parlour.lobby(0).phase == Phase::Playing {
        let (before, (device, old_answer)) = (seen(&parlour), parlour.next_answer().unwrap());
        parlour.restart();
        (0..3).for_each(|person| _ = parlour.connect(key(person)));
        assert!(seen(&parlour) == before, "after {answers} answers");
        assert!(parlour.ask(device, Request::Play(old_answer)).is_err());
        parlour.play(1);
        answers += 1;
    }
    assert!(answers > 30, "the game had only {answers} answers");
}

#[test]
fn what_was_undone_stays_undone_after_a_restart() {
    let mut parlour = Parlour::at_play(quick_plan(), 1);
    while !prompt(&parlour.mirrors[0])
        .is_some_and(|asked| matches!(asked.question, Question::Send { .. }))
    {
        parlour.play(1);
    }
    let before = prompt(&parlour.mirrors[0]).unwrap();
    let number = |parlour: &Parlour| parlour.mirrors[0].status().unwrap().waiting.unwrap().number;
    let token =
        before.actions.iter().copied().find(|action| action.to_string().starts_with("token"));
    parlour.ask(0, Request::Play(Command::Answer(number(&parlour), token.unwrap()))).unwrap();
    // The answer is then a part of the save file, and no longer of what came after it.
    parlour.table.forget_what_is_on_disk();
    parlour.ask(0, Request::Ping).unwrap();
    parlour.ask(0, Request::Play(Command::Undo(number(&parlour)))).unwrap();
    parlour.restart();
    parlour.connect(key(0));
    assert_eq!(prompt(&parlour.mirrors[0]), Some(before));
}

#[test]
fn an_ai_stands_in_for_someone_who_is_gone_and_gives_the_seat_back() {
    let mut parlour = Parlour::at_play(quick_plan(), 3);
    let stand_in = Request::SeatStandIn(Seat::Blue);
    assert_eq!(parlour.ask(2, stand_in.clone()), Err(Refusal::StillHere));
    parlour.disconnect(1);
    assert_eq!(parlour.lobby(0).chairs[1], chair("Bo", false, false));
    parlour.ask(2, stand_in).unwrap();
    parlour.play(30);
    assert_eq!(parlour.lobby(0).chairs[1], chair("Bo", false, true));

    let back = parlour.connect(key(1));
    assert_eq!(parlour.lobby(0).chairs[1], chair("Bo", true, false));
    while prompt(&parlour.mirrors[back]).is_none() {
        parlour.play(1);
    }
}

#[test]
fn someone_must_be_left_to_play() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    parlour.ask(1, Request::SeatStandIn(Seat::Blue)).unwrap();
    for request in [Request::SeatStandIn(Seat::Red), Request::Leave, Request::Remove(Seat::Red)] {
        assert_eq!(parlour.ask(0, request), Err(Refusal::NobodyWouldPlay));
    }
    parlour.ask(1, Request::TakeBack).unwrap();
    assert_eq!(parlour.ask(0, Request::Leave), Ok(()));
}

#[test]
fn a_removed_person_sees_only_what_is_public_and_another_can_take_the_seat() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    parlour.play(10);
    parlour.ask(0, Request::Remove(Seat::Blue)).unwrap();
    let newcomer = parlour.connect(key(2));
    assert_eq!(parlour.lobby(0).chairs[1], Chair::Vacant);
    assert_eq!(parlour.mirrors[1].table, parlour.mirrors[newcomer].table);

    parlour.ask(newcomer, Request::Sit("Cy".into())).unwrap();
    assert_eq!(parlour.mirrors[newcomer].table.as_ref().unwrap().scene.seat(), Some(Seat::Blue));
    let blues_name = |parlour: &Parlour| {
        parlour.mirrors[0].table.as_ref().unwrap().company.players[1].name.clone()
    };
    assert_eq!(blues_name(&parlour), "Cy");
    parlour.restart();
    parlour.connect(None);
    assert_eq!(blues_name(&parlour), "Cy");
}

#[test]
fn a_seat_is_on_every_device_with_its_key_and_the_oldest_of_too_many_goes() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    for _ in 1..limits::DEVICES_OF_A_KEY {
        let other = parlour.connect(key(1));
        assert_eq!(parlour.mirrors[other], parlour.mirrors[1]);
    }
    assert_eq!(parlour.table.arrive(Visitor(99), key(1)).unwrap().replaced, Some(Visitor(1)));
}

#[test]
fn watchers_cannot_crowd_a_person_out() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    parlour.disconnect(1);
    (0..limits::WATCHERS).for_each(|_| _ = parlour.connect(None));
    assert_eq!(parlour.try_to_connect(key(9)), Err(Farewell::TooManyWatchers));
    assert!(parlour.try_to_connect(key(1)).is_ok());
}
