//! The tables on servers that this device has been at, with its keys to them.
//! Whoever wants that changed sends a [`KnownTablesChange`].

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_protocol::{Key, Site, TableCode};

use super::kept::{Kept, KeptFile};
use super::store::Date;

#[derive(Resource, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KnownTables {
    /// By key, so that a seat which is moved here never replaces one that was here.
    pub visits: BTreeMap<Key, KnownTable>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct KnownTable {
    pub site: Site,
    pub code: TableCode,
    pub last_visit: Date,
    /// If the key had a seat.
    pub own_name: Option<String>,
    pub other_names: Vec<String>,
}

#[derive(Message, Debug, Clone)]
pub enum KnownTablesChange {
    Visited(Key, KnownTable),
    Forget(Key),
}

impl Kept for KnownTables {
    type Change = KnownTablesChange;
    const FILE: KeptFile = KeptFile::Tables;
    const VERSION: u64 = 1;

    fn apply(&mut self, change: KnownTablesChange) {
        match change {
            KnownTablesChange::Visited(key, table) => _ = self.visits.insert(key, table),
            KnownTablesChange::Forget(key) => _ = self.visits.remove(&key),
        }
    }
}

impl KnownTables {
    pub fn latest_first(&self) -> Vec<(Key, &KnownTable)> {
        let mut all: Vec<_> = self.visits.iter().map(|(&key, table)| (key, table)).collect();
        all.sort_by_key(|(_, table)| Reverse(table.last_visit));
        all
    }

    /// The site must match too, or a link to any server could ask for the key.
    pub fn key_to(&self, site: &Site, code: TableCode) -> Option<Key> {
        let is_meant = |table: &KnownTable| table.site == *site && table.code == code;
        self.latest_first().into_iter().find(|(_, table)| is_meant(table)).map(|(key, _)| key)
    }

    pub fn last_name(&self) -> Option<&str> {
        self.latest_first().into_iter().find_map(|(_, table)| table.own_name.as_deref())
    }

    pub fn last_site(&self) -> Option<&Site> {
        self.latest_first().first().map(|(_, table)| &table.site)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::kept::entries;

    fn version_1() -> KnownTables {
        let fields = entries::parse(include_bytes!("../../tests/fixtures/tables-1.json")).unwrap();
        let (known, unread) = entries::read(&fields);
        assert_eq!(unread, []);
        known
    }

    #[test]
    fn version_1_opens_whole() {
        let known = version_1();
        let (_, latest) = known.latest_first()[0];
        assert_eq!((known.visits.len(), known.last_name()), (3, Some("Zoë")));
        assert_eq!(latest.site.to_string(), "https://tables.example/warpfall/");
        assert_eq!(latest.other_names, ["Ada", "Bo"]);
    }

    #[test]
    fn a_link_gets_the_latest_key_to_its_table_on_its_own_server_alone() {
        let key_at =
            |site: &str| version_1().key_to(&site.parse().unwrap(), "BCDF-GHJK".parse().unwrap());
        assert_eq!(key_at("http://localhost:8080/"), Some(Key::from_chance(2)));
        assert_eq!(key_at("http://elsewhere.example/"), None);
    }
}
