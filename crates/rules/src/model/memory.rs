//! What an attentive player remembers of the others.

use serde::{Deserialize, Serialize};

use crate::model::Card;

/// Part of a hand that was known before cards left it unseen: "five of these six".
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Recollection {
    /// The cards that were known, sorted.
    pub cards: Vec<Card>,
    /// How many of them must still be there.
    pub at_least: usize,
}

/// What everyone has seen a player do with its present hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tells {
    /// The last challenge card that it revealed.
    pub latest: Option<Card>,
    /// The one before that.
    pub earlier: Option<Card>,
    /// How many it has revealed.
    pub revealed: u8,
    /// Cards that have come into the hand since the last one.
    pub gained: u8,
}
