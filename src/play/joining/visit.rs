//! What this device knows of the table that it is visiting.

use bevy::prelude::*;
use warpfall_host::WholeTable;
use warpfall_protocol::{
    ChatLine, Farewell, Hello, Key, Link, Lobby, Mirror, Phase, Plan, Replay, Reply, Site,
    TableCode,
};

use crate::base::platform;

/// It exists from the first try to connect until the table is left.
#[derive(Resource)]
pub struct Visit {
    pub(super) site: Site,
    pub(super) key: Key,
    purpose: Purpose,
    pub(super) reach: Reach,
    /// While the line is lost, it stays as it was last told.
    told: Mirror,
}

#[derive(Clone)]
pub enum Purpose {
    Open(Box<Plan>),
    /// With this device's latest key to the table, if it has one.
    Join(TableCode),
    /// With a key that came in the link, and may be to nothing.
    TakeSeat(TableCode, Key),
    Watch(TableCode),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reach {
    Connecting,
    Connected,
    /// With the cause, if that is known. It is being tried again.
    Lost(Option<String>),
    TurnedAway(Farewell),
}

impl Visit {
    pub(super) fn new(site: Site, key: Key, purpose: Purpose) -> Self {
        Self { site, key, purpose, reach: Reach::Connecting, told: Mirror::default() }
    }

    /// The server that this page came from, if it is a page.
    pub fn own_site() -> Option<Site> {
        platform::page_address()?.parse().ok()
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    pub fn reach(&self) -> &Reach {
        &self.reach
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.told.lobby.as_ref()
    }

    pub fn chat(&self) -> &[ChatLine] {
        &self.told.chat
    }

    /// Whether the table stands still because its server can't write.
    pub fn is_stopped(&self) -> bool {
        self.told.is_stopped
    }

    /// The link for others. Those in the room can't reach a server as its own machine does.
    pub fn invitation(&self) -> Option<Link> {
        let lobby = self.lobby()?;
        let in_the_room = lobby.room_address.as_ref().filter(|_| self.site.is_this_machine());
        let site = in_the_room.and_then(|address| address.parse().ok());
        Some(Link { site: site.unwrap_or(self.site.clone()), code: lobby.code, key: None })
    }

    /// The link that gives another device all that this one has at the table.
    pub fn seat_link(&self) -> Option<Link> {
        Some(Link { key: Some(self.key), ..self.invitation()? })
    }

    /// The link that brings this device here again.
    pub fn way_back(&self) -> Option<Link> {
        let came_for_a_seat = matches!(self.purpose, Purpose::TakeSeat(..));
        let key = self.lobby().map_or(came_for_a_seat, Lobby::has_a_say).then_some(self.key);
        Some(Link { site: self.site.clone(), code: self.code()?, key })
    }

    /// Of the game that has just ended here, if this device was sent it.
    pub(super) fn replay(&self) -> Option<&Replay> {
        self.told.replay.as_ref()
    }

    pub(super) fn table(&self) -> Option<&WholeTable> {
        self.told.table.as_ref()
    }

    /// Whether it came for a seat that the table does not have.
    pub(super) fn has_a_dead_key(&self) -> bool {
        let has_no_say = self.lobby().is_some_and(|lobby| !lobby.has_a_say());
        matches!(self.purpose, Purpose::TakeSeat(..)) && has_no_say
    }

    fn code(&self) -> Option<TableCode> {
        match self.purpose {
            Purpose::Open(_) => self.lobby().map(|lobby| lobby.code),
            Purpose::Join(code) | Purpose::TakeSeat(code, _) | Purpose::Watch(code) => Some(code),
        }
    }

    pub(super) fn socket_address(&self) -> String {
        self.site.socket(self.code())
    }

    pub(super) fn hello(&self) -> Hello {
        let plan = if let Purpose::Open(plan) = &self.purpose { Some(**plan) } else { None };
        Hello::new(Some(self.key), plan.filter(|_| self.code().is_none()))
    }

    /// A new line begins by telling the chat and the stop again.
    pub(super) fn begin_anew(&mut self) {
        (self.reach, self.told.is_stopped) = (Reach::Connected, false);
        self.told.chat.clear();
    }

    pub(super) fn take_in(&mut self, reply: Reply) {
        let games_begun = |visit: &Self| visit.lobby().map(|lobby| lobby.games_begun);
        let last_game = games_begun(self);
        self.told.take_in(reply);
        // One who was away is sent the last game's replay in the middle of the next.
        let is_over = self.lobby().is_some_and(|lobby| lobby.phase == Phase::Over);
        if !is_over || games_begun(self) != last_game {
            self.told.replay = None;
        }
    }
}
