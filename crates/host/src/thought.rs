//! Work for an AI, which the host hands out and never does itself. A thought can be done in slices,
//! or on another thread.

use warpfall_ai::{Advice, Coach, Importance, Search, Weighing};
use warpfall_rules::{Action, Dice, Game, Level, Seat, Temperament};

use crate::messages::QuestionNumber;

/// What a thought is for, and of which position. Its conclusion counts only while that lasts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    pub(crate) purpose: Purpose,
    pub(crate) position: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Move,
    /// Whether a window is worth a person's attention.
    Weighing,
    Hint(QuestionNumber),
    /// Of this decision.
    Review(usize),
}

/// How much work a thought is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// One step.
    Instant,
    /// Up to some hundreds.
    Brief,
    /// Up to about a second.
    Long,
}

pub struct Thought {
    ticket: Ticket,
    /// The work gets only this seat's view of the game.
    seat: Seat,
    game: Box<Game>,
    work: Work,
}

pub(crate) enum Work {
    /// The answer is known.
    Script(Action),
    RuleOfThumb(Level, Temperament, Dice),
    /// With its seed. It begins with the first step, since even its shortlist takes time.
    Search(Temperament, u64, Option<Box<Search>>),
    Coaching(Box<Coach<'static>>),
    Weighing(Box<Weighing>),
}

pub struct Conclusion {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Answer(Action),
    Advice(Advice),
    Importance(Importance),
}

impl Conclusion {
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }
}

impl Thought {
    pub(crate) fn new(ticket: Ticket, seat: Seat, game: &Game, work: Work) -> Self {
        Self { ticket, seat, game: Box::new(game.clone()), work }
    }

    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub fn effort(&self) -> Effort {
        match self.work {
            Work::Script(_) | Work::RuleOfThumb(..) => Effort::Instant,
            Work::Weighing(_) => Effort::Brief,
            Work::Search(..) | Work::Coaching(_) => Effort::Long,
        }
    }

    /// Does a fraction of a millisecond's work.
    pub fn step(&mut self) -> Option<Conclusion> {
        let view = self.game.view(self.seat);
        let finding = match &mut self.work {
            Work::Script(action) => Finding::Answer(*action),
            Work::RuleOfThumb(level, temperament, dice) => {
                Finding::Answer(warpfall_ai::decide_in_character(view, *level, *temperament, dice))
            }
            Work::Search(temperament, seed, search) => {
                let begin = || Box::new(Search::in_character(view, *temperament, *seed));
                Finding::Answer(search.get_or_insert_with(begin).work(view, 1)?)
            }
            Work::Coaching(coach) => Finding::Advice(coach.work(view)?),
            Work::Weighing(weighing) => Finding::Importance(weighing.work(view)?),
        };
        Some(Conclusion { ticket: self.ticket, finding })
    }

    pub fn finish(mut self) -> Conclusion {
        loop {
            if let Some(conclusion) = self.step() {
                return conclusion;
            }
        }
    }
}
