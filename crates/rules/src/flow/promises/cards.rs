//! Whether the card that was played keeps a promise.

use super::GivenPromise;
use crate::model::{Card, CardSet, Promise, STRONG_ATTACK, Seat, SeatSet};
use crate::state::{Game, PlayedCard};

impl Game {
    fn played_by(&self, seat: Seat) -> Option<PlayedCard> {
        self.challenge.sides.iter().filter_map(|side| side.card).find(|played| played.by == seat)
    }

    /// Runs an effect of `user`'s, and notes whose cards it takes away before they can be played.
    pub(in crate::flow) fn noting_hindrances(
        &mut self,
        user: Seat,
        effect: impl FnOnce(&mut Game),
    ) {
        if self.talk.promises.is_empty() {
            return effect(self);
        }
        let within_reach = |game: &Game, seat| -> CardSet {
            game.hand(seat) | game.played_by(seat).map(|played| played.id).into_iter().collect()
        };
        let before = Seat::ALL.map(|seat| within_reach(self, seat));
        effect(self);
        let hindered = self.others(user).filter(|seat| {
            self.played_by(seat).is_none() && (before[seat] - within_reach(self, seat)).any()
        });
        self.talk
            .promises
            .iter_mut()
            .for_each(|given| given.hindered |= hindered.contains(given.giver));
    }

    /// Whether the card that was played in the end keeps the promise. One that was drawn blind, or
    /// that fails after another player's doing, neither keeps it nor breaks it.
    pub(super) fn verdict_on_card(&self, given: GivenPromise) -> Option<bool> {
        let GivenPromise { giver, promise, hindered, .. } = given;
        let played = self.played_by(giver).filter(|played| played.seen_by == SeatSet::EVERYONE)?;
        let card = self.face(played.id);
        let (is_kept, was_forced) = if promise == Promise::Compromise {
            let demander = self.challenge.attacks_demanded_by;
            (card == Card::Compromise, hindered || demander.is_some_and(|seat| seat != giver))
        } else {
            (card.attack() >= Some(STRONG_ATTACK), hindered)
        };
        let was_forced = was_forced || self.own_side(giver).demanded == Some(card);
        (!self.own_side(giver).blind && (is_kept || !was_forced)).then_some(is_kept)
    }
}
