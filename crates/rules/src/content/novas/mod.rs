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
use crate::model::{Event, NovaUse, Seat, Use, Zone};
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
const REVEAL: Ability =
    may(reveal_a_nova).at_any_time().when(|game, usage| hidden_nova_in_warp(game, usage).is_some());

fn hidden_nova_in_warp(game: &Game, usage: Use) -> Option<usize> {
    game.nova_in_warp(usage.seat, |nova| !nova.revealed)
}

fn reveal_a_nova(game: &mut Game, usage: Use) {
    let Some(slot) = hidden_nova_in_warp(game, usage) else { return };
    if let Some(nova) = &mut game.novas[usage.seat][slot] {
        nova.revealed = true;
        game.emit(Event::NovaRevealed { seat: usage.seat, zone: Zone::Warp });
    }
}

impl Game {
    /// The place among `seat`'s Novas of the first that is in the Warp and is `wanted`.
    fn nova_in_warp(&self, seat: Seat, wanted: impl Fn(Nova) -> bool) -> Option<usize> {
        let fits = |nova: Nova| self.token(nova.token).zone == Zone::Warp && wanted(nova);
        self.novas[seat].iter().position(|nova| nova.is_some_and(fits))
    }
}
