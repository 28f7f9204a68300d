//! Which thoughts are due, and what comes of each.

use warpfall_ai::{Coach, Objective, Weighing};
use warpfall_campaign::Attempt;
use warpfall_rules::{Level, Question, Seat};

use super::Host;
use crate::messages::Hint;
use crate::people::Stop;
use crate::record::Decider;
use crate::review::Decision;
use crate::thought::{Conclusion, Finding, Purpose, Thought, Ticket, Work};

/// An AI thinks while the table plays, but stays within this many steps of it.
const LEAD: usize = 6;

impl Host {
    /// A thought that is due, and has not been handed out.
    pub fn next_thought(&mut self) -> Option<Thought> {
        let thought = self
            .thought_for_move()
            .or_else(|| self.thought_for_window())
            .or_else(|| self.thought_for_hint())
            .or_else(|| self.thought_for_review())?;
        self.tickets.push(thought.ticket());
        Some(thought)
    }

    /// Whether the thought with this ticket is still wanted.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.tickets.contains(&ticket)
    }

    /// Acts on a conclusion, unless the game has moved on since its thought was handed out.
    pub fn conclude(&mut self, Conclusion { ticket, finding }: Conclusion) {
        if !self.awaits(ticket) {
            return;
        }
        self.tickets.retain(|&other| other != ticket);
        match (ticket.purpose, finding) {
            (_, Finding::Importance(importance)) => self.importance_of_window = Some(importance),
            (Purpose::Hint(number), Finding::Advice(advice)) => {
                if let Some(asked) = self.question_numbered(number) {
                    asked.hint = Some(Hint::Ready(advice));
                }
            }
            (_, Finding::Advice(advice)) => {
                if let Some(review) = &mut self.review {
                    review.judge(advice);
                }
            }
            (_, Finding::Answer(action)) => {
                self.play(action, Decider::Computer);
            }
        }
        self.revision += 1;
        self.settle();
    }

    fn new_ticket(&self, purpose: Purpose) -> Option<Ticket> {
        Some(Ticket { purpose, position: self.position }).filter(|&ticket| !self.awaits(ticket))
    }

    fn level_that_plays(&self, seat: Seat) -> Option<Level> {
        let stands_in = self.stand_ins.contains(seat)
            || (self.skips_the_opening && self.game().challenges() == 0);
        self.current
            .ai_level(seat)
            .or(stands_in.then_some(Level::Normal))
            .filter(|_| !self.is_replay())
    }

    fn may_an_ai_move(&self) -> bool {
        // How far an AI could run ahead depends on what the people could play, and would show.
        let is_near_the_table = if self.keeps_secrets() {
            self.playback.has_caught_up()
        } else {
            self.playback.backlog() < LEAD
        };
        let waits_for_a_person = self.turn.is_some() && self.game().challenges() > 0;
        is_near_the_table && !waits_for_a_person && !self.is_halted && !self.tutor.is_finished()
    }

    fn thought_for_move(&self) -> Option<Thought> {
        let prompt = self.current.pending().filter(|_| self.may_an_ai_move())?;
        let (level, ticket) =
            (self.level_that_plays(prompt.seat)?, self.new_ticket(Purpose::Move)?);
        let (view, temperament) =
            (self.game().view(prompt.seat), self.current.temperament(prompt.seat));
        let mut dice = self.current.dice();
        let work =
            match self.current.lesson().and_then(|lesson| lesson.scripted_answer(prompt, view)) {
                Some(action) => Work::Script(action),
                None if level == Level::Hard => Work::Search(temperament, dice.seed(), None),
                None => Work::RuleOfThumb(level, temperament, dice),
            };
        Some(Thought::new(ticket, prompt.seat, self.game(), work))
    }

    /// It begins while the table catches up.
    fn thought_for_window(&self) -> Option<Thought> {
        let is_due = self.importance_of_window.is_none() && self.turn.is_none();
        let prompt = self
            .current
            .pending()
            .filter(|prompt| is_due && matches!(prompt.question, Question::Window(_)))?;
        let ticket = self.new_ticket(Purpose::Weighing)?;
        let Stop::IfOneMatters(uses) = self.stop_for_pending()? else { return None };
        let declined = &self.people.get(&prompt.seat)?.notebook.declined;
        let weighing = Weighing::new(
            self.game().view(prompt.seat),
            &uses,
            declined,
            self.current.dice().seed(),
        );
        Some(Thought::new(ticket, prompt.seat, self.game(), Work::Weighing(Box::new(weighing))))
    }

    fn thought_for_hint(&self) -> Option<Thought> {
        self.turns().find_map(|turn| {
            let asked = turn.asked().filter(|asked| asked.hint == Some(Hint::Thinking))?;
            let ticket = self.new_ticket(Purpose::Hint(turn.number))?;
            let coach = coach_for(self.current.attempt(), self.current.dice().seed());
            Some(Thought::new(
                ticket,
                turn.seat,
                self.game_of(asked),
                Work::Coaching(Box::new(coach)),
            ))
        })
    }

    fn thought_for_review(&self) -> Option<Thought> {
        let Decision { number, before, given, attempt, .. } =
            self.review.as_ref().filter(|_| self.is_over())?.decision_in_question()?;
        let (ticket, seat) = (self.new_ticket(Purpose::Review(*number))?, before.pending()?.seat);
        let coach = coach_for(attempt.as_ref(), *number as u64).reviewing(given.clone());
        Some(Thought::new(ticket, seat, before, Work::Coaching(Box::new(coach))))
    }
}

/// In a mission it works toward the goal.
fn coach_for(attempt: Option<&Attempt<'static>>, seed: u64) -> Coach<'static> {
    Coach::new(attempt.map(|attempt| Box::new(attempt.clone()) as Box<dyn Objective>), seed)
}
