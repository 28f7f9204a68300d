//! A history as the steps in which a table shows it.

use warpfall_ai::Reason;
use warpfall_campaign::Attempt;
use warpfall_rules::{Action, Cue, Event, Game, Question, Seat, Snapshot};
use warpfall_saves::{Played, Replayed};

use crate::record::{Bookmark, Match};

/// An event with the game as it stood just then, secrets and all. It never leaves the host.
pub struct Step {
    /// A game is large, and a queue keeps its room.
    pub snapshot: Box<Snapshot>,
    pub at: Bookmark,
    /// Of the AI whose answer this is.
    pub reason: Option<(Seat, Reason)>,
}

impl Step {
    /// Every step of a match, apart from those in its gaps.
    pub fn all_of(current: &Match) -> impl Iterator<Item = Step> {
        let mut attempt = current.attempt().map(Attempt::anew);
        current.save().replay().flat_map(move |replayed| match replayed {
            Replayed::Action(Played { decision, before, action, mut snapshots }) => {
                if let Some(attempt) = &mut attempt {
                    attempt.follow(&mut snapshots);
                }
                Step::of_decision(decision, snapshots, Step::reason_for(action, &before, current))
            }
            Replayed::Remark { decisions, snapshot } => vec![Step::of_remark(*snapshot, decisions)],
            Replayed::Gap(_) => Vec::new(),
        })
    }

    /// The reason goes with the first.
    pub fn of_decision(
        decision: usize,
        snapshots: Vec<Snapshot>,
        mut reason: Option<(Seat, Reason)>,
    ) -> Vec<Step> {
        let step = |(index, snapshot)| Step {
            snapshot: Box::new(snapshot),
            at: Bookmark { decision, snapshot: index },
            reason: reason.take(),
        };
        snapshots.into_iter().enumerate().map(step).collect()
    }

    /// A remark belongs to the decision before it, and comes after all its snapshots.
    pub fn of_remark(snapshot: Snapshot, decisions: usize) -> Step {
        let at = Bookmark { decision: decisions.saturating_sub(1), snapshot: u32::MAX as usize };
        Step { snapshot: Box::new(snapshot), at, reason: None }
    }

    /// An AI gives a reason as it answers an invitation, turns an offer down, or aims at its own base.
    pub fn reason_for(action: Action, before: &Game, current: &Match) -> Option<(Seat, Reason)> {
        let prompt = before.pending()?;
        let view = before.view(prompt.seat);
        let is_worth_a_word = match prompt.question {
            Question::Join | Question::Aim => true,
            Question::Deal => {
                view.offer().is_some() && matches!(action, Action::Propose | Action::Done)
            }
            _ => false,
        };
        let speaks = is_worth_a_word
            && current.ai_level(prompt.seat).is_some()
            && current.lesson().and_then(|lesson| lesson.scripted_answer(prompt, view)).is_none();
        speaks.then(|| {
            (prompt.seat, warpfall_ai::explain(view, action, current.temperament(prompt.seat)))
        })
    }

    /// The window that it opens.
    pub fn window(&self) -> Option<Cue> {
        if let Event::WindowOpened { cue } = self.snapshot.event { Some(cue) } else { None }
    }
}
