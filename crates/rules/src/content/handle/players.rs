//! The players, their teams, their coins and the win.

use std::ops::Deref;

use super::{Access, Handle};
use crate::flow::Step;
use crate::model::{Goal, Roster, Seat, SeatSet};
use crate::state::Game;

may_ask! {
    fn seats() -> SeatSet;
    fn others(seat: Seat) -> SeatSet;
    fn rivals(seat: Seat) -> SeatSet;
    fn has_bases_to_win(seat: Seat) -> bool;
    fn would_win_by(seat: Seat, goal: Goal) -> bool;
    fn with_partners(seats: SeatSet) -> SeatSet;
}

may_do! {
    fn change_lucre(seat: Seat, change: i16);
    fn spend_lucre(seat: Seat, amount: u8);
    fn pass_lucre(giver: Seat, taker: Seat, amount: u8);
}

impl<G: Deref<Target = Game>> Access<G> {
    pub fn roster(&self) -> Roster {
        self.game.setup.roster
    }

    pub fn lucre(&self, seat: Seat) -> u8 {
        self.game.lucre[seat]
    }

    pub fn has_lucre(&self) -> bool {
        self.game.active.lucre
    }

    pub fn rivals_with_lucre(&self, seat: Seat) -> SeatSet {
        self.rivals(seat).filter(|rival| self.lucre(rival) > 0)
    }

    /// Nobody until the moment of victory.
    pub fn victors(&self) -> SeatSet {
        self.game.winners
    }
}

impl Handle<'_> {
    /// For a base that is gained where no landing is: after whatever is scheduled next.
    pub fn check_for_a_win(&mut self) {
        self.game.schedule([Step::CheckWin]);
    }

    pub fn share_the_victory(&mut self, seat: Seat) {
        self.game.winners |= SeatSet::of(seat);
    }
}
