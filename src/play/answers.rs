//! Plays a person's answers: one, or the several of a shortcut.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use warpfall_rules::{Action, Prompt, Question};

use super::current::{Change, Decider};
use super::prompting::Prompting;
use super::rounds::{Round, RoundStep};
use super::undo::Retracted;
use super::{Intent, Match, exists_at_table};

pub fn plugin(app: &mut App) {
    exists_at_table::<WaitingAnswers>(app);
    app.add_systems(Round, give_answers.in_set(RoundStep::Decide).before(super::undo::take_back));
}

/// An answer that is meant for one kind of question, and for no other that may come up instead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct PlannedAnswer {
    question: Discriminant<Question>,
    pub action: Action,
}

impl PlannedAnswer {
    pub fn to(prompt: &Prompt, action: Action) -> Self {
        Self { question: discriminant(&prompt.question), action }
    }

    pub fn fits(&self, prompt: &Prompt) -> bool {
        self.question == discriminant(&prompt.question) && prompt.actions.contains(&self.action)
    }
}

#[derive(Resource, Default)]
struct WaitingAnswers(VecDeque<(PlannedAnswer, Decider)>);

fn give_answers(
    mut intents: MessageReader<Intent>,
    mut retracted: MessageReader<Retracted>,
    mut waiting: ResMut<WaitingAnswers>,
    current: Res<Match>,
    prompting: Res<Prompting>,
    mut changes: MessageWriter<Change>,
) {
    let Some(prompt) = prompting.prompt(&current) else { return intents.clear() };
    for Retracted { kept } in retracted.read() {
        waiting.0 = kept.iter().map(|&answer| (answer, Decider::Person)).collect();
    }
    for intent in intents.read() {
        let answers = match intent {
            Intent::Answer(action) => vec![PlannedAnswer::to(prompt, *action)],
            Intent::Shortcut(shortcut) => shortcut.answers.clone(),
            _ => continue,
        };
        let deciders =
            std::iter::once(Decider::Person).chain(std::iter::repeat(Decider::SamePress));
        waiting.0 = answers.into_iter().zip(deciders).collect();
    }
    match waiting.0.pop_front() {
        Some((answer, by)) if answer.fits(prompt) => {
            _ = changes.write(Change::Play(answer.action, by))
        }
        _ => waiting.0.clear(),
    }
}
