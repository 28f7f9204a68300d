//! Work for an AI, which the host hands out and never does itself. A thought can be done in slices,
//! or on another thread.

use warpfall_ai::{Advice, Importance, Search, Weighing};
use warpfall_rules::{Action, Dice, Game, Level, Seat, Temperament, View};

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
    /// Up to about half a second.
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
    /// It begins with the first step, since even its shortlist takes time.
    Search(SearchGoal, Option<Box<Search>>),
    Weighing(Box<Weighing>),
}

/// Each with the search's seed.
#[derive(Clone, Copy)]
pub(crate) enum SearchGoal {
    Move(Temperament, u64),
    Hint(u64),
    /// What this answer has cost.
    Review(Action, u64),
}

impl Work {
    pub(crate) fn search_for(goal: SearchGoal) -> Self {
        Self::Search(goal, None)
    }
}

impl SearchGoal {
    fn begin(self, view: View) -> Search {
        match self {
            Self::Move(temperament, seed) => Search::in_character(view, temperament, seed),
            Self::Hint(seed) => Search::new(view, seed),
            Self::Review(given, seed) => Search::reviewing(view, given, seed),
        }
    }
}

pub struct Conclusion {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding,
}

pub(crate) enum Finding {
    Answer(Action),
    /// With what the answer under review has cost.
    Advice(Advice, f32),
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
            Work::Search(..) => Effort::Long,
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
            Work::Search(goal, search) => {
                let search = search.get_or_insert_with(|| Box::new(goal.begin(view)));
                Finding::Advice(search.work(view, 1)?, search.cost())
            }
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
