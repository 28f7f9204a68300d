//! Dealing anew the cards that one seat can't place.

use crate::knowledge::guess::{Guess, draw_weighted};
use crate::model::{CardId, CardSet, Dice, Pile, Seat, Side};
use crate::state::{Game, PlayedCard};

/// Another player's cards, as far as they are dealt.
#[derive(Clone, Copy)]
struct Holding {
    /// Those that the viewer knows it to hold.
    certain: CardSet,
    guessed: CardSet,
    /// How many are still to be guessed.
    blanks: usize,
    face_down: CardSet,
}

struct Dealer<'a, Beliefs> {
    unseen: CardSet,
    holdings: [Holding; 6],
    guess: &'a Beliefs,
    dice: &'a mut Dice,
}

impl<Beliefs: Guess> Dealer<'_, Beliefs> {
    fn draw(&mut self, game: &Game, owner: Seat, from: CardSet) -> Option<CardId> {
        let likelihood = |id| self.guess.holds(owner, game.face(id));
        draw_weighted(self.dice, |dice| from.random(dice), likelihood)
    }

    fn give(&mut self, owner: Seat, id: CardId) {
        let holding = &mut self.holdings[owner];
        holding.guessed = holding.guessed.with(id);
        holding.blanks = holding.blanks.saturating_sub(1);
        self.unseen = self.unseen.without(id);
    }

    fn deal_remembered(&mut self, game: &Game, viewer: Seat, owner: Seat) {
        let Some(hand) = game.memory.partial_hand(viewer, owner) else { return };
        let mut possible = CardSet::EMPTY;
        for id in hand.cards {
            possible |= ((id.copies() & self.unseen) - possible).first().into_iter().collect();
        }
        let count = usize::from(hand.at_least).min(self.holdings[owner].blanks);
        possible.sample(count, self.dice).iter().for_each(|id| self.give(owner, id));
    }

    /// Any card of these kinds that `owner` could have played.
    fn deal_face_down(&mut self, game: &Game, owner: Seat, kinds: CardSet) -> Option<CardId> {
        let Holding { certain, guessed, blanks, .. } = self.holdings[owner];
        if ((certain | guessed) & kinds).is_empty() {
            if let Some(wrong) = guessed.first().filter(|_| blanks == 0) {
                self.holdings[owner].guessed = guessed.without(wrong);
                self.unseen = self.unseen.with(wrong);
            }
            let id = self.draw(game, owner, self.unseen & kinds)?;
            self.give(owner, id);
        }
        let holding = &mut self.holdings[owner];
        let id = ((holding.certain | holding.guessed) & kinds).random(self.dice)?;
        holding.certain = holding.certain.without(id);
        holding.guessed = holding.guessed.without(id);
        holding.face_down = holding.face_down.with(id);
        Some(id)
    }

    fn deal_the_rest(&mut self, game: &mut Game, owner: Seat) {
        for _ in 0..self.holdings[owner].blanks {
            if let Some(id) = self.draw(game, owner, self.unseen) {
                self.give(owner, id);
            }
        }
        let hoard = self.unseen.sample(game.piles[Pile::Hoard(owner)].len(), self.dice);
        self.unseen -= hoard;
        let Holding { certain, guessed, face_down, .. } = self.holdings[owner];
        let held = certain | guessed;
        let aside = held.sample(game.piles[Pile::Aside(owner)].len(), self.dice);
        game.piles[Pile::FaceDown(owner)] = face_down;
        game.piles[Pile::Hand(owner)] = held - aside;
        game.piles[Pile::Aside(owner)] = aside;
        game.piles[Pile::Hoard(owner)] = hoard;
        game.piles.known[owner] = held | hoard | face_down;
    }
}

/// What a side's first card can be, for all that `viewer` has seen of it.
fn possible_kinds(played: PlayedCard, viewer: Seat) -> CardSet {
    match (played.kind_seen_by.contains(viewer), CardSet::ATTACKS.contains(played.id)) {
        (false, _) => CardSet::CHALLENGE,
        (true, true) => CardSet::ATTACKS,
        (true, false) => CardSet::COMPROMISES,
    }
}

impl Game {
    /// The cards that lie face down and that `viewer` has seen. One that was revealed may have gone
    /// on into a hand, and is not among them.
    fn seen_face_down(&self, viewer: Seat) -> CardSet {
        let played = self.challenge.played_cards();
        let seen = played.filter(|card| card.seen_by.contains(viewer)).map(|card| card.id);
        let lies_face_down = |id: &CardId| {
            Seat::ALL.iter().any(|&seat| self.piles[Pile::FaceDown(seat)].contains(*id))
        };
        seen.filter(lies_face_down).collect()
    }

    /// The cards in the deck, and those of other players that `viewer` can't tell from them.
    pub(crate) fn unseen_by(&self, viewer: Seat) -> CardSet {
        let placed = self.known_to(viewer) | self.seen_face_down(viewer);
        self.others(viewer).iter().fold(self.piles[Pile::Deck], |unseen, seat| {
            unseen | (self.piles.holding(seat) - placed) | self.piles[Pile::Hoard(seat)]
        })
    }

    pub(super) fn guess_cards(&mut self, viewer: Seat, guess: &impl Guess, dice: &mut Dice) {
        let (known, seen) = (self.known_to(viewer), self.seen_face_down(viewer));
        let holdings = Seat::ALL.map(|seat| Holding {
            certain: (self.piles.holding(seat) & known) - seen,
            guessed: CardSet::EMPTY,
            blanks: (self.piles.holding(seat) - known - seen).len(),
            face_down: self.piles[Pile::FaceDown(seat)] & seen,
        });
        let mut dealer = Dealer { unseen: self.unseen_by(viewer), holdings, guess, dice };
        let is_hidden = |played: &&mut PlayedCard| !played.seen_by.contains(viewer);
        // Kickers are so few that what is remembered of other hands could use them all up.
        let mut seats = self.challenge.seats;
        for played in seats.iter_mut().filter_map(|part| part.beside.as_mut()).filter(is_hidden) {
            let is_kicker = CardSet::KICKERS.contains(played.id);
            let kinds = if is_kicker { CardSet::KICKERS } else { CardSet::CHALLENGE };
            played.id = dealer.deal_face_down(self, played.by, kinds).unwrap_or(played.id);
        }
        self.challenge.seats = seats;
        self.others(viewer).iter().for_each(|owner| dealer.deal_remembered(self, viewer, owner));
        // Face-down cards come next, while there are sure to be challenge cards to choose from.
        let mut sides = self.challenge.sides;
        for side in &mut sides {
            if let Some(played) = side.card.as_mut().filter(is_hidden) {
                let kinds = possible_kinds(*played, viewer);
                played.id = dealer.deal_face_down(self, played.by, kinds).unwrap_or(played.id);
            }
            if let Some(played) = side.second.as_mut().filter(is_hidden) {
                let id = dealer.deal_face_down(self, played.by, CardSet::ATTACKS);
                played.id = id.unwrap_or(played.id);
            }
        }
        self.challenge.sides = sides;
        for owner in self.others(viewer) {
            dealer.deal_the_rest(self, owner);
            self.challenge.seats[owner].played &= CardSet::FLARES | known;
        }
        self.piles[Pile::Deck] = dealer.unseen;
        self.challenge.from_hoards &= known;
        self.memory.partial_hands.retain(|hand| hand.viewer == viewer);
        Side::ALL.into_iter().for_each(|side| self.guess_choice_of_card(viewer, side, guess, dice));
    }

    /// Now that its player has a whole hand, the card on `side` becomes one that it would choose.
    fn guess_choice_of_card(
        &mut self,
        viewer: Seat,
        side: Side,
        guess: &impl Guess,
        dice: &mut Dice,
    ) {
        let state = self.challenge.sides[side];
        let was_chosen_from_hand = |played: &PlayedCard| {
            let lies_there = self.piles[Pile::FaceDown(played.by)].contains(played.id);
            lies_there && !played.seen_by.contains(viewer) && !played.from_hoard && !state.blind
        };
        let Some(played) = state.card.filter(was_chosen_from_hand) else { return };
        let (hand, face_down) = (Pile::Hand(played.by), Pile::FaceDown(played.by));
        let options = (self.piles[hand] & possible_kinds(played, viewer)).with(played.id);
        let options = self.narrowed_by_demand(side, options).unwrap_or(options);
        let options = self.narrowed_by_vows(played.by, options);
        let cards: Vec<_> = self.faces(options).collect();
        let choice = guess.plays(self.view(played.by), &cards, dice);
        let Some(id) = choice.and_then(|card| self.find(options, card)) else { return };
        self.piles.move_unseen(CardSet::of(played.id), face_down, hand);
        self.piles.move_unseen(CardSet::of(id), hand, face_down);
        self.challenge.sides[side].card = Some(PlayedCard { id, ..played });
    }
}
