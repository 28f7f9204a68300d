//! Windows: mandatory abilities fire, then each seat in priority order may act. After any use the
//! window starts over, so that everyone can answer the new position.

use serde::{Deserialize, Serialize};

use crate::content::Claim;
use crate::flow::Step;
use crate::model::{Action, Cue, Event, Moment, Question, Seat, SeatSet, Source, Use};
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

fn first_with_claim(actions: &[Action], claim: Claim) -> Option<Source> {
    actions.iter().find_map(|action| match *action {
        Action::Use(source) if source.ability().claim == claim => Some(source),
        _ => None,
    })
}

impl Game {
    pub(crate) fn open_window(&mut self, moment: Moment) {
        self.open_window_for(Cue::about(moment, self.challenge.offense));
    }

    /// As `open_window`, where nothing else happens first: a window that nobody could act in is
    /// left out.
    #[inline(always)]
    pub(crate) fn open_window_now(&mut self, moment: Moment) {
        let cue = Cue::about(moment, self.challenge.offense);
        if !self.nobody_can_act(&Window { cue, passed: SeatSet::EMPTY, opened: false }) {
            self.open_window_for(cue);
        }
    }

    pub(crate) fn open_window_for(&mut self, cue: Cue) {
        self.stack.push(Step::Window(Window { cue, passed: SeatSet::EMPTY, opened: false }));
    }

    /// For the moments that only a few powers have. In any other game they leave no trace.
    #[inline]
    pub(crate) fn open_window_if_awaited(&mut self, cue: Cue) {
        if self.is_awaited(cue.moment) {
            self.open_window_for(cue);
        }
    }

    /// Opens a window once more, for a seat that has drawn cards since. Powers and moons have had
    /// their chance in it, and the other seats are asked only if it does something.
    pub(crate) fn reopen_window_for_new_cards(&mut self, moment: Moment, drawer: Seat) {
        let depth = self.stack.len() as u16;
        for seat in self.seats() {
            let powers = self.all_powers(seat).iter().map(Source::Power);
            let sources: Vec<_> = powers.chain(self.moon_sources(seat)).collect();
            self.spent.extend(sources.into_iter().map(|source| UsedInWindow {
                depth,
                seat,
                source,
            }));
        }
        let cue = Cue::about(moment, self.challenge.offense);
        self.schedule([Step::Window(Window { cue, passed: self.others(drawer), opened: false })]);
    }

    /// The others from the offense's left, then the offense, then the defense.
    pub(crate) fn priority(&self, among: SeatSet) -> impl Iterator<Item = Seat> + use<> {
        let offense = self.challenge.offense;
        // N12: the colour that destiny shows is as good as the defense.
        let defense = self.challenge.defense.or(self.flipped_color()).unwrap_or(offense);
        let mains = SeatSet::of(offense).with(defense);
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

    pub(crate) fn window(&mut self, mut window: Window, answer: Option<Action>) {
        self.end_lapsed_loans();
        let cue = window.cue;
        let depth = self.stack.len() as u16;
        match answer {
            Some(Action::Use(source)) => {
                let usage = Use::new(self.prompt.seat, source, cue);
                return if self.needs_a_disguise(usage) {
                    self.disguise(window, usage, None)
                } else {
                    self.start_use(window, usage)
                };
            }
            Some(Action::TurnUp(alien)) => {
                self.schedule([Step::Window(Window { passed: SeatSet::EMPTY, ..window })]);
                return self.turn_up(self.prompt.seat, alien);
            }
            Some(_) => self.pass(&mut window, depth),
            None => {}
        }
        if !window.opened {
            window.opened = true;
            if self.challenge.deferred.iter().any(|usage| usage.at(cue.moment)) {
                self.schedule([Step::Window(window)]);
                return self.run_deferred(cue.moment);
            }
        }
        let seats = self.seats_that_might_act(cue.moment) - window.passed;
        let is_shown = answer.is_none() && self.log.detail == Detail::Snapshots;
        if (seats.any() || is_shown) && !self.is_overtaken(cue) {
            if answer.is_none()
                && self.might_be_forced(cue.moment)
                && let Some(forced) =
                    self.priority(seats).find_map(|seat| self.mandatory_use(seat, cue, depth))
            {
                return self.start_use(window, forced);
            }
            if is_shown {
                self.record_snapshot(Event::WindowOpened { cue });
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
        if !self.spent.is_empty() {
            self.spent.retain(|spent| spent.depth < depth);
        }
    }

    /// Declining to keep a card is final, and lets those act who were waiting to take it.
    fn pass(&mut self, window: &mut Window, depth: u16) {
        let (seat, cue) = (self.prompt.seat, window.cue);
        if let Some(source) = first_with_claim(&self.prompt.actions, Claim::Keeps) {
            self.spent.push(UsedInWindow { depth, seat, source });
            window.passed = window.passed.filter(|other| {
                let mut actions = Vec::new();
                self.list_uses(other, cue, depth, &mut actions);
                first_with_claim(&actions, Claim::Takes).is_none()
            });
        }
        window.passed = window.passed.with(seat);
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
            | Moment::NewHand
            | Moment::Gaining
            | Moment::Paid => false,
            _ => self.challenge.jumped,
        }
    }
}
