//! One table: its room, its game and the devices that are at it. It has no I/O and no clock.
//!
//! Whoever runs it hands it what happens, then writes [`Table::take_change`] to the disk, and only
//! then sends [`Table::take_replies`]. So no device is ever shown what a crash could take back.

mod keeping;
mod requests;
mod room;
mod telling;
mod thinking;

use std::collections::BTreeMap;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use warpfall_host::{Host, Thought, Tick};
use warpfall_protocol::{Farewell, Key, Phase, Plan, TableCode};
use warpfall_rules::Seat;

use crate::limits::{DEVICES_OF_A_KEY, WATCHERS};
use keeping::OnDisk;
pub use keeping::{Change, Damage, StoredTable};
use room::Room;
use telling::Device;

/// So that rounding never leaves a sliver of a wait.
const SLACK_SECONDS: f32 = 0.0001;

/// One connection. A later one has a higher number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visitor(pub u64);

/// What a table has to know of its server.
#[derive(Clone)]
pub struct Surroundings {
    /// A table holds one while it has a `hard` seat at play, or a hint to work out.
    places_to_think: Arc<Semaphore>,
    room_address: Option<String>,
}

impl Surroundings {
    pub fn new(places_to_think: usize, room_address: Option<String>) -> Self {
        Self { places_to_think: Arc::new(Semaphore::new(places_to_think)), room_address }
    }
}

pub struct Table {
    code: TableCode,
    surroundings: Surroundings,
    room: Room,
    /// From the first game's start on.
    host: Option<Box<Host>>,
    /// The save file of the last finished game, while anyone has yet to shelve it.
    finished: Option<String>,
    devices: BTreeMap<Visitor, Device>,
    /// The searches that wait for a thinker.
    searches: Vec<Thought>,
    place_to_think: Option<OwnedSemaphorePermit>,
    on_disk: OnDisk,
}

/// A device has come to the table.
pub struct Arrival {
    /// The oldest device with the same key, if it has had to make room.
    pub replaced: Option<Visitor>,
}

impl Table {
    pub fn open(
        code: TableCode,
        plan: Plan,
        organiser: Key,
        surroundings: Surroundings,
    ) -> Result<Self, Farewell> {
        let room = Room::new(plan, organiser).or(Err(Farewell::Unplayable))?;
        Ok(Self::of(code, room, surroundings))
    }

    fn of(code: TableCode, room: Room, surroundings: Surroundings) -> Self {
        Self {
            code,
            surroundings,
            room,
            host: None,
            finished: None,
            devices: BTreeMap::new(),
            searches: Vec::new(),
            place_to_think: None,
            on_disk: OnDisk::default(),
        }
    }

    pub fn arrive(&mut self, visitor: Visitor, key: Option<Key>) -> Result<Arrival, Farewell> {
        let seat = self.room.seat_of(key);
        if seat.is_none() && key != Some(self.room.organiser) && self.watchers() >= WATCHERS {
            return Err(Farewell::TooManyWatchers);
        }
        if self.has_hard_seats_at_play() && !self.take_a_place_to_think() {
            return Err(Farewell::ServerFull);
        }
        let with_this_key =
            self.devices.iter().filter(|(_, device)| key.is_some() && device.key == key);
        let replaced = with_this_key.map(|(&other, _)| other).nth_back(DEVICES_OF_A_KEY - 1);
        self.devices.retain(|&other, _| Some(other) != replaced);
        self.devices.insert(visitor, Device::new(key));
        if let Some(person) = seat.and_then(|seat| self.room.people.get_mut(&seat)) {
            person.has_stand_in = false;
            self.seat_stand_ins();
        }
        self.go_on(0.0);
        Ok(Arrival { replaced })
    }

    pub fn leave(&mut self, visitor: Visitor) {
        self.devices.remove(&visitor);
    }

    /// Nothing if only a person or a search can take the game on. An empty table stands still.
    pub fn seconds_until_due(&self) -> Option<f32> {
        let host = self.host.as_ref().filter(|_| !self.devices.is_empty())?;
        host.seconds_until_due(self.room.plan.speed).map(|seconds| seconds + SLACK_SECONDS)
    }

    /// A table that is late goes no further than was due, so that load can't change what is sent.
    pub fn let_time_pass(&mut self, seconds: f32) {
        if let Some(due) = self.seconds_until_due() {
            self.go_on(seconds.min(due));
        }
    }

    fn go_on(&mut self, seconds: f32) {
        if let Some(host) = &mut self.host {
            host.advance(Tick { seconds, speed: self.room.plan.speed });
        }
        self.think();
        self.finish_the_game();
    }

    fn phase(&self) -> Phase {
        match &self.host {
            None => Phase::Gathering,
            Some(_) if self.room.games_finished == self.room.games_begun => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    fn watchers(&self) -> usize {
        self.devices.values().filter(|device| self.room.seat_of(device.key).is_none()).count()
    }

    fn is_present(&self, seat: Seat) -> bool {
        self.devices.values().any(|device| self.room.seat_of(device.key) == Some(seat))
    }

    /// Has the host follow the room.
    fn seat_stand_ins(&mut self) {
        if let Some(host) = &mut self.host {
            host.seat_stand_ins(host.people() - self.room.at_play());
        }
    }
}
