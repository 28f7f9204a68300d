//! N24: expansions that a Nova switches on, and their tidy ending.

use serde::{Deserialize, Serialize};

use crate::content::{Ability, Handle, Position, may};
use crate::model::{
    CardSet, Cause, Edict, Event, Expansion, NovaEffect, Pile, Question, SeatSet, Setup, Use, Warp,
    Zone, ZoneSet,
};
use crate::state::{Challenge, Game};

/// What is switched on now.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Active {
    pub warp: Warp,
    pub lucre: bool,
    pub moons: bool,
    pub flares: bool,
    pub reverse_cones: bool,
    #[serde(default)]
    pub reinforcements: bool,
    #[serde(default)]
    pub kickers: bool,
    #[serde(default)]
    pub comets: bool,
}

impl Active {
    pub fn of(setup: &Setup) -> Self {
        let Setup {
            warp,
            lucre,
            moons,
            flares,
            reverse_cones,
            reinforcements,
            kickers,
            comets,
            ..
        } = *setup;
        Self { warp, lucre, moons, flares, reverse_cones, reinforcements, kickers, comets }
    }

    pub fn has(&self, expansion: Expansion) -> bool {
        match expansion {
            Expansion::Lucre => self.lucre,
            Expansion::Moons => self.moons,
            Expansion::Flares => self.flares,
            Expansion::ReverseCones => self.reverse_cones,
            Expansion::Reinforcements => self.reinforcements,
            Expansion::Kickers => self.kickers,
            Expansion::Comets => self.comets,
            Expansion::Praw => self.warp.has_praw(),
            Expansion::Fan => self.warp.has_fan(),
        }
    }
}

pub(super) const INVOKE: Ability = may(invoke_an_expansion).at_any_time().when(can_invoke);

fn can_invoke(game: Position, usage: Use) -> bool {
    game.challenge().live
        && game.has_unspent_nova(usage, NovaEffect::Invoke)
        && game.invokable().next().is_some()
}

fn invoke_an_expansion(game: &mut Handle, usage: Use) {
    let options: Vec<_> = game.invokable().collect();
    let Some(expansion) = game.pick_expansion(usage, Question::Invoke, options) else { return };
    game.spend_nova(usage.seat, Some(expansion));
    game.invoke(expansion);
}

impl Game {
    pub(crate) fn invoke(&mut self, expansion: Expansion) {
        if !self.active.has(expansion) {
            self.switch(expansion, true);
        }
    }

    /// An expansion that another Nova holds on can be named too. A Praw and a Fan can't both be.
    pub(crate) fn invokable(&self) -> impl Iterator<Item = Expansion> + '_ {
        Expansion::ALL.into_iter().filter(|&expansion| match expansion {
            Expansion::Praw | Expansion::Fan => {
                self.setup.warp == Warp::Classic
                    && (self.active.warp == Warp::Classic || self.active.has(expansion))
            }
            _ => self.setup.roster.has(expansion) && !Active::of(&self.setup).has(expansion),
        })
    }

    /// Cards that need an expansion which is off, or a later roster.
    fn switched_off_cards(&self) -> CardSet {
        let unless = |on, cards| if on { CardSet::EMPTY } else { cards };
        unless(self.active.flares, CardSet::FLARES | CardSet::copies_of(Edict::FlareZap))
            | unless(self.active.reverse_cones, CardSet::copies_of(Edict::SolarWind))
            | unless(self.active.reinforcements, CardSet::REINFORCEMENTS)
            | unless(self.active.kickers, CardSet::KICKERS)
            | (CardSet::ALL - self.setup.roster.cards())
    }

    /// Those that are shuffled in when the game begins as it is now.
    pub(crate) fn cards_of_the_deck(&self) -> CardSet {
        CardSet::ALL - self.switched_off_cards() - CardSet::SPARE_FLARES
    }

    /// Ends one expansion that no Nova holds on any more. It runs between the phases of a
    /// challenge, when no card or loss is half way. A challenge at a moon is finished first.
    pub(crate) fn review_expansions(&mut self) -> bool {
        let given = Active::of(&self.setup);
        if self.active == given {
            return false;
        }
        let at_moon = self.challenge.is_at_a_moon()
            || self.suspended.as_deref().is_some_and(Challenge::is_at_a_moon);
        let held = |expansion| {
            (expansion == Expansion::Moons && at_moon)
                || self.novas.iter().flatten().flatten().any(|nova| nova.invoked == Some(expansion))
        };
        let ended = Expansion::ALL
            .into_iter()
            .find(|&one| self.active.has(one) && !given.has(one) && !held(one));
        ended.map(|expansion| self.switch(expansion, false)).is_some()
    }

    fn switch(&mut self, expansion: Expansion, on: bool) {
        let warp = |variant| if on { variant } else { Warp::Classic };
        let before = self.cards_of_the_deck();
        match expansion {
            Expansion::Lucre => self.active.lucre = on,
            Expansion::Moons => self.active.moons = on,
            Expansion::Flares => self.active.flares = on,
            Expansion::Reinforcements => self.active.reinforcements = on,
            Expansion::Kickers => self.active.kickers = on,
            Expansion::Comets => {
                self.active.comets = on;
                if on {
                    self.destiny.add_omens(self.setup.players, &mut self.dice)
                } else {
                    self.destiny.remove_omens()
                }
            }
            Expansion::ReverseCones => {
                self.active.reverse_cones = on;
                self.challenges_under_way().for_each(|challenge| challenge.reverse &= on);
            }
            Expansion::Praw => self.active.warp = warp(Warp::EonPraw),
            Expansion::Fan => {
                self.active.warp = warp(Warp::MayfairFan);
                self.marker = self.challenge.offense;
            }
        }
        let gone = self.switched_off_cards();
        self.shuffle_in(self.cards_of_the_deck() - before, Pile::Box);
        self.challenge
            .seats
            .iter_mut()
            .for_each(|part| _ = part.beside.take_if(|played| gone.contains(played.id)));
        for owner in self.seats().filter(|seat| (self.piles.holding(seat) & gone).any()) {
            self.memory.forget_hand(SeatSet::EVERYONE, owner);
        }
        self.piles.return_to_box(gone);
        if !on {
            self.clear_away(expansion);
        }
        self.emit(Event::ExpansionSwitched { expansion, on });
    }

    fn clear_away(&mut self, expansion: Expansion) {
        for seat in self.seats() {
            match expansion {
                Expansion::Praw | Expansion::Fan => {
                    for zone in self.occupied(seat) & ZoneSet::LOST.without(Zone::Warp) {
                        self.shift_all(SeatSet::of(seat), zone, Zone::Warp);
                    }
                }
                Expansion::Moons => {
                    (self.occupied(seat) & ZoneSet::MOONS)
                        .iter()
                        .for_each(|moon| self.send_home(seat, moon, Cause::Return));
                }
                _ => {}
            }
        }
        self.announce(Cause::Effect);
    }
}

#[cfg(test)]
cases! {
    given "novas 1; nova-effect invoke; blue has 1 in warp; blue nova in warp; blue holds a8 a8";
    n24_lucre_is_on_while_the_nova_stays_and_is_kept_afterwards: "blue: use nova reveal
        blue: use nova invoke; blue: invoke lucre; expect totals 13 16; next; expect totals 9 12
        expect blue lucre 5",
    n24_tokens_on_moons_go_back_to_bases: "blue: use nova reveal; blue: use nova invoke
        blue: invoke moons; red: aim moon:blue:0; moon blue:0 is arsenal
        expect red has 1 on moon:blue:0; next; expect red has 0 on moon:blue:0
        expect red has 0 in warp",
    n24_flares_leave_the_hands: "yellow is mutant; destiny yellow; blue: use nova reveal
        blue: use nova invoke; blue: invoke flares; expect events expansion_switched 1; next
        expect events expansion_switched 1",
    n24_reverse_cones_apply_while_invoked: "option no-reverse-cones; destiny blue reverse
        blue: use nova reveal; blue: use nova invoke; blue: invoke reverse-cones
        blue: invite yellow; yellow: join defense; expect yellow has 1 on blue:0",
    n24_the_fan_empties_into_the_warp: "destiny blue; destiny yellow; blue: use nova reveal
        blue: use nova invoke; blue: invoke fan; expect red has 1 in fan:red; next
        expect red has 1 in warp",
    n24_a_dump_takes_the_nova_and_so_ends_its_own_praw: "yellow has 10 in warp
        blue: use nova reveal; blue: use nova invoke; blue: invoke praw; expect moves dump 12
        expect yellow has 10 in warp",
    n24_two_novas_hold_one_expansion_until_both_have_left: "yellow has 1 in warp
        yellow nova in warp; destiny blue; destiny purple; blue: use nova reveal
        blue: use nova invoke; blue: invoke lucre; yellow: use nova reveal
        yellow: use nova invoke; yellow: invoke lucre; next; expect totals 14 16",
    n24_a_praw_and_a_fan_exclude_each_other: "yellow has 1 in warp; yellow nova in warp
        blue: use nova reveal; blue: use nova invoke; blue: invoke praw; yellow: use nova reveal
        yellow: use nova invoke; expect yellow cannot invoke fan; expect yellow can invoke praw",
    n24_reinforcements_are_of_the_second_roster: "roster second; blue: use nova reveal
        blue: use nova invoke; expect blue can invoke reinforcements",
    n24_so_are_kickers_and_comets: "roster second; blue: use nova reveal; blue: use nova invoke
        expect blue can invoke kickers; expect blue can invoke comets",
    n24_and_not_of_the_first: "blue: use nova reveal; blue: use nova invoke
        expect blue cannot invoke reinforcements",
    n24_only_a_classic_warp_can_be_changed: "warp reda-fan; blue: use nova reveal
        blue: use nova invoke; expect blue cannot invoke praw; expect blue can invoke moons",
}
