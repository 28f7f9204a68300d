//! Novas (N1 to N24): the mark on a token, its revealing, and what it gives.

mod effects;
mod invoke;
mod mark;
mod power;
#[cfg(test)]
mod tests;

pub(crate) use invoke::Active;
pub(crate) use mark::Nova;

use crate::content::{Ability, may};
use crate::model::{Event, NovaUse, Seat, Zone};
use crate::state::Game;

impl NovaUse {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            NovaUse::Reveal => &REVEAL,
            NovaUse::Power => &power::POWER,
            NovaUse::Exchange => &effects::EXCHANGE,
            NovaUse::Rotation => &effects::ROTATION,
            NovaUse::Moon => &effects::MOON,
            NovaUse::Invoke => &invoke::INVOKE,
        }
    }
}

/// N4.
const REVEAL: Ability = may(|game, usage| game.reveal_a_nova(usage.seat))
    .at_any_time()
    .when(|game, usage| game.can_reveal_a_nova(usage.seat));

impl Game {
    pub(crate) fn can_reveal_a_nova(&self, seat: Seat) -> bool {
        self.nova_in_warp(seat, |nova| !nova.revealed).is_some()
    }

    pub(crate) fn reveal_a_nova(&mut self, seat: Seat) {
        let Some(slot) = self.nova_in_warp(seat, |nova| !nova.revealed) else { return };
        if let Some(nova) = &mut self.novas[seat][slot] {
            nova.revealed = true;
            self.emit(Event::NovaRevealed { seat, zone: Zone::Warp });
        }
    }

    /// The place among `seat`'s Novas of the first that is in the Warp and is `wanted`.
    fn nova_in_warp(&self, seat: Seat, wanted: impl Fn(Nova) -> bool) -> Option<usize> {
        let fits = |nova: Nova| self.token(nova.token).zone == Zone::Warp && wanted(nova);
        self.novas[seat].iter().position(|nova| nova.is_some_and(fits))
    }
}
