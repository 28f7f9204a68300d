//! Changes of the game, and all that follows from each.

use warpfall_ai::Answer;
use warpfall_rules::{Action, Prompt, Question, Remark, View};

use super::{Host, Turn};
use crate::pacing::{Playback, ReplayStep, Step};
use crate::people::{PlannedAnswer, question_ahead};
use crate::record::{Decider, Move};

impl Host {
    /// Returns whether the action was legal.
    pub(super) fn play(&mut self, action: Action, by: Decider) -> bool {
        let Some(played) = self.current.play(action, by) else { return false };
        let was_secret = self.turn.as_ref().is_some_and(|turn| turn.is_secret());
        self.end_turn();
        self.leave_position();
        self.drop_what_is_ahead_unless_still_at(Some(played.prompt.question));
        self.undo_history.follow(&played, was_secret, &self.current);
        for (&seat, person) in &mut self.people {
            person.follow(seat, &played, self.current.game());
        }
        if let Some(replayer) = &mut self.replayer {
            replayer.see_snapshots(&played.snapshots);
        }
        if played.is_by_person() {
            self.follow_person(&played);
        }
        let reason = Step::reason_for(action, &played.before, &self.current);
        self.playback.enqueue(Step::of_decision(played.decision, played.snapshots, reason));
        self.let_ais_speak();
        true
    }

    fn follow_person(&mut self, played: &Move) {
        // A choice made token by token does not wait for each to arrive.
        self.playback.hurry(played.goes_on && played.snapshots.len() == 1);
        let is_for_an_alien = |prompt: &Prompt| prompt.question == Question::KeepAlien;
        let is_choosing_aliens =
            is_for_an_alien(&played.prompt) && self.current.pending().is_some_and(is_for_an_alien);
        let passes_a_screen = self.keeps_secrets() && !self.current.is_apart();
        let seat = played.prompt.seat;
        if is_choosing_aliens
            && passes_a_screen
            && !played.goes_on
            && let Some(ahead) = question_ahead(self.game(), seat, &[])
        {
            return self.ask_ahead(ahead);
        }
        // Whatever others must see happen, or must answer, ends a seat's business.
        let goes_on = played.goes_on
            && played.prompt.question != Question::Play
            && played.snapshots.len() <= 1;
        self.looking.take_if(|_| !goes_on);
    }

    pub(super) fn say(&mut self, remark: Remark) -> bool {
        let Some(snapshot) = self.current.say(remark) else { return false };
        self.playback.enqueue([Step::of_remark(snapshot, self.current.decisions())]);
        self.leave_position();
        true
    }

    /// An AI says its piece as soon as it can, so a remark never holds the game up.
    pub(super) fn let_ais_speak(&mut self) {
        while self.next_remark().is_some_and(|remark| self.say(remark)) {}
    }

    /// What an AI says next, or in a replay what was said next.
    fn next_remark(&self) -> Option<Remark> {
        let (current, game) = (&self.current, self.game());
        if let Some(recorded) = current.recorded() {
            let said_so_far = current.save().remarks_after(current.decisions()).count();
            return recorded.save.remarks_after(current.decisions()).nth(said_so_far);
        }
        let opinion = |view: View| {
            let seat = view.seat()?;
            warpfall_ai::speak(
                view,
                current.ai_level(seat)?,
                current.temperament(seat),
                game.setup().seed,
            )
        };
        current.pending().filter(|_| current.lesson().is_none())?;
        warpfall_ai::next_remark(game, opinion)
    }

    /// Answers the engine's prompt as one press of its person would.
    pub(crate) fn give(&mut self, answer: &Answer) {
        let Some(prompt) = self.current.pending() else { return };
        self.plan_one_press(
            answer.steps.iter().map(|&step| PlannedAnswer::to(prompt, step)).collect(),
        );
    }

    pub(super) fn plan_one_press(&mut self, answers: Vec<PlannedAnswer>) {
        let deciders =
            std::iter::once(Decider::Person).chain(std::iter::repeat(Decider::SamePress));
        self.planned = answers.into_iter().zip(deciders).collect();
    }

    pub(super) fn give_planned_answer(&mut self) -> bool {
        let Some(prompt) = self.asked().map(|asked| asked.prompt.clone()) else { return false };
        // Whether another seat is asked in between can be its secret.
        if self.planned.front().is_some_and(|(answer, _)| answer.seat != prompt.seat) {
            return false;
        }
        match self.planned.pop_front() {
            Some((answer, by)) if answer.fits(&prompt) => self.play(answer.action, by),
            _ => {
                self.planned.clear();
                false
            }
        }
    }

    /// Goes back to a step of the undo history, and returns the answers that came after it.
    pub(super) fn go_back(&mut self, place: usize) -> Vec<PlannedAnswer> {
        let Some((step, later)) = self.undo_history.take_from(place) else { return Vec::new() };
        let question = self.current.pending().map(|prompt| prompt.question);
        self.current.go_back(step.decision, *step.before);
        self.drop_what_is_ahead_unless_still_at(question);
        self.leave_position();
        self.playback = Playback::at(self.current.position());
        self.story.go_back_to(step.decision);
        self.tutor.go_back_to(step.decision);
        self.ask_again(step.was_secret);
        self.let_ais_speak();
        later
    }

    pub(super) fn seek(&mut self, decisions: usize) {
        self.current.seek(decisions);
        self.leave_position();
        self.playback = Playback::at(self.current.position());
        self.story.rewrite(Step::all_of(&self.current));
        self.let_ais_speak();
    }

    pub(super) fn step_replay(&mut self) -> bool {
        let replayer = self.replayer.as_mut().filter(|_| !self.is_halted);
        match replayer.and_then(|replayer| replayer.next_step(&self.current)) {
            Some(ReplayStep::Play(action)) => self.play(action, Decider::Computer),
            Some(ReplayStep::Seek(decisions)) => {
                self.seek(decisions);
                true
            }
            None => false,
        }
    }

    /// What was worked out for the last position no longer counts.
    pub(super) fn leave_position(&mut self) {
        self.position += 1;
        self.edition += 1;
        self.tickets.clear();
        self.importance_of_window = None;
        if let Some(asked) = self.turn.as_mut().and_then(Turn::asked_mut) {
            asked.hint = None;
        }
    }
}
