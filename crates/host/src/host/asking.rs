//! Whom the table waits for.

use warpfall_ai::Importance;
use warpfall_rules::{Action, Game, Question, Seat, Source};

use super::Host;
use super::turn::{Asked, Business, Preparation, Secrecy, Turn};
use crate::messages::{Aside, QuestionNumber, ShortcutKind};
use crate::people::{OpenWindow, Stop, is_secret_question, plans_for};
use crate::record::{Decider, is_window};

impl Host {
    pub(crate) fn asked(&self) -> Option<&Asked> {
        self.turn.as_ref()?.asked()
    }

    /// The table's own turn, and then those that are open beside it.
    pub(crate) fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.turn.iter().chain(&self.early_turns)
    }

    pub(super) fn question_numbered(&mut self, number: QuestionNumber) -> Option<&mut Asked> {
        let mut turns = self.turn.iter_mut().chain(&mut self.early_turns);
        turns.find(|turn| turn.number == number)?.asked_mut()
    }

    /// The game of which a question is asked.
    pub(crate) fn game_of<'a>(&'a self, asked: &'a Asked) -> &'a Game {
        asked.ahead.as_ref().unwrap_or(self.game())
    }

    pub(super) fn new_turn(&mut self, seat: Seat, business: Business) -> Turn {
        self.questions_asked += 1;
        Turn { seat, number: self.questions_asked, business }
    }

    pub(super) fn end_turn(&mut self) {
        self.turn = None;
    }

    pub(super) fn take_aside(&mut self, seat: Seat, aside: Aside) {
        self.turn = Some(self.new_turn(seat, Business::Aside(aside)));
    }

    fn put_question(&mut self, secrecy: Secrecy, preparation: Preparation) {
        let Some(prompt) = self.game().pending().cloned() else { return };
        let (seat, mut asked) = (prompt.seat, Box::new(Asked::new(prompt, secrecy, preparation)));
        self.turn = Some(match self.end_early_turn(seat) {
            // It is the same question, and its answer may be on the way.
            Some(early) => {
                asked.hint = early.asked().and_then(|early| early.hint.clone());
                Turn { business: Business::Question(asked), ..early }
            }
            None => self.new_turn(seat, Business::Question(asked)),
        });
    }

    pub(super) fn ask_again(&mut self, is_secret: bool) {
        let secrecy = if is_secret { Secrecy::Subject } else { Secrecy::Nothing };
        self.put_question(secrecy, Preparation::DueAgain);
    }

    pub(super) fn ask_ahead(&mut self, ahead: Game) {
        let Some(asked) = Asked::in_advance(ahead) else { return };
        self.turn = Some(self.new_turn(asked.prompt.seat, Business::Question(Box::new(asked))));
    }

    pub(super) fn prepare_question(&mut self) -> bool {
        let Some(Turn { seat, business: Business::Question(asked), .. }) = &mut self.turn else {
            return false;
        };
        let preparation = std::mem::replace(&mut asked.preparation, Preparation::Done);
        if preparation == Preparation::Done {
            return false;
        }
        asked.plans = plans_for(&asked.prompt, &self.current);
        if matches!(asked.prompt.source, Some(Source::Nova(_))) && !is_window(&asked.prompt) {
            let view = self.current.game().view(*seat);
            asked.helpful_picks = warpfall_ai::helpful_picks(view, self.current.dice().seed());
        }
        self.tutor.see_question(&self.current);
        if preparation == Preparation::Due {
            self.restore_refused_offer();
        }
        true
    }

    /// A counter-offer takes the tray first, and then the old offer is one press away.
    fn restore_refused_offer(&mut self) {
        let was_refused = self.save().actions().next_back() == Some(Action::Done);
        let plans = self.asked().filter(|_| was_refused).map_or(&[][..], |asked| &asked.plans);
        if let Some(plan) = plans.iter().find(|plan| plan.kind == ShortcutKind::LastOffer) {
            self.plan_one_press(plan.answers.clone());
        }
    }

    /// Puts the engine's prompt to a person, or answers what nobody needs to be asked.
    pub(super) fn ask_or_pass(&mut self) -> bool {
        // A halted AI can't let its chance go, so a hold must not get past one that has none.
        let is_hold_put_off = self.is_halted && self.is_broken_into();
        if self.turn.is_some() || self.tutor.holds_table() || is_hold_put_off {
            return false;
        }
        if self.stop_for_break_in() {
            return true;
        }
        let Some(prompt) = self.current.pending().filter(|_| self.playback.has_caught_up()) else {
            return false;
        };
        let is_in_a_window = is_window(prompt);
        if let Some(action) = self.take_answer_given_ahead() {
            return self.play(action, Decider::Host) || self.ask_or_pass();
        }
        let stop = match self.stop_for_pending() {
            Some(Stop::IfOneMatters(_)) => {
                match self.importance_of_window.map(Importance::calls_for_a_stop) {
                    Some(true) => Stop::InPublic,
                    Some(false) => Stop::No,
                    None => return false,
                }
            }
            Some(stop) => stop,
            None => return false,
        };
        let secrecy = match stop {
            Stop::No => return self.play(Action::Done, Decider::Host),
            // A shared screen must be handed to somebody.
            Stop::InSecret if is_in_a_window && self.current.is_apart() => Secrecy::Seat,
            Stop::InSecret => Secrecy::Subject,
            Stop::InPublic | Stop::IfOneMatters(_) => Secrecy::Nothing,
        };
        self.put_question(secrecy, Preparation::Due);
        true
    }

    fn take_answer_given_ahead(&mut self) -> Option<Action> {
        let seat = self.current.pending()?.seat;
        let answers = &mut self.people.get_mut(&seat)?.notebook.answers_ahead;
        (!answers.is_empty()).then(|| answers.remove(0))
    }

    /// Nothing unless the engine asks a person.
    pub(super) fn stop_for_pending(&self) -> Option<Stop> {
        let prompt = self.current.pending().filter(|asked| !self.stand_ins.contains(asked.seat))?;
        let person = self.people.get(&prompt.seat)?;
        Some(match prompt.question {
            Question::Begin => Stop::No,
            Question::Window(cue) => {
                OpenWindow { prompt, cue, person, current: &self.current, tutor: &self.tutor }
                    .stop()
            }
            _ if is_secret_question(prompt) => Stop::InSecret,
            _ => Stop::InPublic,
        })
    }

    /// Of two seats, whether the first acts no later than the second in the window that is shown.
    fn acts_no_later(&self, first: Seat, second: Seat) -> bool {
        let mut order = self.playback.shown().public_view().acting_order();
        order.find(|&seat| seat == first || seat == second) == Some(first)
    }

    /// A hold stops the table at the seat's own place in the window, whether or not it can act.
    fn stop_for_break_in(&mut self) -> bool {
        let breaking_in = self.breaking_in().filter(|_| self.playback.window().is_some());
        let mut order = self.playback.shown().public_view().acting_order();
        let Some(seat) = order.find(|&seat| breaking_in.contains(seat)) else { return false };
        let open_window = self
            .game()
            .pending()
            .filter(|prompt| self.playback.backlog() == 0 && is_window(prompt));
        match open_window.map(|prompt| prompt.seat) {
            Some(acting) if acting == seat => self.put_question(Secrecy::Subject, Preparation::Due),
            Some(acting) if self.acts_no_later(acting, seat) => return false,
            _ => self.take_aside(seat, Aside::BreakIn),
        }
        true
    }

    /// Whether the table has gone past this seat's place in the window that it showed last.
    pub(super) fn has_passed_the_place_of(&self, seat: Seat) -> bool {
        if let Some(turn) = self.turn.as_ref().filter(|turn| turn.aside() == Some(&Aside::BreakIn))
        {
            return self.acts_no_later(seat, turn.seat);
        }
        let is_at_the_prompt = self.asked().is_some() || self.playback.has_caught_up();
        match self.current.pending().filter(|_| is_at_the_prompt) {
            Some(prompt) if !self.keeps_secrets() => {
                is_window(prompt) && self.asked().is_some_and(|asked| asked.prompt.seat == seat)
            }
            Some(prompt) => !is_window(prompt) || self.acts_no_later(seat, prompt.seat),
            None => false,
        }
    }
}
