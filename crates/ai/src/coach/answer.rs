//! A whole answer to a question. The rules take some in steps: a token, a guest or a term at a time.

use std::cmp::Reverse;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Game, Pick, Prompt, Question, Seat, SeatSet, View, Zone};

use crate::heuristic::Judge;
use crate::learned::MOST_DECISIONS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub steps: Vec<Action>,
}

impl From<Action> for Answer {
    fn from(action: Action) -> Self {
        Self { steps: vec![action] }
    }
}

impl From<&[Action]> for Answer {
    fn from(steps: &[Action]) -> Self {
        Self { steps: steps.to_vec() }
    }
}

impl Answer {
    /// Whether no further step belongs to this answer to `question`.
    pub fn is_whole(&self, question: Question) -> bool {
        self.steps.last().is_some_and(|&last| match question {
            Question::Send { .. } | Question::Invite(_) => last == Action::Done,
            Question::Deal => !matches!(last, Action::Term(_)),
            _ => true,
        })
    }

    /// Whether `next` asks for another step of the answer that `first` asked for.
    pub fn is_continued_by(first: &Prompt, next: &Prompt) -> bool {
        first.seat == next.seat && discriminant(&first.question) == discriminant(&next.question)
    }

    /// The tokens that it moves.
    pub fn tokens(&self) -> impl Iterator<Item = (Zone, Pick)> {
        self.steps.iter().filter_map(|step| match *step {
            Action::Token(zone, pick) => Some((zone, pick)),
            _ => None,
        })
    }

    /// The seats that it names.
    pub fn seats(&self) -> SeatSet {
        let named = |step: &Action| if let Action::Seat(seat) = *step { Some(seat) } else { None };
        self.steps.iter().filter_map(named).collect()
    }

    /// The order of the steps does not count, nor from which bases tokens are sent.
    pub(super) fn is_like(&self, other: &Answer, question: Question) -> bool {
        let kinds = |answer: &Answer| {
            Pick::ALL.map(|kind| answer.tokens().filter(|&(_, pick)| pick == kind).count())
        };
        match question {
            Question::Send { .. } => kinds(self) == kinds(other),
            _ => {
                self.steps.len() == other.steps.len()
                    && self.steps.iter().all(|step| other.steps.contains(step))
            }
        }
    }

    /// Asks `next_step`, with the steps so far, until the answer is whole. Nothing if that gives up,
    /// or gives a step that is not legal.
    pub(super) fn drafted(
        deal: &Game,
        mut next_step: impl FnMut(&Judge, &[Action]) -> Option<Action>,
    ) -> Option<Self> {
        let (first, mut game, mut answer) = (deal.pending()?, deal.clone(), Self { steps: vec![] });
        for _ in 0..MOST_DECISIONS {
            let step = match game.pending().filter(|_| !answer.is_whole(first.question)) {
                Some(prompt) if Self::is_continued_by(first, prompt) => {
                    let step =
                        next_step(&Judge::new(game.view(prompt.seat), prompt), &answer.steps)?;
                    answer.steps.push(step);
                    step
                }
                Some(Prompt { question: Question::Window(_), .. }) => Action::Done,
                _ => break,
            };
            game.apply_quietly(step).ok()?;
        }
        Some(answer)
    }
}

/// A token of the base that can best spare one. A base keeps one, and as many as could be Novas.
pub fn token_to_spare(prompt: &Prompt, owner: Seat, view: View) -> Option<Action> {
    let safe = |zone| view.count(owner, zone).saturating_sub(view.doomed(owner, zone));
    let bases = prompt.actions.iter().filter_map(|&action| match action {
        Action::Token(zone @ Zone::Planet(_), Pick::Plain)
        | Action::Zone(zone @ Zone::Planet(_)) => Some((safe(zone), action)),
        _ => None,
    });
    let can_spare = bases.filter(|&(safe, _)| safe > view.setup().novas.max(1));
    can_spare.min_by_key(|&(safe, _)| Reverse(safe)).map(|(_, action)| action)
}
