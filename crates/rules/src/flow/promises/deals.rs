//! Whether a haggle keeps the promise of a base for a base.

use crate::model::{Promise, Seat, Side};
use crate::state::{Game, Goods};

impl Game {
    /// Whether `seat` and its opponent each have a base to share that the other lacks.
    pub(in crate::flow) fn could_swap_bases(&self, seat: Seat) -> bool {
        self.opponent(seat).is_some_and(|opponent| {
            let (own, other) = (self.bases(seat), self.bases(opponent));
            (own - other).any() && (other - own).any()
        })
    }

    /// The main player of `side` has proposed this offer, or has let its turn pass.
    pub(in crate::flow) fn note_offer(&mut self, side: Side, offer: Option<[Goods; 2]>) {
        let is_as_promised = offer.is_some_and(|offer| {
            let asked = offer[side.other()];
            offer[side].base.is_some() && asked.card_count() == 0 && asked.lucre == 0
        });
        self.note_haggling(side, is_as_promised);
    }

    /// The terms are the other's own, so they keep the promise whatever they are.
    pub(in crate::flow) fn note_acceptance(&mut self, side: Side) {
        self.note_haggling(side, true);
    }

    /// To have stood by the terms once is enough.
    fn note_haggling(&mut self, side: Side, is_as_promised: bool) {
        let Some(seat) = self.main(side) else { return };
        let had_the_choice = self.could_swap_bases(seat)
            && !self.challenge.negotiation.no_bases
            && !self.challenge.is_silenced(seat);
        for given in &mut self.talk.promises {
            if (given.giver, given.promise) == (seat, Promise::SwapBases) && had_the_choice {
                given.kept = Some(is_as_promised || given.kept == Some(true));
            }
        }
    }
}

#[cfg(test)]
cases! {
    a_base_for_a_base_is_two_promises_each: "red holds c a8; blue holds c a8
        red: say base-for-base; blue: agree base-for-base; red: play c; blue: play c
        red: give base red:0; red: ask base blue:1; red: propose; blue: accept
        expect red kept 2; expect blue kept 2",
    asking_for_a_card_on_top_breaks_it: "red holds c a8; blue holds c a8
        red: say base-for-base; blue: agree base-for-base; red: play c; blue: play c
        red: give base red:0; red: ask base blue:1; red: ask random; red: propose; blue: accept
        expect red broke 1; expect blue broke 0",
    so_does_turning_the_swap_down: "red holds c a8; blue holds c a8
        red: say base-for-base; blue: agree base-for-base; red: play c; blue: play c
        red: give base red:0; red: ask base blue:1; red: propose; blue: done; red: done
        expect red broke 0; expect blue broke 1",
    an_attack_breaks_one_promise_and_leaves_no_swap_to_judge: "red holds c a8; blue holds c a8
        red: say base-for-base; blue: agree base-for-base; red: play a8; blue: play c
        expect red broke 1; expect blue kept 1; expect blue broke 0",
}
