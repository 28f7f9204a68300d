//! The twin rule, on the bytes of real sockets: two tables that differ only in Blue's secrets.

use std::path::Path;
use std::sync::Arc;

use warpfall_host::{Command, Preferences, Wish};
use warpfall_protocol::{Chair, Mirror, Request};
use warpfall_rules::{Action, Card, Event, Player, Question, Scenario, Seat};
use warpfall_saves::{Document, Save};
use warpfall_server::{Change, Store, StoredTable};

use crate::parlour::{NAMES, Parlour, code, key, quick_plan};
use crate::running::{Device, Running};

const COMMON: &str = "players 3; novas 1; red holds a20 a4; yellow holds a10; blue has 2 in warp";
const RED: usize = 0;
const BLUE: usize = 1;

fn store_table_at(scenario: &str, folder: &Path) {
    let game = scenario.parse::<Scenario>().unwrap().play().unwrap().game;
    let person = |seat: Seat| Player::at(seat, NAMES[seat.index()].into(), None);
    let save = Save::new(game.clone(), game.setup().seats().iter().map(person).collect());
    let table = StoredTable {
        progress: Some(r#"{"deeds_since":[],"notes":{},"questions_asked":0}"#.into()),
        current: Some(Document::from(save).to_json()),
        ..Parlour::at_play(quick_plan(), 3).disk.0.unwrap()
    };
    let (store, runtime) = (Store::open(folder).unwrap(), tokio::runtime::Runtime::new().unwrap());
    runtime.block_on(store.write(Arc::new(Change { code: code(), table }))).unwrap();
}

struct Twin {
    server: Running,
    /// Red's, Blue's, Yellow's and a watcher's.
    devices: Vec<Device>,
    /// It finds out when the table is at rest, so that the others ask nothing that depends on timing.
    lookout: Device,
}

impl Twin {
    fn wait_until(&mut self, is_so: impl Fn(&Mirror) -> bool) {
        self.lookout.catch_up();
        self.lookout.hear_until(is_so);
    }

    fn ask(&mut self, person: usize, command: Command) {
        self.devices[person].ask(Request::Play(command)).unwrap();
        self.wait_until(|mirror| mirror.status().unwrap().awaited.any());
        self.devices.iter_mut().for_each(Device::catch_up);
    }

    /// The last who is asked goes first, so that Blue's card waits for Red's.
    fn answer_plainly(&mut self) {
        let awaited = self.lookout.mirror.status().unwrap().awaited;
        let person = awaited.iter().last().unwrap().index();
        let status = self.devices[person].mirror.status().unwrap();
        let number = status.waiting.unwrap().number;
        let answer = status.questioning.as_ref().map(|asked| match asked.prompt.question {
            Question::Play if person == BLUE => Action::Card(Card::Attack(6)),
            Question::Lose { .. } | Question::Retrieve => asked.prompt.actions[0],
            _ => asked.prompt.default_action(),
        });
        self.ask(
            person,
            answer.map_or(Command::CarryOn(number), |answer| Command::Answer(number, answer)),
        );
    }

    fn reconnect_red(&mut self) {
        self.devices[RED].socket.close(None).unwrap();
        self.wait_until(|mirror| {
            matches!(
                mirror.lobby.as_ref().unwrap().chairs[RED],
                Chair::Person { is_present: false, .. }
            )
        });
        let mut again = Device::join(self.server.port, code(), key(RED)).unwrap();
        again.frames.splice(..0, std::mem::take(&mut self.devices[RED].frames));
        self.devices[RED] = again;
    }

    fn has_revealed_the_cards(&self) -> bool {
        let story = &self.lookout.mirror.table.as_ref().unwrap().story;
        story.iter().any(|told| matches!(told.event, Event::CardsRevealed { .. }))
    }
}

/// Every frame that each device gets in a challenge between Red and Blue.
fn frames_of_a_challenge(secrets: &str, wish: Option<Wish>) -> Vec<Vec<Vec<u8>>> {
    let data = tempfile::tempdir().unwrap();
    store_table_at(&format!("{COMMON}; {secrets}; until red aim"), data.path());
    let server = Running::on(data.path());
    let join = |key| Device::join(server.port, code(), key).unwrap();
    let (lookout, devices) = (join(None), [key(0), key(1), key(2), None].map(join).into());
    let mut twin = Twin { server, devices, lookout };
    for person in 0..3 {
        twin.ask(person, Command::Prefer(Preferences { reaction_time: 0.0, ..Default::default() }));
    }
    twin.ask(
        BLUE,
        wish.map_or(
            Command::Prefer(Preferences { reaction_time: 0.0, ..Default::default() }),
            Command::Wish,
        ),
    );
    for answers in 0..40 {
        if twin.has_revealed_the_cards() {
            return twin.devices.into_iter().map(|device| device.frames).collect();
        }
        let status = twin.devices[BLUE].mirror.status().unwrap();
        let has_chosen = !status.answers_ahead.is_empty();
        if answers == 1 || has_chosen {
            twin.ask(BLUE, Command::Wish(Wish::Anything));
            twin.reconnect_red();
        }
        twin.answer_plainly();
    }
    panic!("the cards were never revealed");
}

#[test]
fn twin_tables_send_everyone_but_blue_the_same_bytes_through_a_reconnect() {
    let rich = "blue holds a6 a30 emotion-control force-field; blue nova in warp; seed 1";
    let poor = "blue holds a6 a8 a12 c; blue nova on blue:4; seed 2";
    let one = frames_of_a_challenge(rich, Some(Wish::Card(Card::Attack(30))));
    let other = frames_of_a_challenge(poor, None);
    let are_the_same: Vec<_> = one.iter().zip(&other).map(|(one, other)| one == other).collect();
    assert_eq!(are_the_same, [true, false, true, true]);
    assert!(one[RED].len() > 30, "only {} frames were compared", one[RED].len());
}
