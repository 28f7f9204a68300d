//! A table whose people are apart, each with a device. They choose at the same time where they can,
//! and an AI can stand in for one who is gone.

use warpfall_rules::{Question, Seat, SeatSet};

use super::Host;
use super::turn::{Asked, Business, Turn};
use crate::messages::QuestionNumber;
use crate::people::question_ahead;
use crate::record::{Library, Mode, SavedMatch};

impl Host {
    /// Its questions are numbered on from `questions_asked`, so no old answer fits a new one.
    pub fn open_apart(saved: SavedMatch, questions_asked: QuestionNumber) -> Self {
        Self { questions_asked, ..Self::new(saved, Mode::Apart, Library::default()) }
    }

    pub fn questions_asked(&self) -> QuestionNumber {
        self.questions_asked
    }

    /// Has an AI play exactly these people's seats from now on.
    pub fn seat_stand_ins(&mut self, seats: SeatSet) {
        if std::mem::replace(&mut self.stand_ins, seats) == seats {
            return;
        }
        self.early_turns.retain(|turn| !seats.contains(turn.seat));
        if self.turn.take_if(|turn| seats.contains(turn.seat)).is_some() {
            self.planned.clear();
        }
        for (_, person) in self.people.iter_mut().filter(|(seat, _)| seats.contains(**seat)) {
            person.notebook.wish = None;
        }
        self.tickets.clear();
        self.revision += 1;
    }

    /// For a seat that has changed hands. Only a new [`Feed`](crate::Feed) tells of it.
    pub fn rename(&mut self, seat: Seat, name: String) {
        self.current.rename(seat, name);
        self.edition += 1;
    }

    /// The people who play their seats themselves.
    pub(super) fn people_at_play(&self) -> SeatSet {
        self.people() - self.stand_ins
    }

    /// Asks one more person a question that need not wait for the engine's.
    pub(super) fn ask_early(&mut self) -> bool {
        // Beyond a window that is held, how far the engine has got depends on what people have.
        let is_held = self.turn.as_ref().is_some_and(|turn| turn.aside().is_some());
        if !self.current.is_apart() || !self.playback.has_caught_up() || is_held {
            return false;
        }
        let busy: SeatSet = self.turns().map(|turn| turn.seat).collect();
        let question_for = |seat| {
            let given = &self.people.get(&seat)?.notebook.answers_ahead;
            Asked::in_advance(question_ahead(self.game(), seat, given)?)
        };
        let Some(asked) = (self.people_at_play() - busy).iter().find_map(question_for) else {
            return false;
        };
        let turn = self.new_turn(asked.prompt.seat, Business::Question(Box::new(asked)));
        self.early_turns.push(turn);
        true
    }

    pub(super) fn end_early_turn(&mut self, seat: Seat) -> Option<Turn> {
        self.early_turns.extract_if(.., |turn| turn.seat == seat).next()
    }

    /// What was asked or answered in advance counts only while the engine asks that kind of question.
    pub(super) fn drop_what_is_ahead_unless_still_at(&mut self, question: Option<Question>) {
        if self.current.pending().map(|prompt| prompt.question) != question {
            self.early_turns.clear();
            self.people.values_mut().for_each(|person| person.notebook.answers_ahead.clear());
        }
    }
}
