//! Notes the table and the key, so that a reload or a visit days later finds the same seat.

use bevy::prelude::*;
use warpfall_protocol::{Link, Lobby};
use warpfall_rules::Seat;

use super::visit::Visit;
use crate::base::known_tables::KnownTable;
use crate::base::{KnownTables, KnownTablesChange, Notice, Store, platform, store};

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
    known: Res<KnownTables>,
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
    let is_a_dead_key = visit.has_a_dead_key();
    match before {
        None => _ = notices.write_batch(is_a_dead_key.then_some(Notice::KeyHasNoSeat)),
        Some(before) => {
            let has_lost_its_seat = before.own_name.is_some() && people.own_name.is_none();
            notices.write_batch(has_lost_its_seat.then_some(Notice::SeatLost));
        }
    }
    // A stranger's dead key must not come before one that this device has a seat with.
    if !is_a_dead_key || known.visits.contains_key(&visit.key) {
        let People { own_name, other_names } = people;
        let (site, code, last_visit) = (visit.site.clone(), lobby.code, store::now());
        let table = KnownTable { site, code, last_visit, own_name, other_names };
        changes.write(KnownTablesChange::Visited(visit.key, table));
    }
}

/// Only once the key is stored, since a reload before that would find it nowhere.
pub fn put_table_in_address(
    visit: Res<Visit>,
    known: Res<KnownTables>,
    store: Res<Store>,
    mut is_done: Local<bool>,
) {
    *is_done &= !visit.is_added();
    let Some(lobby) = visit.lobby().filter(|_| !*is_done) else { return };
    let is_stored = known.visits.contains_key(&visit.key) && !store.is_busy();
    if is_stored || visit.has_a_dead_key() {
        platform::stay_at_table(Some(&format!("{}{}", Link::JOIN, lobby.code)));
        *is_done = true;
    }
}
