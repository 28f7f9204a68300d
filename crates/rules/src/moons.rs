//! Moons: small worlds that are no bases, each with an effect that is secret until someone lands.

use serde::{Deserialize, Serialize};

use crate::Moment::*;
use crate::ability::{Ability, Effect, Use, may, must};
use crate::challenge::Mods;
use crate::edicts::{COSMIC_ZAP, SOLAR_WIND};
use crate::loss::Toll;
use crate::{Cause, Cue, Dice, Event, Game, Moon, Pile, Seat, SeatSet, Side, Source, Transfer, Zone, ZoneSet};

named! {
    pub enum MoonKind as "moon" {
        Cache = "cache", Lifeboat = "lifeboat", Undertow = "undertow", Tollgate = "tollgate",
        Observatory = "observatory", Geyser = "geyser", Embassy = "embassy", Meteor = "meteor", Bazaar = "bazaar",
        Amnesty = "amnesty",
        Arsenal = "arsenal", Bulwark = "bulwark", Quagmire = "quagmire", Beacon = "beacon", Library = "library",
        Anchor = "anchor", Echo = "echo",
        Ambush = "ambush", Haven = "haven", Jammer = "jammer", Mirror = "mirror",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoonTiming {
    /// Happens once, on landing.
    Immediate,
    /// Holds while the moon is occupied.
    Continuing,
    /// Known only to the occupant, who may use it once.
    Secret,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoonState {
    pub kind: MoonKind,
    pub seen_by: SeatSet,
    /// The seat that read it last; the effect is that seat's while it stays.
    pub reader: Option<Seat>,
    pub spent: bool,
}

impl MoonState {
    pub fn deal(dice: &mut Dice) -> [MoonState; Moon::COUNT] {
        let mut kinds = MoonKind::ALL;
        std::array::from_fn(|slot| {
            kinds.swap(slot, slot + dice.below(MoonKind::ALL.len() - slot));
            MoonState { kind: kinds[slot], seen_by: SeatSet::EMPTY, reader: None, spent: false }
        })
    }
}

const fn on_landing(run: Effect) -> Ability {
    must(&[], |_, _| true, run)
}

const fn in_totals(passive: fn(&Game, Seat, &mut Mods)) -> Ability {
    on_landing(|_, _| {}).counting(passive)
}

/// Adds to the total of a main player on one of `sides`.
fn adds(g: &Game, seat: Seat, mods: &mut Mods, sides: &[Side], kind: MoonKind, amount: i16) {
    if g.is_main(seat) && sides.contains(&g.side(seat)) {
        mods.add(g.side(seat), Source::Moon(kind), amount);
    }
}

impl MoonKind {
    pub fn timing(self) -> MoonTiming {
        match self.ability() {
            Ability { mandatory: false, .. } => MoonTiming::Secret,
            Ability { when: 0, passive: None, .. } => MoonTiming::Immediate,
            _ => MoonTiming::Continuing,
        }
    }

    pub(crate) fn ability(self) -> &'static Ability {
        use MoonKind::*;
        match self {
            Cache => const { &on_landing(|g, u| g.draw(u.seat, 3)) },
            Lifeboat => const { &on_landing(|g, u| g.free_tokens(u.seat, 3)) },
            Undertow => const { &on_landing(|g, u| g.inflict([Toll::own(u.seat, 2)])) },
            Tollgate => const { &on_landing(tollgate) },
            Observatory => const { &on_landing(observatory) },
            Geyser => const { &on_landing(geyser) },
            Embassy => const { &on_landing(embassy) },
            Meteor => const { &on_landing(meteor) },
            Bazaar => const { &on_landing(bazaar) },
            Amnesty => const { &on_landing(|g, _| g.seats().iter().for_each(|seat| g.free_tokens(seat, 2))) },
            Arsenal => const { &in_totals(|g, seat, mods| adds(g, seat, mods, &[Side::Offense], Arsenal, 3)) },
            Bulwark => const { &in_totals(|g, seat, mods| adds(g, seat, mods, &[Side::Defense], Bulwark, 4)) },
            Quagmire => const { &in_totals(|g, seat, mods| adds(g, seat, mods, &Side::ALL, Quagmire, -3)) },
            Echo => const { &in_totals(echo) },
            Beacon => {
                const {
                    &must(
                        &[Start],
                        |g, u| u.is_subject() && g.freeable(u.seat).any(),
                        |g, u| g.free_tokens(u.seat, 1),
                    )
                }
            }
            Library => {
                const { &must(&[Start], |g, u| u.is_subject() && g.challenge.number == 1, |g, u| g.draw(u.seat, 1)) }
            }
            Anchor => const { &must(&[Sending], |_, u| u.is_subject(), |g, u| g.limit_sending(u.seat, 2)) },
            Ambush => {
                const { &may(&[Revealed], |g, u| g.is_main(u.seat) && g.both_attack(), |g, u| g.add_bonus(u, 8u8)) }
            }
            Haven => {
                const {
                    &may(
                        &[Losing],
                        |g, u| g.savable(u.seat, false).any(),
                        |g, u| _ = g.save(u.seat, u8::MAX, false),
                    )
                }
            }
            Jammer => &COSMIC_ZAP,
            Mirror => &SOLAR_WIND,
        }
    }
}

fn tollgate(g: &mut Game, u: Use) {
    let cards = g.random_cards(u.seat, 2);
    g.discard(u.seat, cards, Pile::Hand(u.seat));
}

fn observatory(g: &mut Game, u: Use) {
    g.others(u.seat).iter().for_each(|other| g.show_hand(other, SeatSet::of(u.seat)));
}

fn geyser(g: &mut Game, u: Use) {
    for zone in g.occupied(u.seat) & ZoneSet::LOST.without(Zone::Warp) {
        // J4: nothing reaches a reserve.
        if !g.warp().spares() {
            g.shift_all(SeatSet::of(u.seat), zone, Zone::Warp);
        }
    }
    g.arrived_in_warp(Cause::Effect);
    g.free_tokens(u.seat, 1);
}

fn embassy(g: &mut Game, u: Use) {
    g.settle(u, ZoneSet::planets_of(u.cue.subject), 1);
}

fn meteor(g: &mut Game, u: Use) {
    g.inflict(Vec::from(g.others(u.seat)).into_iter().map(|other| Toll::own(other, 1)));
}

fn bazaar(g: &mut Game, u: Use) {
    for richer in g.others(u.seat).filter(|other| g.hand(other).len() > g.hand(u.seat).len()) {
        g.steal(u.seat, richer, 1, Transfer::Take);
    }
}

fn echo(g: &Game, seat: Seat, mods: &mut Mods) {
    adds(g, seat, mods, &Side::ALL, MoonKind::Echo, g.count_in(seat, ZoneSet::LOST).into());
}

impl Game {
    /// The effects of the moons that `seat` holds.
    pub(crate) fn moon_sources(&self, seat: Seat) -> impl Iterator<Item = Source> + '_ {
        (self.occupied(seat) & ZoneSet::MOONS).iter().filter_map(move |zone| {
            let Zone::Moon(moon) = zone else { return None };
            let state = self.moons[moon.index()];
            (state.reader == Some(seat) && !state.spent).then_some(Source::Moon(state.kind))
        })
    }

    pub(crate) fn read_moon(&mut self, seat: Seat, moon: Moon) {
        if self.count(seat, Zone::Moon(moon)) == 0 {
            return;
        }
        let MoonState { kind, seen_by, .. } = self.moons[moon.index()];
        let seen_by = if kind.timing() == MoonTiming::Secret { seen_by.with(seat) } else { SeatSet::EVERYONE };
        self.moons[moon.index()] = MoonState { kind, seen_by, reader: Some(seat), spent: false };
        self.emit(Event::MoonRead { seat, moon, kind: Some(kind), seen_by });
        if kind.timing() == MoonTiming::Immediate {
            self.then(Use::new(seat, Source::Moon(kind), Cue::about(Landed, moon.system())));
        }
    }

    /// A secret moon is used once for each landing, and then everyone knows it.
    pub(crate) fn expose_moon(&mut self, seat: Seat, kind: MoonKind) {
        for state in self.moons.iter_mut().filter(|state| state.kind == kind && state.reader == Some(seat)) {
            state.seen_by = SeatSet::EVERYONE;
            state.spent = kind.timing() == MoonTiming::Secret;
        }
    }

    pub(crate) fn limit_sending(&mut self, seat: Seat, most: u8) {
        let limit = &mut self.challenge.parts[seat].limit;
        *limit = most.min(*limit);
    }
}

#[cfg(test)]
cases! {
    given "option moons";
    a_vacant_moon_is_taken_without_cards_and_earns_a_second_challenge: "moon blue:0 is arsenal; red: aim moon:blue:0
        expect red has 1 on moon:blue:0; expect red cards 1; red: yes",
    its_occupant_defends_it_without_allies: "moon blue:0 is library; yellow has 2 on moon:blue:0; red holds a40
        red: aim moon:blue:0; expect red cannot invite purple; expect totals 41 10; expect yellow has 2 in warp",
    a_moon_is_no_base: "moon blue:0 is arsenal; red has 1 on blue:1; red has 1 on blue:2; red has 1 on blue:3
        red has 1 on blue:4; red: aim moon:blue:0; expect events game_ended 0",
    tokens_leave_from_a_moon_and_return_to_it: "moon red:0 is library; yellow has 2 on moon:red:0
        blue: invite yellow; yellow: join defense; yellow: token moon:red:0; yellow: done; yellow: token moon:red:0
        expect yellow has 2 on moon:red:0",
    cache: "moon blue:0 is cache; red: aim moon:blue:0; expect red cards 4",
    lifeboat: "moon blue:0 is lifeboat; red has 4 in warp; red: aim moon:blue:0; expect red has 1 in warp",
    undertow: "moon blue:0 is undertow; red: aim moon:blue:0; expect red has 2 in warp",
    tollgate: "moon blue:0 is tollgate; red holds a6 a7 a8; red: aim moon:blue:0; expect red cards 1",
    observatory: "moon blue:0 is observatory; red: aim moon:blue:0; expect red knows purple",
    geyser: "warp eon-praw; moon blue:0 is geyser; red has 4 in praw; red: aim moon:blue:0; expect red has 3 in warp",
    embassy: "moon blue:0 is embassy; red: aim moon:blue:0; red: aim blue:3; expect red has 1 on blue:3",
    meteor: "moon blue:0 is meteor; red: aim moon:blue:0; expect moves loss 3; expect red has 0 in warp",
    bazaar: "moon blue:0 is bazaar; yellow holds a6 a7; purple holds c c; red: aim moon:blue:0; expect red cards 3",
    amnesty: "moon blue:0 is amnesty; yellow has 3 in warp; red has 2 in warp; red: aim moon:blue:0
        expect yellow has 1 in warp; expect red has 0 in warp",
    arsenal: "moon red:0 is arsenal; red has 1 on moon:red:0; expect totals 12 12",
    bulwark: "moon red:0 is bulwark; blue has 1 on moon:red:0; expect totals 9 16",
    quagmire: "moon red:0 is quagmire; blue has 1 on moon:red:0; expect totals 9 9",
    beacon: "moon red:0 is beacon; red has 1 on moon:red:0; red holds a40; red has 2 in warp; expect red has 1 in warp",
    library: "moon red:0 is library; red has 1 on moon:red:0; expect red cards 1",
    anchor: "moon red:0 is anchor; red has 1 on moon:red:0; red: token red:0; red: token red:0
        expect red cannot token red:0 now",
    echo: "warp mayfair-fan; moon red:0 is echo; red has 1 on moon:red:0; red has 5 in fan:red; expect totals 14 12",
    ambush_works_once: "moon red:0 is ambush; red has 1 on moon:red:0; red holds a8 a8; red: use moon ambush
        expect totals 17 12; red: yes; expect red cannot use moon ambush",
    haven: "moon red:0 is haven; red has 1 on moon:red:0; red: send 3; red: use moon haven; expect red has 0 in warp",
    jammer: "moon red:0 is jammer; red has 1 on moon:red:0; blue is virus; red: use moon jammer; expect totals 9 12",
    mirror: "moon red:0 is mirror; yellow has 1 on moon:red:0; blue: invite yellow; yellow: join defense
        yellow: use moon mirror; expect yellow has 1 on blue:0",
}
