//! Flares that come into a game which is under way. Each takes one of a few blank cards, and leaves
//! the game when it is discarded.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, AlienSet, CardId, CardSet, Pile, SPARE_FLARES, Seat, Transfer};
use crate::state::Game;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LateFlares {
    /// What each blank card is, or last was.
    faces: [Option<Alien>; SPARE_FLARES],
    /// All that have come in. None comes twice.
    pub ever: AlienSet,
}

fn place_of(id: CardId) -> usize {
    (CardSet::SPARE_FLARES & CardSet::before(id)).len()
}

impl LateFlares {
    pub fn face(&self, id: CardId) -> Alien {
        self.faces[place_of(id)].unwrap_or(Alien::ALL[0])
    }
}

impl Game {
    fn blank_flare(&self) -> Option<CardId> {
        (self.piles[Pile::Box] & CardSet::SPARE_FLARES).first()
    }

    /// The aliens whose Flares could be brought in now.
    pub(crate) fn outside_flares(&self) -> AlienSet {
        if !self.active.flares || self.blank_flare().is_none() {
            return AlienSet::EMPTY;
        }
        self.aliens_in_the_box()
            - self.piles.flares.into_iter().collect()
            - self.piles.late_flares.ever
    }

    pub(crate) fn bring_in_flare(&mut self, seat: Seat, alien: Alien) {
        let Some(id) = self.blank_flare() else { return };
        let late = &mut self.piles.late_flares;
        (late.faces[place_of(id)], late.ever) = (Some(alien), late.ever.with(alien));
        for challenge in self.challenges_under_way() {
            challenge.seats.iter_mut().for_each(|part| part.played = part.played.without(id));
        }
        self.transfer_openly(CardSet::of(id), Pile::Box, Pile::Hand(seat), Transfer::Take);
    }
}
