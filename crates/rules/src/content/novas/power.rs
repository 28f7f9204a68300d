//! N9 to N18: the power that a Nova lends.

use crate::content::{Ability, Nova, may};
use crate::model::{Alien, AlienSet, Barred, NovaEffect, Question, Seat, Use};
use crate::state::Game;

pub(super) const POWER: Ability = may(pick_a_power).at_any_time().when(can_pick_a_power);

fn can_pick_a_power(game: &Game, usage: Use) -> bool {
    let seat = usage.seat;
    game.challenge.live
        && game.idle_nova(seat).is_some()
        && !game.is_cursed(seat)
        && game.pickable(seat).any()
}

fn pick_a_power(game: &mut Game, usage: Use) {
    let Some(alien) = game.pick_alien(usage, Question::Power, game.pickable(usage.seat)) else {
        return;
    };
    let slot = game.idle_nova(usage.seat);
    for (index, nova) in game.novas[usage.seat].iter_mut().enumerate() {
        if let Some(nova) = nova {
            nova.power = if Some(index) == slot {
                Some(alien)
            } else {
                nova.power.filter(|&old| old != alien)
            };
        }
    }
    game.challenge.seats[usage.seat].nova_powers |= AlienSet::of(alien);
    game.challenge.picked |= AlienSet::of(alien);
}

impl Game {
    /// A revealed Nova that gives no power yet in this challenge.
    fn idle_nova(&self, seat: Seat) -> Option<usize> {
        let lent = self.challenge.seats[seat].nova_powers;
        let idle =
            |nova: Nova| nova.revealed && nova.power.is_none_or(|alien| !lent.contains(alien));
        self.nova_in_warp(seat, idle).filter(|_| self.setup.nova_effect == NovaEffect::Power)
    }

    /// N11 and N18.
    pub(crate) fn barred(&self, seat: Seat, alien: Alien) -> Option<Barred> {
        let owner =
            self.seats().iter().find(|&other| self.held_aliens[other].aliens().contains(alien));
        (owner.map(Barred::InGame))
            .or((self.challenge.picked | self.aliens_in_game())
                .contains(alien)
                .then_some(Barred::Picked))
            .or(alien.needs_setup().then_some(Barred::NeedsSetup))
            .or((alien.conflicts() & self.all_powers(seat)).first().map(Barred::Conflict))
            .or((self.setup.nova_pool && !self.pool.contains(alien)).then_some(Barred::NotInPool))
    }

    pub(super) fn pickable(&self, seat: Seat) -> AlienSet {
        let stock = if self.setup.nova_pool { self.pool } else { AlienSet::ALL };
        let clashes = self
            .all_powers(seat)
            .iter()
            .fold(AlienSet::EMPTY, |all, alien| all | alien.conflicts());
        (stock - self.aliens_in_game() - self.challenge.picked - clashes)
            .filter(|alien| !alien.needs_setup())
    }
}
