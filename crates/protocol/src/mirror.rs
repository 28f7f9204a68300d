//! What the replies of one connection add up to.

use warpfall_host::{Status, Update, WholeTable};

use crate::lobby::{ChatLine, Lobby};
use crate::reply::{Replay, Reply};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Mirror {
    pub lobby: Option<Lobby>,
    pub table: Option<WholeTable>,
    pub chat: Vec<ChatLine>,
    pub replay: Option<Replay>,
    pub is_stopped: bool,
}

impl Mirror {
    pub fn take_in(&mut self, reply: Reply) {
        match reply {
            Reply::Lobby(lobby) => self.lobby = Some(*lobby),
            Reply::Update(update) => self.follow(update),
            Reply::Chat(line) => self.chat.push(line),
            Reply::Replay(replay) => self.replay = Some(replay),
            Reply::Stopped(is_stopped) => self.is_stopped = is_stopped,
            Reply::Done(_) | Reply::Refused(..) => {}
        }
    }

    pub fn status(&self) -> Option<&Status> {
        self.table.as_ref().map(|table| &table.status)
    }

    fn follow(&mut self, update: Update) {
        match (update, &mut self.table) {
            (Update::Table(whole), table) => *table = Some(*whole),
            (update, Some(table)) => table.take_in(update),
            (_, None) => {}
        }
    }
}
