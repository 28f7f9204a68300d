//! Which moon is which, who knows it, and who holds it.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{
    Cue, Dice, Event, Moment, Moon, MoonKind, MoonTiming, Roster, Seat, SeatSet, Source,
    TableRules, Use, Zone, ZoneSet,
};
use crate::state::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoonState {
    pub kind: MoonKind,
    pub seen_by: SeatSet,
    /// The seat that read it last; the effect is that seat's while it stays.
    pub reader: Option<Seat>,
    pub spent: bool,
}

impl MoonState {
    pub fn deal(roster: Roster, dice: &mut Dice) -> [MoonState; Moon::COUNT] {
        let mut kinds = MoonKind::ALL;
        std::array::from_fn(|slot| {
            kinds.swap(slot, slot + dice.below(roster.moons().len() - slot));
            MoonState { kind: kinds[slot], seen_by: SeatSet::EMPTY, reader: None, spent: false }
        })
    }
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

    pub(crate) fn table_rules(&self) -> TableRules {
        let mut rules = TableRules::USUAL;
        if self.active.moons {
            let held = self.seats().iter().flat_map(|seat| self.moon_sources(seat));
            let changes = held.filter_map(|source| source.ability().table_rule);
            changes.for_each(|change| change(self.position(), &mut rules));
        }
        rules
    }

    pub(crate) fn tokens_on_moon(&self, kind: MoonKind) -> u8 {
        let is_meant =
            |zone| matches!(zone, Zone::Moon(moon) if self.moons[moon.index()].kind == kind);
        ZoneSet::MOONS.filter(is_meant).iter().map(|zone| self.total(zone)).sum()
    }

    pub(crate) fn read_moon(&mut self, seat: Seat, moon: Moon) {
        if self.count(seat, Zone::Moon(moon)) == 0 {
            return;
        }
        let MoonState { kind, seen_by, .. } = self.moons[moon.index()];
        let seen_by = if kind.timing() == MoonTiming::Secret {
            seen_by.with(seat)
        } else {
            SeatSet::EVERYONE
        };
        self.moons[moon.index()] = MoonState { kind, seen_by, reader: Some(seat), spent: false };
        self.emit(Event::MoonRead { seat, moon, kind: Some(kind), seen_by });
        if kind.timing() == MoonTiming::Immediate {
            let cue = Cue::about(Moment::Landed, moon.system());
            self.schedule([Step::Resume(Use::new(seat, Source::Moon(kind), cue))]);
        }
    }

    /// A secret moon is used once for each landing, and then everyone knows it.
    pub(crate) fn expose_moon(&mut self, seat: Seat, kind: MoonKind) {
        for state in
            self.moons.iter_mut().filter(|state| state.kind == kind && state.reader == Some(seat))
        {
            state.seen_by = SeatSet::EVERYONE;
            state.spent = kind.timing() == MoonTiming::Secret;
        }
    }

    pub(crate) fn vacant_moons(&self) -> ZoneSet {
        let moons =
            self.seats().iter().fold(ZoneSet::EMPTY, |all, seat| all | ZoneSet::moons_of(seat));
        moons.filter(|zone| self.total(zone) == 0)
    }
}
