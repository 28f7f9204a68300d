//! The answers that a match's people have chosen.

use warpfall_ai::Answer;
use warpfall_campaign::Attempt;
use warpfall_rules::{Action, Game, Prompt};
use warpfall_saves::{Played, Replayed};

use crate::people::ends_in_restored_term;
use crate::record::{Match, is_window};

/// A whole answer, which may have been given in steps.
pub struct Decision {
    /// How many of the history's decisions came before its first step.
    pub number: usize,
    pub before: Box<Game>,
    pub given: Answer,
    /// The try at the mission as it stood before.
    pub attempt: Option<Attempt<'static>>,
    /// The host gives some steps in a person's name.
    has_a_chosen_step: bool,
}

impl Decision {
    pub fn all_in(current: &Match) -> Vec<Decision> {
        let actions: Vec<_> = current.save().actions().collect();
        let (mut attempt, mut decisions) =
            (current.attempt().map(Attempt::anew), Vec::<Self>::new());
        for played in current.save().replay().filter_map(Replayed::played) {
            let Played { decision: number, before, action, mut snapshots } = played;
            let is_own = |prompt: &&Prompt| current.own_people().contains(prompt.seat);
            if let Some(prompt) = before.pending().filter(is_own) {
                let is_chosen = was_chosen(current, prompt, &actions[..=number]);
                match decisions.last_mut().filter(|last| last.goes_on_with(prompt)) {
                    Some(last) => {
                        last.given.steps.push(action);
                        last.has_a_chosen_step |= is_chosen;
                    }
                    // It may stand between two steps of another answer.
                    None if is_window(prompt) && !is_chosen => {}
                    None => decisions.push(Self {
                        number,
                        before,
                        given: action.into(),
                        attempt: attempt.clone(),
                        has_a_chosen_step: is_chosen,
                    }),
                }
            }
            attempt.iter_mut().for_each(|attempt| attempt.follow(&mut snapshots));
        }
        decisions.retain(|decision| decision.has_a_chosen_step);
        decisions
    }

    fn goes_on_with(&self, next: &Prompt) -> bool {
        self.before.pending().is_some_and(|first| {
            Answer::is_continued_by(first, next) && !self.given.is_whole(first.question)
        })
    }
}

/// Whether a person chose the last of these actions. The host passes the windows that it does not ask
/// about, and brings back the terms of an offer.
fn was_chosen(current: &Match, prompt: &Prompt, so_far: &[Action]) -> bool {
    let is_unasked_pass = is_window(prompt)
        && so_far.ends_with(&[Action::Done])
        && !current.notes().chosen_passes.contains(&(so_far.len() - 1));
    prompt.actions.len() > 1 && !is_unasked_pass && !ends_in_restored_term(so_far)
}
