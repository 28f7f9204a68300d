//! N9 to N18: the power that a Nova lends.

use crate::content::{Ability, Handle, Nova, Position, may};
use crate::model::{
    Alien, AlienSet, Barred, Comet, HouseRule, NovaEffect, NovaUse, Question, Seat, Source, Use,
};
use crate::state::{Game, Phase};

pub(super) const POWER: Ability = may(pick_a_power).at_any_time().when(can_pick_a_power);

/// N11: it needs pieces of its own.
const NEVER_PICKED: Alien = Alien::Symbiote;

fn can_pick_a_power(game: Position, usage: Use) -> bool {
    game.can_pick_a_power(usage.seat)
}

fn pick_a_power(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let Some(alien) = game.pick_alien(usage, Question::Power, game.pickable(seat)) else { return };
    game.lend_power(seat, alien);
    if let Some(set_up) = alien.definition().when_picked {
        set_up(game, Use::new(seat, Source::Power(alien), usage.cue));
    }
}

impl Game {
    /// Rests on public facts alone, since a Nova must have been revealed.
    pub(crate) fn can_pick_a_power(&self, seat: Seat) -> bool {
        self.challenge.live
            && self.idle_nova(seat).is_some()
            && self.has_a_pick_left(seat)
            && !self.is_too_late_to_pick()
            && !self.is_cursed(seat)
            && self.challenge.comet != Some(Comet::Eclipse)
            && self.pickable(seat).any()
    }

    fn is_too_late_to_pick(&self) -> bool {
        let cards_are_past =
            self.challenge.card_was_chosen || self.challenge.phase > Phase::SecondCard;
        self.has_rule(HouseRule::EarlyNovas) && cards_are_past
    }

    /// N9: a Nova that leaves the Warp and comes back has still had its pick.
    fn has_a_pick_left(&self, seat: Seat) -> bool {
        let pick = (seat, Source::Nova(NovaUse::Power));
        self.challenge.used.iter().filter(|&&used| used == pick).count() < self.setup.novas.into()
    }

    /// A revealed Nova that gives no power yet in this challenge.
    fn idle_nova(&self, seat: Seat) -> Option<usize> {
        let lent = self.challenge.seats[seat].nova_powers;
        let is_idle = |nova: Nova| nova.revealed && (nova.powers() & lent).is_empty();
        self.nova_in_warp(seat, is_idle).filter(|_| self.setup.nova_effect == NovaEffect::Power)
    }

    pub(crate) fn lend_power(&mut self, seat: Seat, alien: Alien) {
        self.note_pick(seat, alien);
        self.challenge.seats[seat].nova_powers |= AlienSet::of(alien);
        self.challenge.picked |= AlienSet::of(alien);
    }

    /// Notes which Nova lends `alien`, so that the power ends when that Nova leaves.
    fn note_pick(&mut self, seat: Seat, alien: Alien) {
        let lender = self.idle_nova(seat);
        let outer = self.suspended.as_ref().map(|outer| outer.seats[seat].nova_powers);
        for (slot, nova) in self.novas[seat].iter_mut().enumerate() {
            let Some(nova) = nova else { continue };
            if Some(slot) == lender {
                nova.outer_power = (nova.powers() & outer.unwrap_or_default()).first();
                nova.power = Some(alien);
            } else {
                nova.power.take_if(|earlier| *earlier == alien);
                nova.outer_power.take_if(|earlier| *earlier == alien);
            }
        }
    }

    /// The powers that a player has, or that a Nova has picked. N9: a pick stays taken to the end of
    /// its challenge, also while another is played inside it.
    pub(crate) fn taken_powers(&self) -> AlienSet {
        let waiting = self.suspended.as_ref().map_or(AlienSet::EMPTY, |outer| outer.picked);
        self.aliens_in_game() | self.reserved_forms() | self.challenge.picked | waiting
    }

    /// N11 and N18.
    pub(crate) fn barred(&self, seat: Seat, alien: Alien) -> Option<Barred> {
        let has_it = |&other: &Seat| {
            let held = &self.held_aliens[other];
            (held.aliens() | held.reserved_forms()).contains(alien)
        };
        if !self.setup.roster.aliens().contains(alien) {
            Some(Barred::NotInRoster)
        } else if let Some(owner) = self.seats().iter().find(has_it) {
            Some(Barred::InGame(owner))
        } else if self.taken_powers().contains(alien) {
            Some(Barred::Picked)
        } else if let Some(expansion) = self.setup.lacking_for(alien) {
            Some(Barred::Needs(expansion))
        } else if alien == NEVER_PICKED {
            Some(Barred::NeedsSetup)
        } else if let Some(own) = (alien.conflicts() & self.all_powers(seat)).first() {
            Some(Barred::Conflict(own))
        } else {
            (self.setup.nova_pool && !self.pool.contains(alien)).then_some(Barred::NotInPool)
        }
    }

    /// Every alien that is not barred.
    pub(crate) fn pickable(&self, seat: Seat) -> AlienSet {
        let stock = if self.setup.nova_pool { self.pool } else { self.setup.roster.aliens() };
        let stock = stock - self.setup.aliens_without_their_expansion();
        stock.without(NEVER_PICKED) - self.taken_powers() - self.all_powers(seat).conflicts()
    }
}
