//! The piles as a file has them: card by card, so that a new card changes no file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::{Alien, CardId, CardSet, FLARES, Pile, Seat, SeatSet};
use crate::state::{LateFlares, Piles};

#[derive(Serialize, Deserialize)]
pub(super) struct WrittenPiles {
    /// Any other card is in the box, and known to nobody.
    cards: BTreeMap<CardId, Whereabouts>,
    discards: Vec<CardId>,
    flares: [Alien; FLARES],
    #[serde(default)]
    late_flares: LateFlares,
}

#[derive(Serialize, Deserialize)]
struct Whereabouts {
    pile: Pile,
    known_to: SeatSet,
}

impl From<Piles> for WrittenPiles {
    fn from(piles: Piles) -> Self {
        let mut cards = BTreeMap::new();
        for pile in Pile::all() {
            for id in piles[pile] {
                let known_to = SeatSet::EVERYONE.filter(|seat| piles.known[seat].contains(id));
                if pile != Pile::Box || known_to.any() {
                    cards.insert(id, Whereabouts { pile, known_to });
                }
            }
        }
        Self {
            cards,
            discards: piles.discards,
            flares: piles.flares,
            late_flares: piles.late_flares,
        }
    }
}

impl From<WrittenPiles> for Piles {
    fn from(WrittenPiles { cards, discards, flares, late_flares }: WrittenPiles) -> Self {
        let mut piles = Piles::default();
        for (id, Whereabouts { pile, known_to }) in cards {
            piles.move_unseen(CardSet::of(id), Pile::Box, pile);
            for seat in Seat::ALL {
                piles.known[seat] |= CardSet::of_if(id, known_to.contains(seat));
            }
        }
        Piles { discards, flares, late_flares, ..piles }
    }
}
