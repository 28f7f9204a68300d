//! What a mission teaches, and how a player goes on who has missed it.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Prompt};

use crate::AnswerPattern;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idea {
    /// A player reads it after a lost try.
    pub text: String,
    ignored_by: Habits,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Habits {
    /// Given only where there is no other answer.
    #[serde(default)]
    never: Vec<AnswerPattern>,
    /// Given wherever one of them can be.
    #[serde(default)]
    always: Vec<AnswerPattern>,
}

impl Idea {
    /// The answers among which a player chooses who ignores the idea.
    pub fn answers_that_ignore_it(&self, prompt: &Prompt) -> Vec<Action> {
        let Habits { never, always } = &self.ignored_by;
        let is_among = |patterns: &[AnswerPattern], action| {
            patterns.iter().any(|pattern| pattern.matches(prompt.question, action))
        };
        let answers = || prompt.actions.iter().copied();
        let habitual: Vec<_> = answers().filter(|&action| is_among(always, action)).collect();
        let allowed = answers().filter(|&action| !is_among(never, action)).collect();
        [habitual, allowed].into_iter().find(|some| !some.is_empty()).unwrap_or(answers().collect())
    }
}
