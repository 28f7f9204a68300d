//! Novas (N1–N24).
//!
//! A Nova is a mark on a token. Which token moves never depends on the mark: just before a move, the mark hops
//! between tokens that nobody could tell apart. So no id, order or animation can give it away (N2).

use serde::{Deserialize, Serialize};

use crate::Moment::Start;
use crate::ability::{Ability, Use, anytime, may};
use crate::board::TokenSet;
use crate::step::Step;
use crate::{
    Action, Alien, AlienSet, Choice, Event, Expansion, Game, Pick, Question, Seat, SeatSet, TokenId, Zone, ZoneSet,
};

named! {
    /// What a revealed Nova in the Warp gives.
    pub enum NovaEffect as "Nova effect" {
        Power = "power", Lucre = "lucre", Exchange = "exchange", Rotation = "rotation", Moon = "moon", Invoke = "invoke",
    }
}

named! {
    /// What a player does with a Nova.
    pub enum NovaUse as "use of a Nova" {
        Reveal = "reveal", Power = "power", Exchange = "exchange", Rotation = "rotation", Moon = "moon", Invoke = "invoke",
    }
}

/// Why a power can't be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Barred {
    InGame(Seat),
    Picked,
    Conflict(Alien),
    NeedsSetup,
    NotInPool,
}

/// A Nova that a seat knows of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct NovaSight {
    pub owner: Seat,
    pub zone: Zone,
    pub revealed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Nova {
    pub token: TokenId,
    pub revealed: bool,
    /// It has given its once-per-stay effect.
    pub spent: bool,
    pub invoked: Option<Expansion>,
    /// The power that it gave last; it has ended unless the challenge still lists it.
    pub power: Option<Alien>,
    /// Seats that have spied where it is.
    pub seen_by: SeatSet,
}

impl Nova {
    pub fn on(token: TokenId) -> Self {
        Self { token, revealed: false, spent: false, invoked: None, power: None, seen_by: SeatSet::EMPTY }
    }
}

impl NovaUse {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            NovaUse::Reveal => &REVEAL,
            NovaUse::Power => &POWER,
            NovaUse::Exchange => &EXCHANGE,
            NovaUse::Rotation => &ROTATION,
            NovaUse::Moon => &MOON,
            NovaUse::Invoke => &crate::invoke::INVOKE,
        }
    }
}

const REVEAL: Ability = anytime(
    |g, u| g.nova_in_warp(u.seat, |nova| !nova.revealed).is_some(),
    |g, u| {
        if let Some(nova) =
            g.nova_in_warp(u.seat, |nova| !nova.revealed).and_then(|slot| g.novas[u.seat][slot].as_mut())
        {
            nova.revealed = true;
            g.emit(Event::NovaRevealed { seat: u.seat, zone: Zone::Warp });
        }
    },
);

const POWER: Ability = anytime(
    |g, u| g.challenge.live && g.idle_nova(u.seat).is_some() && !g.is_cursed(u.seat) && g.pickable(u.seat).any(),
    |g, u| {
        let Some(alien) = g.pick_alien(u, Question::Power, g.pickable(u.seat)) else { return };
        let slot = g.idle_nova(u.seat);
        for (index, nova) in g.novas[u.seat].iter_mut().enumerate() {
            if let Some(nova) = nova {
                nova.power = if Some(index) == slot { Some(alien) } else { nova.power.filter(|&old| old != alien) };
            }
        }
        g.challenge.parts[u.seat].nova_powers |= AlienSet::of(alien);
        g.challenge.picked |= AlienSet::of(alien);
    },
);

const EXCHANGE: Ability = may(
    &[Start],
    |g, u| g.has_charge(u, NovaEffect::Exchange) && g.swap_partners(u.seat).any(),
    |g, u| {
        let Some(other) = g.pick_seat(u, Question::Partner, g.swap_partners(u.seat)) else { return };
        g.discharge(u.seat);
        g.swap_aliens(u.seat, other);
    },
);

const ROTATION: Ability = may(
    &[Start],
    |g, u| g.has_charge(u, NovaEffect::Rotation) && g.swappable().len() > 1,
    |g, u| {
        let Some(way) = g.pick_choice(u, Question::Choose, [Choice::Clockwise, Choice::Counterclockwise]) else {
            return;
        };
        g.discharge(u.seat);
        let mut seats: Vec<Seat> = g.swappable().into();
        if way == Choice::Counterclockwise {
            seats.reverse();
        }
        g.pass_aliens(&seats.iter().copied().zip(seats.iter().copied().cycle().skip(1)).collect::<Vec<_>>());
    },
);

const MOON: Ability = may(
    &[Start],
    |g, u| g.has_charge(u, NovaEffect::Moon) && g.bases(u.seat).any() && g.vacant_moons().any(),
    |g, u| {
        if u.answers[0].is_none() {
            g.discharge(u.seat);
        }
        g.settle(u, g.vacant_moons(), 1);
    },
);

impl Game {
    pub(crate) fn novas_of(&self, seat: Seat) -> impl Iterator<Item = Nova> + use<> {
        self.novas[seat].into_iter().flatten()
    }

    pub(crate) fn is_nova(&self, id: TokenId) -> bool {
        self.novas_of(self.token(id).owner).any(|nova| nova.token == id)
    }

    fn nova_in_warp(&self, seat: Seat, wanted: impl Fn(Nova) -> bool) -> Option<usize> {
        let fits = |nova: Nova| self.token(nova.token).zone == Zone::Warp && wanted(nova);
        self.novas[seat].iter().position(|nova| nova.is_some_and(fits))
    }

    /// A revealed Nova that gives no power yet in this challenge.
    fn idle_nova(&self, seat: Seat) -> Option<usize> {
        let lent = self.challenge.parts[seat].nova_powers;
        let idle = |nova: Nova| nova.revealed && nova.power.is_none_or(|alien| !lent.contains(alien));
        self.nova_in_warp(seat, idle).filter(|_| self.setup.nova_effect == NovaEffect::Power)
    }

    pub(crate) fn has_charge(&self, u: Use, effect: NovaEffect) -> bool {
        self.setup.nova_effect == effect
            && !self.is_cursed(u.seat)
            && self.nova_in_warp(u.seat, |nova| nova.revealed && !nova.spent).is_some()
    }

    /// Uses up a Nova's once-per-stay effect.
    pub(crate) fn discharge(&mut self, seat: Seat) -> Option<&mut Nova> {
        let slot = self.nova_in_warp(seat, |nova| nova.revealed && !nova.spent)?;
        let nova = self.novas[seat][slot].as_mut()?;
        nova.spent = true;
        Some(nova)
    }

    /// N20.
    pub(crate) fn pay_novas(&mut self) {
        if self.setup.nova_effect == NovaEffect::Lucre {
            for seat in self.seats().filter(|seat| !self.is_cursed(seat)) {
                self.earn(seat, self.novas_of(seat).filter(|nova| nova.revealed).count() as i16);
            }
        }
    }

    /// N11 and N18.
    pub(crate) fn barred(&self, seat: Seat, alien: Alien) -> Option<Barred> {
        let owner = self.seats().iter().find(|&other| self.identities[other].aliens().contains(alien));
        (owner.map(Barred::InGame))
            .or((self.challenge.picked | self.aliens_in_game()).contains(alien).then_some(Barred::Picked))
            .or(alien.needs_setup().then_some(Barred::NeedsSetup))
            .or((alien.conflicts() & self.all_powers(seat)).first().map(Barred::Conflict))
            .or((self.setup.nova_pool && !self.pool.contains(alien)).then_some(Barred::NotInPool))
    }

    fn pickable(&self, seat: Seat) -> AlienSet {
        let stock = if self.setup.nova_pool { self.pool } else { AlienSet::ALL };
        let clashes = self.all_powers(seat).iter().fold(AlienSet::EMPTY, |all, alien| all | alien.conflicts());
        (stock - self.aliens_in_game() - self.challenge.picked - clashes).filter(|alien| !alien.needs_setup())
    }

    /// N19.
    pub(crate) fn is_cursed(&self, seat: Seat) -> bool {
        self.setup.praw_curse && self.novas_of(seat).any(|nova| self.token(nova.token).zone == Zone::Praw)
    }

    pub(crate) fn show_cursed_novas(&mut self) {
        for seat in self.seats() {
            for slot in 0..3 {
                if let Some(nova) = &mut self.novas[seat][slot]
                    && !nova.revealed
                    && self.board.state(nova.token).zone == Zone::Praw
                {
                    nova.revealed = true;
                    self.emit(Event::NovaRevealed { seat, zone: Zone::Praw });
                }
            }
        }
    }

    /// N1.
    pub(crate) fn place_nova(&mut self, seat: Seat, answer: Option<Action>) {
        if let Some(Action::Zone(zone)) = answer {
            self.mark_nova(seat, zone);
        } else {
            self.ask(Step::PlaceNova(seat), seat, Question::PlaceNova, |game, out| {
                out.extend(
                    game.bases(seat).filter(|zone| game.unmarked(seat, zone).is_some()).iter().map(Action::Zone),
                );
            });
        }
    }

    fn unmarked(&self, seat: Seat, zone: Zone) -> Option<TokenId> {
        TokenId::of(seat).find(|&id| self.token(id).zone == zone && !self.is_nova(id))
    }

    pub(crate) fn mark_nova(&mut self, seat: Seat, zone: Zone) -> bool {
        let token = self.unmarked(seat, zone);
        let slot = self.novas[seat].iter_mut().take(self.setup.novas.into()).find(|slot| slot.is_none());
        slot.zip(token).map(|(slot, token)| *slot = Some(Nova::on(token))).is_some()
    }

    /// N3: `id` is about to be taken from its place. Makes it the Nova or not, as `pick` says or else by chance.
    pub(crate) fn arrange_novas(&mut self, id: TokenId, pick: Option<Pick>, among: TokenSet) {
        let state = self.token(id);
        if id.is_second_color() || !self.novas_of(state.owner).any(|nova| self.token(nova.token) == state) {
            return;
        }
        let sort = self.sort_of(id);
        let is_twin =
            |other: &TokenId| among.contains(*other) && self.token(*other) == state && self.sort_of(*other) == sort;
        let twins: arrayvec::ArrayVec<TokenId, 20> = TokenId::of(state.owner).filter(is_twin).collect();
        let mark = |id| self.novas_of(state.owner).find(|nova| nova.token == id);
        // A Nova that is still hidden is the first to go when one must.
        let rank = |other| {
            (mark(other).is_some() != (pick == Some(Pick::Nova)), mark(other).is_some_and(|nova| nova.revealed))
        };
        let stand_in = match pick {
            Some(_) => twins.iter().copied().min_by_key(|&other| (rank(other), other != id)),
            None => self.nova_dice[state.owner].pick(&twins),
        };
        for nova in self.novas[state.owner].iter_mut().flatten() {
            if nova.token == id {
                nova.token = stand_in.unwrap_or(id);
            } else if Some(nova.token) == stand_in {
                nova.token = id;
            }
        }
    }

    /// N7 and N9: a Nova that moves turns face down, and what it gave ends.
    pub(crate) fn nova_follows(&mut self, id: TokenId, from: Zone) {
        let owner = self.token(id).owner;
        for nova in self.novas[owner].iter_mut().flatten() {
            if nova.token == id {
                let power: AlienSet = nova.power.into_iter().collect();
                *nova = Nova::on(id);
                for challenge in [Some(&mut self.challenge), self.suspended.as_deref_mut()].into_iter().flatten() {
                    challenge.parts[owner].nova_powers -= power;
                }
            } else if self.board.state(nova.token).zone == from {
                // A spy can't tell whether the token that left was the Nova.
                nova.seen_by = SeatSet::EMPTY;
            }
        }
    }

    pub(crate) fn spy_novas(&mut self, viewer: Seat, owner: Seat) {
        for slot in 0..3 {
            if let Some(nova) = &mut self.novas[owner][slot] {
                nova.seen_by = nova.seen_by.with(viewer);
                let zone = self.board.state(nova.token).zone;
                self.emit(Event::NovaSeen { viewer, owner, zone });
            }
        }
    }

    pub(crate) fn knows_nova(&self, viewer: Option<Seat>, owner: Seat, nova: Nova) -> bool {
        nova.revealed
            || viewer.is_some_and(|seat| seat == owner || nova.seen_by.contains(seat) || self.sees_all(seat))
    }

    fn vacant_moons(&self) -> ZoneSet {
        let moons = self.seats().iter().fold(ZoneSet::EMPTY, |all, seat| all | ZoneSet::moons_of(seat));
        moons.filter(|zone| self.total(zone) == 0)
    }
}

#[cfg(test)]
mod tests;
