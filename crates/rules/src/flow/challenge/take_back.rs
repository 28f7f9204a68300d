//! Played cards that go back before they count.

use crate::model::{CardSet, Pile, Seat, Side, Transfer};
use crate::state::{Game, Phase, PlayedCard};

impl Game {
    /// Where a played card lies now, face up or not.
    fn place_of(&self, played: PlayedCard) -> Pile {
        if self.piles[Pile::Table].contains(played.id) {
            Pile::Table
        } else {
            Pile::FaceDown(played.by)
        }
    }

    /// A card goes back to the player who played it, whichever side it lies on.
    pub(crate) fn take_back_card(&mut self, played: PlayedCard) {
        self.note_origin(played.id, played.from_hoard);
        self.give_back(played.by, CardSet::of(played.id), self.place_of(played), Transfer::Return);
    }

    pub(crate) fn take_back(&mut self, side: Side) {
        let state = &mut self.challenge.sides[side];
        let cards = [state.card.take(), state.second.take()];
        (state.counts_as, state.concealed) = (None, false);
        for played in cards.into_iter().flatten() {
            self.take_back_card(played);
        }
    }

    /// Both challenge cards, and all that lie beside them.
    pub(super) fn take_back_all(&mut self) {
        Side::ALL.into_iter().for_each(|side| self.take_back(side));
        for seat in self.seats() {
            if let Some(played) = self.challenge.seats[seat].beside.take() {
                self.take_back_card(played);
            }
        }
    }

    /// The card that `seat` played is out of its reach until the challenge ends.
    pub(crate) fn set_played_card_aside(&mut self, seat: Seat) {
        let mut cards = self.challenge.sides.iter_mut().map(|side| &mut side.card);
        let Some(played) = cards.find_map(|card| card.take_if(|played| played.by == seat)) else {
            return;
        };
        self.note_origin(played.id, played.from_hoard);
        self.transfer(
            CardSet::of(played.id),
            self.place_of(played),
            Pile::Aside(seat),
            Transfer::SetAside,
        );
    }

    /// Goes back to the choice of cards, undoing what was done to the totals since.
    pub(crate) fn replay_cards(&mut self) {
        self.take_back_all();
        self.challenge.summit = None;
        self.challenge.modifiers =
            self.challenge.planned.take().map_or_else(Default::default, |modifiers| *modifiers);
        self.jump(Phase::Prepare);
    }
}
