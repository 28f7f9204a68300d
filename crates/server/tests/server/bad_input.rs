//! What is wrong, stale or too much changes nothing, and harms no other table.

use tungstenite::Message;
use warpfall_host::{Command, Wish};
use warpfall_protocol::{Farewell, Numbered, Refusal, Request, VERSION};
use warpfall_rules::Seat;
use warpfall_server::limits;

use crate::parlour::{Parlour, code, key, quick_plan};
use crate::running::{Closed, Device, Running, read, socket};

#[test]
fn a_wrong_or_missing_key_learns_what_the_public_does_and_moves_nothing() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    parlour.play(8);
    let strangers = [None, key(7)].map(|key| parlour.connect(key));
    let (stored, (_, answer)) = (parlour.disk.0.clone(), parlour.next_answer().unwrap());
    for request in [
        Request::Play(answer),
        Request::Play(Command::Wish(Wish::Anything)),
        Request::Sit("Eve".into()),
        Request::Chat("Hello".into()),
        Request::Leave,
        Request::SeatStandIn(Seat::Red),
        Request::TakeBack,
        Request::PlayAgain,
        Request::Replan(Box::new(quick_plan())),
        Request::Swap(Seat::Red, Seat::Blue),
        Request::Remove(Seat::Red),
        Request::Start,
    ] {
        for stranger in strangers {
            assert!(parlour.ask(stranger, request.clone()).is_err(), "{request:?}");
        }
    }
    assert_eq!(parlour.disk.0, stored);
    let [without, with_a_wrong_one] = strangers.map(|stranger| &parlour.mirrors[stranger]);
    assert_eq!(without, with_a_wrong_one);
    let scene = &without.table.as_ref().unwrap().scene;
    assert_eq!((scene.seat(), scene.hand().count()), (None, 0));
}

#[test]
fn a_command_out_of_turn_stale_or_repeated_changes_nothing() {
    let mut parlour = Parlour::at_play(quick_plan(), 2);
    let not_asked = Err(Refusal::Move(warpfall_host::Refusal::NotAsked));
    for _ in 0..30 {
        let (device, answer) = parlour.next_answer().unwrap();
        let answer = Request::Play(answer);
        assert_eq!(parlour.ask(1 - device, answer.clone()), not_asked);
        assert_eq!(parlour.ask(device, answer.clone()), Ok(()));
        let stored = parlour.disk.0.clone();
        assert_eq!(parlour.ask(device, answer), not_asked);
        assert_eq!(parlour.disk.0, stored);
    }
    let line = |number| Numbered { number, request: Request::Chat("Hello".into()) };
    let outcomes = [500, 500, 499].map(|number| parlour.send(0, line(number)));
    assert_eq!(outcomes, [Ok(()), Err(Refusal::Repeated), Err(Refusal::Repeated)]);
    assert_eq!(parlour.mirrors[1].chat.len(), 1);
}

#[test]
fn a_connection_that_breaks_the_rules_is_told_why_and_its_table_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::on(data.path());
    let (table, mut devices) = server.table_at_play(quick_plan(), 1);
    for (hello, farewell) in [
        (r#"{"version":0,"greeting":[]}"#, Farewell::OtherVersion),
        (&format!(r#"{{"version":{VERSION},"key":"no key"}}"#), Farewell::Unreadable),
        ("GET /", Farewell::Unreadable),
    ] {
        let mut socket = socket(server.port, Some(table), &[]).unwrap();
        socket.send(Message::text(hello)).unwrap();
        assert_eq!(read(&mut socket), Err(Closed(Some(farewell))), "{hello}");
    }
    let too_long =
        format!(r#"{{"number":1,"request":"ping"}}{}"#, " ".repeat(limits::MESSAGE_BYTES));
    for message in [Message::text("{}"), Message::binary(vec![0]), Message::text(too_long)] {
        let mut device = Device::join(server.port, table, None).unwrap();
        device.socket.send(message).unwrap();
        assert_eq!(device.hear_to_the_end(), Closed(Some(Farewell::Unreadable)));
    }
    let mut hasty = Device::join(server.port, table, None).unwrap();
    for _ in 0..10 * limits::MESSAGES.burst.get() {
        hasty.socket.write(Message::Pong(Default::default())).unwrap();
    }
    hasty.socket.flush().unwrap();
    assert_eq!(hasty.hear_to_the_end(), Closed(Some(Farewell::TooFast)));
    let elsewhere = Device::join(server.port, code(), key(0));
    assert_eq!(elsewhere.err(), Some(Closed(Some(Farewell::NoSuchTable))));
    assert_eq!(devices[0].ask(Request::Chat("Still here".into())), Ok(()));
}

#[test]
fn a_page_from_another_origin_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::on(data.path());
    let own = format!("http://127.0.0.1:{}", server.port);
    for (origin, is_let_in) in [
        (own.as_str(), true),
        ("http://127.0.0.1:1", false),
        ("https://a.example", false),
        ("null", false),
    ] {
        assert_eq!(
            socket(server.port, None, &[("origin", origin)]).is_some(),
            is_let_in,
            "{origin}"
        );
    }
}

#[test]
fn one_address_has_its_share_of_tables_and_connections_and_no_more() {
    let data = tempfile::tempdir().unwrap();
    let server = Running::on(data.path());
    let open_from =
        |address| Device::open_table(server.port, quick_plan(), &[("x-forwarded-for", address)]);
    for _ in 0..limits::NEW_TABLES.burst.get() {
        open_from("192.0.2.1").unwrap();
    }
    assert_eq!(open_from("192.0.2.1").err(), Some(Closed(Some(Farewell::TooManyTables))));

    let table = open_from("192.0.2.2").unwrap().code();
    let connect =
        |_| socket(server.port, Some(table), &[("x-forwarded-for", "192.0.2.3")]).unwrap();
    let _held: Vec<_> = (0..limits::CONNECTIONS_OF_AN_ADDRESS).map(connect).collect();
    assert_eq!(open_from("192.0.2.3").err(), Some(Closed(Some(Farewell::TooManyConnections))));
    assert!(open_from("192.0.2.4").is_ok());
}
