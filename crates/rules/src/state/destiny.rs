//! The destiny pile.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{Dice, Omen, Seat, UnknownName};

/// A destiny card. A Wild has no colour until one is named, nor has an omen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DestinyFace {
    pub color: Option<Seat>,
    pub reverse: bool,
    #[serde(default)]
    pub omen: Option<Omen>,
}

impl DestinyFace {
    pub const WILD: Self = Self { color: None, reverse: false, omen: None };

    pub fn of(color: Seat) -> Self {
        Self { color: Some(color), ..Self::WILD }
    }
}

/// Four cards for each colour, the last with a reverse cone; then two Wilds, and the omens. Files go
/// by name: `red#4`, `wild#1`, `eclipse`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct DestinyCard(u8);

bit_set! {
    pub(crate) struct DestinyPile(u64) of DestinyCard::COUNT, DestinyCard, |index| DestinyCard(index as u8)
}

const CARDS_PER_COLOR: usize = 4;
const FIRST_WILD: DestinyCard = DestinyCard(24);
const FIRST_OMEN: usize = FIRST_WILD.index() + 2;
const WILDS: DestinyPile = DestinyPile::range(FIRST_WILD.index(), FIRST_OMEN);
const OMENS: DestinyPile = DestinyPile::range(FIRST_OMEN, DestinyCard::COUNT);

impl DestinyCard {
    const COUNT: usize = FIRST_OMEN + Omen::COUNT;

    const fn index(self) -> usize {
        self.0 as usize
    }

    fn face(self) -> DestinyFace {
        let color = Seat::ALL.get(self.index() / CARDS_PER_COLOR).copied();
        DestinyFace {
            color,
            reverse: color.is_some() && (self.index() + 1).is_multiple_of(CARDS_PER_COLOR),
            omen: self.index().checked_sub(FIRST_OMEN).and_then(|place| Omen::all().nth(place)),
        }
    }
}

impl fmt::Display for DestinyCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DestinyFace { color, omen, .. } = self.face();
        match omen {
            Some(omen) => f.write_str(omen.name()),
            None => write!(
                f,
                "{}#{}",
                color.map_or("wild", Seat::name),
                self.index() % CARDS_PER_COLOR + 1
            ),
        }
    }
}

impl FromStr for DestinyCard {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let mut all = DestinyPile::first_few(DestinyCard::COUNT).iter();
        all.find(|card| card.to_string() == text).ok_or_else(|| {
            UnknownName::new(
                "destiny card",
                text,
                "COLOUR#COPY, wild#COPY, a comet, a special card",
            )
        })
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
    pub fn draw(&mut self, players: u8, has_omens: bool, dice: &mut Dice) -> DestinyFace {
        if let Some(face) = self.stacked.pop() {
            return face;
        }
        if self.pile.len() <= 1 {
            self.pile = DestinyPile::first_few(CARDS_PER_COLOR * usize::from(players)) | WILDS;
            if has_omens {
                self.add_omens(players, dice);
            }
        }
        let card = self.pile.random(dice).unwrap_or(FIRST_WILD);
        self.pile = self.pile.without(card);
        card.face()
    }

    /// One for each player, at random. A pile that is about to be made anew gets its own then.
    pub fn add_omens(&mut self, players: u8, dice: &mut Dice) {
        if self.pile.len() > 1 {
            self.pile |= OMENS.sample(players.into(), dice);
        }
    }

    pub fn remove_omens(&mut self) {
        self.pile -= OMENS;
    }

    pub fn remaining(&self) -> impl Iterator<Item = DestinyFace> + use<> {
        self.pile.iter().map(DestinyCard::face)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pile_has_one_omen_for_each_player() {
        for players in 3..=6 {
            let (mut destiny, mut dice) = (Destiny::default(), Dice::new(players.into()));
            let first = destiny.draw(players, true, &mut dice);
            let omens = destiny.remaining().chain([first]).filter(|face| face.omen.is_some());
            assert_eq!(omens.count(), usize::from(players));
        }
    }
}
