//! Notes the table and the key, so that a reload or a visit days later finds the same seat.

use bevy::prelude::*;
use warpfall_protocol::{Link, Lobby};
use warpfall_rules::Seat;

use super::visit::{Purpose, Visit};
use crate::base::known_tables::KnownTable;
use crate::base::{KnownTablesChange, Notice, platform, store};

/// The names at the table.
#[derive(Clone, PartialEq)]
pub struct People {
    own_name: Option<String>,
    other_names: Vec<String>,
}

impl People {
    fn in_lobby(lobby: &Lobby) -> Self {
        let name = |seat: Seat| lobby.chair(seat)?.name().map(String::from);
        let others = lobby.plan.setup.seats().filter(|seat| Some(seat) != lobby.own_seat);
        Self {
            own_name: lobby.own_seat.and_then(name),
            other_names: others.iter().filter_map(name).collect(),
        }
    }
}

pub fn remember_table(
    visit: Res<Visit>,
    mut changes: MessageWriter<KnownTablesChange>,
    mut notices: MessageWriter<Notice>,
    mut noted: Local<Option<People>>,
) {
    let now = visit.lobby().map(People::in_lobby);
    let before = std::mem::replace(&mut *noted, now.clone()).filter(|_| !visit.is_added());
    let Some((lobby, people)) = visit.lobby().zip(now.filter(|now| Some(now) != before.as_ref()))
    else {
        return;
    };
    // It must not take the place of a key that this device has a seat with.
    let is_a_dead_key = matches!(visit.purpose, Purpose::TakeSeat(_)) && !lobby.has_a_say();
    match before {
        None => {
            platform::stay_at_table(Some(&format!("{}{}", Link::JOIN, lobby.code)));
            notices.write_batch(is_a_dead_key.then_some(Notice::KeyHasNoSeat));
        }
        Some(before) => {
            let has_lost_its_seat = before.own_name.is_some() && people.own_name.is_none();
            notices.write_batch(has_lost_its_seat.then_some(Notice::SeatLost));
        }
    }
    if !is_a_dead_key {
        let People { own_name, other_names } = people;
        let (site, code, last_visit) = (visit.site.clone(), lobby.code, store::now());
        let table = KnownTable { site, code, last_visit, own_name, other_names };
        changes.write(KnownTablesChange::Visited(visit.key, table));
    }
}
