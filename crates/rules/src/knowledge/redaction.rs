//! Who sees what: events with their secrets left out, and the cards that each seat has seen.

use crate::model::{CardSet, Event, Pile, Seat, SeatSet};
use crate::state::Game;

impl Event {
    /// The event as `seat` witnesses it, or as an onlooker does.
    pub fn seen_by(&self, seat: Option<Seat>) -> Option<Event> {
        let hidden = |witnesses: SeatSet| match seat {
            Some(seat) => !witnesses.contains(seat),
            None => witnesses != SeatSet::EVERYONE,
        };
        let mut event = self.clone();
        match &mut event {
            Event::TokensMoved { moves, .. } => {
                moves
                    .iter_mut()
                    .filter(|step| Some(step.owner) != seat)
                    .for_each(|step| step.token = None);
            }
            Event::CardPlayed { card, seen_by, .. } => _ = card.take_if(|_| hidden(*seen_by)),
            Event::MoonRead { kind, seen_by, .. } => _ = kind.take_if(|_| hidden(*seen_by)),
            Event::CardsMoved { cards, seen_by, .. } | Event::HandShown { cards, seen_by, .. } => {
                cards.retain(|_| !hidden(*seen_by))
            }
            Event::KindSeen { viewer, .. } | Event::NovaSeen { viewer, .. } => {
                return (Some(*viewer) == seat).then_some(event);
            }
            // These happen in the open.
            Event::GameStarted { .. }
            | Event::AlienGained { .. }
            | Event::PowerLost { .. }
            | Event::PowerRegained { .. }
            | Event::TurnStarted { .. }
            | Event::ChallengeStarted { .. }
            | Event::DestinyDrawn { .. }
            | Event::DestinyFlipped { .. }
            | Event::Aimed { .. }
            | Event::Invited { .. }
            | Event::Joined { .. }
            | Event::Declined { .. }
            | Event::CardsRevealed { .. }
            | Event::Decided { .. }
            | Event::CalledOff
            | Event::Offered { .. }
            | Event::OfferPassed { .. }
            | Event::Used { .. }
            | Event::Zapped { .. }
            | Event::Chose { .. }
            | Event::ConeFlipped { .. }
            | Event::MarkerMoved { .. }
            | Event::NovaRevealed { .. }
            | Event::ExpansionSwitched { .. }
            | Event::LucreChanged { .. }
            | Event::WindowOpened { .. }
            | Event::ChallengeEnded
            | Event::GameEnded { .. }
            | Event::Said { .. }
            | Event::PromiseSettled { .. }
            | Event::PowerBorrowed { .. }
            | Event::PowerStopped { .. }
            | Event::CardsSwapped { .. }
            | Event::Stacked { .. } => {}
        }
        Some(event)
    }
}

impl Game {
    /// Keeps what each seat knows true when `cards` leave `from` before the eyes of `witnesses`.
    #[inline]
    pub(crate) fn witness(&mut self, cards: CardSet, from: Pile, witnesses: SeatSet) {
        let (onlookers, absent) = (witnesses & self.seats(), self.seats() - witnesses);
        let mut uncertain = cards;
        if let Some(holder) = from.owner().filter(|&owner| from != Pile::Hoard(owner)) {
            let holding = self.piles.holding(holder);
            // Mostly nobody but its holder knows anything of a hand.
            let informed = self.informed_of(holder);
            (onlookers & informed).iter().for_each(|seat| self.recognise(seat, holder, cards));
            (absent & informed).iter().for_each(|seat| self.lose_track(seat, holder, cards.len()));
            uncertain |= holding;
        }
        onlookers.iter().for_each(|seat| self.piles.known[seat] |= cards);
        self.forget(absent, uncertain);
    }

    /// The seats that know or remember any card of `holder`'s.
    fn informed_of(&self, holder: Seat) -> SeatSet {
        let holding = self.piles.holding(holder);
        let knowing =
            Seat::ALL.map(|seat| SeatSet::of_if(seat, (self.piles.known[seat] & holding).any()));
        let hands = self.memory.partial_hands.iter();
        let remembering = hands.map(|hand| SeatSet::of_if(hand.viewer, hand.owner == holder));
        knowing.into_iter().chain(remembering).fold(SeatSet::EMPTY, SeatSet::union)
    }

    /// `viewer` can't tell two copies apart, so a copy that it knew of counts as the one it sees.
    #[inline]
    fn recognise(&mut self, viewer: Seat, holder: Seat, cards: CardSet) {
        for id in cards - self.piles.known[viewer] {
            let still_there = (self.piles.known[viewer] & self.piles.holding(holder)) - cards;
            match (still_there & id.copies()).first() {
                Some(twin) => self.piles.known[viewer] -= CardSet::of(twin),
                None => self.account_for(viewer, holder, id),
            }
        }
    }

    pub(crate) fn forget(&mut self, seats: SeatSet, cards: CardSet) {
        for seat in seats {
            self.piles.known[seat] -= cards;
        }
    }

    /// Everyone learns that `owner` holds these cards.
    pub(crate) fn disclose(&mut self, owner: Seat, cards: CardSet) {
        let own = self.piles.known[owner];
        self.witness(cards, Pile::Hand(owner), SeatSet::EVERYONE);
        self.piles.known[owner] = own;
    }

    pub(crate) fn show_cards(&mut self, owner: Seat, cards: CardSet) {
        self.disclose(owner, cards);
        self.emit(Event::HandShown {
            owner,
            cards: self.listed(cards),
            seen_by: SeatSet::EVERYONE,
        });
    }

    /// `viewers` see all of `owner`'s hand; nobody else forgets anything.
    pub(crate) fn show_hand(&mut self, owner: Seat, viewers: SeatSet) {
        let (hand, holding) = (self.hand(owner), self.piles.holding(owner));
        for viewer in viewers.without(owner) {
            self.piles.known[viewer] = (self.piles.known[viewer] - holding) | hand;
        }
        self.memory.forget_hand(viewers, owner);
        self.emit(Event::HandShown { owner, cards: self.listed(hand), seen_by: viewers });
    }

    /// The hidden cards whose holder `seat` knows.
    pub(crate) fn known_to(&self, seat: Seat) -> CardSet {
        let hands = self.laid_open_to(seat) | self.with_partners(SeatSet::of(seat));
        hands.iter().fold(self.piles.known[seat], |known, owner| known | self.piles.holding(owner))
    }
}
