//! Whole games over a network that drops, doubles and delays messages, at a server that crashes.

use std::collections::{BTreeMap, BTreeSet};

use warpfall_host::Told;
use warpfall_protocol::{Hello, Line, Mirror, Packer, Reply, Request, ScriptedPerson};
use warpfall_rules::Dice;
use warpfall_server::{Surroundings, Table, Visitor};

use crate::parlour::{Disk, Parlour, key, quick_plan};

const PEOPLE: usize = 3;

/// One direction of a connection.
#[derive(Default)]
struct Wire<T>(Vec<T>);

impl<T: Clone> Wire<T> {
    fn put(&mut self, message: T, dice: &mut Dice) {
        let copies = match dice.below(50) {
            0 => 0,
            1..=5 => 2,
            _ => 1,
        };
        self.0.extend(std::iter::repeat_n(message, copies));
    }

    /// Now and then one overtakes those before it.
    fn take(&mut self, dice: &mut Dice) -> Option<T> {
        let among = if dice.below(15) == 0 { self.0.len() } else { self.0.len().min(1) };
        (among > 0).then(|| self.0.remove(dice.below(among)))
    }
}

struct Connection {
    visitor: Visitor,
    line: Line,
    packer: Packer,
    up: Wire<String>,
    down: Wire<Vec<u8>>,
    asked: BTreeMap<u32, Request>,
    mirror: Mirror,
}

impl Connection {
    fn new(visitor: Visitor) -> Self {
        let (line, _) = Line::open(&Hello::new(None, None));
        let (packer, up, down, asked, mirror) = Default::default();
        Self { visitor, line, packer, up, down, asked, mirror }
    }
}

struct Person {
    connection: Connection,
    script: ScriptedPerson,
    /// The longest that it has been shown.
    story: Vec<Told>,
}

struct Trial {
    table: Table,
    disk: Disk,
    people: Vec<Person>,
    dice: Dice,
    connections: u64,
    lines_typed: usize,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let disk = Parlour::at_play(quick_plan(), PEOPLE).disk;
        let mut dice = Dice::new(seed);
        let person = |_| Person {
            connection: Connection::new(Visitor(0)),
            script: ScriptedPerson::new(dice.seed()),
            story: Vec::new(),
        };
        let people = (0..PEOPLE).map(person).collect();
        let table = disk.restore(&Surroundings::new(1, None));
        let mut trial = Self { table, disk, people, dice, connections: 0, lines_typed: 0 };
        (0..PEOPLE).for_each(|person| trial.reconnect(person));
        trial
    }

    fn reconnect(&mut self, person: usize) {
        self.table.leave(self.people[person].connection.visitor);
        self.connections += 1;
        self.people[person].connection = Connection::new(Visitor(self.connections));
        self.table.arrive(Visitor(self.connections), key(person)).unwrap();
    }

    /// It answers whether or not it has done so already, like someone who presses again.
    fn act(&mut self, person: usize) {
        let Person { connection, script, .. } = &mut self.people[person];
        let answer = connection.mirror.table.as_ref().and_then(|table| script.answer(table));
        let request = match (answer, self.dice.below(20)) {
            (Some(answer), _) => Request::Play(answer),
            (None, 0) => {
                self.lines_typed += 1;
                Request::Chat(self.lines_typed.to_string())
            }
            (None, 1..=3) => Request::Ping,
            (None, _) => return,
        };
        let (number, text) = connection.line.ask(request.clone());
        connection.asked.insert(number, request);
        connection.up.put(text, &mut self.dice);
    }

    fn carry_up(&mut self, person: usize) {
        let connection = &mut self.people[person].connection;
        if let Some(text) = connection.up.take(&mut self.dice) {
            self.table.hear(connection.visitor, serde_json::from_str(&text).unwrap(), || 0);
        }
    }

    fn carry_down(&mut self, person: usize) {
        let Person { connection, script, story } = &mut self.people[person];
        let Some(frame) = connection.down.take(&mut self.dice) else { return };
        let Ok(replies) = connection.line.hear(&frame) else { return self.reconnect(person) };
        for reply in replies {
            if let Reply::Done(number) = reply
                && let Request::Play(command) =
                    connection.asked.remove(&number).expect("done twice")
            {
                script.note_done(&command);
            }
            connection.mirror.take_in(reply);
        }
        let (shown, chat) =
            (&connection.mirror.table.as_ref().unwrap().story, &connection.mirror.chat);
        assert!(shown.iter().zip(&*story).all(|(now, then)| now == then), "the past has changed");
        story.extend(shown.iter().skip(story.len()).cloned());
        assert_eq!(BTreeSet::from_iter(chat.iter().map(|line| &line.text)).len(), chat.len());
    }

    fn write_and_tell(&mut self) {
        self.disk.write_from(&mut self.table);
        for (visitor, replies) in self.table.take_replies() {
            let mut connections = self.people.iter_mut().map(|person| &mut person.connection);
            let connection = connections.find(|connection| connection.visitor == visitor).unwrap();
            connection.down.put(connection.packer.pack(&replies).unwrap(), &mut self.dice);
        }
    }

    fn step(&mut self) {
        let person = self.dice.below(PEOPLE);
        match self.dice.below(10) {
            0 => self.act(person),
            1 => self.table.let_time_pass(2.0),
            2..=4 => self.carry_up(person),
            _ => self.carry_down(person),
        }
        // Before the disk has what was just done.
        if self.dice.below(1000) == 0 {
            self.table = self.disk.restore(&Surroundings::new(1, None));
            (0..PEOPLE).for_each(|person| self.reconnect(person));
        }
        self.write_and_tell();
    }
}

#[test]
fn no_acknowledged_move_is_lost_and_nothing_is_shown_that_did_not_happen() {
    for seed in 1..=4 {
        let mut trial = Trial::new(seed);
        let has_replay = |person: &Person| person.connection.mirror.replay.is_some();
        let steps = (0..500_000).find(|_| {
            trial.step();
            trial.people.iter().all(has_replay)
        });
        assert!(steps.is_some() && trial.connections > 20, "seed {seed}");
        for Person { connection, script, .. } in &trial.people {
            assert!(script.moves_acknowledged() > 3, "seed {seed}");
            let replay = connection.mirror.replay.as_ref().unwrap();
            assert_eq!(script.moves_missing_from(replay), Ok(0), "seed {seed}");
        }
    }
}
