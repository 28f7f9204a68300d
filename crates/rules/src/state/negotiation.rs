//! How far the main players have got with a deal.

use serde::{Deserialize, Serialize};

use crate::OFFERS_EACH;
use crate::model::{CardKinds, CardSet, Side, Zone, is_default};

pub(crate) const OFFERS_IN_ALL: u8 = 2 * OFFERS_EACH;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Goods {
    pub cards: CardSet,
    /// Those asked for by kind are among them.
    pub random: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kinds: CardKinds,
    pub base: Option<Zone>,
    pub lucre: u8,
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
