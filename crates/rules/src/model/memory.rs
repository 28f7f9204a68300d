//! What an attentive player remembers of the others.

use serde::{Deserialize, Serialize};

use crate::model::{Card, MOST_TOKENS_SENT};

/// Part of a hand that was known before cards left it unseen: "five of these six".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recollection {
    /// The cards that were known, sorted.
    pub cards: Vec<Card>,
    /// How many of them must still be there.
    pub at_least: usize,
}

/// What everyone has seen a player do with its present hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// How often a player took a chance, and how often it let one pass.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habit {
    /// The chances that it took.
    pub taken: u8,
    /// Those that it did not.
    pub passed: u8,
}

impl Habit {
    pub(crate) fn note(&mut self, taken: usize, passed: usize) {
        self.taken = self.taken.saturating_add(taken as u8);
        self.passed = self.passed.saturating_add(passed as u8);
    }
}

/// How often a player sent one token, two, three, and four or more.
type Parties = [u8; MOST_TOKENS_SENT as usize];

/// What everyone has seen a player do where allies would gain one kind of spoils.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AllianceHabits {
    /// Each player whom it could have invited is one chance.
    pub inviting: Habit,
    /// Each invitation is one chance.
    pub joining: Habit,
    /// How often it sent one token as an ally, two, three, and four or more.
    pub parties: Parties,
}

/// What everyone has seen a player do in this game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    /// On the side whose allies would land.
    pub for_bases: AllianceHabits,
    /// On the side whose allies would take rewards.
    pub for_rewards: AllianceHabits,
    /// How often it launched one token, two, three, and four or more.
    pub launches: Parties,
}
