//! A lesson's tips, which appear as the table reaches them.

use warpfall_rules::{Cause, Event, Game, Prompt};

use super::steps::Step;
use crate::lesson::{Lesson, LessonTip};
use crate::messages::TipStatus;
use crate::record::{Bookmark, Match, TipGiven};

/// Outside a lesson it has no tips, and does nothing.
pub struct Tutor {
    lesson: Option<&'static Lesson>,
    given: Vec<TipGiven>,
    showing: Option<TipGiven>,
    /// The table stands still until the tip is read.
    is_waiting: bool,
    is_finished: bool,
}

impl Tutor {
    pub fn new(current: &Match, bookmark: Option<Bookmark>) -> Self {
        let opens_after = bookmark.map_or(current.decisions(), |place| place.decision);
        // The tips from there on come up again.
        let given = current.notes().tips_given.iter().filter(|given| given.decisions < opens_after);
        Self {
            lesson: current.lesson(),
            given: given.copied().collect(),
            showing: None,
            is_waiting: false,
            is_finished: current.lesson().is_some() && current.notes().is_over,
        }
    }

    pub fn given(&self) -> &[TipGiven] {
        &self.given
    }

    pub fn status(&self) -> TipStatus {
        TipStatus {
            showing: self.showing.map(|given| given.tip),
            is_waiting: self.is_waiting,
            unseen: self.unseen().map(|(place, _)| place).collect(),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Whether the lesson's last challenge is over.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn holds_table(&self) -> bool {
        self.is_waiting || self.is_finished
    }

    pub fn has_tip_for(&self, prompt: &Prompt, game: &Game) -> bool {
        self.lesson.is_some() && self.next_tip_on(&prompt.question.name(), game).is_some()
    }

    /// A tip can narrow the answers to its question down to those that it asks for.
    pub fn narrow(&self, Prompt { question, actions, .. }: &mut Prompt, decisions: usize) {
        let is_fresh = self.showing.is_some_and(|given| given.decisions == decisions);
        let Some(tip) = self.tip().filter(|_| is_fresh) else { return };
        if actions.iter().any(|&action| tip.asks_for(*question, action)) {
            actions.retain(|&action| tip.asks_for(*question, action));
        }
    }

    pub fn put_tip_away(&mut self) {
        (self.showing, self.is_waiting) = (None, false);
    }

    pub fn go_back_to(&mut self, decisions: usize) {
        self.given.retain(|given| given.decisions < decisions);
        self.showing = self.given.last().copied();
    }

    pub fn see_step(&mut self, Step { snapshot, at, .. }: &Step) {
        let Some(lesson) = self.lesson else { return };
        if matches!(snapshot.event, Event::ChallengeStarted { .. }) {
            self.showing = None;
        }
        self.is_waiting = self.give_tip_on(occasion(&snapshot.event), &snapshot.game, at.decision);
        let is_last = lesson.challenges.is_some_and(|last| snapshot.game.challenges() >= last);
        self.is_finished |= snapshot.event == Event::ChallengeEnded && is_last;
    }

    pub fn see_question(&mut self, current: &Match) {
        let Some(prompt) = self.lesson.and(current.pending()) else { return };
        let question = prompt.question.name();
        let still_holds = self.tip().is_some_and(|tip| tip.on == question);
        if !self.give_tip_on(&question, current.game(), current.decisions()) && !still_holds {
            self.showing = None;
        }
    }

    fn tip(&self) -> Option<&'static LessonTip> {
        self.lesson?.tips.get(self.showing?.tip)
    }

    fn unseen(&self) -> impl Iterator<Item = (usize, &'static LessonTip)> {
        let tips = self.lesson.into_iter().flat_map(|lesson| &lesson.tips).enumerate();
        tips.filter(|&(tip, _)| self.given.iter().all(|given| given.tip != tip))
    }

    fn next_tip_on(&self, occasion: &str, game: &Game) -> Option<usize> {
        let is_due =
            |tip: &LessonTip| tip.challenge.is_none_or(|number| number == game.challenges());
        self.unseen().find(|(_, tip)| tip.on == occasion && is_due(tip)).map(|(index, _)| index)
    }

    /// Returns whether there was a tip to give.
    fn give_tip_on(&mut self, occasion: &str, game: &Game, decisions: usize) -> bool {
        let Some(tip) = self.next_tip_on(occasion, game) else { return false };
        self.showing = Some(TipGiven { tip, decisions });
        self.given.extend(self.showing);
        true
    }
}

/// The name by which a tip waits for an event.
fn occasion(event: &Event) -> &'static str {
    match event {
        Event::TokensMoved { cause: cause @ (Cause::Dump | Cause::Slide), .. } => cause.name(),
        _ => Event::KINDS[event.kind()],
    }
}
