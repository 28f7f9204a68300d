//! Where every card is, and who knows it. The deck has no order: a draw is a random pick.

use serde::{Deserialize, Serialize};

use super::written_piles::WrittenPiles;
use crate::model::{
    Action, Alien, AlienSet, Card, CardId, CardSet, Cue, Event, FACES, FIRST_FLARE, FLARES, Moment,
    Pile, Seat, SeatSet, Transfer,
};
use crate::state::{Detail, Game, LateFlares};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenPiles", into = "WrittenPiles")]
pub(crate) struct Piles {
    pub sets: [CardSet; Pile::COUNT],
    /// For each seat, the hidden cards whose holder it knows.
    pub known: [CardSet; 6],
    /// The Flares of this game. The list is open to all.
    pub flares: [Alien; FLARES],
    pub late_flares: LateFlares,
    /// The discards in their order, the top one last.
    pub discards: Vec<CardId>,
}

impl Default for Piles {
    fn default() -> Self {
        let mut sets = [CardSet::EMPTY; Pile::COUNT];
        sets[Pile::Box.index()] = CardSet::ALL;
        Self {
            sets,
            known: Default::default(),
            flares: std::array::from_fn(|slot| Alien::ALL[slot]),
            late_flares: LateFlares::default(),
            discards: Vec::new(),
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
    pub fn move_unseen(&mut self, cards: CardSet, from: Pile, to: Pile) {
        let cards = cards & self[from];
        self[from] -= cards;
        self[to] |= cards;
        if from == Pile::Discards {
            self.discards.retain(|&id| !cards.contains(id));
        }
        if to == Pile::Discards {
            self.discards.extend(cards);
        }
    }

    /// Takes cards out of the game, wherever they are.
    pub fn return_to_box(&mut self, cards: CardSet) {
        self.sets.iter_mut().for_each(|pile| *pile -= cards);
        self.discards.retain(|&id| !cards.contains(id));
        self[Pile::Box] |= cards;
    }

    /// A seat's cards that others can't tell apart: its hand, and those that left it face down.
    pub fn holding(&self, seat: Seat) -> CardSet {
        self[Pile::Hand(seat)] | self[Pile::Aside(seat)] | self[Pile::FaceDown(seat)]
    }

    /// The cards that a draw can give: the deck, and the discards that would remake it.
    pub fn drawable(&self) -> CardSet {
        self[Pile::Deck] | self[Pile::Discards]
    }

    pub fn top_discard(&self) -> Option<CardId> {
        self.discards.last().copied()
    }
}

impl Game {
    #[inline]
    pub(crate) fn face(&self, id: CardId) -> Card {
        FACES.get(id.index()).copied().unwrap_or_else(|| {
            let dealt = self.piles.flares.get(id.index() - FIRST_FLARE).copied();
            Card::Flare(dealt.unwrap_or_else(|| self.piles.late_flares.face(id)))
        })
    }

    pub(crate) fn faces(&self, cards: CardSet) -> impl Iterator<Item = Card> + Clone + '_ {
        cards.iter().map(|id| self.face(id))
    }

    pub(crate) fn find(&self, cards: CardSet, card: Card) -> Option<CardId> {
        cards.iter().find(|&id| self.face(id) == card)
    }

    /// One action for each different card.
    pub(crate) fn list_cards(
        &self,
        cards: CardSet,
        action: impl Fn(Card) -> Action,
        actions: &mut Vec<Action>,
    ) {
        let mut last = None;
        for card in self.faces(cards) {
            if last.replace(card) != Some(card) {
                actions.push(action(card));
            }
        }
    }

    pub(crate) fn hand(&self, seat: Seat) -> CardSet {
        self.piles[Pile::Hand(seat)]
    }

    pub(crate) fn playable(&self, seat: Seat) -> CardSet {
        self.hand(seat) | self.open_hoard(seat)
    }

    /// It holds one, or has a power that finds it one when it must play.
    pub(crate) fn has_challenge_card(&self, seat: Seat) -> bool {
        (self.playable(seat) & CardSet::CHALLENGE).any() || self.plays_without_a_hand(seat)
    }

    pub(crate) fn plays_without_a_hand(&self, seat: Seat) -> bool {
        (self.powers(seat) & AlienSet::NEEDING_NO_HAND).any()
    }

    pub(crate) fn listed(&self, cards: CardSet) -> Vec<Card> {
        if self.log.detail >= Detail::Full { self.faces(cards).collect() } else { Vec::new() }
    }

    /// Moves cards. Cards that come from or go to an open pile are seen by all, others by their two
    /// holders.
    pub(crate) fn transfer(&mut self, cards: CardSet, from: Pile, to: Pile, why: Transfer) {
        let open = |pile| matches!(pile, Pile::Discards | Pile::Table);
        let holders = self.onlookers_of(from) | self.onlookers_of(to);
        let seen_by = if open(from) || open(to) { SeatSet::EVERYONE } else { holders };
        self.transfer_before(cards, from, to, why, seen_by);
    }

    /// Those who see what goes into or out of a player's pile. A hoard is closed even to a partner.
    fn onlookers_of(&self, pile: Pile) -> SeatSet {
        let owner = pile.owner().into_iter().collect();
        if matches!(pile, Pile::Hoard(_)) { owner } else { self.with_partners(owner) }
    }

    /// Moves cards for all to see.
    pub(crate) fn transfer_openly(&mut self, cards: CardSet, from: Pile, to: Pile, why: Transfer) {
        self.transfer_before(cards, from, to, why, SeatSet::EVERYONE);
    }

    fn transfer_before(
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
            if let Pile::Hand(taker) = to {
                self.memory.note_gain(taker, cards.len() as u8, self.piles[to].is_empty());
            }
        }
        self.piles.move_unseen(cards, from, to);
        // Nobody follows a card into a hoard.
        if let Pile::Hoard(owner) = to {
            self.forget(self.others(owner), cards);
            self.memory.forget_hand(SeatSet::EVERYONE, owner);
        }
        let count = cards.len() as u8;
        self.emit(Event::CardsMoved { why, from, to, count, cards: self.listed(cards), seen_by });
        if to == Pile::Discards && (cards & CardSet::SPARE_FLARES).any() {
            self.piles.return_to_box(cards & CardSet::SPARE_FLARES);
        }
    }

    /// At once, and with no window.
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

    /// The deck's next challenge card. Cards above it stay in the deck.
    pub(crate) fn next_challenge_card(&mut self) -> Option<CardId> {
        if (self.piles[Pile::Deck] & CardSet::CHALLENGE).is_empty() {
            self.shuffle_in(CardSet::ALL, Pile::Discards);
        }
        (self.piles[Pile::Deck] & CardSet::CHALLENGE).random(&mut self.dice)
    }

    pub(crate) fn shuffle_in(&mut self, cards: CardSet, from: Pile) {
        let cards = cards & self.piles[from];
        self.forget(SeatSet::EVERYONE, cards);
        if let Some(owner) = from.owner().filter(|_| cards.any()) {
            self.memory.forget_hand(SeatSet::EVERYONE, owner);
        }

        self.piles.move_unseen(cards, from, Pile::Deck);
    }

    /// Discards, and gives powers their chance at each Edict.
    pub(crate) fn discard(&mut self, seat: Seat, cards: CardSet, from: Pile) {
        let cards = cards & self.piles[from];
        self.transfer(cards, from, Pile::Discards, Transfer::Discard);
        for id in cards & CardSet::EDICTS {
            self.open_window_for(Cue { card: Some(id), ..Cue::about(Moment::Discarded, seat) });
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

    /// Seats other than `seat` that hold a card.
    pub(crate) fn card_holders(&self, seat: Seat) -> SeatSet {
        self.others(seat).filter(|other| self.hand(other).any())
    }
}
