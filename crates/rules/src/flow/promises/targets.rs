//! Whether the offense attacks whom it has promised to spare, or to punish.

use crate::model::{Promise, Seat, SeatSet};
use crate::state::Game;

impl Game {
    /// The offense has chosen whom it attacks, of `nominees`. A vacant moon has no defense.
    pub(in crate::flow) fn note_chosen_defense(
        &mut self,
        defense: Option<Seat>,
        nominees: SeatSet,
    ) {
        let offense = self.challenge.offense;
        let punishes_another =
            defense.is_some_and(|defense| self.has_promised(offense, Promise::Punish(defense)));
        self.note_choice(offense, |_, promise| match promise {
            Promise::Spare(asker) => Some(Some(asker) != defense),
            Promise::Punish(foe) if Some(foe) == defense => Some(true),
            Promise::Punish(foe) => (nominees.contains(foe) && !punishes_another).then_some(false),
            _ => None,
        });
    }

    /// Destiny is flipped again, so whom the offense named no longer counts.
    pub(in crate::flow) fn forget_chosen_defense(&mut self) {
        self.talk.promises.iter_mut().for_each(|given| given.kept = None);
    }
}

#[cfg(test)]
cases! {
    a_threat_is_made_good_by_naming_the_one_who_defied_it: "destiny blue; destiny wild
        red holds a40 a30; red: say stay-out; blue: invite yellow; yellow: join defense
        red: yes; red: choose yellow; expect red kept 1; expect red broke 0",
    and_is_empty_if_another_is_named: "destiny blue; destiny wild; red holds a40 a30
        red: say stay-out; blue: invite yellow; yellow: join defense; red: yes
        red: choose purple; expect red broke 1",
    it_waits_while_destiny_gives_no_choice: "destiny blue; destiny purple; red holds a40 a30
        red: say stay-out; blue: invite yellow; yellow: join defense; red: yes
        until red play; expect events promise_settled 0",
    a_threat_that_nobody_defies_binds_to_nothing: "destiny blue; destiny wild; red holds a40 a30
        red: say stay-out; red: yes; red: choose purple; expect events promise_settled 0",
}
