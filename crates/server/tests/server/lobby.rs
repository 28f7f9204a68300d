//! From opening a table to playing again.

use warpfall_host::Command;
use warpfall_protocol::{Farewell, Phase, Plan, Refusal, Request};
use warpfall_rules::{Level, Seat, Setup};
use warpfall_saves::Document;
use warpfall_server::{Surroundings, Table, limits};

use crate::parlour::{Parlour, code, key, quick_plan};

fn with_seats(players: u8) -> Request {
    let plan = quick_plan();
    Request::Replan(Box::new(Plan { setup: Setup { players, ..plan.setup }, ..plan }))
}

#[test]
fn friends_take_the_rivals_seats_and_the_rest_are_played_by_ais() {
    let mut parlour = Parlour::new(quick_plan());
    let television = parlour.connect(key(0));
    assert_eq!(parlour.ask(television, Request::Start), Err(Refusal::NobodyWouldPlay));
    for (person, name) in [(1, "Bo"), (2, "Cy")] {
        let phone = parlour.connect(key(person));
        parlour.ask(phone, Request::Sit(name.into())).unwrap();
    }
    parlour.ask(television, Request::Start).unwrap();

    let tables = [0, 1, 2].map(|device| parlour.mirrors[device].table.clone().unwrap());
    let levels: Vec<_> = tables[0].company.players.iter().map(|player| player.ai).collect();
    assert_eq!(levels, [None, None, Some(Level::Normal)]);
    assert_eq!(tables.map(|table| table.scene.seat()), [None, Some(Seat::Red), Some(Seat::Blue)]);
    let late = parlour.connect(key(3));
    assert_eq!(parlour.ask(late, Request::Sit("Di".into())), Err(Refusal::NoSeatFree));
}

#[test]
fn the_organiser_alone_moves_and_removes_people_and_changes_the_set_up() {
    let mut parlour = Parlour::new(quick_plan()).with_seated(3);
    let orders =
        [with_seats(5), Request::Swap(Seat::Blue, Seat::Cyan), Request::Remove(Seat::Yellow)];
    for order in orders.iter().chain([&Request::Start]) {
        assert_eq!(parlour.ask(1, order.clone()), Err(Refusal::NotTheOrganiser));
    }
    for order in orders {
        parlour.ask(0, order).unwrap();
    }
    assert_eq!(parlour.names(1), ["Ada", "", "", "", "Bo"]);
    assert_eq!([1, 2].map(|device| parlour.lobby(device).own_seat), [Some(Seat::Cyan), None]);

    parlour.ask(0, with_seats(3)).unwrap();
    assert_eq!(parlour.names(1), ["Ada", "Bo", ""]);
    assert_eq!(parlour.ask(0, Request::Swap(Seat::Red, Seat::Cyan)), Err(Refusal::NobodyThere));
}

#[test]
fn a_set_up_that_cannot_be_played_is_refused_with_its_reason() {
    let plan = quick_plan();
    let plan = Plan { setup: Setup { players: 4, ..plan.setup }, ..plan };
    let mut parlour = Parlour::new(plan).with_seated(4);
    assert_eq!(parlour.ask(0, with_seats(3)), Err(Refusal::TooFewSeats));
    let refusal = parlour.ask(0, with_seats(9)).unwrap_err();
    assert_eq!(refusal.to_string(), "a game has 3 to 6 players, not 9");

    let crowded = Plan { setup: Setup { players: 200, ..plan.setup }, ..plan };
    let opened = Table::open(code(), crowded, key(0).unwrap(), Surroundings::new(1, None));
    assert_eq!(opened.err(), Some(Farewell::Unplayable));
}

#[test]
fn names_and_chat_are_one_line_of_text_as_it_was_typed() {
    let mut parlour = Parlour::new(quick_plan()).with_seated(2);
    for (typed, outcome) in [
        (" \n", Err(Refusal::NameLength)),
        ("Fifteen letters", Err(Refusal::NameLength)),
        (" ada ", Err(Refusal::NameTaken)),
        ("<b>Zoë\t\u{1b}');--", Ok(())),
    ] {
        assert_eq!(parlour.ask(1, Request::Sit(typed.into())), outcome, "{typed}");
    }
    assert_eq!(parlour.ask(1, Request::Chat("é".repeat(201))), Err(Refusal::LineLength));
    parlour.ask(1, Request::Chat("\"hi\"\r\n<script>".into())).unwrap();
    parlour.restart();
    let watcher = parlour.connect(None);
    let line = &parlour.mirrors[watcher].chat[0];
    assert_eq!([&line.name, &line.text], ["<b>Zoë ');--", "\"hi\" <script>"]);
}

#[test]
fn a_device_that_comes_late_gets_the_latest_lines() {
    let mut parlour = Parlour::new(quick_plan()).with_seated(1);
    for line in 0..50 {
        parlour.ask(0, Request::Chat(line.to_string())).unwrap();
    }
    let late = parlour.connect(None);
    assert_eq!(parlour.mirrors[0].chat.len(), 50);
    assert_eq!(parlour.mirrors[late].chat, parlour.mirrors[0].chat[50 - limits::CHAT_LINES_KEPT..]);
}

#[test]
fn hints_come_only_where_the_table_allows_them() {
    for allows_hints in [false, true] {
        let mut parlour = Parlour::at_play(Plan { allows_hints, ..quick_plan() }, 2);
        let number = parlour.mirrors[1].status().unwrap().waiting.unwrap().number;
        let outcome = parlour.ask(1, Request::Play(Command::Hint(number)));
        assert_eq!(outcome, if allows_hints { Ok(()) } else { Err(Refusal::NoHints) });
        let asked = parlour.mirrors[1].status().unwrap().questioning.as_ref().unwrap();
        assert_eq!(asked.hint.is_some(), allows_hints);
    }
}

#[test]
fn hard_seats_are_refused_once_the_thinkers_have_their_share_and_other_tables_go_on() {
    let surroundings = Surroundings::new(1, None);
    let seated = |level| {
        let plan = Plan::new(quick_plan().setup, level);
        Parlour::in_surroundings(plan, surroundings.clone()).with_seated(2)
    };
    let [mut first, mut second, mut plain] = [Level::Hard, Level::Hard, Level::Normal].map(seated);
    assert_eq!(first.ask(0, Request::Start), Ok(()));
    assert_eq!(second.ask(0, Request::Start), Err(Refusal::NoRoomToThink));
    assert_eq!(plain.ask(0, Request::Start), Ok(()));
    first.play(6);
    drop(first);
    assert_eq!(second.ask(0, Request::Start), Ok(()));
}

#[test]
fn the_replay_comes_at_the_end_and_until_it_is_shelved_and_play_again_keeps_the_seats() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    let watcher = parlour.connect(None);
    parlour.play(20);
    assert!(parlour.mirrors.iter().all(|mirror| mirror.replay.is_none()));
    assert_eq!(parlour.ask(1, Request::PlayAgain), Err(Refusal::NotNow));
    parlour.play_to_the_end();
    assert_eq!(parlour.mirrors[watcher].replay, None);
    let replay = parlour.mirrors[1].replay.clone().unwrap();
    let save = Document::from_json(&replay.save).unwrap().save;
    assert!(replay.seat == Seat::Blue && save.state().winners().any() && save.gaps().is_empty());

    parlour.ask(0, Request::Shelved).unwrap();
    assert_eq!(parlour.ask(watcher, Request::PlayAgain), Err(Refusal::NoSeat));
    parlour.ask(1, Request::PlayAgain).unwrap();
    parlour.restart();
    let replays = [0, 1].map(|person| {
        let device = parlour.connect(key(person));
        parlour.mirrors[device].replay.clone()
    });
    assert_eq!(replays, [None, Some(replay)]);
    assert_eq!((parlour.lobby(0).phase, parlour.names(0)), (Phase::Playing, vec!["Ada", "Bo", ""]));
    parlour.play(5);
}

#[test]
fn whoever_opens_a_table_neither_chooses_its_seed_nor_learns_it() {
    let plan = quick_plan();
    let [one, other] = [7, 8].map(|seed| {
        Parlour::at_play(Plan { setup: Setup { seed, ..plan.setup }, ..plan }, 2).mirrors
    });
    assert_eq!(one, other);
    assert_eq!(one[0].lobby.as_ref().unwrap().plan.setup.seed, 0);
}
