//! Aliens and powers: who has which, what they remember, and the uses under way.

use std::ops::Deref;

use super::{Access, Handle};
use crate::model::{Alien, AlienSet, Barred, Lasting, Question, Seat, SeatSet, Source, Use};
use crate::state::Game;

may_ask! {
    fn own_powers(seat: Seat) -> AlienSet;
    fn holder_of(alien: Alien) -> Option<Seat>;
    fn spare_aliens(seat: Seat) -> AlienSet;
    fn swappable() -> SeatSet;

    fn copyable(seat: Seat, owner: Seat) -> AlienSet;
    fn swap_partners(seat: Seat) -> SeatSet;
    fn copyable_among(seat: Seat, owners: SeatSet) -> SeatSet;
    fn barred(seat: Seat, alien: Alien) -> Option<Barred>;
    fn has_used(seat: Seat, source: Source) -> bool;
    fn was_used(source: Source) -> bool;
    fn power_has_lapsed(usage: Use) -> bool;
    fn answered() -> Option<Use>;
    fn uses_under_way() -> [Option<Use>; 2];
    fn own_power_answered_by(flare: Use) -> Option<Use>;
}

may_do! {
    fn swap_aliens(first: Seat, second: Seat);
    fn pass_aliens(pairs: &[(Seat, Seat)]);
    fn replace_alien(seat: Seat, alien: Alien);
    fn announce_alien(seat: Seat, alien: Alien);
    fn borrow(usage: Use, power: Alien, taken_from: Option<Seat>);
    fn zap();
    fn introduce(seat: Seat, alien: Alien);
    fn grant_powers(seat: Seat, powers: AlienSet);
    fn stop_powers(seat: Seat);
}

impl<G: Deref<Target = Game>> Access<G> {
    /// `seat`'s alien, or the first of its pair.
    pub fn first_alien(&self, seat: Seat) -> Option<Alien> {
        self.game.held_aliens[seat].first()
    }

    /// `seat`'s own powers that only a lack of home bases keeps from working.
    pub fn lost_powers(&self, seat: Seat) -> AlienSet {
        let own = self.game.held_aliens[seat].aliens();
        if self.game.powerless.contains(seat) {
            own - self.game.powers(seat) - self.challenge().seats[seat].off
        } else {
            AlienSet::EMPTY
        }
    }

    /// What `power` has built up for `seat`, whether it is its own or a Nova's pick.
    pub fn lasting(&self, seat: Seat, power: Alien) -> Option<Lasting> {
        self.game.held_aliens[seat].lasting(power)
    }
}

impl Handle<'_> {
    pub fn remember(&mut self, seat: Seat, power: Alien, lasting: Lasting) {
        self.game.held_aliens[seat].remember(power, lasting);
    }

    /// The use that is being answered runs with `boosted` set.
    pub fn strengthen_answered(&mut self) {
        if let Some(power) = self.game.answered_mut() {
            power.boosted = true;
        }
    }

    /// The user has a power that is not in the game for this challenge, and no Nova can pick it.
    pub fn borrow_from_the_box(&mut self, usage: Use, power: Alien) {
        self.challenge_mut().picked |= AlienSet::of(power);
        self.borrow(usage, power, None);
    }

    /// The user has `owner`'s power too, for this challenge.
    pub fn copy_power(&mut self, usage: Use, owner: Seat) {
        if let Some(power) = self.pick_copyable(usage, owner) {
            self.borrow(usage, power, None);
        }
    }

    /// The user has `owner`'s power for this challenge, and `owner` does not.
    pub fn take_over_power(&mut self, usage: Use, owner: Seat) {
        if let Some(power) = self.pick_copyable(usage, owner) {
            self.challenge_mut().seats[owner].off |= AlienSet::of(power);
            self.borrow(usage, power, Some(owner));
        }
    }

    /// The user is asked only if `owner` has two.
    fn pick_copyable(&mut self, usage: Use, owner: Seat) -> Option<Alien> {
        let powers = self.game.copyable(usage.seat, owner);
        if powers.has_at_least(2) {
            self.pick_alien(usage, Question::Power, powers)
        } else {
            powers.first()
        }
    }
}
