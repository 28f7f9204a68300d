//! Deals among three: a base for each where that hands nobody the game, and none for a third party
//! that is well ahead.

use warpfall_rules::{Action, Grant, Seat, SeatSet, Treaty};

use super::judge::{Judge, RANDOM_CARD};

fn is_foreign_base(party: Seat, grant: Grant) -> bool {
    matches!(grant, Grant::Base(planet) if planet.system() != Some(party))
}

impl Judge<'_> {
    /// Whether the main players grudge a third party its base.
    pub fn is_too_far_ahead(&self, third: Seat) -> bool {
        let bases = |seat| self.view.foreign_bases(seat);
        self.is_near(third) || self.view.mains().iter().any(|main| bases(third) > bases(main))
    }

    fn deserves_a_base(&self, party: Seat) -> bool {
        let is_third = self.view.treaty().is_some_and(|treaty| treaty.parties[0] == party);
        self.own_team().contains(party)
            || if self.is_near(party) {
                self.is_near(self.me)
            } else {
                !(is_third && self.is_too_far_ahead(party))
            }
    }

    pub(super) fn drafting(&self, party: Seat, action: Action) -> f32 {
        match action {
            Action::Zone(planet)
                if is_foreign_base(party, Grant::Base(planet)) && self.deserves_a_base(party) =>
            {
                1.0 + 0.01 * f32::from(self.view.total(planet))
            }
            // Who gets no base gets a card, so that it has a reason to agree.
            Action::Seat(giver) => 0.1 + 0.1 * f32::from(giver != self.me),
            _ => -1.0,
        }
    }

    /// Whether a refusal would only hand this seat the pen, to grant the same three bases.
    pub(super) fn would_draft_this_treaty_next(&self) -> bool {
        let Some(treaty) = self.view.treaty() else { return false };
        let next_round = treaty.parties.len() - usize::from(self.view.treaties_left());
        let is_a_deserved_base = |&(party, grant): &(Seat, Grant)| {
            is_foreign_base(party, grant) && self.deserves_a_base(party)
        };
        treaty.parties.get(next_round) == Some(&self.me)
            && treaty.clauses().filter(is_a_deserved_base).count() == treaty.parties.len()
    }

    fn treaty_worth(&self, treaty: Treaty) -> f32 {
        let (mut gainers, mut cards) = (SeatSet::EMPTY, 0.0);
        for (party, grant) in treaty.clauses() {
            match grant {
                _ if is_foreign_base(party, grant) => gainers = gainers.with(party),
                Grant::Base(_) => {}
                Grant::CardFrom(giver) => {
                    cards += f32::from(party == self.me) - f32::from(giver == self.me)
                }
            }
        }
        self.bases_for(gainers) + cards * RANDOM_CARD
    }

    pub(super) fn ratifying(&self) -> f32 {
        let Some(treaty) = self.view.treaty() else { return -1.0 };
        let is_undeserved =
            |(party, grant)| matches!(grant, Grant::Base(_)) && !self.deserves_a_base(party);
        let can_do_better = self.view.treaties_left() > 0 && treaty.clauses().any(is_undeserved);
        if can_do_better { -1.0 } else { self.treaty_worth(treaty) + self.cost_of_no_deal() }
    }
}
