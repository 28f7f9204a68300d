//! What each device is told. Of the game, that is its own feed and nothing else until the end.

use warpfall_host::{Feed, Viewer};
use warpfall_protocol::{Chair, Key, Lobby, Phase, Replay, Reply, RequestNumber};
use warpfall_rules::Seat;

use super::{Table, Visitor};

/// One connection, and what it has been told.
pub(super) struct Device {
    pub key: Option<Key>,
    pub last_request: RequestNumber,
    /// Of its requests, still to be told.
    pub outcomes: Vec<Reply>,
    lobby: Option<Lobby>,
    feed: Option<Box<Feed>>,
    lines_heard: usize,
    /// The number of the last game whose replay it was sent.
    replay_sent: u32,
}

impl Device {
    pub fn new(key: Option<Key>) -> Self {
        Self {
            key,
            last_request: 0,
            outcomes: Vec::new(),
            lobby: None,
            feed: None,
            lines_heard: 0,
            replay_sent: 0,
        }
    }

    fn news(&mut self, table: &Table, for_all: &Lobby) -> Vec<Reply> {
        let (room, mut news) = (&table.room, Vec::new());
        let (own_seat, is_organiser) = (room.seat_of(self.key), self.key == Some(room.organiser));
        let lobby = Lobby { own_seat, is_organiser, ..for_all.clone() };
        if self.lobby.as_ref() != Some(&lobby) {
            news.push(Reply::Lobby(Box::new(self.lobby.insert(lobby).clone())));
        }
        if let Some(host) = &table.host {
            // Between games people change seats, and the last game is over for all of them.
            let viewer = Viewer::from(own_seat.filter(|&seat| host.people().contains(seat)));
            self.feed.take_if(|feed| feed.viewer() != viewer);
            let feed = self.feed.get_or_insert_with(|| Box::new(Feed::new(viewer)));
            news.extend(feed.updates(host).into_iter().map(Reply::Update));
        }
        let unheard = room.lines_said - std::mem::replace(&mut self.lines_heard, room.lines_said);
        let lines = room.chat.iter().skip(room.chat.len().saturating_sub(unheard));
        news.extend(lines.cloned().map(Reply::Chat));
        news.extend(self.replay_due(table).map(Reply::Replay));
        news.append(&mut self.outcomes);
        news
    }

    fn replay_due(&mut self, Table { room, finished, .. }: &Table) -> Option<Replay> {
        let (&seat, _) = room.replays_due.iter().find(|(_, key)| Some(**key) == self.key)?;
        let last_sent = std::mem::replace(&mut self.replay_sent, room.games_finished);
        let save = finished.as_ref().filter(|_| last_sent != room.games_finished)?;
        Some(Replay { seat, save: save.clone() })
    }
}

impl Table {
    /// For each device that has any.
    pub fn take_replies(&mut self) -> Vec<(Visitor, Vec<Reply>)> {
        let lobby = self.lobby();
        let mut devices = std::mem::take(&mut self.devices);
        let news =
            devices.iter_mut().map(|(&visitor, device)| (visitor, device.news(self, &lobby)));
        let replies = news.filter(|(_, replies)| !replies.is_empty()).collect();
        self.devices = devices;
        replies
    }

    pub(super) fn begin_every_feed_anew(&mut self) {
        self.devices.values_mut().for_each(|device| device.feed = None);
    }

    /// As a watcher has it.
    fn lobby(&self) -> Lobby {
        Lobby {
            code: self.code,
            room_address: self.surroundings.room_address.clone(),
            plan: self.room.plan,
            phase: self.phase(),
            games_begun: self.room.games_begun,
            chairs: self.room.plan.setup.seats().iter().map(|seat| self.chair(seat)).collect(),
            watchers: self.watchers(),
            own_seat: None,
            is_organiser: false,
        }
    }

    fn chair(&self, seat: Seat) -> Chair {
        let host = self.host.as_ref().filter(|_| self.phase() == Phase::Playing);
        match self.room.people.get(&seat) {
            Some(person) => Chair::Person {
                name: person.name.clone(),
                is_present: self.is_present(seat),
                has_stand_in: person.has_stand_in,
            },
            None if host.is_some_and(|host| host.people().contains(seat)) => Chair::Vacant,
            None => Chair::Rival,
        }
    }
}
