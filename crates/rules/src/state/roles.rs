//! Who is who in the challenge.

use crate::model::{Card, Outcome, Seat, SeatSet, Side, Zone};
use crate::state::{Game, SideState};

impl Game {
    #[inline]
    pub(crate) fn main(&self, side: Side) -> Option<Seat> {
        match side {
            Side::Offense => Some(self.challenge.offense),
            Side::Defense => self.challenge.defense,
        }
    }

    pub(crate) fn mains(&self) -> SeatSet {
        SeatSet::of(self.challenge.offense)
            | self.challenge.defense.map_or(SeatSet::EMPTY, SeatSet::of)
    }

    /// Seats that are not main players.
    pub(crate) fn non_main_players(&self) -> SeatSet {
        self.seats() - self.mains()
    }

    /// A main player with an opponent.
    pub(crate) fn is_main(&self, seat: Seat) -> bool {
        self.opponent(seat).is_some()
    }

    #[inline]
    pub(crate) fn opponent(&self, seat: Seat) -> Option<Seat> {
        let (offense, defense) = (self.challenge.offense, self.challenge.defense?);
        (seat == offense).then_some(defense).or((seat == defense).then_some(offense))
    }

    pub(crate) fn allies(&self) -> SeatSet {
        self.challenge.sides[Side::Offense].allies | self.challenge.sides[Side::Defense].allies
    }

    pub(crate) fn is_ally(&self, seat: Seat) -> bool {
        self.allies().contains(seat)
    }

    pub(crate) fn team(&self, side: Side) -> SeatSet {
        self.challenge.sides[side].allies | self.main(side).into_iter().collect()
    }

    #[inline]
    pub(crate) fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.team(side).contains(seat))
    }

    /// The side of a seat that is known to be in the challenge.
    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.side_of(seat).unwrap_or(Side::Offense)
    }

    pub(crate) fn own_side(&self, seat: Seat) -> &SideState {
        &self.challenge.sides[self.side(seat)]
    }

    pub(crate) fn own_side_mut(&mut self, seat: Seat) -> &mut SideState {
        let side = self.side(seat);
        &mut self.challenge.sides[side]
    }

    pub(crate) fn opposing_side(&self, seat: Seat) -> &SideState {
        &self.challenge.sides[self.side(seat).other()]
    }

    pub(crate) fn opposing_side_mut(&mut self, seat: Seat) -> &mut SideState {
        let side = self.side(seat).other();
        &mut self.challenge.sides[side]
    }

    /// Where `seat`'s tokens in the challenge stand.
    pub(crate) fn challenge_zone(&self, seat: Seat) -> Zone {
        self.challenge
            .target
            .filter(|_| self.challenge.besieged() == Some(seat))
            .unwrap_or(Zone::Cone)
    }

    /// `seat`'s tokens in the challenge.
    pub(crate) fn committed(&self, seat: Seat) -> u8 {
        self.count(seat, self.challenge_zone(seat))
    }

    pub(crate) fn both_attack(&self) -> bool {
        self.challenge.sides.iter().all(|state| matches!(state.counts_as, Some(Card::Attack(_))))
    }

    /// What the two cards count as, once both are known to all.
    pub(crate) fn open_cards(&self) -> Option<[Card; 2]> {
        let [offense, defense] = self.challenge.sides.map(|state| state.counts_as);
        Some([offense?, defense?])
    }

    /// Those whose tokens the cone has landed on the target.
    pub(crate) fn landed(&self) -> SeatSet {
        let (Some(winner), Some(target)) = (self.winner(), self.challenge.target) else {
            return SeatSet::EMPTY;
        };
        let allies = self.challenge.sides[winner].allies - self.challenge.kept_from_landing;
        let allies = allies.filter(|ally| {
            self.cone_lands_allies_of(winner) && Some(ally) != self.challenge.besieged()
        });
        (allies | SeatSet::of_if(self.challenge.offense, winner == Side::Offense))
            & self.occupants(target)
    }

    pub(crate) fn winner(&self) -> Option<Side> {
        if let Some(Outcome::Won(side)) = self.challenge.outcome { Some(side) } else { None }
    }

    pub(crate) fn won(&self, seat: Seat) -> bool {
        self.winner().is_some_and(|side| self.team(side).contains(seat))
    }

    pub(crate) fn won_as_main(&self, seat: Seat) -> bool {
        self.is_main(seat) && self.won(seat)
    }

    pub(crate) fn won_or_dealt(&self, seat: Seat) -> bool {
        self.won(seat) || (self.is_main(seat) && self.challenge.outcome == Some(Outcome::Dealt))
    }

    /// The parties to a deal.
    pub(crate) fn dealers(&self) -> SeatSet {
        self.challenge.summit.map_or(self.mains(), |summit| summit.treaty.signatories())
    }

    /// Those who lost the challenge or failed to deal.
    pub(crate) fn losers(&self) -> SeatSet {
        match self.challenge.outcome {
            Some(Outcome::Won(side)) => self.team(side.other()),
            Some(Outcome::BothLost) => self.mains() | self.allies(),
            Some(Outcome::NoDeal) => self.dealers(),
            _ => SeatSet::EMPTY,
        }
    }

    /// Whether the cone lands the allies of `side` if it wins. Otherwise they take rewards.
    pub(crate) fn cone_lands_allies_of(&self, side: Side) -> bool {
        (side == Side::Offense) != self.challenge.reverse
    }
}
