//! What a seat can use in a window.

use crate::content::{Claim, REINFORCEMENT};
use crate::flow::{UsedInWindow, Window};
use crate::model::{
    Action, Alien, AlienSet, CardSet, Cue, Edict, HouseRule, LucreUse, Moment, NovaUse, Pile, Seat,
    SeatSet, Source, Use, Zone, ZoneSet,
};
use crate::state::{Detail, Game};

/// The powers and cards that have an ability for one moment.
#[derive(Clone, Copy)]
struct Candidates {
    powers: AlienSet,
    cards: CardSet,
}

/// Most windows close on these sets alone. Any Flare counts, as each game has its own.
static CANDIDATES: [Candidates; Moment::ALL.len()] = {
    let mut table =
        [Candidates { powers: AlienSet::EMPTY, cards: CardSet::FLARES }; Moment::ALL.len()];
    let mut row = 0;
    while row < table.len() {
        let (mut aliens, mut edicts) = (Alien::ALL.as_slice(), Edict::ALL.as_slice());
        while let [alien, rest @ ..] = aliens {
            if alien.definition().power.acts_at(Moment::ALL[row]) {
                table[row].powers = table[row].powers.with(*alien);
            }
            aliens = rest;
        }
        while let [edict, rest @ ..] = edicts {
            if edict.ability().acts_at(Moment::ALL[row]) {
                table[row].cards = table[row].cards.union(CardSet::copies_of(*edict));
            }
            edicts = rest;
        }
        if REINFORCEMENT.acts_at(Moment::ALL[row]) {
            table[row].cards = table[row].cards.union(CardSet::REINFORCEMENTS);
        }
        row += 1;
    }
    table
};

impl Game {
    /// Novas, Lucre, moons and face-down aliens are not among the candidates.
    fn has_extras(&self) -> bool {
        self.setup.novas > 0
            || self.active.lucre
            || self.active.moons
            || self.has_rule(HouseRule::Hidden)
    }

    /// Whether a working power has an ability for this moment, or an effect waits for it.
    #[inline]
    pub(crate) fn is_awaited(&self, moment: Moment) -> bool {
        let powers = self.powers_around() & CANDIDATES[moment.index()].powers;
        (powers.any() && self.seats().iter().any(|seat| (self.powers(seat) & powers).any()))
            || self.challenge.deferred.iter().any(|usage| usage.at(moment))
    }

    /// Whether a window would certainly close without a trace.
    #[inline]
    pub(crate) fn nobody_can_act(&self, window: &Window) -> bool {
        let Candidates { powers, cards } = CANDIDATES[window.cue.moment.index()];
        let held =
            cards - self.piles[Pile::Deck] - self.piles[Pile::Discards] - self.piles[Pile::Box];
        // A window that was reopened has marks to clear away.
        let quiet = !window.opened
            && window.passed.is_empty()
            && self.challenge.deferred.is_empty()
            && self.log.detail != Detail::Snapshots;
        held.is_empty() && (self.powers_around() & powers).is_empty() && quiet && !self.has_extras()
    }

    /// Seats that hold anything with an ability for this moment.
    pub(super) fn seats_that_might_act(&self, moment: Moment) -> SeatSet {
        if self.has_extras() {
            return self.seats();
        }
        let Candidates { powers, cards } = CANDIDATES[moment.index()];
        let power_in_game = (self.powers_around() & powers).any();
        // Who might act is too irregular for branches to pay.
        let if_it_might_act = |seat: Seat| {
            let has_card = ((self.hand(seat) | self.piles[Pile::Hoard(seat)]) & cards).any();
            let has_power = power_in_game && (self.all_powers(seat) & powers).any();
            SeatSet::of_if(seat, has_card | has_power)
        };
        let seats = Seat::ALL.into_iter().take(self.setup.players.into());
        seats.map(if_it_might_act).fold(SeatSet::EMPTY, SeatSet::union)
    }

    /// Powers and moons: each can be used once in a window.
    fn standing_uses(
        &self,
        seat: Seat,
        cue: Cue,
        depth: u16,
        mandatory: bool,
    ) -> impl Iterator<Item = Use> + '_ {
        let is_silenced = !mandatory && self.challenge.is_silenced(seat);
        let powers = if is_silenced {
            AlienSet::EMPTY
        } else {
            self.powers(seat) & CANDIDATES[cue.moment.index()].powers
        };
        let sources = powers.iter().map(Source::Power).chain(self.moon_sources(seat));
        sources.map(move |source| Use::new(seat, source, cue)).filter(move |&usage| {
            let ability = usage.source.ability();
            ability.mandatory == mandatory
                && ability.acts_at(cue.moment)
                && !self.spent.contains(&UsedInWindow { depth, seat, source: usage.source })
                && (ability.condition)(self.position(), usage)
        })
    }

    fn has_standing_ability(&self, seat: Seat, cue: Cue) -> bool {
        (self.all_powers(seat) & CANDIDATES[cue.moment.index()].powers).any()
            || (self.occupied(seat) & ZoneSet::MOONS).any()
    }

    /// A quick test that spares most windows the search for a mandatory ability.
    pub(super) fn might_be_forced(&self, moment: Moment) -> bool {
        let powers = self.powers_around() & CANDIDATES[moment.index()].powers;
        (powers & AlienSet::MANDATORY).any() || self.has_extras()
    }

    pub(super) fn mandatory_use(&self, seat: Seat, cue: Cue, depth: u16) -> Option<Use> {
        if self.has_standing_ability(seat, cue) {
            self.standing_uses(seat, cue, depth, true).next()
        } else {
            None
        }
    }

    /// What `seat` would be offered in a window that has just opened. It is no part of a view,
    /// which could ask it of windows that are not open.
    pub fn uses_at(&self, seat: Seat, cue: Cue) -> Vec<Action> {
        let mut actions = Vec::new();
        self.list_uses(seat, cue, self.stack.len() as u16, &mut actions);
        actions
    }

    pub(super) fn list_uses(&self, seat: Seat, cue: Cue, depth: u16, actions: &mut Vec<Action>) {
        if self.has_standing_ability(seat, cue) {
            let ready = |usage: &Use| !self.must_wait(*usage, depth);
            let uses = self.standing_uses(seat, cue, depth, false).filter(ready);
            actions.extend(uses.map(|usage| Action::Use(usage.source)));
        }
        let mut offer = |source: Source, card| {
            let (ability, action) = (source.ability(), Action::Use(source));
            let usage = Use { card, ..Use::new(seat, source, cue) };
            if ability.acts_at(cue.moment)
                && !actions.contains(&action)
                && (ability.condition)(self.position(), usage)
                && !self.must_wait(usage, depth)
            {
                actions.push(action);
            }
        };
        for id in self.unplayed(seat) & CANDIDATES[cue.moment.index()].cards {
            if let Some(source) = Source::of_card(self.face(id), self.powers(seat)) {
                offer(source, Some(id));
            }
        }
        if let Some(id) = self.edicts_to_disguise(seat).first() {
            self.edicts_in_the_game().for_each(|edict| offer(Source::Edict(edict), Some(id)));
        }
        // A Nova does nothing anywhere else.
        if self.setup.novas > 0 && self.count(seat, Zone::Warp) > 0 {
            NovaUse::ALL.into_iter().for_each(|usage| offer(Source::Nova(usage), None));
        }
        if self.active.lucre {
            LucreUse::ALL.into_iter().for_each(|usage| offer(Source::Lucre(usage), None));
        }
        actions.extend(self.aliens_to_turn_up(seat, cue.moment).iter().map(Action::TurnUp));
    }

    /// Keeping a card comes before taking it.
    fn must_wait(&self, usage: Use, depth: u16) -> bool {
        let may_keep = |seat| {
            let mut uses = self.standing_uses(seat, usage.cue, depth, false);
            uses.any(|other| other.source.ability().claim == Claim::Keeps)
        };
        usage.source.ability().claim == Claim::Takes && self.others(usage.seat).iter().any(may_keep)
    }

    /// A card that comes back to a hand can't be played again in the same challenge.
    pub(super) fn unplayed(&self, seat: Seat) -> CardSet {
        self.playable(seat) - self.challenge.seats[seat].played
    }
}
