//! The challenge that is under way, or the last one.

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    CardSight, Comet, Offer, Outcome, Reckoning, Remark, Seat, SeatSet, Side, Source, Stipulation,
    Treaty, View, Zone,
};

use super::Scene;

/// Who stands against whom.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    mains: [Option<Seat>; 2],
    teams: [SeatSet; 2],
    is_upset: bool,
}

impl Sides {
    pub fn of(view: View) -> Self {
        Self {
            mains: Side::ALL.map(|side| view.main(side)),
            teams: Side::ALL.map(|side| view.team(side)),
            is_upset: view.outcome().is_some() && view.reckoning().is_upset(),
        }
    }

    pub fn main(self, side: Side) -> Option<Seat> {
        self.mains[side]
    }

    /// The other main player, if `seat` is one.
    pub fn opponent(self, seat: Seat) -> Option<Seat> {
        let side = Side::ALL.into_iter().find(|&side| self.main(side) == Some(seat))?;
        self.main(side.other())
    }

    pub fn side_of(self, seat: Seat) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.teams[side].contains(seat))
    }

    /// Whether the side that lost has won.
    pub fn is_upset(self) -> bool {
        self.is_upset
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Challenge {
    begun_so_far: u32,
    number: Option<u8>,
    offense: Seat,
    sides: Sides,
    destiny: Option<Seat>,
    is_reverse: bool,
    target: Option<Zone>,
    invited: [SeatSet; 2],
    committed: [u8; Seat::ALL.len()],
    alliances_are_made: bool,
    cards: [CardSight; 2],
    reckoning: Reckoning,
    outcome: Option<Outcome>,
    answering: Option<(Seat, Source)>,
    offer: Option<Offer>,
    offers_left: u8,
    remarks: Vec<Remark>,
    comet: Option<Comet>,
    stipulations: Vec<Stipulation>,
    cards_beside: [CardSight; Seat::ALL.len()],
    treaty: Option<Treaty>,
    treaties_left: u8,
    penalties: [i16; Seat::ALL.len()],
}

impl Challenge {
    pub fn of(view: View) -> Self {
        Self {
            begun_so_far: view.challenges(),
            number: view.challenge_number(),
            offense: view.offense(),
            sides: Sides::of(view),
            destiny: view.destiny(),
            is_reverse: view.is_reverse(),
            target: view.target(),
            invited: Side::ALL.map(|side| view.invited(side)),
            committed: Seat::ALL.map(|seat| view.committed(seat)),
            alliances_are_made: view.alliances_are_made(),
            cards: Side::ALL.map(|side| view.card(side)),
            reckoning: view.reckoning(),
            outcome: view.outcome(),
            answering: view.answering(),
            offer: view.offer(),
            offers_left: view.offers_left(),
            remarks: view.remarks().to_vec(),
            comet: view.comet(),
            stipulations: view.stipulations().copied().collect(),
            cards_beside: Seat::ALL.map(|seat| view.card_beside(seat)),
            treaty: view.treaty(),
            treaties_left: view.treaties_left(),
            penalties: Seat::ALL.map(|seat| view.penalty(seat)),
        }
    }
}

impl Scene {
    /// Challenges begun so far.
    pub fn challenges(&self) -> u32 {
        self.challenge.begun_so_far
    }

    /// 1 for the first challenge of a turn; nothing between challenges.
    pub fn challenge_number(&self) -> Option<u8> {
        self.challenge.number
    }

    /// The offense, or between challenges the player whose turn it is.
    pub fn offense(&self) -> Seat {
        self.challenge.offense
    }

    pub fn sides(&self) -> Sides {
        self.challenge.sides
    }

    pub fn main(&self, side: Side) -> Option<Seat> {
        self.sides().main(side)
    }

    pub fn mains(&self) -> SeatSet {
        self.sides().mains.into_iter().flatten().collect()
    }

    pub fn opponent(&self, seat: Seat) -> Option<Seat> {
        self.sides().opponent(seat)
    }

    /// A side's main player and allies.
    pub fn team(&self, side: Side) -> SeatSet {
        self.sides().teams[side]
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        self.sides().side_of(seat)
    }

    /// The colour that destiny shows, once it has one.
    pub fn destiny(&self) -> Option<Seat> {
        self.challenge.destiny
    }

    pub fn is_reverse(&self) -> bool {
        self.challenge.is_reverse
    }

    pub fn target(&self) -> Option<Zone> {
        self.challenge.target
    }

    /// The target, for as long as its challenge lasts.
    pub fn duel(&self) -> Option<Zone> {
        self.challenge.number.and(self.target())
    }

    pub fn invited(&self, side: Side) -> SeatSet {
        self.challenge.invited[side]
    }

    /// `seat`'s tokens in the challenge.
    pub fn committed(&self, seat: Seat) -> u8 {
        self.challenge.committed[seat]
    }

    pub fn alliances_are_made(&self) -> bool {
        self.challenge.alliances_are_made
    }

    /// What the viewer knows of the card on `side`.
    pub fn card(&self, side: Side) -> CardSight {
        self.challenge.cards[side]
    }

    /// The totals as they stand, apart from the cards.
    pub fn reckoning(&self) -> &Reckoning {
        &self.challenge.reckoning
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.challenge.outcome
    }

    /// The use that a response would answer.
    pub fn answering(&self) -> Option<(Seat, Source)> {
        self.challenge.answering
    }

    /// The offer on the table.
    pub fn offer(&self) -> Option<&Offer> {
        self.challenge.offer.as_ref()
    }

    /// Offers that the side whose turn it is can still make.
    pub fn offers_left(&self) -> u8 {
        self.challenge.offers_left
    }

    /// The remarks that still stand, the oldest first.
    pub fn remarks(&self) -> &[Remark] {
        &self.challenge.remarks
    }

    pub fn comet(&self) -> Option<Comet> {
        self.challenge.comet
    }

    /// The terms that powers have laid down for this challenge.
    pub fn stipulations(&self) -> &[Stipulation] {
        &self.challenge.stipulations
    }

    /// What the viewer knows of the card that `seat` has laid beside the challenge cards.
    pub fn card_beside(&self, seat: Seat) -> CardSight {
        self.challenge.cards_beside[seat]
    }

    /// The deal among three, as far as it is drafted.
    pub fn treaty(&self) -> Option<Treaty> {
        self.challenge.treaty
    }

    /// Those that can still be drafted after this one.
    pub fn treaties_left(&self) -> u8 {
        self.challenge.treaties_left
    }

    /// The tokens that `seat` loses if there is no deal. Below 0 it frees as many.
    pub fn penalty(&self, seat: Seat) -> i16 {
        self.challenge.penalties[seat]
    }
}
