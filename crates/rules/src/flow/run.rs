//! The loop that runs a game from one decision to the next.

use crate::flow::Step;
use crate::model::{Action, Dice, Event, Prompt, Question, Seat};
use crate::state::{Detail, Game, Snapshot};

/// An action that the prompt does not offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not legal now")]
pub struct IllegalAction(pub Action);

/// No legal game runs this long without a decision; a tampered save might.
const MAX_STEPS: usize = 200_000;

impl Game {
    /// Plays an action and everything that follows up to the next decision. The events are
    /// unredacted.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, IllegalAction> {
        self.play(action, Detail::Full)?;
        Ok(std::mem::take(&mut self.log.events))
    }

    /// As `apply`, with the state after each event, for a table that shows them one by one.
    pub fn apply_with_snapshots(&mut self, action: Action) -> Result<Vec<Snapshot>, IllegalAction> {
        self.play(action, Detail::Snapshots)?;
        Ok(std::mem::take(&mut self.log.snapshots))
    }

    /// As `apply`, without events: for searching.
    pub fn apply_quietly(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.play(action, Detail::Nothing)
    }

    /// Quietly plays any legal action, and returns it. It is faster than picking one, which must
    /// then be checked.
    pub fn apply_at_random(&mut self, dice: &mut Dice) -> Option<Action> {
        let action = dice.pick(&self.pending()?.actions)?;
        self.proceed(action, Detail::Nothing);
        Some(action)
    }

    fn play(&mut self, action: Action, detail: Detail) -> Result<(), IllegalAction> {
        if !self.waiting || !self.prompt.actions.contains(&action) {
            return Err(IllegalAction(action));
        }
        self.proceed(action, detail);
        Ok(())
    }

    fn proceed(&mut self, action: Action, detail: Detail) {
        self.log.detail = detail;
        self.waiting = false;
        let mut answer = Some(action);
        for _ in 0..MAX_STEPS {
            // Most steps are these two, so they skip the general dispatch.
            match self.stack.last() {
                None => break,
                Some(Step::Advance) => self.advance(),
                Some(Step::Window(window)) if answer.is_none() && self.nobody_can_act(window) => {
                    self.stack.pop();
                    continue;
                }
                Some(_) => self.run_top(answer),
            }
            answer = None;
            if self.waiting {
                let [only] = self.prompt.actions[..] else { break };
                if self.log.asks_always
                    || !self.prompt.question.answers_itself(self.setup.novas > 0)
                {
                    break;
                }
                (self.waiting, answer) = (false, Some(only));
            }
        }
        self.log.detail = Detail::Nothing;
    }

    /// Asks `seat`, and runs `step` with the answer. Returns false, and does nothing, if there is
    /// no option.
    pub(crate) fn ask(
        &mut self,
        step: Step,
        seat: Seat,
        question: Question,
        list: impl FnOnce(&Game, &mut Vec<Action>),
    ) -> bool {
        let mut actions = std::mem::take(&mut self.prompt.actions);
        actions.clear();
        list(self, &mut actions);
        self.waiting = !actions.is_empty();
        self.prompt = Prompt { seat, question, source: None, actions };
        if self.waiting {
            self.stack.push(step);
        }
        self.waiting
    }

    /// Runs `steps`, in this order, before anything scheduled earlier.
    pub(crate) fn schedule<const N: usize>(&mut self, steps: [Step; N]) {
        self.stack.extend(steps.into_iter().rev());
    }
}
