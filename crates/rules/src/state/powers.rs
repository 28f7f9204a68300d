//! Which powers each seat has.

use crate::model::{Alien, AlienSet, Comet, Seat, SeatSet, Source, Use};
use crate::state::Game;

impl Game {
    /// Every power that `seat` has, working or not.
    pub(crate) fn all_powers(&self, seat: Seat) -> AlienSet {
        let state = &self.challenge.seats[seat];
        self.held_aliens[seat].aliens() | state.borrowed | state.nova_powers
    }

    /// The powers that `seat` can use now.
    #[inline]
    pub(crate) fn powers(&self, seat: Seat) -> AlienSet {
        if self.challenge.comet == Some(Comet::Eclipse)
            || (self.setup.praw_curse && self.is_cursed(seat))
        {
            return AlienSet::EMPTY;
        }
        let state = &self.challenge.seats[seat];
        let own = if self.powerless.contains(seat) {
            AlienSet::EMPTY
        } else {
            self.held_aliens[seat].aliens()
        };
        (own | state.borrowed | state.nova_powers) - state.off
    }

    pub(crate) fn own_powers(&self, seat: Seat) -> AlienSet {
        self.powers(seat) & self.held_aliens[seat].aliens()
    }

    /// At least every power that some seat has. It is quick, and rules most powers out.
    pub(crate) fn powers_around(&self) -> AlienSet {
        self.aliens_seen | self.challenge.picked
    }

    /// Aliens that some seat has, in any way.
    pub(crate) fn aliens_in_game(&self) -> AlienSet {
        self.seats().iter().fold(AlienSet::EMPTY, |all, seat| all | self.all_powers(seat))
    }

    /// Switches one of `seat`'s powers off for the rest of the challenge. An alien's form goes with
    /// it. Returns those that were working.
    pub(crate) fn switch_off(&mut self, seat: Seat, alien: Alien) -> AlienSet {
        let powers = self.held_aliens[seat].form_of(alien).into_iter().chain([alien]).collect();
        let working = self.powers(seat) & powers;
        self.challenge.seats[seat].off |= powers;
        working
    }

    /// Switches all of `seat`'s own powers off for the rest of the challenge, and says so.
    pub(crate) fn stop_powers(&mut self, seat: Seat) {
        let working = self.own_powers(seat);
        self.challenge.seats[seat].off |= self.held_aliens[seat].aliens();
        self.announce_stopped(seat, working);
    }

    /// Whether a use is of a power that its player no longer has working.
    pub(crate) fn power_has_lapsed(&self, usage: Use) -> bool {
        matches!(usage.source, Source::Power(alien) if !self.powers(usage.seat).contains(alien))
    }

    /// The players whose hands and Novas a power of `viewer` lays open to it.
    pub(crate) fn laid_open_to(&self, viewer: Seat) -> SeatSet {
        let rules =
            self.powers(viewer).iter().filter_map(|alien| alien.definition().power.sight_rule);
        let seen = rules.map(|rule| rule(self.position(), viewer));
        seen.filter(|_| self.opened).fold(SeatSet::EMPTY, SeatSet::union)
    }
}
