//! Cards: where they are, and the ways in which they move and are seen.

use std::ops::Deref;

use super::{Access, Handle};
use crate::model::{Alien, AlienSet, Card, CardId, CardSet, Pile, Seat, SeatSet, Side, Transfer};
use crate::state::{Game, PlayedCard};

may_ask! {
    fn face(id: CardId) -> Card;
    fn find(cards: CardSet, card: Card) -> Option<CardId>;
    fn hand(seat: Seat) -> CardSet;
    fn has_challenge_card(seat: Seat) -> bool;
    fn card_holders(seat: Seat) -> SeatSet;
    fn card_on_table(side: Side) -> Option<CardId>;
    fn playable(seat: Seat) -> CardSet;
    fn outside_flares() -> AlienSet;
}

may_do! {
    fn draw(seat: Seat, count: u8);
    fn draw_into(pile: Pile, count: u8);
    fn defense_needs_cards();

    fn discard(seat: Seat, cards: CardSet, from: Pile);
    fn random_cards(seat: Seat, count: u8) -> CardSet;
    fn steal(thief: Seat, victim: Seat, count: u8, why: Transfer);
    fn pick_up(seat: Seat, id: CardId, from: Pile);
    fn transfer(cards: CardSet, from: Pile, to: Pile, why: Transfer);
    fn transfer_openly(cards: CardSet, from: Pile, to: Pile, why: Transfer);
    fn show_cards(owner: Seat, cards: CardSet);
    fn show_hand(owner: Seat, viewers: SeatSet);
    fn peek(viewer: Seat, side: Side);
    fn lay_face_down(seat: Seat, id: CardId) -> PlayedCard;
    fn expose(played: PlayedCard);
    fn take_back_card(played: PlayedCard);
    fn set_played_card_aside(seat: Seat);
    fn lay_beside(seat: Seat, id: CardId);

    fn bring_in_flare(seat: Seat, alien: Alien);
    fn take_consolation(seat: Seat, giver: Seat, count: u8);
    fn divert_gain(taker: Seat, most: u8);
    fn turn_up_a_challenge_card(seat: Seat) -> Option<CardId>;
}

impl<G: Deref<Target = Game>> Access<G> {
    pub fn pile(&self, pile: Pile) -> CardSet {
        self.game.piles[pile]
    }

    pub fn top_discard(&self) -> Option<CardId> {
        self.game.piles.top_discard()
    }

    /// The players who hold cards that `viewer` does not see anyway.
    pub fn hands_hidden_from(&self, viewer: Seat) -> SeatSet {
        (self.card_holders(viewer) & self.rivals(viewer)) - self.game.laid_open_to(viewer)
    }

    /// The players who have cards or Novas that `viewer` does not see anyway.
    pub fn players_with_secrets_from(&self, viewer: Seat) -> SeatSet {
        if self.game.setup.novas > 0 {
            self.others(viewer) - self.game.laid_open_to(viewer)
        } else {
            self.hands_hidden_from(viewer)
        }
    }

    /// The cards of this game, wherever they are.
    pub fn cards_in_play(&self) -> CardSet {
        CardSet::ALL - self.pile(Pile::Box)
    }

    /// The card that `seat` has laid beside the challenge cards.
    pub fn card_beside(&self, seat: Seat) -> Option<CardId> {
        self.game.challenge.seats[seat].beside.map(|played| played.id)
    }

    pub fn can_draw(&self) -> bool {
        self.game.piles.drawable().any()
    }
}

impl Handle<'_> {
    /// `seat` keeps a card that it played, which goes back where it came from.
    pub fn keep_played_card(&mut self, seat: Seat, id: CardId) {
        self.game.give_back(seat, CardSet::of(id), Pile::Table, Transfer::Take);
    }

    /// Turns up the card that `seat` has laid beside the challenge cards, and discards it at once.
    pub fn reveal_and_discard_card_beside(&mut self, seat: Seat) -> Option<Card> {
        self.game.reveal_card_beside(seat);
        let id = self.game.challenge.seats[seat].beside.take()?.id;
        self.discard(seat, CardSet::of(id), Pile::Table);
        Some(self.face(id))
    }

    pub fn discard_at_random(&mut self, seat: Seat, count: u8) {
        let cards = self.random_cards(seat, count);
        self.discard(seat, cards, Pile::Hand(seat));
    }

    pub fn swap_hands(&mut self, seat: Seat, other: Seat) {
        let (given, taken) = (self.hand(seat), self.hand(other));
        self.game.following_hands([seat, other], |game| {
            game.transfer(given, Pile::Hand(seat), Pile::Hand(other), Transfer::Give);
            game.transfer(taken, Pile::Hand(other), Pile::Hand(seat), Transfer::Take);
        });
        self.game.piles.known[seat] |= given;
    }

    /// Only its new holder knows what is in it.
    pub fn hand_over_hoard(&mut self, from: Seat, to: Seat) {
        let hoard = self.pile(Pile::Hoard(from));
        self.game.piles.move_unseen(hoard, Pile::Hoard(from), Pile::Hoard(to));
        self.game.forget(SeatSet::EVERYONE, hoard);
        self.game.piles.known[to] |= hoard;
    }

    /// `viewer` sees where `owner`'s Novas are, and its hand.
    pub fn spy_on(&mut self, viewer: Seat, owner: Seat) {
        self.game.spy_novas(viewer, owner);
        self.show_hand(owner, SeatSet::of(viewer));
    }
}
