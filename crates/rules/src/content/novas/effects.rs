//! N20 to N23: what a Nova can give in place of a power.

use crate::content::{Ability, Handle, Position, may};
use crate::model::{Choice, Expansion, Moment, NovaEffect, Question, Seat, Use};
use crate::state::Game;

pub(super) const EXCHANGE: Ability = may(exchange_aliens).at(&[Moment::Start]).when(can_exchange);
pub(super) const ROTATION: Ability = may(rotate_aliens).at(&[Moment::Start]).when(can_rotate);
pub(super) const MOON: Ability = may(occupy_a_moon).at(&[Moment::Start]).when(can_occupy_a_moon);

fn can_exchange(game: Position, usage: Use) -> bool {
    game.has_unspent_nova(usage, NovaEffect::Exchange) && game.swap_partners(usage.seat).any()
}

fn exchange_aliens(game: &mut Handle, usage: Use) {
    if let Some(partner) = game.pick_seat(usage, Question::Partner, game.swap_partners(usage.seat))
    {
        game.spend_nova(usage.seat, None);
        game.swap_aliens(usage.seat, partner);
    }
}

fn can_rotate(game: Position, usage: Use) -> bool {
    game.has_unspent_nova(usage, NovaEffect::Rotation) && game.swappable().len() > 1
}

fn rotate_aliens(game: &mut Handle, usage: Use) {
    let ways = [Choice::Clockwise, Choice::Counterclockwise];
    let Some(way) = game.pick_choice(usage, Question::Choose, ways) else { return };
    game.spend_nova(usage.seat, None);
    let mut givers = Vec::from(game.swappable());
    if way == Choice::Counterclockwise {
        givers.reverse();
    }
    let takers = givers.iter().copied().cycle().skip(1);
    game.pass_aliens(&givers.iter().copied().zip(takers).collect::<Vec<_>>());
}

fn can_occupy_a_moon(game: Position, usage: Use) -> bool {
    game.has_unspent_nova(usage, NovaEffect::Moon)
        && game.bases(usage.seat).any()
        && game.vacant_moons().any()
}

fn occupy_a_moon(game: &mut Handle, usage: Use) {
    if usage.answer_count() == 0 {
        game.spend_nova(usage.seat, None);
    }
    game.set_up_base(usage, game.vacant_moons(), 1);
}

impl Game {
    pub(crate) fn has_unspent_nova(&self, usage: Use, effect: NovaEffect) -> bool {
        self.setup.nova_effect == effect
            && !self.is_cursed(usage.seat)
            && self.nova_in_warp(usage.seat, |nova| nova.revealed && !nova.spent).is_some()
    }

    /// Uses up a Nova's once-per-stay effect.
    pub(crate) fn spend_nova(&mut self, seat: Seat, invoked: Option<Expansion>) {
        let Some(slot) = self.nova_in_warp(seat, |nova| nova.revealed && !nova.spent) else {
            return;
        };
        if let Some(nova) = &mut self.novas[seat][slot] {
            (nova.spent, nova.invoked) = (true, invoked);
        }
    }

    /// N20.
    pub(crate) fn pay_novas(&mut self) {
        if self.setup.nova_effect == NovaEffect::Lucre {
            for seat in self.seats().filter(|seat| !self.is_cursed(seat)) {
                self.change_lucre(
                    seat,
                    self.novas_of(seat).filter(|nova| nova.revealed).count() as i16,
                );
            }
        }
    }
}
