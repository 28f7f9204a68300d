//! Choosing and revealing the cards.

use crate::flow::Step;
use crate::model::{
    Action, Card, CardId, CardSet, Event, Moment, Pile, Question, Seat, SeatSet, Side, Transfer,
};
use crate::state::{Exposure, Game, Phase, PlayedCard};

impl Game {
    pub(super) fn prepare(&mut self) {
        if !self.has_challenge_card(self.challenge.offense) {
            self.call_off();
        } else if let Some(defense) = self.challenge.defense {
            self.need_cards(defense);
        }
    }

    /// A side whose card is to be seen goes first.
    fn leader(&self) -> Side {
        if self.challenge.sides[Side::Defense].exposure == Exposure::Hidden {
            Side::Offense
        } else {
            Side::Defense
        }
    }

    pub(super) fn first_card(&mut self) {
        if !self.has_challenge_card(self.challenge.offense) {
            return self.call_off();
        }
        let side = self.leader();
        if self.challenge.sides[side].exposure == Exposure::Open {
            self.open_window(Moment::FirstCard);
        }
        self.choose_card(side, None);
    }

    pub(super) fn second_card(&mut self) {
        let modifiers = &self.challenge.modifiers;
        self.challenge.planned =
            (*modifiers != Default::default()).then(|| Box::new(modifiers.clone()));
        self.open_window(Moment::FaceDown);
        self.choose_card(self.leader().other(), None);
    }

    pub(crate) fn choose_card(&mut self, side: Side, answer: Option<Action>) {
        let Some(seat) = self.main(side) else { return };
        let mut cards = self.playable(seat) & CardSet::CHALLENGE;
        if self.challenge.must_attack && (cards & CardSet::ATTACKS).any() {
            cards &= CardSet::ATTACKS;
        }
        let (hand, hoard) = (cards & self.hand(seat), cards - self.hand(seat));
        let id = match answer {
            Some(Action::Card(card)) => self.find(hand, card),
            Some(Action::Hoard(card)) => self.find(hoard, card),
            _ if self.challenge.sides[side].blind => {
                if hand.any() { hand } else { hoard }.random(&mut self.dice)
            }
            _ => {
                self.ask(Step::Play(side), seat, Question::Play, |game, actions| {
                    game.list_cards(hand, Action::Card, actions);
                    game.list_cards(hoard, Action::Hoard, actions);
                });
                None
            }
        };
        let Some(id) = id else { return };
        let mut played = self.lay_face_down(seat, id);
        let watcher = self.main(side.other());
        match self.challenge.sides[side].exposure {
            Exposure::Open => played.seen_by = SeatSet::EVERYONE,
            Exposure::Kind => played.kind_seen_by = watcher.into_iter().collect(),
            Exposure::Hidden => {}
        }
        self.challenge.sides[side].card = Some(played);
        if played.seen_by == SeatSet::EVERYONE {
            self.expose(played);
        }
        self.emit(Event::CardPlayed { seat, card: Some(self.face(id)), seen_by: played.seen_by });
        for viewer in played.kind_seen_by {
            self.emit(Event::KindSeen {
                viewer,
                owner: seat,
                attack: CardSet::ATTACKS.contains(id),
            });
        }
    }

    pub(crate) fn lay_face_down(&mut self, seat: Seat, id: CardId) -> PlayedCard {
        self.piles.move_unseen(CardSet::of(id), self.pile_with(seat, id), Pile::FaceDown(seat));
        PlayedCard { id, by: seat, seen_by: SeatSet::of(seat), kind_seen_by: SeatSet::EMPTY }
    }

    /// Turns a played card face up.
    pub(crate) fn expose(&mut self, played: PlayedCard) {
        let (card, from) = (CardSet::of(played.id), Pile::FaceDown(played.by));
        if self.piles[from].contains(played.id) {
            self.witness(card, from, SeatSet::EVERYONE);
            self.piles.move_unseen(card, from, Pile::Table);
        }
        let slots =
            self.challenge.sides.iter_mut().flat_map(|state| [&mut state.card, &mut state.second]);
        slots
            .flatten()
            .filter(|slot| slot.id == played.id)
            .for_each(|slot| slot.seen_by = SeatSet::EVERYONE);
    }

    pub(super) fn expose_all(&mut self) {
        for state in self.challenge.sides {
            [state.card, state.second].into_iter().flatten().for_each(|played| self.expose(played));
        }
    }

    /// `viewer` looks at the card that lies on `side`.
    pub(crate) fn peek(&mut self, viewer: Seat, side: Side) {
        let Some(played) = &mut self.challenge.sides[side].card else { return };
        played.seen_by = played.seen_by.with(viewer);
        let PlayedCard { id, by, .. } = *played;
        self.emit(Event::HandShown {
            owner: by,
            cards: vec![self.face(id)],
            seen_by: SeatSet::of(viewer),
        });
    }

    pub(super) fn reveal(&mut self) {
        for side in Side::ALL {
            let state = self.challenge.sides[side];
            if let Some(played) = state.card.filter(|_| !state.concealed) {
                self.expose(played);
            }
            if !state.concealed {
                // With no challenge card to be had, the defense counts as playing Compromise.
                let card = state.card.map_or(Card::Compromise, |played| self.face(played.id));
                self.challenge.sides[side].counts_as = Some(card);
            }
        }
        self.announce_cards();
        self.open_window(Moment::Revealed);
    }

    pub(crate) fn announce_cards(&mut self) {
        if let [Some(offense), Some(defense)] = self.challenge.sides.map(|state| state.counts_as) {
            self.emit(Event::CardsRevealed { offense, defense });
        }
    }

    /// Changes what the card on `side` counts as.
    pub(crate) fn count_as(&mut self, side: Side, card: Card) {
        self.challenge.sides[side].counts_as = Some(card);
        self.announce_cards();
    }

    /// Moves a played card, face up or not, to `to`.
    pub(crate) fn retract(&mut self, played: PlayedCard, to: Pile, why: Transfer) {
        for from in [Pile::Table, Pile::FaceDown(played.by)] {
            self.transfer(CardSet::of(played.id), from, to, why);
        }
    }

    /// The cards on `side` go to its main player's hand.
    pub(crate) fn take_back(&mut self, side: Side) {
        let state = &mut self.challenge.sides[side];
        let cards = [state.card.take(), state.second.take()];
        (state.counts_as, state.concealed) = (None, false);
        let Some(seat) = self.main(side) else { return };
        for played in cards.into_iter().flatten() {
            self.retract(played, Pile::Hand(seat), Transfer::Return);
        }
    }

    /// Goes back to the choice of cards, undoing what was done to the totals since.
    pub(crate) fn replay_cards(&mut self) {
        Side::ALL.into_iter().for_each(|side| self.take_back(side));
        self.challenge.modifiers =
            self.challenge.planned.take().map_or_else(Default::default, |modifiers| *modifiers);
        self.jump(Phase::Prepare);
    }

    /// The card that lies face up on `side`, while nobody has taken it.
    pub(crate) fn card_on_table(&self, side: Side) -> Option<CardId> {
        self.challenge.sides[side]
            .card
            .map(|played| played.id)
            .filter(|&id| self.piles[Pile::Table].contains(id))
    }
}
