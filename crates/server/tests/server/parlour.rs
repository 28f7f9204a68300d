//! A table with a disk in memory, and devices that are wired straight to it.

use warpfall_host::Command;
use warpfall_protocol::{
    Farewell, Key, Lobby, Mirror, Numbered, Phase, Plan, Refusal, Reply, Request, ScriptedPerson,
    TableCode,
};
use warpfall_rules::{HouseRule, HouseRules, Level, Setup};
use warpfall_server::{StoredTable, Surroundings, Table, Visitor};

pub const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

pub fn code() -> TableCode {
    "BCDF-GHJK".parse().unwrap()
}

/// The first is the organiser's.
pub fn key(person: usize) -> Option<Key> {
    Some(Key::from_chance(1000 + person as u128))
}

/// A short game of three without animation.
pub fn quick_plan() -> Plan {
    let house_rules = HouseRules::of(HouseRule::Short);
    let setup = Setup { players: 3, novas: 1, house_rules, ..Setup::default() };
    Plan { speed: 0.0, ..Plan::new(setup, Level::Normal) }
}

#[derive(Default)]
pub struct Disk(pub Option<StoredTable>);

impl Disk {
    pub fn write_from(&mut self, table: &mut Table) {
        let Some(new) = table.take_change().map(|change| change.table) else { return };
        let (current, finished) =
            self.0.take().map(|old| (old.current, old.finished)).unwrap_or_default();
        let (current, finished) =
            (new.current.clone().or(current), new.finished.clone().or(finished));
        self.0 = Some(StoredTable { current, finished, ..new });
    }

    pub fn restore(&self, surroundings: &Surroundings) -> Table {
        Table::restore(code(), self.0.clone().unwrap(), surroundings.clone()).unwrap()
    }
}

/// A device goes by its place in `mirrors`.
pub struct Parlour {
    pub table: Table,
    pub disk: Disk,
    pub mirrors: Vec<Mirror>,
    surroundings: Surroundings,
    requests: u32,
    script: ScriptedPerson,
}

impl Parlour {
    pub fn new(plan: Plan) -> Self {
        Self::in_surroundings(plan, Surroundings::new(1, None))
    }

    pub fn in_surroundings(plan: Plan, surroundings: Surroundings) -> Self {
        let table = Table::open(code(), plan, key(0).unwrap(), surroundings.clone()).unwrap();
        let (disk, mirrors, script) = (Disk::default(), Vec::new(), ScriptedPerson::new(1));
        Self { table, disk, mirrors, surroundings, requests: 0, script }
    }

    /// So many people have come and sat down, each with the device of that number.
    pub fn with_seated(mut self, people: usize) -> Self {
        for (person, name) in NAMES.into_iter().enumerate().take(people) {
            let device = self.connect(key(person));
            self.ask(device, Request::Sit(name.into())).unwrap();
        }
        self
    }

    pub fn at_play(plan: Plan, people: usize) -> Self {
        let mut parlour = Self::new(plan).with_seated(people);
        parlour.ask(0, Request::Start).unwrap();
        parlour
    }

    pub fn try_to_connect(&mut self, key: Option<Key>) -> Result<usize, Farewell> {
        self.table.arrive(Visitor(self.mirrors.len() as u64), key)?;
        self.mirrors.push(Mirror::default());
        self.settle();
        Ok(self.mirrors.len() - 1)
    }

    pub fn connect(&mut self, key: Option<Key>) -> usize {
        self.try_to_connect(key).unwrap()
    }

    pub fn disconnect(&mut self, device: usize) {
        self.table.leave(Visitor(device as u64));
        self.mirrors[device] = Mirror::default();
        self.settle();
    }

    /// As after a crash. Every device is gone.
    pub fn restart(&mut self) {
        self.table = self.disk.restore(&self.surroundings);
        self.mirrors.clear();
    }

    pub fn ask(&mut self, device: usize, request: Request) -> Result<(), Refusal> {
        self.requests += 1;
        self.send(device, Numbered { number: self.requests, request })
    }

    pub fn send(&mut self, device: usize, request: Numbered) -> Result<(), Refusal> {
        let seed = request.number.into();
        self.table.hear(Visitor(device as u64), request, || seed);
        self.settle().expect("the request had no outcome")
    }

    /// Does all that is due until a person is waited for, and returns the outcome that was told.
    fn settle(&mut self) -> Option<Result<(), Refusal>> {
        loop {
            match (self.table.next_search(), self.table.seconds_until_due()) {
                (Some(search), _) => self.table.conclude(search.finish()),
                (None, Some(seconds)) => self.table.let_time_pass(seconds),
                (None, None) => break,
            }
        }
        self.disk.write_from(&mut self.table);
        let mut outcome = None;
        for (Visitor(device), replies) in self.table.take_replies() {
            for reply in replies {
                match reply {
                    Reply::Done(_) => outcome = Some(Ok(())),
                    Reply::Refused(_, refusal) => outcome = Some(Err(refusal)),
                    news => self.mirrors[device as usize].take_in(news),
                }
            }
        }
        outcome
    }

    pub fn lobby(&self, device: usize) -> &Lobby {
        self.mirrors[device].lobby.as_ref().unwrap()
    }

    /// For each seat its person's name, or nothing.
    pub fn names(&self, device: usize) -> Vec<&str> {
        let chairs = self.lobby(device).chairs.iter();
        chairs.map(|chair| chair.name().unwrap_or_default()).collect()
    }

    /// The first device that is asked something, and what it would answer.
    pub fn next_answer(&mut self) -> Option<(usize, Command)> {
        let mut tables = self.mirrors.iter().map(|mirror| mirror.table.as_ref()).enumerate();
        tables.find_map(|(device, table)| Some((device, self.script.answer(table?)?)))
    }

    pub fn play(&mut self, answers: usize) {
        for _ in 0..answers {
            let (device, answer) = self.next_answer().expect("no device is asked");
            self.ask(device, Request::Play(answer)).unwrap();
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.lobby(0).phase == Phase::Playing {
            self.play(1);
        }
    }
}
