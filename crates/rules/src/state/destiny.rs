//! The destiny pile.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{Dice, Seat, UnknownName};

/// A destiny card. A Wild has no colour until one is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DestinyFace {
    pub color: Option<Seat>,
    pub reverse: bool,
}

/// Four cards for each colour, the last with a reverse cone; then two Wilds. Files go by name:
/// `red#4`, `wild#1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DestinyCard(u8);

bit_set! {
    pub(crate) struct DestinyPile(u32) of DestinyCard::COUNT, DestinyCard, |index| DestinyCard(index as u8)
}

const CARDS_PER_COLOR: usize = 4;
const FIRST_WILD: DestinyCard = DestinyCard(24);

impl DestinyCard {
    const COUNT: usize = 26;

    const fn index(self) -> usize {
        self.0 as usize
    }

    fn face(self) -> DestinyFace {
        let color = Seat::ALL.get(self.index() / CARDS_PER_COLOR).copied();
        DestinyFace {
            color,
            reverse: color.is_some() && (self.index() + 1).is_multiple_of(CARDS_PER_COLOR),
        }
    }
}

impl fmt::Display for DestinyCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let color = self.face().color.map_or("wild", Seat::name);
        write!(f, "{color}#{}", self.index() % CARDS_PER_COLOR + 1)
    }
}

impl FromStr for DestinyCard {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let mut all = DestinyPile::first_few(DestinyCard::COUNT).iter();
        all.find(|card| card.to_string() == text)
            .ok_or_else(|| UnknownName::new("destiny card", text, "COLOUR#COPY, wild#COPY"))
    }
}

serde_as_text!(DestinyCard);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Destiny {
    pub pile: DestinyPile,
    /// Cards that a written position lays on top, the next one last.
    pub stacked: Vec<DestinyFace>,
}

impl Destiny {
    /// The next card. The pile is made anew when one card is left.
    pub fn draw(&mut self, players: u8, dice: &mut Dice) -> DestinyFace {
        if let Some(face) = self.stacked.pop() {
            return face;
        }
        if self.pile.len() <= 1 {
            let wilds =
                DestinyPile::first_few(DestinyCard::COUNT) - DestinyPile::before(FIRST_WILD);
            self.pile = DestinyPile::first_few(CARDS_PER_COLOR * usize::from(players)) | wilds;
        }
        let card = self.pile.random(dice).unwrap_or(FIRST_WILD);
        self.pile = self.pile.without(card);
        card.face()
    }

    pub fn remaining(&self) -> impl Iterator<Item = DestinyFace> + use<> {
        self.pile.iter().map(DestinyCard::face)
    }
}
