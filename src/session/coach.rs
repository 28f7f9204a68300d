//! Lessons: a set position, and tips that appear as the game reaches them.

use warpfall_rules::{Action, Cause, Event, Level, Player, Prompt, Scenario, Seat};

use super::{Mode, Session, new_save};
use crate::words::{self, Lesson, Tip};

pub struct Coach {
    pub lesson: &'static Lesson,
    unseen: Vec<&'static Tip>,
    pub tip: Option<&'static Tip>,
    /// The table stands still until the tip is read.
    pub holds: bool,
    /// The question for which the tip was shown has had an answer.
    answered: bool,
    challenges: u32,
}

impl Coach {
    fn show(&mut self, on: &str) -> bool {
        let found =
            self.unseen.iter().position(|tip| tip.on == on).map(|at| self.unseen.remove(at));
        found.inspect(|&tip| (self.tip, self.answered) = (Some(tip), false)).is_some()
    }

    pub(super) fn witness(&mut self, event: &Event) {
        self.challenges += u32::from(*event == Event::ChallengeEnded);
        self.holds = match event {
            Event::TokensMoved { cause: cause @ (Cause::Dump | Cause::Slide), .. } => {
                self.show(cause.name())
            }
            Event::ChallengeStarted { .. } => {
                self.tip = None;
                false
            }
            _ => self.show(Event::KINDS[event.kind()]),
        };
    }

    pub(super) fn has_tip_for(&self, prompt: &Prompt) -> bool {
        self.unseen.iter().any(|tip| tip.on == prompt.question.name())
    }

    pub(super) fn introduce(&mut self, prompt: &Prompt) {
        let name = prompt.question.name();
        if !self.show(&name) {
            self.tip = self.tip.filter(|tip| tip.on == name);
        }
    }

    pub(super) fn answered(&mut self) {
        self.answered = true;
    }

    pub(super) fn narrow(&self, actions: Vec<Action>) -> Vec<Action> {
        let only = self.tip.filter(|_| !self.answered).and_then(|tip| tip.only.as_ref());
        let fitting: Vec<_> = actions
            .iter()
            .copied()
            .filter(|action| only.is_some_and(|only| action.to_string().starts_with(only)))
            .collect();
        if fitting.is_empty() { actions } else { fitting }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.lesson.challenges.is_some_and(|last| self.challenges >= last)
    }
}

impl Session {
    pub(crate) fn lesson(lesson: &'static Lesson) -> Option<Self> {
        let game = lesson.position.parse::<Scenario>().ok()?.position().ok()?;
        let player = |seat: Seat| Player {
            name: words::title(seat.name()),
            ai: (seat != Seat::Red).then_some(Level::Easy),
        };
        let players = game.setup().seats().iter().map(player).collect();
        let coach = Coach {
            lesson,
            unseen: lesson.tips.iter().collect(),
            tip: None,
            holds: false,
            answered: false,
            challenges: 0,
        };
        Some(Self { mode: Mode::Lesson(coach), ..Self::new(new_save(game, players)) })
    }

    pub(super) fn is_coached(&self) -> bool {
        matches!(&self.mode, Mode::Lesson(coach) if coach.holds || coach.is_finished())
    }

    /// The tips of this lesson that have not come up.
    pub fn unseen_tips(&self) -> Vec<&str> {
        let Mode::Lesson(coach) = &self.mode else { return Vec::new() };
        coach.unseen.iter().map(|tip| tip.on.as_str()).collect()
    }

    pub(crate) fn dismiss_tip(&mut self) {
        if let Mode::Lesson(coach) = &mut self.mode {
            (coach.tip, coach.holds) = (None, false);
        }
    }
}
