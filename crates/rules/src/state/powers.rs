//! Which powers each seat has, and how aliens change hands.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, AlienSet, CardSet, Event, Pile, Seat, SeatSet};
use crate::state::Game;

/// A seat's alien with its lasting state, which goes along when it changes hands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldAlien {
    pub alien: Option<Alien>,
    /// A second power that the alien has taken on.
    pub form: Option<Alien>,
    pub points: u8,
    /// The player whose win it shares. Secret.
    pub champion: Option<Seat>,
}

impl HeldAlien {
    pub fn of(alien: Alien) -> Self {
        Self { alien: Some(alien), ..Self::default() }
    }

    pub fn aliens(&self) -> AlienSet {
        let set = |alien: Option<Alien>| alien.map_or(AlienSet::EMPTY, AlienSet::of);
        set(self.alien) | set(self.form)
    }
}

impl Game {
    /// Every power that `seat` has, working or not.
    pub(crate) fn all_powers(&self, seat: Seat) -> AlienSet {
        let part = &self.challenge.seats[seat];
        self.held_aliens[seat].aliens() | part.borrowed | part.nova_powers
    }

    /// The powers that `seat` can use now.
    pub(crate) fn powers(&self, seat: Seat) -> AlienSet {
        if self.setup.praw_curse && self.is_cursed(seat) {
            return AlienSet::EMPTY;
        }
        let part = &self.challenge.seats[seat];
        let own = if self.board.powerless().contains(seat) {
            AlienSet::EMPTY
        } else {
            self.held_aliens[seat].aliens()
        };
        (own | part.borrowed | part.nova_powers) - part.off
    }

    pub(crate) fn own_powers(&self, seat: Seat) -> AlienSet {
        self.powers(seat) & self.held_aliens[seat].aliens()
    }

    /// Aliens that some seat has, in any way.
    pub(crate) fn aliens_in_game(&self) -> AlienSet {
        self.seats().iter().fold(AlienSet::EMPTY, |all, seat| all | self.all_powers(seat))
    }

    /// The aliens that `seat` could be given in the middle of a game.
    pub(crate) fn spare_aliens(&self, seat: Seat) -> AlienSet {
        let waiting = self.suspended.as_ref().map_or(AlienSet::EMPTY, |challenge| challenge.picked);
        let spare = AlienSet::ALL - self.aliens_in_game() - self.setup.undealt() - waiting;
        let kept = self.challenge.seats[seat].borrowed | self.challenge.seats[seat].nova_powers;
        spare.filter(|alien| !alien.needs_setup() && (alien.conflicts() & kept).is_empty())
    }

    /// The power of `owner` that `seat` could copy or take over. N15: never a Nova power.
    pub(crate) fn copyable(&self, seat: Seat, owner: Seat) -> Option<Alien> {
        let mine = self.all_powers(seat);
        let fits = |alien: &Alien| {
            !alien.needs_setup() && !mine.contains(*alien) && (alien.conflicts() & mine).is_empty()
        };
        self.own_powers(owner).iter().find(fits)
    }

    pub(crate) fn copyable_among(&self, seat: Seat, owners: SeatSet) -> SeatSet {
        owners.filter(|owner| self.copyable(seat, owner).is_some())
    }

    /// `seat` has `owner`'s power too, for this challenge.
    pub(crate) fn copy_power(&mut self, seat: Seat, owner: Seat) -> AlienSet {
        let power = self.copyable(seat, owner).into_iter().collect();
        self.challenge.seats[seat].borrowed |= power;
        power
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
        let (held_aliens, piles) = (self.held_aliens, self.piles.clone());
        for &(from, to) in pairs {
            let hoard = piles[Pile::Hoard(from)];
            self.held_aliens[to] = held_aliens[from];
            self.piles[Pile::Hoard(to)] = hoard;
            self.piles.known.iter_mut().for_each(|known| *known -= hoard);
            self.piles.known[to] |= hoard;
        }
        for &(from, to) in pairs {
            self.introduce(to);
            if let Some(hand_over) =
                held_aliens[from].alien.and_then(|alien| alien.definition().hand_over)
            {
                hand_over(self, from, to);
            }
        }
    }

    /// `seat`'s alien leaves the game with its state, for a new one.
    pub(crate) fn replace_alien(&mut self, seat: Seat, alien: Alien) {
        self.discard(seat, CardSet::ALL, Pile::Hoard(seat));
        self.held_aliens[seat] = HeldAlien::of(alien);
        self.introduce(seat);
    }

    /// Announces a new alien, and drops the passing powers that conflict with it.
    fn introduce(&mut self, seat: Seat) {
        for alien in self.held_aliens[seat].aliens() {
            let part = &mut self.challenge.seats[seat];
            part.borrowed -= alien.conflicts();
            part.nova_powers -= alien.conflicts();
            self.announce_alien(seat, alien);
        }
    }

    pub(crate) fn announce_alien(&mut self, seat: Seat, alien: Alien) {
        self.aliens_seen = self.aliens_seen.with(alien);
        self.emit(Event::AlienGained { seat, alien });
    }

    pub(crate) fn sees_all(&self, seat: Seat) -> bool {
        self.opened && self.powers(seat).iter().any(|alien| alien.definition().sees_all)
    }
}
