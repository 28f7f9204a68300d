//! The server is killed again and again, while people play as fast as they can.

use std::sync::atomic::{AtomicBool, AtomicU16, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use warpfall_host::Command;
use warpfall_protocol::{Phase, Replay, Request, ScriptedPerson, TableCode};
use warpfall_rules::Dice;

use crate::parlour::{key, quick_plan};
use crate::running::{Closed, Device, Running};

const KILLS: usize = 100;
const PEOPLE: usize = 3;

#[derive(Default)]
struct Siege {
    port: AtomicU16,
    moves: AtomicUsize,
    /// The game under way is the last.
    is_lifted: AtomicBool,
    /// The organiser has seen that one end.
    is_over: AtomicBool,
}

struct Person<'a> {
    siege: &'a Siege,
    code: TableCode,
    number: usize,
    script: ScriptedPerson,
    last_replay: Option<Replay>,
    moves_checked: usize,
}

impl Person<'_> {
    /// Returns how many of its moves it has found in the finished games.
    fn play(mut self) -> usize {
        for _ in 0..100_000 {
            if self.play_while_connected().is_ok() {
                return self.moves_checked;
            }
            thread::sleep(Duration::from_millis(2));
        }
        panic!("the server did not come back");
    }

    fn play_while_connected(&mut self) -> Result<(), Closed> {
        let mut device = Device::join(self.siege.port.load(SeqCst), self.code, key(self.number))?;
        loop {
            let table = device.mirror.table.as_ref().unwrap();
            let is_over = device.mirror.lobby.as_ref().unwrap().phase == Phase::Over;
            if let Some(replay) = device.mirror.replay.take() {
                self.check(replay);
                device.try_to_ask(Request::Shelved)?.unwrap();
            } else if is_over && self.siege.is_over.load(SeqCst) {
                return Ok(());
            } else if is_over {
                self.go_on_or_end(&mut device)?;
            } else if let Some(answer) = self.script.answer(table) {
                if device.try_to_ask(Request::Play(answer.clone()))?.is_ok() {
                    self.script.note_done(&answer);
                    self.siege.moves.fetch_add(1, SeqCst);
                }
            } else if let Some(table) = &mut device.mirror.table
                && table.pause.take().is_some()
            {
                device.try_to_ask(Request::Play(Command::WaveOn))?.ok();
            } else {
                device.hear()?;
            }
        }
    }

    fn go_on_or_end(&self, device: &mut Device) -> Result<(), Closed> {
        match (self.number, self.siege.is_lifted.load(SeqCst)) {
            (0, true) => self.siege.is_over.store(true, SeqCst),
            (0, false) => device.try_to_ask(Request::PlayAgain)?.unwrap(),
            _ => {
                thread::sleep(Duration::from_millis(30));
                device.try_to_ask(Request::Ping)?.unwrap();
            }
        }
        Ok(())
    }

    /// A replay comes again if the server was killed before it had heard of the shelving.
    fn check(&mut self, replay: Replay) {
        if self.last_replay.as_ref() != Some(&replay) {
            assert_eq!(self.script.moves_missing_from(&replay), Ok(0));
            self.moves_checked += self.script.moves_acknowledged();
            self.script = ScriptedPerson::new(self.moves_checked as u64);
            self.last_replay = Some(replay);
        }
    }
}

#[test]
fn a_hundred_kills_in_mid_play_lose_no_acknowledged_move() {
    let (data, siege, mut dice) = (tempfile::tempdir().unwrap(), Siege::default(), Dice::new(1));
    let mut server = Running::on(data.path());
    let (code, _) = server.table_at_play(quick_plan(), PEOPLE);
    siege.port.store(server.port, SeqCst);
    let moves_checked: usize = thread::scope(|scope| {
        let person = |number: usize| {
            let script = ScriptedPerson::new(number as u64);
            let person =
                Person { siege: &siege, code, number, script, last_replay: None, moves_checked: 0 };
            scope.spawn(|| person.play())
        };
        let people: Vec<_> = (0..PEOPLE).map(person).collect();
        for _ in 0..KILLS {
            let due = siege.moves.load(SeqCst) + 1 + dice.below(6);
            while siege.moves.load(SeqCst) < due
                && !people.iter().any(|person| person.is_finished())
            {
                thread::sleep(Duration::from_micros(dice.below(3000) as u64));
            }
            server.process.kill().and_then(|()| server.process.wait()).unwrap();
            server = Running::on(data.path());
            siege.port.store(server.port, SeqCst);
        }
        siege.is_lifted.store(true, SeqCst);
        people.into_iter().map(|person| person.join().unwrap()).sum()
    });
    assert!(moves_checked > KILLS / 2, "only {moves_checked} moves were checked");
}
