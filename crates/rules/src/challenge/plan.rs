//! Choosing and revealing the cards.

use super::{Exposure, Phase, Played};
use crate::card::{CardId, CardSet};
use crate::step::Step;
use crate::{Action, Card, Event, Game, Moment, Pile, Question, Seat, SeatSet, Side, Transfer};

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
        if self.challenge.fronts[Side::Defense].exposure == Exposure::Hidden {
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
        if self.challenge.fronts[side].exposure == Exposure::Open {
            self.open_window(Moment::FirstCard);
        }
        self.choose_card(side, None);
    }

    pub(super) fn second_card(&mut self) {
        let mods = &self.challenge.mods;
        self.challenge.planned = (*mods != Default::default()).then(|| Box::new(mods.clone()));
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
            _ if self.challenge.fronts[side].blind => if hand.any() { hand } else { hoard }.random(&mut self.dice),
            _ => {
                self.ask(Step::Play(side), seat, Question::Play, |game, out| {
                    game.list_cards(hand, Action::Card, out);
                    game.list_cards(hoard, Action::Hoard, out);
                });
                None
            }
        };
        let Some(id) = id else { return };
        let mut played = self.lay_face_down(seat, id);
        let watcher = self.main(side.other());
        match self.challenge.fronts[side].exposure {
            Exposure::Open => played.seen_by = SeatSet::EVERYONE,
            Exposure::Kind => played.kind_seen_by = watcher.into_iter().collect(),
            Exposure::Hidden => {}
        }
        self.challenge.fronts[side].card = Some(played);
        if played.seen_by == SeatSet::EVERYONE {
            self.expose(played);
        }
        self.emit(Event::CardPlayed { seat, card: Some(self.face(id)), seen_by: played.seen_by });
        for viewer in played.kind_seen_by {
            self.emit(Event::KindSeen { viewer, owner: seat, attack: CardSet::ATTACKS.contains(id) });
        }
    }

    pub(crate) fn lay_face_down(&mut self, seat: Seat, id: CardId) -> Played {
        self.piles.slip(CardSet::of(id), self.pile_with(seat, id), Pile::FaceDown(seat));
        Played { id, by: seat, seen_by: SeatSet::of(seat), kind_seen_by: SeatSet::EMPTY }
    }

    /// Turns a played card face up.
    pub(crate) fn expose(&mut self, played: Played) {
        let (card, from) = (CardSet::of(played.id), Pile::FaceDown(played.by));
        if self.piles[from].contains(played.id) {
            self.witness(card, from, SeatSet::EVERYONE);
            self.piles.slip(card, from, Pile::Table);
        }
        let slots = self.challenge.fronts.iter_mut().flat_map(|front| [&mut front.card, &mut front.second]);
        slots.flatten().filter(|slot| slot.id == played.id).for_each(|slot| slot.seen_by = SeatSet::EVERYONE);
    }

    pub(super) fn expose_all(&mut self) {
        for front in self.challenge.fronts {
            [front.card, front.second].into_iter().flatten().for_each(|played| self.expose(played));
        }
    }

    /// `viewer` looks at the card that lies on `side`.
    pub(crate) fn peek(&mut self, viewer: Seat, side: Side) {
        let Some(played) = &mut self.challenge.fronts[side].card else { return };
        played.seen_by = played.seen_by.with(viewer);
        let Played { id, by, .. } = *played;
        self.emit(Event::HandShown { owner: by, cards: vec![self.face(id)], seen_by: SeatSet::of(viewer) });
    }

    pub(super) fn reveal(&mut self) {
        for side in Side::ALL {
            let front = self.challenge.fronts[side];
            if let Some(played) = front.card.filter(|_| !front.concealed) {
                self.expose(played);
            }
            if !front.concealed {
                // With no challenge card to be had, the defense counts as playing Compromise.
                let card = front.card.map_or(Card::Compromise, |played| self.face(played.id));
                self.challenge.fronts[side].counts_as = Some(card);
            }
        }
        self.announce_cards();
        self.open_window(Moment::Revealed);
    }

    pub(crate) fn announce_cards(&mut self) {
        if let [Some(offense), Some(defense)] = self.challenge.fronts.map(|front| front.counts_as) {
            self.emit(Event::CardsRevealed { offense, defense });
        }
    }

    /// Changes what the card on `side` counts as.
    pub(crate) fn count_as(&mut self, side: Side, card: Card) {
        self.challenge.fronts[side].counts_as = Some(card);
        self.announce_cards();
    }

    /// Moves a played card, face up or not, to `to`.
    pub(crate) fn retract(&mut self, played: Played, to: Pile, why: Transfer) {
        for from in [Pile::Table, Pile::FaceDown(played.by)] {
            self.transfer(CardSet::of(played.id), from, to, why);
        }
    }

    /// The cards on `side` go to its main player's hand.
    pub(crate) fn take_back(&mut self, side: Side) {
        let front = &mut self.challenge.fronts[side];
        let cards = [front.card.take(), front.second.take()];
        (front.counts_as, front.concealed) = (None, false);
        let Some(seat) = self.main(side) else { return };
        for played in cards.into_iter().flatten() {
            self.retract(played, Pile::Hand(seat), Transfer::Return);
        }
    }

    /// Goes back to the choice of cards, undoing what was done to the totals since.
    pub(crate) fn replay_cards(&mut self) {
        Side::ALL.into_iter().for_each(|side| self.take_back(side));
        self.challenge.mods = self.challenge.planned.take().map_or_else(Default::default, |mods| *mods);
        self.jump(Phase::Prepare);
    }

    /// The card that lies face up on `side`, while nobody has taken it.
    pub(crate) fn card_on_table(&self, side: Side) -> Option<CardId> {
        self.challenge.fronts[side].card.map(|played| played.id).filter(|&id| self.piles[Pile::Table].contains(id))
    }
}
