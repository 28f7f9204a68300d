//! What a device makes of a position. A server draws its own seeds, so here the test is the host.

use bevy::prelude::*;
use warpfall::probe::{Called, Received, Screen};
use warpfall_host::{Command, Feed, Host, SavedMatch, Tick, Viewer, Wish};
use warpfall_rules::{Player, Scenario, Seat};
use warpfall_saves::Save;

use crate::harness::Harness;

/// Red attacks Yellow, who has yet to play. Blue could use its Edict once the cards are revealed.
const BEFORE_THE_REVEAL: &str = "destiny yellow; red holds a6; yellow holds a8
    blue holds a4 emotion-control; red: play a6; until yellow play";

struct Watched {
    host: Host,
    feed: Feed,
    device: Harness,
}

#[derive(Resource, Default)]
struct Calls(usize);

impl Watched {
    fn at(scenario: &str, viewer: Viewer) -> Self {
        let game = scenario.parse::<Scenario>().unwrap().play().unwrap().game;
        let players =
            game.setup().seats().iter().map(|seat| Player::at(seat, String::new(), None)).collect();
        let host =
            Host::open_apart(SavedMatch { save: Save::new(game, players), notes: default() }, 0);
        let mut watched = Self { host, feed: Feed::new(viewer), device: Harness::new("--speed 0") };
        let count = |mut called: MessageReader<Called>, mut calls: ResMut<Calls>| {
            calls.0 += called.read().count();
        };
        watched.device.app.init_resource::<Calls>().add_systems(Last, count);
        watched.device.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Table);
        watched.pass(0.0);
        watched
    }

    fn pass(&mut self, seconds: f32) {
        self.host.advance(Tick { seconds, speed: 0.0 });
        while let Some(thought) = self.host.next_thought() {
            self.host.conclude(thought.finish());
        }
        let (viewer, updates) = (self.feed.viewer(), self.feed.updates(&self.host));
        let received = updates.into_iter().map(|update| Received(viewer, update));
        self.device.app.world_mut().write_message_batch(received);
        self.device.frames(3);
    }

    fn send(&mut self, seat: Seat, command: Command) {
        self.host.obey(Viewer::Seat(seat), command).unwrap();
        self.pass(0.0);
    }

    fn answer(&mut self, seat: Seat, action: &str) {
        self.send(seat, Command::Answer(self.host.questions_asked(), action.parse().unwrap()));
    }

    fn calls(&self) -> usize {
        self.device.app.world().resource::<Calls>().0
    }
}

#[test]
fn a_pause_names_what_could_be_used_to_its_seat_alone_and_runs_down_by_itself() {
    for (seat, is_told) in [(Seat::Blue, true), (Seat::Purple, false)] {
        let mut watched = Watched::at(BEFORE_THE_REVEAL, Viewer::Seat(seat));
        watched.answer(Seat::Yellow, "play a8");
        assert!(watched.device.shows("Anyone may break in."));
        assert_eq!(watched.device.shows("You could break in with Emotion Control."), is_told);
        let left = watched.device.seen().pause.unwrap().seconds_left;
        watched.device.frames(5);
        let passed = left - watched.device.seen().pause.unwrap().seconds_left;
        assert!((passed - 0.5).abs() < 0.01, "{passed}");
    }
}

#[test]
fn a_turn_is_called_once_and_one_that_is_a_secret_not_at_all() {
    let mut yellow = Watched::at(BEFORE_THE_REVEAL, Viewer::Seat(Seat::Yellow));
    yellow.device.frames(100);
    assert_eq!(yellow.calls(), 1);

    let mut blue = Watched::at(BEFORE_THE_REVEAL, Viewer::Seat(Seat::Blue));
    blue.answer(Seat::Yellow, "play a8");
    blue.send(Seat::Blue, Command::Wish(Wish::Card("emotion-control".parse().unwrap())));
    blue.pass(2.0);
    assert!(blue.device.shows("Use something?"));
    assert_eq!(blue.calls(), 0);
}

#[test]
fn a_public_screen_shows_an_offer_grow_and_has_no_part_in_it() {
    let position = "destiny blue; red holds compromise a30; blue holds compromise
        red: play compromise; blue: play compromise; until red deal";
    let mut television = Watched::at(position, Viewer::Public);
    television.answer(Seat::Red, "give a30");
    let screen = &television.device;
    assert!(screen.shows("Red gives 1 card to be named.") && !screen.shows("30"));
    assert!(screen.spots().iter().all(|spot| spot.action.is_none()) && !screen.has("Undo"));
}
