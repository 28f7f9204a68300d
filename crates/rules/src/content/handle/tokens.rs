//! Tokens: where they are, and how they are moved, lost, rescued and freed.

use std::ops::Deref;

use super::{Access, Handle};
use crate::flow::{Freeing, Loss, Rescue, Returning, Sending, Step, TokensToLose};
use crate::model::{
    Cause, Event, MoonKind, Pick, Seat, SeatSet, TokenId, TokenSet, TokenState, Zone, ZoneSet,
};
use crate::state::Game;

may_ask! {
    fn planets() -> ZoneSet;
    fn planets_of(system: Seat) -> ZoneSet;
    fn bases(seat: Seat) -> ZoneSet;
    fn bases_and_moons(seat: Seat) -> ZoneSet;
    fn foreign_bases(seat: Seat) -> ZoneSet;
    fn free_bases(seat: Seat) -> ZoneSet;
    fn bases_being_lost(seat: Seat) -> ZoneSet;
    fn occupants(zone: Zone) -> SeatSet;
    fn vacant_moons() -> ZoneSet;
    fn tokens_on_moon(kind: MoonKind) -> u8;
    fn count(seat: Seat, zone: Zone) -> u8;
    fn count_in(seat: Seat, zones: ZoneSet) -> u8;
    fn total(zone: Zone) -> u8;
    fn warp_of_the_cards() -> Zone;
    fn can_free_a_token(seat: Seat) -> bool;
    fn places_to_return_to(seat: Seat, from: Zone) -> ZoneSet;
    fn doomed(seat: Seat) -> TokenSet;
    fn rescuable(seat: Seat, rescue: Rescue) -> TokenSet;
}

may_do! {
    fn leave_one_standing(seat: Seat, base: Zone);
    fn send_home(seat: Seat, from: Zone, cause: Cause);
    fn free_tokens(seat: Seat, count: u8);
    fn empty_warp(seats: SeatSet, cause: Cause);
    fn rise(seats: SeatSet, cause: Cause);
    fn doom_some(seat: Seat, zone: Zone, count: u8);
    fn rescue(seat: Seat, most: u8, rescue: Rescue) -> u8;
}

// For the few aliens that take single tokens: stacks, thralls and the Void.
may_ask! {
    fn token(id: TokenId) -> TokenState;
    fn held(seat: Seat) -> TokenSet;
    fn tokens_at(seat: Seat, zone: Zone) -> TokenSet;
    fn safe_tokens() -> TokenSet;
    fn sort_of(id: TokenId) -> Pick;
    fn pieces(id: TokenId) -> TokenSet;
    fn stuck_under(carrier: TokenId) -> TokenSet;
    fn stuck_in_the_challenge(seat: Seat) -> u8;
    fn owner_keeps_five(id: TokenId) -> bool;
    fn weakest_place(seat: Seat, places: ZoneSet) -> Option<Zone>;
}

may_do! {
    fn select(seat: Seat, zone: Zone, pick: Option<Pick>, among: TokenSet) -> Option<TokenId>;
    fn populate(seat: Seat, tokens: impl Iterator<Item = TokenId>);
    fn put(id: TokenId, state: TokenState);
    fn shift(id: TokenId, zone: Zone);
    fn release(id: TokenId, zone: Zone);
    fn announce(cause: Cause);
}

impl<G: Deref<Target = Game>> Access<G> {
    /// The loss under way.
    pub fn loss(&self) -> &Loss {
        &self.game.loss
    }

    /// Flares that move tokens in any window wait while a loss or the end of the game is under way.
    pub fn tokens_can_move(&self) -> bool {
        !self.loss().doomed.any() && !self.loss().of_result && self.victors().is_empty()
    }

    /// `seat`'s bases on which one of `neighbours` stands too.
    pub fn planets_shared(&self, seat: Seat, neighbours: SeatSet) -> ZoneSet {
        self.game.bases_of(neighbours) & self.bases(seat)
    }

    /// The pieces under all of `seat`'s stacks.
    pub fn stuck_under_stacks_of(&self, seat: Seat) -> TokenSet {
        self.game.board.stuck().iter().filter(|&id| self.token(id).holder == seat).collect()
    }
}

impl Handle<'_> {
    pub fn loss_mut(&mut self) -> &mut Loss {
        &mut self.game.loss
    }

    pub fn send(&mut self, sending: Sending) {
        self.game.schedule([Step::Send(sending)]);
    }

    pub fn send_back(&mut self, returning: Returning) {
        self.game.schedule([Step::Return(returning)]);
    }

    pub fn free(&mut self, freeing: Freeing) {
        self.game.schedule([Step::Free(freeing)]);
    }

    /// One loss, made of all these parts.
    pub fn cause_losses(
        &mut self,
        parts: impl IntoIterator<Item = TokensToLose, IntoIter: DoubleEndedIterator>,
    ) {
        self.game.cause_losses(parts);
    }

    /// One loss, in which each of these seats chooses `count` of its own tokens.
    pub fn each_loses(&mut self, seats: SeatSet, count: u8) {
        let victims = Vec::from(seats).into_iter();
        self.cause_losses(victims.map(|seat| TokensToLose::of(seat, count)));
    }

    /// The pieces become `carrier`'s player's, and count as one token with it.
    pub fn stick_under(&mut self, carrier: TokenId, pieces: TokenSet) {
        let TokenState { holder, zone, .. } = self.token(carrier);
        for piece in pieces.iter() {
            self.put(piece, TokenState { holder, zone, under: Some(carrier), ..self.token(piece) });
        }
        if pieces.any() {
            let captives = pieces.iter().map(|piece| self.token(piece).owner).collect();
            self.announce(Cause::Captured);
            self.emit(Event::Stacked { seat: holder, captives });
        }
    }

    /// Offers each piece of these seats' doomed tokens to `take`, as long as its owner keeps five.
    pub fn capture_doomed(&mut self, seats: SeatSet, mut take: impl FnMut(&mut Self, TokenId)) {
        for seat in seats {
            for id in self.doomed(seat).iter() {
                self.game.move_nova_mark(id, None, self.game.loss.doomed);
                for piece in self.stuck_under(id).iter().chain([id]) {
                    if self.owner_keeps_five(piece) && !self.stuck_under(piece).any() {
                        self.game.loss.doomed.remove(piece);
                        take(self, piece);
                    }
                }
            }
        }
    }
}
