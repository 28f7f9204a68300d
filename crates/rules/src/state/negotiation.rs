//! How far the players have got with a deal.

use serde::{Deserialize, Serialize};

use crate::OFFERS_EACH;
use crate::model::{CardSet, Side, Treaty, Zone};

pub(crate) const OFFERS_IN_ALL: u8 = 2 * OFFERS_EACH;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Goods {
    pub cards: CardSet,
    pub best_attack: bool,
    pub compromise: bool,
    pub random_cards: u8,
    pub base: Option<Zone>,
    pub lucre: u8,
}

impl Goods {
    pub fn card_count(self) -> usize {
        let by_kind = usize::from(self.best_attack) + usize::from(self.compromise);
        self.cards.len() + by_kind + usize::from(self.random_cards)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Negotiation {
    /// Offers made or passed so far.
    pub round: u8,
    pub passed: bool,
    pub standing: Option<[Goods; 2]>,
    /// Secret until it is proposed.
    pub draft: [Goods; 2],
    /// Cards that were named in an offer.
    pub named: CardSet,
    pub no_bases: bool,
}

impl Negotiation {
    pub fn speaker(&self) -> Side {
        Side::ALL[usize::from(self.round % 2)]
    }

    pub fn offers_left(&self) -> u8 {
        OFFERS_IN_ALL.saturating_sub(self.round).div_ceil(2)
    }
}

/// Each of three parties drafts one treaty, until the other two agree to one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summit {
    /// The draft, which is made in the open.
    pub treaty: Treaty,
    /// The treaties that have failed.
    pub round: u8,
    /// Tokens that the third party loses if all fail.
    pub penalty: u8,
}
