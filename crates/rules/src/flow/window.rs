//! Windows: mandatory abilities fire, then each seat in priority order may act. After any use the
//! window starts over, so that everyone can answer the new position.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{
    Action, Alien, AlienSet, Card, CardSet, Cue, Edict, Event, LucreUse, Moment, NovaUse, Pile,
    Question, Seat, SeatSet, Source, Use, ZoneSet,
};
use crate::state::{Detail, Game};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Window {
    pub cue: Cue,
    /// Seats that have passed since the last use.
    pub passed: SeatSet,
    pub opened: bool,
}

/// A power or moon that was used in the window at this depth of the stack, and so can't be used
/// there again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UsedInWindow {
    pub depth: u16,
    pub seat: Seat,
    pub source: Source,
}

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
        row += 1;
    }
    table
};

impl Game {
    pub(crate) fn open_window(&mut self, moment: Moment) {
        self.open_window_for(Cue::about(moment, self.challenge.offense));
    }

    pub(crate) fn open_window_for(&mut self, cue: Cue) {
        self.stack.push(Step::Window(Window { cue, passed: SeatSet::EMPTY, opened: false }));
    }

    /// The others from the offense's left, then the offense, then the defense.
    pub(crate) fn priority(&self, among: SeatSet) -> impl Iterator<Item = Seat> + use<> {
        let (offense, mains) = (self.challenge.offense, self.mains());
        let others = among - mains;
        let before_offense = others & SeatSet::before(offense);
        let defense = (among & mains).without(offense);
        SeatSet::in_turn([
            others - before_offense,
            before_offense,
            among & SeatSet::of(offense),
            defense,
        ])
    }

    /// Novas, Lucre and moons are not among the candidates.
    fn has_extras(&self) -> bool {
        self.setup.novas > 0 || self.active.lucre || self.active.moons
    }

    /// Whether a window would certainly close without a trace.
    #[inline]
    pub(crate) fn nobody_can_act(&self, window: &Window) -> bool {
        let Candidates { powers, cards } = CANDIDATES[window.cue.moment.index()];
        let held =
            cards - self.piles[Pile::Deck] - self.piles[Pile::Discards] - self.piles[Pile::Box];
        let quiet =
            !window.opened && self.challenge.deferred.is_empty() && self.log.detail != Detail::Film;
        held.is_empty() && (self.aliens_seen & powers).is_empty() && quiet && !self.has_extras()
    }

    /// Seats that hold anything with an ability for this moment.
    fn seats_that_might_act(&self, moment: Moment) -> SeatSet {
        if self.has_extras() {
            return self.seats();
        }
        let Candidates { powers, cards } = CANDIDATES[moment.index()];
        let power_in_game = (self.aliens_seen & powers).any();
        // Who might act is too irregular for branches to pay.
        let if_it_might_act = |seat: Seat| {
            let has_card = ((self.hand(seat) | self.piles[Pile::Hoard(seat)]) & cards).any();
            let has_power = power_in_game && (self.all_powers(seat) & powers).any();
            SeatSet::of_if(seat, has_card | has_power)
        };
        let seats = Seat::ALL.into_iter().take(self.setup.players.into());
        seats.map(if_it_might_act).fold(SeatSet::EMPTY, SeatSet::union)
    }

    pub(crate) fn window(&mut self, mut window: Window, answer: Option<Action>) {
        let cue = window.cue;
        let depth = self.stack.len() as u16;
        match answer {
            Some(Action::Use(source)) => {
                return self.start_use(window, Use::new(self.prompt.seat, source, cue));
            }
            Some(_) => window.passed = window.passed.with(self.prompt.seat),
            None => {}
        }
        if !window.opened {
            window.opened = true;
            if self.log.detail == Detail::Film {
                self.emit(Event::WindowOpened { cue });
            }
            if self.challenge.deferred.iter().any(|usage| usage.at(cue.moment)) {
                self.schedule([Step::Window(window)]);
                return self.run_deferred(cue.moment);
            }
        }
        let seats = self.seats_that_might_act(cue.moment) - window.passed;
        if seats.any() && !self.is_overtaken(cue) {
            if answer.is_none()
                && let Some(forced) =
                    self.priority(seats).find_map(|seat| self.mandatory_use(seat, cue, depth))
            {
                return self.start_use(window, forced);
            }
            for seat in self.priority(seats) {
                let asked =
                    self.ask(Step::Window(window), seat, Question::Window(cue), |game, actions| {
                        game.list_uses(seat, cue, depth, actions);
                        actions.extend((!actions.is_empty()).then_some(Action::Done));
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
        let due =
            self.challenge.deferred.extract_if(.., |usage| usage.at(moment)).collect::<Vec<_>>();
        self.stack.extend(due.into_iter().rev().map(Step::Resume));
    }

    /// Whether what the window was about is gone.
    fn is_overtaken(&self, cue: Cue) -> bool {
        match cue.moment {
            Moment::Using => self.answered().is_none(),
            Moment::Losing => !self.loss.doomed.any(),
            Moment::Spent
            | Moment::Discarded
            | Moment::Lost
            | Moment::Victory
            | Moment::NewHand => false,
            _ => self.challenge.jumped,
        }
    }

    /// Powers and moons: each can be used once in a window.
    fn standing_uses(
        &self,
        seat: Seat,
        cue: Cue,
        depth: u16,
        mandatory: bool,
    ) -> impl Iterator<Item = Use> + '_ {
        let powers = self.powers(seat) & CANDIDATES[cue.moment.index()].powers;
        let sources = powers.iter().map(Source::Power).chain(self.moon_sources(seat));
        sources.map(move |source| Use::new(seat, source, cue)).filter(move |&usage| {
            let ability = usage.source.ability();
            ability.mandatory == mandatory
                && ability.acts_at(cue.moment)
                && !self.spent.contains(&UsedInWindow { depth, seat, source: usage.source })
                && (ability.condition)(self, usage)
        })
    }

    fn has_standing_ability(&self, seat: Seat, cue: Cue) -> bool {
        (self.all_powers(seat) & CANDIDATES[cue.moment.index()].powers).any()
            || (self.occupied(seat) & ZoneSet::MOONS).any()
    }

    fn mandatory_use(&self, seat: Seat, cue: Cue, depth: u16) -> Option<Use> {
        if self.has_standing_ability(seat, cue) {
            self.standing_uses(seat, cue, depth, true).next()
        } else {
            None
        }
    }

    fn list_uses(&self, seat: Seat, cue: Cue, depth: u16, actions: &mut Vec<Action>) {
        if self.has_standing_ability(seat, cue) {
            self.standing_uses(seat, cue, depth, false)
                .for_each(|usage| actions.push(Action::Use(usage.source)));
        }
        let mut offer = |source: Source, card| {
            let (ability, action) = (source.ability(), Action::Use(source));
            if ability.acts_at(cue.moment)
                && !actions.contains(&action)
                && (ability.condition)(self, Use { card, ..Use::new(seat, source, cue) })
            {
                actions.push(action);
            }
        };
        for id in self.unplayed(seat) & CANDIDATES[cue.moment.index()].cards {
            match self.face(id) {
                Card::Edict(edict) => offer(Source::Edict(edict), Some(id)),
                Card::Flare(alien) if self.powers(seat).contains(alien) => {
                    offer(Source::Super(alien), Some(id))
                }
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
    pub(super) fn unplayed(&self, seat: Seat) -> CardSet {
        self.playable(seat) - self.challenge.seats[seat].played
    }
}
