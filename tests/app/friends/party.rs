//! A server, and the devices that come to it.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tokio::runtime::Runtime;
use warpfall::probe::{Intent, Spot};
use warpfall_server::{Options, Server};

use crate::handheld::{PHONE, on};
use crate::harness::Harness;

/// Only so that a test which has failed does end.
const PATIENCE: Duration = Duration::from_secs(300);
pub const QUICK_GAME: &str = "--speed 0 --short --players 3";

pub struct Venue {
    /// Dropping it is a crash.
    server: Option<Runtime>,
    data: TempDir,
    room_host: Option<IpAddr>,
    pub address: String,
}

impl Venue {
    pub fn open() -> Self {
        Self::in_a_room(None)
    }

    /// It names that address to others, and still listens on loopback alone.
    pub fn in_a_room(room_host: Option<IpAddr>) -> Self {
        let (data, address) = (tempfile::tempdir().unwrap(), "http://127.0.0.1:0/".into());
        let mut venue = Self { server: None, data, room_host, address };
        venue.start();
        venue
    }

    /// At the same address as before.
    pub fn start(&mut self) {
        let address = self.address.trim_start_matches("http://").trim_end_matches('/');
        let (address, data_dir) = (address.parse().unwrap(), self.data.path().into());
        let runtime = Runtime::new().unwrap();
        let options =
            Options { address, data_dir, site: None, room_host: self.room_host, draw_seed: || 1 };
        let server = runtime.block_on(Server::start(options)).unwrap();
        self.address = server.address();
        runtime.spawn(server.run_until(std::future::pending()));
        self.server = Some(runtime);
    }

    pub fn crash(&mut self) {
        self.server = None;
    }

    /// Has this device open a table. Returns its link.
    pub fn open_table(&self, organiser: &mut Harness) -> String {
        organiser.choose("Play with friends");
        organiser.type_into("Code or link", &self.address);
        organiser.choose("Open a table");
        organiser.until(|device| device.has("Copy the link"));
        organiser.choose("Copy the link");
        let link = organiser.copied().unwrap();
        // The tests' clipboard is not the system's, so the game offers the text to be copied by hand.
        organiser.until(|device| device.has("The text to copy"));
        organiser.choose("Back");
        link
    }
}

/// A desktop that has opened the table and has no seat, and two phones that have.
pub struct Party {
    pub venue: Venue,
    pub link: String,
    pub television: Harness,
    pub ada: Harness,
    pub bo: Harness,
}

pub fn phone_at(link: &str) -> Harness {
    let mut phone = on(PHONE, Harness::new(&format!("--speed 0 --join {link}")));
    phone.until(|phone| !phone.shows("Connecting"));
    phone
}

impl Party {
    pub fn gather() -> Self {
        let (venue, mut television) = (Venue::open(), Harness::new(QUICK_GAME));
        let link = venue.open_table(&mut television);
        let [ada, bo] = ["Ada", "Bo"].map(|name| {
            let mut phone = phone_at(&link);
            phone.sit_down_as(name);
            phone
        });
        television.until(|screen| screen.shows("Bo"));
        Self { venue, link, television, ada, bo }
    }

    /// Both people are asked for their aliens.
    pub fn at_play() -> Self {
        let mut party = Self::gather();
        party.television.choose("Start");
        party.until(|party| {
            [&party.ada, &party.bo].iter().all(|phone| phone.seen().prompt.is_some())
        });
        party
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        self.do_until(is_so, |_| {});
    }

    /// Each phone answers what it is asked, and looks at its screen first.
    #[track_caller]
    pub fn play_until(&mut self, is_so: impl Fn(&Self) -> bool, look: impl Fn(&Harness)) {
        self.do_until(is_so, |phone| {
            look(phone);
            phone.play_by_sight();
        });
    }

    #[track_caller]
    fn do_until(&mut self, is_so: impl Fn(&Self) -> bool, step: impl Fn(&mut Harness)) {
        let start = Instant::now();
        loop {
            for device in [&mut self.television, &mut self.ada, &mut self.bo] {
                device.frames(2);
            }
            if is_so(self) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "it never came to that: {:?}", self.ada.texts());
            step(&mut self.ada);
            step(&mut self.bo);
        }
    }
}

impl Harness {
    pub fn texts(&self) -> Vec<&str> {
        self.painted().into_iter().map(|(text, _)| text).collect()
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        self.frames(2);
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "it never came to that: {:?}", self.texts());
            self.frames(1);
        }
    }

    #[track_caller]
    pub fn type_into(&mut self, field: &str, text: &str) {
        self.choose(field);
        self.paste(text);
        self.key(bevy::input::keyboard::KeyCode::Escape);
        self.frames(1);
    }

    pub fn sit_down_as(&mut self, name: &str) {
        self.type_into("Your name", name);
        self.choose("Take a seat");
    }

    /// With nothing to go by but the screen: the suggested answer, or else the plainest.
    pub fn play_by_sight(&mut self) {
        let is_shortcut = |spot: &&Spot| spot.name.ends_with("as shown") || spot.name == "Send 1";
        let plainest = self.seen().prompt.as_ref().map(|prompt| prompt.default_action());
        let ways = [
            self.spot("Carry on").or(self.spot("Confirm")),
            self.spots().iter().find(is_shortcut),
            self.spots().iter().rfind(|spot| spot.action.is_some() && spot.action == plainest),
            self.spots().iter().find(|spot| spot.action.is_some()),
        ];
        let name = ways.into_iter().flatten().next().map(|spot| spot.name.clone());
        match name {
            Some(spot) => self.choose(&spot),
            None => _ = self.app.world_mut().write_message(Intent::Skip),
        }
    }
}
