//! Hands, piles and the destiny pile.

use serde::{Deserialize, Serialize};
use warpfall_rules::{AlienSet, Card, Omen, Pile, Recollection, Seat, View};

use super::Scene;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Cards {
    /// Of the piles that are not empty.
    sizes: Vec<(Pile, usize)>,
    hand: Vec<Card>,
    hoard: Vec<Card>,
    all: Vec<Card>,
    discards: Vec<Card>,
    top_discard: Option<Card>,
    unseen: Vec<Card>,
    known: [Vec<Card>; Seat::ALL.len()],
    recollections: [Option<Recollection>; Seat::ALL.len()],
    flares: AlienSet,
    colors_left: [usize; Seat::ALL.len()],
    wilds_left: usize,
    omens_left: Vec<Omen>,
}

impl Cards {
    pub fn of(view: View) -> Self {
        let piles_of =
            |seat| [Pile::Hand, Pile::Hoard, Pile::Aside, Pile::FaceDown].map(|pile| pile(seat));
        let piles = view.seats().iter().flat_map(piles_of).chain([Pile::Deck, Pile::Discards]);
        Self {
            sizes: piles
                .map(|pile| (pile, view.size(pile)))
                .filter(|&(_, size)| size > 0)
                .collect(),
            hand: view.hand().collect(),
            hoard: view.hoard().collect(),
            all: view.all_cards().collect(),
            discards: view.discards().collect(),
            top_discard: view.top_discard(),
            unseen: view.unseen().collect(),
            known: Seat::ALL.map(|owner| view.known_cards(owner).collect()),
            recollections: Seat::ALL.map(|owner| view.recollection(owner)),
            flares: view.flares(),
            colors_left: Seat::ALL.map(|color| view.destiny_left(Some(color))),
            wilds_left: view.destiny_left(None),
            omens_left: view.omens_left().collect(),
        }
    }
}

/// Every list of cards is sorted.
impl Scene {
    pub fn size(&self, pile: Pile) -> usize {
        self.cards.sizes.iter().find(|(sized, _)| *sized == pile).map_or(0, |&(_, size)| size)
    }

    pub fn hand(&self) -> impl Iterator<Item = Card> + Clone {
        self.cards.hand.iter().copied()
    }

    /// The viewer's second hand.
    pub fn hoard(&self) -> impl Iterator<Item = Card> + Clone {
        self.cards.hoard.iter().copied()
    }

    /// Every card of this game, wherever it is.
    pub fn all_cards(&self) -> impl Iterator<Item = Card> {
        self.cards.all.iter().copied()
    }

    pub fn discards(&self) -> impl Iterator<Item = Card> {
        self.cards.discards.iter().copied()
    }

    pub fn top_discard(&self) -> Option<Card> {
        self.cards.top_discard
    }

    /// The cards that are in the deck or with other players, for all that the viewer knows.
    pub fn unseen(&self) -> impl Iterator<Item = Card> {
        self.cards.unseen.iter().copied()
    }

    /// Cards that `owner` is known to hold, or to have played face down.
    pub fn known_cards(&self, owner: Seat) -> impl Iterator<Item = Card> {
        self.cards.known[owner].iter().copied()
    }

    /// What the viewer remembers of `owner`'s other cards.
    pub fn recollection(&self, owner: Seat) -> Option<&Recollection> {
        self.cards.recollections[owner].as_ref()
    }

    /// The aliens whose Flares are in this game.
    pub fn flares(&self) -> AlienSet {
        self.cards.flares
    }

    /// Destiny cards of this colour, or Wilds, that are still in the pile.
    pub fn destiny_left(&self, color: Option<Seat>) -> usize {
        color.map_or(self.cards.wilds_left, |color| self.cards.colors_left[color])
    }

    /// The comets and special cards that are still in the destiny pile.
    pub fn omens_left(&self) -> &[Omen] {
        &self.cards.omens_left
    }
}
