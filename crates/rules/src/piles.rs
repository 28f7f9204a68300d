//! Where every card is, and who knows it. The deck has no order: a draw is a random pick.

use serde::{Deserialize, Serialize};

use crate::card::{CardId, CardSet, FACES, FIRST_FLARE, FLARES};
use crate::game::Detail;
use crate::{Action, Alien, Card, Cue, Event, Game, Moment, Seat, SeatSet, Transfer};

pub(crate) const HAND: u8 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[repr(u8)]
pub enum Pile {
    Deck,
    Discards,
    /// Face up and in use.
    Table,
    /// Not part of this game for now.
    Box,
    Hand(Seat),
    Hoard(Seat) = 10,
    /// Out of reach until the challenge ends.
    Aside(Seat) = 16,
    FaceDown(Seat) = 22,
}

impl Pile {
    const COUNT: usize = 4 + 4 * 6;

    fn index(self) -> usize {
        // The match compiles to the tag itself.
        let first = match self {
            Pile::Deck => 0,
            Pile::Discards => 1,
            Pile::Table => 2,
            Pile::Box => 3,
            Pile::Hand(_) => 4,
            Pile::Hoard(_) => 10,
            Pile::Aside(_) => 16,
            Pile::FaceDown(_) => 22,
        };
        first + self.owner().map_or(0, Seat::index)
    }

    pub fn owner(self) -> Option<Seat> {
        match self {
            Pile::Hand(seat) | Pile::Hoard(seat) | Pile::Aside(seat) | Pile::FaceDown(seat) => Some(seat),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Piles {
    pub sets: [CardSet; Pile::COUNT],
    /// For each seat, the hidden cards whose holder it knows.
    pub known: [CardSet; 6],
    /// The Flares of this game. The list is open to all.
    pub flares: [Alien; FLARES],
    /// The latest discards, the top one last.
    pub recent: [Option<CardId>; 4],
}

impl Default for Piles {
    fn default() -> Self {
        let mut sets = [CardSet::EMPTY; Pile::COUNT];
        sets[Pile::Box.index()] = CardSet::ALL;
        Self {
            sets,
            known: Default::default(),
            flares: std::array::from_fn(|slot| Alien::ALL[slot]),
            recent: [None; 4],
        }
    }
}

impl std::ops::Index<Pile> for Piles {
    type Output = CardSet;

    fn index(&self, pile: Pile) -> &CardSet {
        &self.sets[pile.index()]
    }
}

impl std::ops::IndexMut<Pile> for Piles {
    fn index_mut(&mut self, pile: Pile) -> &mut CardSet {
        &mut self.sets[pile.index()]
    }
}

impl Piles {
    /// Moves cards without telling anyone.
    pub fn slip(&mut self, cards: CardSet, from: Pile, to: Pile) {
        let cards = cards & self[from];
        self[from] -= cards;
        self[to] |= cards;
    }

    /// A seat's cards that others can't tell apart: its hand, and those that left it face down.
    pub fn holding(&self, seat: Seat) -> CardSet {
        self[Pile::Hand(seat)] | self[Pile::Aside(seat)] | self[Pile::FaceDown(seat)]
    }

    pub fn top_discard(&self) -> Option<CardId> {
        self.recent.iter().rev().flatten().copied().find(|&id| self[Pile::Discards].contains(id))
    }
}

impl Game {
    pub(crate) fn face(&self, id: CardId) -> Card {
        FACES.get(id.index()).copied().unwrap_or_else(|| Card::Flare(self.piles.flares[id.index() - FIRST_FLARE]))
    }

    pub(crate) fn faces(&self, cards: CardSet) -> impl Iterator<Item = Card> + Clone + '_ {
        cards.iter().map(|id| self.face(id))
    }

    pub(crate) fn find(&self, cards: CardSet, card: Card) -> Option<CardId> {
        cards.iter().find(|&id| self.face(id) == card)
    }

    /// One action for each different card.
    pub(crate) fn list_cards(&self, cards: CardSet, action: impl Fn(Card) -> Action, out: &mut Vec<Action>) {
        let mut last = None;
        out.extend(self.faces(cards).filter(|&card| last.replace(card) != Some(card)).map(action));
    }

    pub(crate) fn hand(&self, seat: Seat) -> CardSet {
        self.piles[Pile::Hand(seat)]
    }

    /// The hoard, while the power that keeps it works.
    pub(crate) fn open_hoard(&self, seat: Seat) -> CardSet {
        let hoard = self.piles[Pile::Hoard(seat)];
        if hoard.any() && self.own_powers(seat).any() { hoard } else { CardSet::EMPTY }
    }

    pub(crate) fn playable(&self, seat: Seat) -> CardSet {
        self.hand(seat) | self.open_hoard(seat)
    }

    pub(crate) fn has_challenge_card(&self, seat: Seat) -> bool {
        (self.playable(seat) & CardSet::CHALLENGE).any()
    }

    /// The hand, or the hoard if the card is there.
    pub(crate) fn pile_with(&self, seat: Seat, id: CardId) -> Pile {
        if self.piles[Pile::Hoard(seat)].contains(id) { Pile::Hoard(seat) } else { Pile::Hand(seat) }
    }

    fn listed(&self, cards: CardSet) -> Vec<Card> {
        if self.log.detail >= Detail::Full { self.faces(cards).collect() } else { Vec::new() }
    }

    /// Keeps what each seat knows true when `cards` leave `from` before the eyes of `witnesses`.
    pub(crate) fn witness(&mut self, cards: CardSet, from: Pile, witnesses: SeatSet) {
        let holding = match from {
            Pile::Hand(seat) | Pile::Aside(seat) | Pile::FaceDown(seat) => self.piles.holding(seat),
            _ => CardSet::EMPTY,
        };
        for seat in witnesses & self.seats() {
            let known = self.piles.known[seat];
            // It can't tell two copies apart, so the copy that it knew of counts as the one that left.
            if (cards - known).any() & ((known & holding) - cards).any() {
                for id in cards - known {
                    let twin = self.find((self.piles.known[seat] & holding) - cards, self.face(id));
                    self.piles.known[seat] -= twin.into_iter().collect();
                }
            }
            self.piles.known[seat] |= cards;
        }
        for seat in self.seats() - witnesses {
            self.piles.known[seat] -= holding | cards;
        }
    }

    /// Moves cards. Cards that come from or go to an open pile are seen by all, others by their two holders.
    pub(crate) fn transfer(&mut self, cards: CardSet, from: Pile, to: Pile, why: Transfer) {
        let open = |pile| matches!(pile, Pile::Discards | Pile::Table);
        let holders = [from.owner(), to.owner()].into_iter().flatten().collect();
        self.transfer_before(
            cards,
            from,
            to,
            why,
            if open(from) || open(to) { SeatSet::EVERYONE } else { holders },
        );
    }

    pub(crate) fn transfer_before(
        &mut self,
        cards: CardSet,
        from: Pile,
        to: Pile,
        why: Transfer,
        seen_by: SeatSet,
    ) {
        let cards = cards & self.piles[from];
        if cards.is_empty() {
            return;
        }
        // Moves within a holding tell others nothing, and take nothing from what they know.
        if from.owner().is_none() || from.owner() != to.owner() {
            self.witness(cards, from, seen_by);
        }
        self.piles.slip(cards, from, to);
        if to == Pile::Discards {
            for id in cards {
                self.piles.recent.rotate_left(1);
                self.piles.recent[3] = Some(id);
            }
        }
        let count = cards.len() as u8;
        self.emit(Event::CardsMoved { why, from, to, count, cards: self.listed(cards), seen_by });
    }

    pub(crate) fn draw(&mut self, seat: Seat, count: u8) {
        self.draw_into(Pile::Hand(seat), count);
    }

    pub(crate) fn draw_into(&mut self, pile: Pile, count: u8) {
        let count = usize::from(count);
        let mut drawn = self.piles[Pile::Deck].sample(count, &mut self.dice);
        if drawn.len() < count {
            let discards = self.piles[Pile::Discards];
            self.shuffle_in(discards, Pile::Discards);
            drawn |= discards.sample(count - drawn.len(), &mut self.dice);
        }
        self.transfer(drawn, Pile::Deck, pile, Transfer::Draw);
    }

    pub(crate) fn shuffle_in(&mut self, cards: CardSet, from: Pile) {
        let cards = cards & self.piles[from];
        self.piles.known.iter_mut().for_each(|known| *known -= cards);
        self.piles.slip(cards, from, Pile::Deck);
    }

    /// Discards, and gives powers their chance at each Edict.
    pub(crate) fn discard(&mut self, seat: Seat, cards: CardSet, from: Pile) {
        let cards = cards & self.piles[from];
        self.transfer(cards, from, Pile::Discards, Transfer::Discard);
        for id in cards & CardSet::EDICTS {
            self.open_cued(Cue { card: Some(id), ..Cue::about(Moment::Discarded, seat) });
        }
    }

    pub(crate) fn random_cards(&mut self, seat: Seat, count: u8) -> CardSet {
        self.hand(seat).sample(count.into(), &mut self.dice)
    }

    pub(crate) fn steal(&mut self, thief: Seat, victim: Seat, count: u8, why: Transfer) {
        let cards = self.random_cards(victim, count);
        self.transfer(cards, Pile::Hand(victim), Pile::Hand(thief), why);
    }

    /// Takes a card that lies open into a hand.
    pub(crate) fn pick_up(&mut self, seat: Seat, id: CardId, from: Pile) {
        self.transfer(CardSet::of(id), from, Pile::Hand(seat), Transfer::Take);
    }

    /// Everyone learns that `owner` holds these cards.
    pub(crate) fn disclose(&mut self, owner: Seat, cards: CardSet) {
        let own = self.piles.known[owner];
        self.witness(cards, Pile::Hand(owner), SeatSet::EVERYONE);
        self.piles.known[owner] = own;
    }

    pub(crate) fn show_cards(&mut self, owner: Seat, cards: CardSet) {
        self.disclose(owner, cards);
        self.emit(Event::HandShown { owner, cards: self.listed(cards), seen_by: SeatSet::EVERYONE });
    }

    /// `viewers` see all of `owner`'s hand; nobody else forgets anything.
    pub(crate) fn show_hand(&mut self, owner: Seat, viewers: SeatSet) {
        let (hand, holding) = (self.hand(owner), self.piles.holding(owner));
        for viewer in viewers.without(owner) {
            self.piles.known[viewer] = (self.piles.known[viewer] - holding) | hand;
        }
        self.emit(Event::HandShown { owner, cards: self.listed(hand), seen_by: viewers });
    }

    /// Seats other than `seat` that hold a card.
    pub(crate) fn card_holders(&self, seat: Seat) -> SeatSet {
        self.others(seat).filter(|other| self.hand(other).any())
    }
}
