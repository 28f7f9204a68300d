//! A second hand, which only a power opens. Playing from it is a use of that power.

use crate::model::{Alien, AlienSet, CardId, CardSet, Pile, Seat, Transfer};
use crate::state::Game;

fn hoard_keeper(powers: AlienSet) -> Option<Alien> {
    powers.iter().find(|alien| alien.definition().power.opens_the_hoard)
}

impl Game {
    /// The working power that lets `seat` play from its hoard.
    pub(crate) fn hoard_power(&self, seat: Seat) -> Option<Alien> {
        hoard_keeper(self.powers(seat))
    }

    /// The hoard, while the power that keeps it works.
    pub(crate) fn open_hoard(&self, seat: Seat) -> CardSet {
        let hoard = self.piles[Pile::Hoard(seat)];
        if hoard.any() && self.hoard_power(seat).is_some() { hoard } else { CardSet::EMPTY }
    }

    /// The hand, or the hoard if the card is there.
    pub(crate) fn pile_with(&self, seat: Seat, id: CardId) -> Pile {
        if self.piles[Pile::Hoard(seat)].contains(id) {
            Pile::Hoard(seat)
        } else {
            Pile::Hand(seat)
        }
    }

    pub(crate) fn note_origin(&mut self, id: CardId, from_hoard: bool) {
        let others = self.challenge.from_hoards.without(id);
        self.challenge.from_hoards = others | CardSet::of_if(id, from_hoard);
    }

    /// Gives `seat` back cards that it played, each to the hand or the hoard that it came from.
    pub(crate) fn give_back(&mut self, seat: Seat, cards: CardSet, from: Pile, why: Transfer) {
        let hoarded = cards & self.challenge.from_hoards;
        if hoarded.any() && hoard_keeper(self.all_powers(seat)).is_some() {
            self.transfer(hoarded, from, Pile::Hoard(seat), why);
        }
        self.transfer(cards, from, Pile::Hand(seat), why);
    }
}
