//! Powers that a player has for one challenge because of another power.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, AlienSet, Event, Seat, SeatSet, Source, Use};
use crate::state::Game;

/// It ends early if the power that made it stops working.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loan {
    pub borrower: Seat,
    pub power: Alien,
    pub made_by: Alien,
    /// The power's own player is without it meanwhile.
    pub taken_over: bool,
}

impl Game {
    /// The powers of `owner` that `seat` could copy or take over. N15: never a Nova power.
    pub(crate) fn copyable(&self, seat: Seat, owner: Seat) -> AlienSet {
        let mine = self.all_powers(seat);
        (self.own_powers(owner) - mine - mine.conflicts()).filter(|alien| !alien.needs_setup())
    }

    pub(crate) fn copyable_among(&self, seat: Seat, owners: SeatSet) -> SeatSet {
        owners.filter(|owner| self.copyable(seat, owner).any())
    }

    pub(crate) fn borrow(&mut self, usage: Use, power: Alien, taken_from: Option<Seat>) {
        let (borrower, taken_over) = (usage.seat, taken_from.is_some());
        self.challenge.seats[borrower].borrowed |= AlienSet::of(power);
        // What a Wild Flare gives rests on no power.
        if let Source::Power(made_by) | Source::Super(made_by) = usage.source {
            self.challenge.loans.push(Loan { borrower, power, made_by, taken_over });
        }
        self.emit(Event::PowerBorrowed { seat: borrower, alien: power, taken_from });
    }

    /// `seat` has these for this challenge, whatever becomes of the power that gave them.
    pub(crate) fn grant_powers(&mut self, seat: Seat, powers: AlienSet) {
        self.challenge.seats[seat].borrowed |= powers;
        powers
            .iter()
            .for_each(|alien| self.emit(Event::PowerBorrowed { seat, alien, taken_from: None }));
    }

    #[inline]
    pub(crate) fn end_lapsed_loans(&mut self) {
        if !self.challenge.loans.is_empty() {
            self.review_loans();
        }
    }

    #[cold]
    fn review_loans(&mut self) {
        let has_lapsed =
            |game: &Game, loan: &Loan| !game.powers(loan.borrower).contains(loan.made_by);
        while let Some(index) = self.challenge.loans.iter().position(|loan| has_lapsed(self, loan))
        {
            let Loan { borrower, power, taken_over, .. } = self.challenge.loans.remove(index);
            self.challenge.seats[borrower].borrowed -= AlienSet::of(power);
            if taken_over {
                for seat in self.others(borrower) {
                    self.challenge.seats[seat].off -= AlienSet::of(power);
                }
            }
            self.emit(Event::PowerStopped { seat: borrower, alien: power });
        }
    }
}
