//! A lesson: a set position, a script for the opponents, and tips.

use serde::Deserialize;
use warpfall_campaign::AnswerPattern;
use warpfall_rules::{Action, Prompt, Question, Seat, Side, View};

#[derive(Deserialize)]
pub struct Lesson {
    pub title: String,
    pub blurb: String,
    pub picture: String,
    pub position: String,
    pub challenges: Option<u32>,
    pub ending: String,
    /// For each of the first challenges, the answers that the opponents give.
    #[serde(default)]
    pub script: Vec<Vec<String>>,
    pub tips: Vec<LessonTip>,
}

#[derive(Deserialize)]
pub struct LessonTip {
    pub on: String,
    /// The only challenge in which it can come up.
    pub challenge: Option<u32>,
    /// The answers that it asks for.
    #[serde(default)]
    only: Vec<AnswerPattern>,
    /// The name of the spot that it points at.
    pub at: Option<String>,
    pub text: String,
}

impl LessonTip {
    pub fn asks_for(&self, question: Question, action: Action) -> bool {
        self.only.iter().any(|only| only.matches(question, action))
    }
}

impl Lesson {
    pub const PUPIL: Seat = Seat::Red;

    /// While a lesson's script lasts, the opponents give the answer that it names, or else the plainest
    /// one, so that every tip comes true.
    pub(crate) fn scripted_answer(&self, prompt: &Prompt, view: View) -> Option<Action> {
        let lines = self.script.get((view.challenges() as usize).checked_sub(1)?)?;
        let named = prompt
            .actions
            .iter()
            .copied()
            .find(|action| lines.contains(&format!("{}: {action}", prompt.seat)));
        // A planet that is held, and on which the pupil has a base to gain if it is not its own.
        let guards = |action: &Action| {
            let (Action::Zone(zone), Question::Aim) = (*action, prompt.question) else {
                return None;
            };
            let defense = view.main(Side::Defense)?;
            Some(view.count(defense, zone)).filter(|&guards| {
                guards > 0 && (defense == Self::PUPIL || view.count(Self::PUPIL, zone) == 0)
            })
        };
        let target = prompt
            .actions
            .iter()
            .copied()
            .filter(|action| guards(action).is_some())
            .min_by_key(guards);
        Some(named.or(target).unwrap_or(prompt.default_action()))
    }
}
