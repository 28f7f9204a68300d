//! The house rule of aliens that lie face down, and do nothing until they are turned up.

use crate::model::{Alien, AlienSet, Dice, HouseRule, Moment, MomentSet, Seat};
use crate::state::{Game, HeldAliens};

impl Game {
    /// An alien that needs set-up starts face up, as does one that a seat was given by name.
    pub(crate) fn turn_aliens_down(&mut self) {
        for seat in self.seats().filter(|_| self.has_rule(HouseRule::Hidden)) {
            let own = self.held_aliens[seat].aliens();
            let is_known =
                |alien: Alien| alien.needs_setup() || self.setup.assigned[seat] == Some(alien);
            let face_up = own.filter(is_known);
            self.face_down[seat] = own - face_up;
            self.held_aliens[seat] = HeldAliens::default();
            face_up.iter().for_each(|alien| self.held_aliens[seat].take(alien));
        }
    }

    pub(crate) fn face_down_aliens(&self) -> AlienSet {
        self.face_down.into_iter().fold(AlienSet::EMPTY, AlienSet::union)
    }

    /// One whose power a Nova has picked must wait for the end of that challenge.
    pub(crate) fn aliens_to_turn_up(&self, seat: Seat, moment: Moment) -> AlienSet {
        if self.face_down[seat].is_empty() || !MomentSet::DURING_PLAY.contains(moment) {
            return AlienSet::EMPTY;
        }
        self.face_down[seat] - self.taken_powers()
    }

    pub(crate) fn turn_up(&mut self, seat: Seat, alien: Alien) {
        self.face_down[seat] = self.face_down[seat].without(alien);
        self.held_aliens[seat].take(alien);
        self.introduce(seat, alien);
    }

    /// Deals anew the face-down aliens that `viewer` can't know.
    pub(crate) fn guess_face_down_aliens(&mut self, viewer: Seat, dice: &mut Dice) {
        let counts = self.face_down.map(AlienSet::len);
        self.others(viewer).iter().for_each(|owner| self.face_down[owner] = AlienSet::EMPTY);
        for owner in self.others(viewer) {
            for _ in 0..counts[owner] {
                let elsewhere =
                    self.aliens_seen | self.face_down_aliens() | self.reserved_forms() | self.pool;
                let own = self.held_aliens[owner].aliens() | self.face_down[owner];
                let possible = (self.aliens_in_the_box() - elsewhere - own.conflicts())
                    .filter(|alien| !alien.needs_setup());
                let guess =
                    (possible & self.setup.aliens).random(dice).or_else(|| possible.random(dice));
                self.face_down[owner] |= guess.into_iter().collect();
            }
        }
    }
}

#[cfg(test)]
cases! {
    given "option hidden";
    a_face_down_alien_does_nothing: "red hides virus; red: send 3; expect totals 11 12",
    it_can_be_turned_up_after_the_reveal: "red hides virus; red: send 3; until red revealed
        red: turn up virus; expect totals 24 12; expect red is virus",
    it_can_be_zapped_once_it_acts: "red hides virus; blue holds a8 cosmic-zap; red: send 3
        until red revealed; red: turn up virus; blue: use cosmic-zap; expect totals 11 12",
    its_flare_is_wild_until_then: "red hides mind; red holds a8 flare:mind
        expect red cannot use super mind",
    it_does_not_change_hands: "red is changeling; blue hides virus; expect red is changeling",
    it_waits_while_a_nova_has_its_power: "novas 1; red has 2 in warp; red nova in warp
        blue hides virus; red: use nova reveal; red: use nova power; red: choose virus
        blue holds a8 emotion-control; until blue revealed; expect blue cannot turn up virus now",
    and_also_once_that_nova_has_left: "novas 1; red has 1 in warp; red nova in warp
        blue hides virus; blue holds a8 emotion-control; red: use nova reveal; red: use nova power
        red: choose virus; until blue revealed; expect blue cannot turn up virus now",
}
