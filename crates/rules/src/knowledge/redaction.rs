//! Who sees what: events with their secrets left out, and the cards that each seat has seen.

use crate::model::{CardSet, Event, Pile, Seat, SeatSet};
use crate::state::Game;

impl Event {
    /// The event as `seat` witnesses it, or as an onlooker does.
    // Every field is named, so that a new one does not compile until it is said here who sees it.
    pub fn seen_by(&self, seat: Option<Seat>) -> Option<Event> {
        let is_among = |witnesses: SeatSet| match seat {
            Some(seat) => witnesses.contains(seat),
            None => witnesses == SeatSet::EVERYONE,
        };
        let shown =
            |cards: &Vec<_>, seen_by| if is_among(seen_by) { cards.clone() } else { Vec::new() };
        Some(match *self {
            Event::CardPlayed { seat, card, seen_by } => {
                Event::CardPlayed { seat, card: card.filter(|_| is_among(seen_by)), seen_by }
            }
            Event::CardLaidBeside { seat, is_kicker, card, seen_by } => Event::CardLaidBeside {
                seat,
                is_kicker,
                card: card.filter(|_| is_among(seen_by)),
                seen_by,
            },
            Event::MoonRead { seat, moon, kind, seen_by } => {
                Event::MoonRead { seat, moon, kind: kind.filter(|_| is_among(seen_by)), seen_by }
            }
            Event::CardsMoved { why, from, to, count, ref cards, seen_by } => {
                Event::CardsMoved { why, from, to, count, cards: shown(cards, seen_by), seen_by }
            }
            Event::HandShown { owner, ref cards, seen_by } => {
                Event::HandShown { owner, cards: shown(cards, seen_by), seen_by }
            }
            Event::KindSeen { viewer, owner: _, attack: _ }
            | Event::GoalRuledOut { viewer, goal: _ }
            | Event::NovaSeen { viewer, owner: _, zone: _ } => {
                return (Some(viewer) == seat).then(|| self.clone());
            }
            // These happen in the open.
            Event::GameStarted { seats: _, first: _, warp: _ }
            | Event::AlienGained { seat: _, alien: _ }
            | Event::PowerLost { seat: _ }
            | Event::PowerRegained { seat: _ }
            | Event::TurnStarted { offense: _ }
            | Event::ChallengeStarted { offense: _, number: _ }
            | Event::DestinyDrawn { color: _, reverse: _ }
            | Event::DestinyFlipped { color: _, reverse: _ }
            | Event::Aimed { offense: _, target: _, defense: _ }
            | Event::Invited { host: _, guests: _ }
            | Event::Joined { seat: _, side: _ }
            | Event::Declined { seat: _ }
            | Event::CardsRevealed { offense: _, defense: _ }
            | Event::Decided { outcome: _, totals: _ }
            | Event::CalledOff { .. }
            | Event::Offered { seat: _, offer: _ }
            | Event::OfferPassed { seat: _, refuses: _ }
            | Event::TokensMoved { cause: _, moves: _ }
            | Event::Used { seat: _, source: _ }
            | Event::Zapped { seat: _, source: _ }
            | Event::Chose { seat: _, source: _, choice: _ }
            | Event::ConeFlipped { reverse: _ }
            | Event::MarkerMoved { section: _ }
            | Event::NovaRevealed { seat: _, zone: _ }
            | Event::ExpansionSwitched { expansion: _, on: _ }
            | Event::LucreChanged { seat: _, change: _ }
            | Event::WindowOpened { cue: _ }
            | Event::ChallengeEnded
            | Event::GameEnded { winners: _ }
            | Event::Said { remark: _ }
            | Event::PromiseSettled { seat: _, promise: _, kept: _ }
            | Event::PowerBorrowed { seat: _, alien: _, taken_from: _ }
            | Event::PowerStopped { seat: _, alien: _ }
            | Event::CardsSwapped { seat: _ }
            | Event::MainPlayerReplaced { side: _, seat: _, replaced: _ }
            | Event::CardTurnedUp { seat: _, card: _ }
            | Event::OmenDrawn { omen: _, counts: _ }
            | Event::Voted { seat: _, nominee: _ }
            | Event::Stipulated { stipulation: _ }
            | Event::Replied { seat: _, question: _, agrees: _ }
            | Event::TreatyProposed { seat: _, treaty: _ }
            | Event::Overruled { seat: _ }
            | Event::EdictDisguised { seat: _, card: _ }
            | Event::GoalShown { goal: _ }
            | Event::Stacked { seat: _, captives: _ } => self.clone(),
        })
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
