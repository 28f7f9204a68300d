//! A deal among three.

use serde::{Deserialize, Serialize};

use crate::model::{Seat, SeatSet, Zone};

/// What one party gets from another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    /// A base on this planet.
    Base(Zone),
    /// A random card of this player's.
    CardFrom(Seat),
}

/// Each party gets one thing, or nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treaty {
    /// In the order in which they draft: the third party, the offense and the defense.
    pub parties: [Seat; 3],
    /// What each of them gets.
    pub grants: [Option<Grant>; 3],
}

impl Treaty {
    /// The three of them.
    pub fn signatories(&self) -> SeatSet {
        self.parties.into_iter().collect()
    }

    /// Each party that gets something, with what it gets.
    pub fn clauses(&self) -> impl DoubleEndedIterator<Item = (Seat, Grant)> + use<> {
        self.parties.into_iter().zip(self.grants).filter_map(|(party, grant)| Some((party, grant?)))
    }
}
