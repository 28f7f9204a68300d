//! Who holds which alien, and how aliens change hands.

use serde::{Deserialize, Serialize};

use crate::content::LastingState;
use crate::model::{Alien, AlienSet, CardSet, Event, Pile, Seat, SeatSet};
use crate::state::Game;

/// A seat's alien with its lasting state, which goes along when it changes hands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldAlien {
    pub alien: Option<Alien>,
    #[serde(flatten)]
    pub state: LastingState,
}

impl HeldAlien {
    pub fn of(alien: Alien) -> Self {
        Self { alien: Some(alien), ..Self::default() }
    }

    /// The alien, and the form that it has taken on.
    pub fn aliens(&self) -> AlienSet {
        let set = |alien: Option<Alien>| alien.map_or(AlienSet::EMPTY, AlienSet::of);
        set(self.alien) | set(self.state.form)
    }
}

impl Game {
    /// What `alien`'s power has built up for `seat`, whether it is its own or a Nova's pick.
    pub(crate) fn lasting_state(&self, seat: Seat, alien: Alien) -> &LastingState {
        let held = &self.held_aliens[seat];
        if held.alien == Some(alien) { &held.state } else { &self.built_up_by_picks[seat] }
    }

    pub(crate) fn lasting_state_mut(&mut self, seat: Seat, alien: Alien) -> &mut LastingState {
        let held = &mut self.held_aliens[seat];
        if held.alien == Some(alien) { &mut held.state } else { &mut self.built_up_by_picks[seat] }
    }

    /// The aliens that `seat` could be given in the middle of a game.
    pub(crate) fn spare_aliens(&self, seat: Seat) -> AlienSet {
        let waiting = self.picked_in_interrupted_challenge();
        let spare = AlienSet::ALL - self.aliens_in_game() - self.setup.undealt() - waiting;
        let kept = self.challenge.seats[seat].borrowed | self.challenge.seats[seat].nova_powers;
        spare.filter(|alien| !alien.needs_setup() && (alien.conflicts() & kept).is_empty())
    }

    pub(crate) fn holder_of(&self, alien: Alien) -> Option<Seat> {
        self.seats().iter().find(|&seat| self.held_aliens[seat].alien == Some(alien))
    }

    /// Seats whose alien can change hands.
    pub(crate) fn swappable(&self) -> SeatSet {
        self.seats().filter(|seat| {
            self.held_aliens[seat].alien.is_some_and(|alien| alien.definition().changes_hands)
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
        let held = self.held_aliens;
        for challenge in self.challenges_under_way() {
            // A power that is off stays off in its new hands.
            let off = Seat::ALL.map(|seat| challenge.seats[seat].off & held[seat].aliens());
            pairs.iter().for_each(|&(from, _)| challenge.seats[from].off -= off[from]);
            pairs.iter().for_each(|&(from, to)| challenge.seats[to].off |= off[from]);
        }
        for &(from, to) in pairs {
            self.held_aliens[to] = held[from];
        }
        for &(from, to) in pairs {
            self.introduce(to);
            if let Some(hand_over) = held[from].alien.and_then(|alien| alien.definition().hand_over)
            {
                hand_over(self, from, to);
            }
        }
    }

    /// `seat`'s alien leaves the game with its state, for a new one.
    pub(crate) fn replace_alien(&mut self, seat: Seat, alien: Alien) {
        if self.held_aliens[seat].alien.is_some_and(|old| old.definition().keeps_hoard) {
            self.discard(seat, CardSet::ALL, Pile::Hoard(seat));
        }
        self.held_aliens[seat] = HeldAlien::of(alien);
        self.introduce(seat);
    }

    /// Announces a new alien, and drops the passing powers that conflict with it.
    fn introduce(&mut self, seat: Seat) {
        for alien in self.held_aliens[seat].aliens() {
            for challenge in self.challenges_under_way() {
                challenge.seats[seat].borrowed -= alien.conflicts();
                challenge.seats[seat].nova_powers -= alien.conflicts();
            }
            self.announce_alien(seat, alien);
        }
    }

    pub(crate) fn announce_alien(&mut self, seat: Seat, alien: Alien) {
        self.aliens_seen = self.aliens_seen.with(alien);
        self.emit(Event::AlienGained { seat, alien });
    }
}
