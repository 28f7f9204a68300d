//! Naming some of the answers to a prompt, in a mission's or a lesson's file.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Question};

/// A whole action, or its first words and a `*`. A question's name and `: ` before it keep it to that
/// question, as in `invite: choose *`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AnswerPattern(String);

impl AnswerPattern {
    pub fn matches(&self, question: Question, action: Action) -> bool {
        let pattern = match self.0.split_once(": ") {
            Some((name, _)) if name != question.name() => return false,
            Some((_, pattern)) => pattern,
            None => &self.0,
        };
        let action = action.to_string();
        pattern.strip_suffix('*').map_or(action == pattern, |start| action.starts_with(start))
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Side;

    use super::*;

    #[test]
    fn a_pattern_names_a_whole_answer_or_its_start_and_may_keep_to_one_question() {
        let matches = |pattern: &str, question, action: &str| {
            AnswerPattern(pattern.into()).matches(question, action.parse().unwrap())
        };
        assert!(matches("play attack-1", Question::Play, "play a1"));
        assert!(!matches("play attack-1", Question::Play, "play a12"));
        assert!(matches("play attack-1*", Question::Play, "play a12"));
        assert!(matches("aim planet:blue:2", Question::Aim, "aim blue:2"));
        assert!(matches("invite: choose *", Question::Invite(Side::Offense), "invite blue"));
        assert!(!matches("invite: choose *", Question::NameDefense, "choose blue"));
    }
}
