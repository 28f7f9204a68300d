//! The destiny pile.

use serde::{Deserialize, Serialize};

use crate::model::{Dice, Seat};

/// A destiny card. A Wild has no colour until one is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DestinyFace {
    pub color: Option<Seat>,
    pub reverse: bool,
}

bounded! {
    /// Four cards for each colour, the last with a reverse cone; then two Wilds.
    pub(crate) struct DestinyCard < 26
}

bit_set! {
    pub(crate) struct DestinyPile(u32) of DestinyCard, |index| DestinyCard(index as u8)
}

const CARDS_PER_COLOR: usize = 4;
const FIRST_WILD: DestinyCard = DestinyCard(24);

impl DestinyCard {
    fn face(self) -> DestinyFace {
        let color = Seat::ALL.get(self.index() / CARDS_PER_COLOR).copied();
        DestinyFace {
            color,
            reverse: color.is_some() && (self.index() + 1).is_multiple_of(CARDS_PER_COLOR),
        }
    }
}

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
