//! Whom the table waits for.

use warpfall_ai::Importance;
use warpfall_rules::{Action, Alien, Game, Prompt, Question, Seat, Source};

use super::Host;
use crate::messages::{Aside, ShortcutKind};
use crate::people::{OpenWindow, Plan, Stop, is_secret_question, plans_for};
use crate::record::{Decider, is_window};

/// A person's turn to act.
pub struct Turn {
    pub seat: Seat,
    business: Business,
}

enum Business {
    Question(Box<Asked>),
    Aside(Aside),
}

/// A prompt that is put to a person.
pub struct Asked {
    pub prompt: Prompt,
    pub is_secret: bool,
    /// The game that will ask it, if the engine's is not that far.
    pub ahead: Option<Game>,
    pub plans: Vec<Plan>,
    /// The powers that would help a Nova that is picking one, the best first.
    pub helpful_picks: Vec<Alien>,
    preparation: Preparation,
}

/// Most questions of a shortcut are answered at once, so what goes with one is worked out last.
#[derive(Clone, Copy, PartialEq)]
enum Preparation {
    Due,
    /// After an undo, a refused offer must not come back by itself.
    DueAgain,
    Done,
}

impl Turn {
    pub fn aside(&self) -> Option<&Aside> {
        if let Business::Aside(aside) = &self.business { Some(aside) } else { None }
    }

    /// Whether the others must not see what it is about.
    pub fn is_secret(&self) -> bool {
        match &self.business {
            Business::Question(asked) => asked.is_secret,
            Business::Aside(_) => true,
        }
    }
}

impl Host {
    pub(crate) fn asked(&self) -> Option<&Asked> {
        if let Business::Question(asked) = &self.turn.as_ref()?.business {
            Some(asked)
        } else {
            None
        }
    }

    /// The game of which the question is asked.
    pub(crate) fn asking_game(&self) -> &Game {
        self.asked().and_then(|asked| asked.ahead.as_ref()).unwrap_or(self.game())
    }

    fn begin_turn(&mut self, seat: Seat, business: Business) {
        self.turn = Some(Turn { seat, business });
        self.question_number += 1;
    }

    pub(super) fn end_turn(&mut self) {
        (self.turn, self.hint) = (None, None);
    }

    pub(super) fn take_aside(&mut self, seat: Seat, aside: Aside) {
        self.begin_turn(seat, Business::Aside(aside));
    }

    fn put_question(&mut self, is_secret: bool, ahead: Option<Game>, preparation: Preparation) {
        let Some(prompt) = ahead.as_ref().unwrap_or(self.game()).pending().cloned() else { return };
        let asked = Asked {
            prompt,
            is_secret,
            ahead,
            plans: Vec::new(),
            helpful_picks: Vec::new(),
            preparation,
        };
        self.begin_turn(asked.prompt.seat, Business::Question(Box::new(asked)));
    }

    pub(super) fn ask_again(&mut self, is_secret: bool) {
        self.put_question(is_secret, None, Preparation::DueAgain);
    }

    pub(super) fn ask_ahead(&mut self, ahead: Game) {
        self.put_question(true, Some(ahead), Preparation::Done);
    }

    pub(super) fn prepare_question(&mut self) -> bool {
        let Some(Turn { seat, business: Business::Question(asked) }) = &mut self.turn else {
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
        self.coach.see_question(&self.current);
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
        if self.turn.is_some() || self.coach.holds_table() || is_hold_put_off {
            return false;
        }
        if self.stop_for_break_in() {
            return true;
        }
        let Some(prompt) = self.current.pending().filter(|_| self.playback.has_caught_up()) else {
            return false;
        };
        let (seat, question) = (prompt.seat, prompt.question);
        if question == Question::KeepAlien
            && let Some(action) = self.given_ahead.remove(&seat)
        {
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
        if stop == Stop::No {
            return self.play(Action::Done, Decider::Host);
        }
        self.put_question(stop == Stop::InSecret, None, Preparation::Due);
        true
    }

    /// Nothing unless the engine asks a person.
    pub(super) fn stop_for_pending(&self) -> Option<Stop> {
        let prompt = self.current.pending()?;
        let person = self.people.get(&prompt.seat)?;
        Some(match prompt.question {
            Question::Begin => Stop::No,
            Question::Window(cue) => {
                OpenWindow { prompt, cue, person, current: &self.current, coach: &self.coach }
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
            Some(acting) if acting == seat => self.put_question(true, None, Preparation::Due),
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
