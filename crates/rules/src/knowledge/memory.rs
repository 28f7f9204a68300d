//! What the table remembers: hands that are partly known, how each was played, and who helped whom.
//!
//! It is fed only with what its owner witnessed, so it can't hold a secret.

use serde::{Deserialize, Serialize};

use crate::model::{Card, CardId, CardSet, Habits, Seat, SeatSet, Side, Tells};
use crate::state::Game;

/// Older favours and slights fade.
const LONGEST_MEMORY: i8 = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub partial_hands: Vec<PartialHand>,
    pub tells: [Tells; 6],
    /// For each player, how each other has answered its invitations.
    pub favours: [[i8; 6]; 6],

    pub habits: [Habits; 6],
}

/// Beside the cards that `viewer` knows it to hold, `owner` holds `at_least` of `cards`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PartialHand {
    pub viewer: Seat,
    pub owner: Seat,
    /// Only their faces count: each is the first copy that is free, whichever was seen.
    pub cards: CardSet,
    pub at_least: u8,
}

impl Memory {
    pub fn partial_hand(&self, viewer: Seat, owner: Seat) -> Option<PartialHand> {
        self.partial_hands.iter().copied().find(|hand| (hand.viewer, hand.owner) == (viewer, owner))
    }

    pub fn forget_hand(&mut self, viewers: SeatSet, owner: Seat) {
        self.partial_hands.retain(|hand| hand.owner != owner || !viewers.contains(hand.viewer));
    }

    fn remember(&mut self, hand: PartialHand) {
        self.forget_hand(SeatSet::of(hand.viewer), hand.owner);
        self.partial_hands.extend(Some(hand).filter(|hand| hand.at_least > 0));
    }

    pub fn note_reveal(&mut self, seat: Seat, card: Card) {
        let Tells { latest, revealed, .. } = self.tells[seat];
        let revealed = revealed.saturating_add(1);
        self.tells[seat] = Tells { latest: Some(card), earlier: latest, revealed, gained: 0 };
    }

    /// Cards that come into an empty hand make a new one, of which nothing has been seen.
    pub fn note_gain(&mut self, seat: Seat, count: u8, was_empty: bool) {
        let tells = &mut self.tells[seat];
        tells.gained = tells.gained.saturating_add(count);
        if was_empty {
            *tells = Tells::default();
        }
    }
}

impl Game {
    /// All that `viewer` can say of `owner`'s cards, as one recollection.
    fn all_remembered(&self, viewer: Seat, owner: Seat) -> PartialHand {
        let nothing = PartialHand { viewer, owner, cards: CardSet::EMPTY, at_least: 0 };
        let mut hand = self.memory.partial_hand(viewer, owner).unwrap_or(nothing);
        for id in self.piles.known[viewer] & self.piles.holding(owner) {
            hand.cards |= (id.copies() - hand.cards).first().into_iter().collect();
            hand.at_least = hand.at_least.saturating_add(1);
        }
        hand
    }

    /// `count` of `owner`'s cards are about to leave, and `viewer` won't see which.
    pub(super) fn lose_track(&mut self, viewer: Seat, owner: Seat, count: usize) {
        let hand = self.all_remembered(viewer, owner);
        if hand.at_least > 0 {
            let at_least = hand.at_least.saturating_sub(count as u8);
            self.memory.remember(PartialHand { at_least, ..hand });
        }
    }

    /// `viewer` sees a card of `owner`'s that it was not sure of.
    pub(super) fn account_for(&mut self, viewer: Seat, owner: Seat, id: CardId) {
        let Some(hand) = self.memory.partial_hand(viewer, owner) else { return };
        if let Some(copy) = (hand.cards & id.copies()).iter().last() {
            let (cards, at_least) = (hand.cards.without(copy), hand.at_least.saturating_sub(1));
            self.memory.remember(PartialHand { cards, at_least, ..hand });
        }
    }

    /// Runs `swap`, in which two players exchange whole hands. Onlookers follow each hand.
    pub(crate) fn following_hands(&mut self, pair: [Seat; 2], swap: impl FnOnce(&mut Game)) {
        let [one, other] = pair;
        let mut followed = Vec::new();
        for (from, to) in [(one, other), (other, one)] {
            // A card that is set aside stays behind, and might be any of those remembered.
            if self.piles.holding(from) == self.hand(from) {
                let onlookers =
                    (self.seats() - self.with_partners(pair.into_iter().collect())).iter();
                let hands = onlookers.map(|viewer| self.all_remembered(viewer, from));
                followed.extend(hands.map(|hand| PartialHand { owner: to, ..hand }));
            }
        }
        let mut tells = self.memory.tells;
        tells.swap(one.index(), other.index());
        swap(self);
        self.memory.tells = tells;
        pair.into_iter().for_each(|owner| self.memory.forget_hand(SeatSet::EVERYONE, owner));
        followed.into_iter().for_each(|hand| self.memory.remember(hand));
    }

    /// `guest` joins a side, or neither. A host that asked in vain takes it as a slight.
    pub(crate) fn note_answer_to_invitations(&mut self, guest: Seat, joined: Option<Side>) {
        for side in Side::ALL {
            let Some(host) = self.main(side) else { continue };
            let was_asked = self.challenge.sides[side].invited.contains(guest);
            let change = if joined == Some(side) { 1 } else { -i8::from(was_asked) };
            let favour = &mut self.memory.favours[host][guest];
            *favour = favour.saturating_add(change).clamp(-LONGEST_MEMORY, LONGEST_MEMORY);
            if was_asked {
                self.note_joining(guest, side, joined == Some(side));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Card, Game, Scenario, Seat};

    fn position(text: &str) -> Game {
        text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game
    }

    const YELLOW_HAS_SEEN_BLUE: &str = "yellow is mind; blue holds a4 a6 a12 a20 a30 a40
        yellow: use mind; yellow: choose blue";

    #[test]
    fn one_card_that_leaves_unseen_leaves_five_of_six() {
        let game = position(&format!(
            "red is mutant; red holds a1 a5 a5 a7 a7 a9 a9; {YELLOW_HAS_SEEN_BLUE}
            red: use mutant; red: choose blue; until red play"
        ));
        let remembered = game.view(Seat::Yellow).recollection(Seat::Blue).unwrap();
        assert_eq!(remembered.cards, [4, 6, 12, 20, 30, 40].map(Card::Attack));
        assert_eq!(remembered.at_least, 5);
        assert_eq!(game.view(Seat::Purple).recollection(Seat::Blue), None);
    }

    #[test]
    fn an_onlooker_follows_a_hand_that_is_traded() {
        let game = position(&format!(
            "red is trader; {YELLOW_HAS_SEEN_BLUE}; red: use trader; until red play"
        ));
        let view = game.view(Seat::Yellow);
        assert_eq!(view.recollection(Seat::Red).unwrap().at_least, 6);
        assert_eq!(view.recollection(Seat::Blue), None);
    }

    #[test]
    fn a_host_remembers_who_came_and_who_did_not() {
        let game = position(
            "red: invite yellow; red: invite purple; yellow: join offense; until red play",
        );
        let favour = |guest| game.public_view().favour(Seat::Red, guest);
        assert_eq!([Seat::Yellow, Seat::Purple, Seat::Blue].map(favour), [1, -1, 0]);
    }

    #[test]
    fn a_revealed_card_is_a_tell_and_a_face_down_one_is_not() {
        let latest = |until| {
            let game = position(&format!("red holds a6 a12; blue holds a4 a8; until {until}"));
            game.public_view().tells(Seat::Red).latest
        };
        assert_eq!([latest("blue play"), latest("red again")], [None, Some(Card::Attack(12))]);
    }
}
