//! Who holds which alien, and how aliens change hands.

use crate::model::{Action, Alien, AlienSet, Event, HouseRule, Seat, SeatSet};
use crate::state::{Game, HeldAliens};

impl Game {
    /// The aliens that `seat` could be given in the middle of a game.
    pub(crate) fn spare_aliens(&self, seat: Seat) -> AlienSet {
        let taken = self.taken_powers() | self.face_down_aliens();
        let passing = self.challenge.seats[seat].borrowed | self.challenge.seats[seat].nova_powers;
        let own = self.held_aliens[seat].aliens() | self.face_down[seat];
        let kept = if self.has_rule(HouseRule::Double) { passing | own } else { passing };
        let spare = self.aliens_in_the_box() - taken - kept.conflicts();
        spare.filter(|alien| !alien.needs_setup())
    }

    pub(crate) fn reserved_forms(&self) -> AlienSet {
        self.held_aliens
            .iter()
            .map(HeldAliens::reserved_forms)
            .fold(AlienSet::EMPTY, AlienSet::union)
    }

    pub(crate) fn holder_of(&self, alien: Alien) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.held_aliens[seat].dealt().contains(alien))
    }

    /// Seats whose aliens can change hands. A pair goes together or not at all.
    pub(crate) fn swappable(&self) -> SeatSet {
        self.seats().filter(|seat| {
            let own = self.held_aliens[seat].dealt();
            own.any()
                && self.face_down[seat].is_empty()
                && own.iter().all(|alien| alien.definition().changes_hands)
        })
    }

    /// The seats that `seat` could swap aliens with.
    pub(crate) fn swap_partners(&self, seat: Seat) -> SeatSet {
        let seats = self.swappable();
        if seats.contains(seat) { seats.without(seat) } else { SeatSet::EMPTY }
    }

    pub(crate) fn swap_aliens(&mut self, first: Seat, second: Seat) {
        self.pass_aliens(&[(first, second), (second, first)]);
    }

    /// Each pair's first seat gives its alien to the second, all at once.
    pub(crate) fn pass_aliens(&mut self, pairs: &[(Seat, Seat)]) {
        let powers = self.held_aliens.each_ref().map(HeldAliens::aliens);
        let dealt = self.held_aliens.each_ref().map(HeldAliens::dealt);
        for challenge in self.challenges_under_way() {
            // A power that is off stays off in its new hands.
            let off = Seat::ALL.map(|seat| challenge.seats[seat].off & powers[seat]);
            pairs.iter().for_each(|&(from, _)| challenge.seats[from].off -= off[from]);
            pairs.iter().for_each(|&(from, to)| challenge.seats[to].off |= off[from]);
        }
        let given: Vec<_> =
            pairs.iter().map(|&(from, to)| (self.held_aliens[from].give_up(), to)).collect();
        given.into_iter().for_each(|(aliens, to)| self.held_aliens[to].receive(aliens));
        for &(from, to) in pairs {
            powers[from].iter().for_each(|alien| self.introduce(to, alien));
            for hand_over in dealt[from].iter().filter_map(|alien| alien.definition().hand_over) {
                hand_over(&mut self.handle(), from, to);
            }
        }
    }

    /// `seat`'s alien, or the first of its pair, leaves the game with its state, for a new one.
    pub(crate) fn replace_alien(&mut self, seat: Seat, alien: Alien) {
        let Some(old) = self.held_aliens[seat].first() else { return };
        if let Some(clear_up) = old.definition().when_replaced {
            clear_up(&mut self.handle(), seat);
        }
        // An effect that waits to hand the old alien back hands back the new one.
        let waiting = self.challenges_under_way().flat_map(|challenge| &mut challenge.deferred);
        for answer in waiting.flat_map(|usage| &mut usage.answers) {
            if *answer == Some(Action::Alien(old)) {
                *answer = Some(Action::Alien(alien));
            }
        }
        self.held_aliens[seat].replace_first(alien);
        self.introduce(seat, alien);
    }

    /// Announces a new alien, and drops the passing powers that conflict with it.
    pub(crate) fn introduce(&mut self, seat: Seat, alien: Alien) {
        let passing = self.challenge.seats[seat].borrowed | self.challenge.seats[seat].nova_powers;
        for challenge in self.challenges_under_way() {
            challenge.seats[seat].borrowed -= alien.conflicts();
            challenge.seats[seat].nova_powers -= alien.conflicts();
        }
        self.announce_alien(seat, alien);
        self.announce_stopped(seat, passing & alien.conflicts());
    }

    pub(crate) fn announce_stopped(&mut self, seat: Seat, powers: AlienSet) {
        powers.iter().for_each(|alien| self.emit(Event::PowerStopped { seat, alien }));
    }

    pub(crate) fn announce_alien(&mut self, seat: Seat, alien: Alien) {
        self.aliens_seen = self.aliens_seen.with(alien);
        self.emit(Event::AlienGained { seat, alien });
    }
}
