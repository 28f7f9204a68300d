//! Choosing and revealing the cards.

use crate::flow::Step;
use crate::model::{
    Action, CallOff, Card, CardId, CardSet, Cue, Event, Moment, Pile, Question, Seat, SeatSet,
    Side, Transfer,
};
use crate::state::{Exposure, Game, PlayedCard};

impl Game {
    /// The defense draws a new hand after this window, unless a power in it is about whole hands.
    pub(super) fn open_planning(&mut self) {
        self.open_window(Moment::Planning);
        if self.challenge.defense.is_some_and(|defense| !self.has_challenge_card(defense)) {
            let waits = |seat| {
                self.powers(seat).iter().map(|alien| &alien.definition().power).any(|power| {
                    power.waits_for_new_hands && (power.serves_allies || self.is_main(seat))
                })
            };
            if (self.mains() | self.allies()).iter().any(waits) {
                self.defense_needs_cards();
            }
        }
    }

    pub(crate) fn defense_needs_cards(&mut self) {
        if let Some(defense) = self.challenge.defense {
            self.need_cards(defense);
        }
    }

    pub(super) fn prepare(&mut self) {
        if !self.has_challenge_card(self.challenge.offense) {
            return self.call_off(CallOff::NoCard);
        }
        let Some(defense) = self.challenge.defense else { return };
        if self.needs_a_new_hand(defense) {
            if self.active.flares {
                self.reopen_window_for_new_cards(Moment::Planning, defense);
            }
            self.need_cards(defense);
        }
    }

    /// The side that shows more of its card goes first.
    fn leader(&self) -> Side {
        let [offense, defense] = &self.challenge.sides;
        let defense_shows_more = defense.exposure >= offense.exposure.max(Exposure::Kind);
        if defense_shows_more { Side::Defense } else { Side::Offense }
    }

    pub(super) fn first_card(&mut self) {
        if !self.has_challenge_card(self.challenge.offense) {
            return self.call_off(CallOff::NoCard);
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
        if self.challenge.sides[side].card.is_some() {
            return self.review_play_from_hoard(side, seat);
        }
        if (self.playable(seat) & CardSet::CHALLENGE).is_empty() && self.plays_without_a_hand(seat)
        {
            let card = self.next_challenge_card().into_iter().collect();
            self.transfer(card, Pile::Deck, Pile::Hand(seat), Transfer::Draw);
        }
        let mut cards = self.playable(seat) & CardSet::CHALLENGE;
        if cards.is_empty() && side == Side::Offense {
            return self.call_off(CallOff::NoCard);
        }
        if self.challenge.attacks_demanded_by.is_some() && (cards & CardSet::ATTACKS).any() {
            cards &= CardSet::ATTACKS;
        }
        cards = self.narrowed_by_demand(side, cards & self.hand(seat)).unwrap_or(cards);
        cards = self.narrowed_by_vows(seat, cards);
        let kickers = if cards.any() { self.kickers_to_lay(seat) } else { CardSet::EMPTY };
        let (hand, hoard) = (cards & self.hand(seat), cards - self.hand(seat));
        let id = match answer {
            Some(Action::Card(card)) if let Some(kicker) = self.find(kickers, card) => {
                self.lay_beside(seat, kicker);
                return self.schedule([Step::Play(side)]);
            }
            Some(Action::Card(card)) => self.find(hand, card),
            Some(Action::Hoard(card)) => self.find(hoard, card),
            _ if self.challenge.sides[side].blind => {
                if hand.any() { hand } else { hoard }.random(&mut self.dice)
            }
            _ => {
                self.ask(Step::Play(side), seat, Question::Play, |game, actions| {
                    game.list_cards(hand, Action::Card, actions);
                    game.list_cards(hoard, Action::Hoard, actions);
                    game.list_cards(kickers, Action::Card, actions);
                });
                None
            }
        };
        if let Some(id) = id {
            self.play_card(side, seat, id);
        }
    }

    /// The copies among `cards` of the one that is demanded of `side`, if there are any.
    pub(crate) fn narrowed_by_demand(&self, side: Side, cards: CardSet) -> Option<CardSet> {
        let id = self.find(cards, self.challenge.sides[side].demanded?)?;
        Some(cards & id.copies())
    }

    /// Those of `cards` that keep `seat`'s vows, as far as any do.
    pub(crate) fn narrowed_by_vows(&self, seat: Seat, cards: CardSet) -> CardSet {
        self.challenge.stipulations.iter().fold(cards, |cards, term| {
            let allowed = cards.filter(|id| term.allows(seat, self.face(id)));
            if allowed.any() { allowed } else { cards }
        })
    }

    /// Lays the deck's next challenge card face up on the table.
    pub(crate) fn turn_up_a_challenge_card(&mut self, seat: Seat) -> Option<CardId> {
        let id = self.next_challenge_card()?;
        self.note_origin(id, false);
        self.witness(CardSet::of(id), Pile::Deck, SeatSet::EVERYONE);
        self.piles.move_unseen(CardSet::of(id), Pile::Deck, Pile::Table);
        self.emit(Event::CardTurnedUp { seat, card: self.face(id) });
        Some(id)
    }

    fn play_card(&mut self, side: Side, seat: Seat, id: CardId) {
        let mut played = self.lay_face_down(seat, id);
        let watcher = self.main(side.other());
        match self.challenge.sides[side].exposure {
            Exposure::Open => played.seen_by = SeatSet::EVERYONE,
            Exposure::Kind => played.kind_seen_by = watcher.into_iter().collect(),
            Exposure::Hidden => {}
        }
        self.challenge.sides[side].card = Some(played);
        self.challenge.card_was_chosen = true;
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
        self.open_window_if_awaited(Cue::about(Moment::Played, seat));
        if played.from_hoard {
            self.schedule([Step::Play(side)]);
            self.announce_play_from_hoard(seat, None);
        }
    }

    /// If the hoard's power was stopped, the card goes back and another must be chosen.
    fn review_play_from_hoard(&mut self, side: Side, seat: Seat) {
        if self.hoard_power(seat).is_none() {
            self.take_back(side);
            self.schedule([Step::Play(side)]);
            if side == Side::Defense {
                self.defense_needs_cards();
            }
        }
    }

    pub(crate) fn lay_face_down(&mut self, seat: Seat, id: CardId) -> PlayedCard {
        let from = self.pile_with(seat, id);
        self.piles.move_unseen(CardSet::of(id), from, Pile::FaceDown(seat));
        PlayedCard {
            id,
            by: seat,
            seen_by: SeatSet::of(seat),
            kind_seen_by: SeatSet::EMPTY,
            from_hoard: from == Pile::Hoard(seat),
        }
    }

    /// Turns a played card face up.
    pub(crate) fn expose(&mut self, played: PlayedCard) {
        let (card, from) = (CardSet::of(played.id), Pile::FaceDown(played.by));
        if self.piles[from].contains(played.id) {
            self.note_origin(played.id, played.from_hoard);
            self.witness(card, from, SeatSet::EVERYONE);
            if CardSet::CHALLENGE.contains(played.id) {
                self.memory.note_reveal(played.by, self.face(played.id));
            }
            self.piles.move_unseen(card, from, Pile::Table);
        }
        self.challenge
            .played_cards_mut()
            .filter(|slot| slot.id == played.id)
            .for_each(|slot| slot.seen_by = SeatSet::EVERYONE);
    }

    pub(super) fn expose_all(&mut self) {
        for played in self.challenge.played_cards().collect::<arrayvec::ArrayVec<_, 10>>() {
            self.expose(played);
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
        self.clockwise(self.challenge.offense).for_each(|seat| self.reveal_card_beside(seat));
        self.announce_cards();

        self.open_window(Moment::Revealed);
    }

    pub(crate) fn announce_cards(&mut self) {
        if let Some([offense, defense]) = self.open_cards() {
            self.emit(Event::CardsRevealed { offense, defense });
        }
    }

    /// Changes what the card on `side` counts as.
    pub(crate) fn count_as(&mut self, side: Side, card: Card) {
        self.challenge.sides[side].counts_as = Some(card);
        self.announce_cards();
    }

    /// The card that lies face up on `side`, while nobody has taken it.
    pub(crate) fn card_on_table(&self, side: Side) -> Option<CardId> {
        self.challenge.sides[side]
            .card
            .map(|played| played.id)
            .filter(|&id| self.piles[Pile::Table].contains(id))
    }
}
