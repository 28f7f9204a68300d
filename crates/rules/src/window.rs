//! Windows: mandatory abilities fire, then each seat in priority order may act. After any use the window starts
//! over, so that everyone can answer the new position.

use serde::{Deserialize, Serialize};

use crate::ability::Use;
use crate::card::{CardId, CardSet};
use crate::game::Detail;
use crate::step::Step;
use crate::{
    Action, Alien, AlienSet, Card, Cue, Edict, Event, Game, LucreUse, Moment, NovaUse, Pile, Question, Seat,
    SeatSet, Source, Transfer, ZoneSet,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Window {
    pub cue: Cue,
    /// Seats that have passed since the last use.
    pub passed: SeatSet,
    pub opened: bool,
}

/// A power or moon that was used in the window at this depth of the stack, and so can't be used there again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spent {
    depth: u16,
    seat: Seat,
    source: Source,
}

/// For each moment, the powers and cards that might act in it: most windows close on these masks alone.
static LISTENERS: [(AlienSet, CardSet); Moment::ALL.len()] = {
    let mut table = [(AlienSet::EMPTY, CardSet::FLARES); Moment::ALL.len()];
    let mut row = 0;
    while row < table.len() {
        let mut index = 0;
        while index < Alien::ALL.len() {
            if Alien::ALL[index].unit().power.hears(Moment::ALL[row]) {
                table[row].0 = table[row].0.with(Alien::ALL[index]);
            }
            if index < Edict::ALL.len() && Edict::ALL[index].ability().hears(Moment::ALL[row]) {
                table[row].1.0 |= CardSet::copies_of(Edict::ALL[index]).0;
            }
            index += 1;
        }
        row += 1;
    }
    table
};

impl Game {
    pub(crate) fn open_window(&mut self, moment: Moment) {
        self.open_cued(Cue::about(moment, self.challenge.offense));
    }

    pub(crate) fn open_cued(&mut self, cue: Cue) {
        self.stack.push(Step::Window(Window { cue, passed: SeatSet::EMPTY, opened: false }));
    }

    /// The others from the offense's left, then the offense, then the defense.
    pub(crate) fn priority(&self, among: SeatSet) -> impl Iterator<Item = Seat> + use<> {
        let (offense, mains) = (self.challenge.offense, self.mains());
        let rest = among - mains;
        let before = SeatSet(rest.0 & (SeatSet::of(offense).0 - 1));
        let groups = [rest - before, before, among & SeatSet::of(offense), (among & mains).without(offense)];
        // A byte for each group, so that one scan for the lowest bit finds the next seat.
        let mut bits = u32::from_le_bytes(groups.map(|group| group.0));
        std::iter::from_fn(move || {
            let seat = (bits != 0).then(|| Seat::ALL[bits.trailing_zeros() as usize % 8])?;
            bits &= bits - 1;
            Some(seat)
        })
    }

    fn has_extras(&self) -> bool {
        self.setup.novas > 0 || self.active.lucre || self.active.moons
    }

    /// Whether a window would certainly close without a trace.
    #[inline]
    pub(crate) fn is_unheard(&self, window: &Window) -> bool {
        let (aliens, cards) = LISTENERS[window.cue.moment.index()];
        let held = cards - self.piles[Pile::Deck] - self.piles[Pile::Discards] - self.piles[Pile::Box];
        let quiet = !window.opened && self.challenge.deferred.is_empty() && self.log.detail != Detail::Film;
        held.is_empty() && (self.cast & aliens).is_empty() && quiet && !self.has_extras()
    }

    /// Seats that hold anything that listens to this moment.
    fn listeners(&self, moment: Moment) -> SeatSet {
        if self.has_extras() {
            return self.seats();
        }
        let (aliens, cards) = LISTENERS[moment.index()];
        let by_power = (self.cast & aliens).any();
        // Who listens is too irregular for branches to pay.
        let listens = |seat: Seat| {
            let holds = ((self.hand(seat) | self.piles[Pile::Hoard(seat)]) & cards).any();
            u8::from(holds | (by_power && (self.all_powers(seat) & aliens).any())) << seat.index()
        };
        SeatSet(Seat::ALL.into_iter().take(self.setup.players.into()).map(listens).sum())
    }

    pub(crate) fn window(&mut self, mut window: Window, answer: Option<Action>) {
        let cue = window.cue;
        let depth = self.stack.len() as u16;
        match answer {
            Some(Action::Use(source)) => return self.start_use(window, Use::new(self.prompt.seat, source, cue)),
            Some(_) => window.passed = window.passed.with(self.prompt.seat),
            None => {}
        }
        if !window.opened {
            window.opened = true;
            if self.log.detail == Detail::Film {
                self.emit(Event::WindowOpened { cue });
            }
            if self.challenge.deferred.iter().any(|u| u.at(cue.moment)) {
                self.next([Step::Window(window)]);
                return self.run_deferred(cue.moment);
            }
        }
        let seats = self.listeners(cue.moment) - window.passed;
        if seats.any() && !self.is_moot(cue) {
            if answer.is_none()
                && let Some(forced) = self.priority(seats).find_map(|seat| self.mandatory_use(seat, cue, depth))
            {
                return self.start_use(window, forced);
            }
            for seat in self.priority(seats) {
                let asked = self.ask(Step::Window(window), seat, Question::Window(cue), |game, out| {
                    game.list_uses(seat, cue, depth, out);
                    out.extend((!out.is_empty()).then_some(Action::Done));
                });
                if asked {
                    return;
                }
                window.passed = window.passed.with(seat);
            }
        }
        self.spent.retain(|spent| spent.depth < depth);
    }

    pub(crate) fn run_deferred(&mut self, moment: Moment) {
        let due = self.challenge.deferred.extract_if(.., |u| u.at(moment)).collect::<Vec<_>>();
        self.stack.extend(due.into_iter().rev().map(Step::Resume));
    }

    /// Whether what the window was about is gone.
    fn is_moot(&self, cue: Cue) -> bool {
        match cue.moment {
            Moment::Using => self.answered().is_none(),
            Moment::Losing => !self.loss.doomed.any(),
            Moment::Spent | Moment::Discarded | Moment::Lost | Moment::Victory | Moment::NewHand => false,
            _ => self.challenge.jumped,
        }
    }

    /// Powers and moons: each can be used once in a window.
    fn standing(&self, seat: Seat, cue: Cue, depth: u16, mandatory: bool) -> impl Iterator<Item = Use> + '_ {
        let powers = self.powers(seat) & LISTENERS[cue.moment.index()].0;
        let sources = powers.iter().map(Source::Power).chain(self.moon_sources(seat));
        sources.map(move |source| Use::new(seat, source, cue)).filter(move |&u| {
            let ability = u.source.ability();
            ability.mandatory == mandatory
                && ability.hears(cue.moment)
                && !self.spent.contains(&Spent { depth, seat, source: u.source })
                && (ability.can)(self, u)
        })
    }

    fn may_stand(&self, seat: Seat, cue: Cue) -> bool {
        (self.all_powers(seat) & LISTENERS[cue.moment.index()].0).any()
            || (self.occupied(seat) & ZoneSet::MOONS).any()
    }

    fn mandatory_use(&self, seat: Seat, cue: Cue, depth: u16) -> Option<Use> {
        if self.may_stand(seat, cue) { self.standing(seat, cue, depth, true).next() } else { None }
    }

    fn list_uses(&self, seat: Seat, cue: Cue, depth: u16, out: &mut Vec<Action>) {
        if self.may_stand(seat, cue) {
            self.standing(seat, cue, depth, false).for_each(|u| out.push(Action::Use(u.source)));
        }
        let mut offer = |source: Source, card| {
            let (ability, action) = (source.ability(), Action::Use(source));
            if ability.hears(cue.moment)
                && !out.contains(&action)
                && (ability.can)(self, Use { card, ..Use::new(seat, source, cue) })
            {
                out.push(action);
            }
        };
        for id in self.unplayed(seat) & LISTENERS[cue.moment.index()].1 {
            match self.face(id) {
                Card::Edict(edict) => offer(Source::Edict(edict), Some(id)),
                Card::Flare(alien) if self.powers(seat).contains(alien) => offer(Source::Super(alien), Some(id)),
                Card::Flare(alien) => offer(Source::Wild(alien), Some(id)),
                _ => {}
            }
        }
        if self.setup.novas > 0 {
            NovaUse::ALL.into_iter().for_each(|usage| offer(Source::Nova(usage), None));
        }
        if self.active.lucre {
            LucreUse::ALL.into_iter().for_each(|usage| offer(Source::Lucre(usage), None));
        }
    }

    /// A card that comes back to a hand can't be played again in the same challenge.
    fn unplayed(&self, seat: Seat) -> CardSet {
        self.playable(seat) - self.challenge.parts[seat].played
    }

    fn start_use(&mut self, window: Window, mut u: Use) {
        let Use { seat, source, .. } = u;
        if matches!(source, Source::Power(_) | Source::Moon(_)) {
            self.spent.push(Spent { depth: self.stack.len() as u16, seat, source });
        }
        self.next([Step::Window(Window { passed: SeatSet::EMPTY, ..window })]);
        u.card = source.card().and_then(|card| self.find(self.unplayed(seat), card));
        if let Some(id) = u.card {
            self.lay_down(seat, id);
            self.next([Step::PutAway(u)]);
        }
        if let Source::Moon(kind) = source {
            self.expose_moon(seat, kind);
        }
        self.emit(Event::Used { seat, source });
        self.next([Step::Resolve(u)]);
        if (u.card.is_some() || matches!(source, Source::Power(_))) && !u.at(Moment::Setup) {
            self.open_cued(Cue::about(Moment::Using, seat));
        }
    }

    fn lay_down(&mut self, seat: Seat, id: CardId) {
        let (card, from) = (CardSet::of(id), self.pile_with(seat, id));
        self.witness(card, from, SeatSet::EVERYONE);
        self.piles.slip(card, from, Pile::Table);
        let barred = if CardSet::FLARES.contains(id) { self.seats() } else { SeatSet::of(seat) };
        barred.iter().for_each(|seat| self.challenge.parts[seat].played |= card);
    }

    pub(crate) fn resolve(&mut self, u: Use) {
        if !u.cancelled {
            self.challenge.used.push((u.seat, u.source));
            (u.source.ability().run)(self, u);
        }
    }

    pub(crate) fn put_away(&mut self, u: Use) {
        let Some(id) = u.card else { return };
        if CardSet::FLARES.contains(id) && self.setup.kept_flares && !u.cancelled {
            return self.transfer(CardSet::of(id), Pile::Table, Pile::Hand(u.seat), Transfer::Return);
        }
        self.next([Step::Discard(u)]);
        if CardSet::EDICTS.contains(id) {
            self.open_cued(Cue { card: u.card, ..Cue::about(Moment::Spent, u.seat) });
        }
    }

    pub(crate) fn discard_used(&mut self, u: Use) {
        self.discard(u.seat, u.card.into_iter().collect(), Pile::Table);
    }

    /// The use that a response would answer.
    pub(crate) fn answered(&self) -> Option<Use> {
        let top =
            self.stack.iter().rev().find_map(|step| if let Step::Resolve(u) = step { Some(*u) } else { None });
        top.filter(|u| !u.cancelled)
    }

    pub(crate) fn answered_mut(&mut self) -> Option<&mut Use> {
        self.stack.iter_mut().rev().find_map(|step| if let Step::Resolve(u) = step { Some(u) } else { None })
    }

    /// The use of its own power that a Super Flare would strengthen.
    pub(crate) fn boostable(&self, flare: Use) -> Option<Use> {
        let Source::Super(alien) = flare.source else { return None };
        self.answered().filter(|u| u.seat == flare.seat && u.source == Source::Power(alien))
    }

    /// Makes the answered use fail. A zapped power stays off for the rest of the challenge.
    pub(crate) fn zap(&mut self) {
        let Some(u) = self.answered() else { return };
        for step in &mut self.stack {
            if let Step::PutAway(other) = step
                && other.card == u.card
            {
                other.cancelled = true;
            }
        }
        if let Some(answered) = self.answered_mut() {
            answered.cancelled = true;
        }
        if let Source::Power(alien) = u.source {
            self.challenge.parts[u.seat].off |= AlienSet::of(alien);
        }
        self.emit(Event::Zapped { seat: u.seat, source: u.source });
    }

    /// Whether anyone has used `source` with effect in this challenge.
    pub(crate) fn was_used(&self, source: Source) -> bool {
        self.challenge.used.iter().any(|used| used.1 == source)
    }
}
