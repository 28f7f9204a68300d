//! Who holds which alien, and how aliens change hands.

use serde::{Deserialize, Serialize};

use crate::content::LastingState;
use crate::model::{Alien, AlienSet, CardSet, Event, HouseRule, Pile, Seat, SeatSet, is_default};
use crate::state::Game;

/// A seat's alien, or its pair, with the lasting state, which goes along when it changes hands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldAlien {
    pub alien: Option<Alien>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub second: Option<Alien>,
    #[serde(flatten)]
    pub state: LastingState,
}

impl HeldAlien {
    /// Adds a first alien, or a second.
    pub fn take(&mut self, alien: Alien) {
        *(if self.alien.is_none() { &mut self.alien } else { &mut self.second }) = Some(alien);
    }

    /// Without any form that one has taken on.
    pub fn dealt(&self) -> AlienSet {
        set_of(self.alien) | set_of(self.second)
    }

    pub fn aliens(&self) -> AlienSet {
        self.dealt() | set_of(self.state.form)
    }
}

fn set_of(alien: Option<Alien>) -> AlienSet {
    alien.map_or(AlienSet::EMPTY, AlienSet::of)
}

impl Game {
    /// What `alien`'s power has built up for `seat`, whether it is its own or a Nova's pick.
    pub(crate) fn lasting_state(&self, seat: Seat, alien: Alien) -> &LastingState {
        let held = &self.held_aliens[seat];
        if held.dealt().contains(alien) { &held.state } else { &self.built_up_by_picks[seat] }
    }

    pub(crate) fn lasting_state_mut(&mut self, seat: Seat, alien: Alien) -> &mut LastingState {
        let held = &mut self.held_aliens[seat];
        if held.dealt().contains(alien) {
            &mut held.state
        } else {
            &mut self.built_up_by_picks[seat]
        }
    }

    /// The aliens that `seat` could be given in the middle of a game.
    pub(crate) fn spare_aliens(&self, seat: Seat) -> AlienSet {
        let waiting = self.picked_in_interrupted_challenge();
        let taken = self.aliens_in_game() | self.face_down_aliens() | waiting;
        let passing = self.challenge.seats[seat].borrowed | self.challenge.seats[seat].nova_powers;
        let own = self.held_aliens[seat].aliens() | self.face_down[seat];
        let kept =
            if self.house_rules.contains(HouseRule::Double) { passing | own } else { passing };
        let spare = AlienSet::ALL - taken - self.setup.undealt() - kept.conflicts();
        spare.filter(|alien| !alien.needs_setup())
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
            held[from].aliens().iter().for_each(|alien| self.introduce(to, alien));
            for hand_over in
                held[from].dealt().iter().filter_map(|alien| alien.definition().hand_over)
            {
                hand_over(self, from, to);
            }
        }
    }

    /// `seat`'s alien, or the first of its pair, leaves the game with its state, for a new one.
    pub(crate) fn replace_alien(&mut self, seat: Seat, alien: Alien) {
        let HeldAlien { alien: old, second, state } = self.held_aliens[seat];
        if old.is_some_and(|old| old.definition().keeps_hoard) {
            self.discard(seat, CardSet::ALL, Pile::Hoard(seat));
        }
        let state = second.map(|second| LastingState { form: state.form_of(second), ..state });
        self.held_aliens[seat] =
            HeldAlien { alien: Some(alien), second, state: state.unwrap_or_default() };
        self.introduce(seat, alien);
    }

    /// Announces a new alien, and drops the passing powers that conflict with it.
    pub(crate) fn introduce(&mut self, seat: Seat, alien: Alien) {
        for challenge in self.challenges_under_way() {
            challenge.seats[seat].borrowed -= alien.conflicts();
            challenge.seats[seat].nova_powers -= alien.conflicts();
        }
        self.announce_alien(seat, alien);
    }

    pub(crate) fn announce_alien(&mut self, seat: Seat, alien: Alien) {
        self.aliens_seen = self.aliens_seen.with(alien);
        self.emit(Event::AlienGained { seat, alien });
    }
}
