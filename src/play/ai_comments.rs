//! What an AI says about its own answer. It follows from the game alone, so it is the same in play,
//! after a reload and in a replay.

use warpfall_rules::{Action, Game, Level, Question};

use super::{Match, coach};
use crate::text::{self, Names};

/// An AI speaks as it answers an invitation, and as it turns an offer down.
pub(super) fn about(action: Action, before: &Game, current: &Match) -> Option<String> {
    let prompt = before.pending()?;
    let view = before.view(prompt.seat);
    let is_worth_a_word = match prompt.question {
        Question::Join => true,
        Question::Deal => {
            view.offer().is_some() && matches!(action, Action::Propose | Action::Done)
        }
        _ => false,
    };
    let is_scripted = |lesson| coach::scripted_answer(lesson, prompt, view).is_some();
    let speaks = is_worth_a_word
        && current.ai_level(prompt.seat).is_some_and(|level| level != Level::Random)
        && !current.lesson().is_some_and(is_scripted);
    speaks.then(|| {
        let why = warpfall_ai::explain(view, action);
        text::comment(current.temperament(prompt.seat), why, Names(&current.save().players))
    })
}
