//! After a game: the decisions that cost its people most, as `hard` sees them from their seats.

use warpfall_ai::Advice;
use warpfall_rules::{Action, Prompt};
use warpfall_saves::{Played, Replay, Replayed};

use crate::messages::{Lapse, ReviewStatus, Scene, Viewer};
use crate::people::ends_in_restored_term;
use crate::record::{Match, is_window};

const LAPSES_SHOWN: usize = 3;
/// As a share of a win. A smaller loss is a matter of taste.
const LEAST_COST: f32 = 0.01;

pub struct Review {
    replay: Replay,
    /// The decision that is being looked at, until none is left.
    played: Option<Played>,
    /// The costliest first.
    lapses: Vec<Lapse>,
}

impl Review {
    pub fn of(current: &Match) -> Self {
        let mut review = Self { replay: current.save().replay(), played: None, lapses: Vec::new() };
        review.go_on(current);
        review
    }

    pub fn status(&self, current: &Match) -> ReviewStatus {
        match &self.played {
            Some(played) => {
                ReviewStatus::Thinking(played.decision as f32 / current.decisions().max(1) as f32)
            }
            None => ReviewStatus::Ready(self.lapses.clone()),
        }
    }

    pub fn decision_in_question(&self) -> Option<&Played> {
        self.played.as_ref()
    }

    /// Takes the judgement of the decision in question, and turns to the next.
    pub fn judge(&mut self, better: Advice, cost: f32, current: &Match) {
        if let Some(Played { decision, before, action: given, .. }) = self.played.take()
            && let Some(prompt) = before.pending().cloned()
            && cost >= LEAST_COST
            && better.action != given
        {
            let scene = Scene::of(&before, Viewer::Seat(prompt.seat));
            self.note(Lapse { decision, scene, prompt, given, better, cost });
        }
        self.go_on(current);
    }

    fn go_on(&mut self, current: &Match) {
        let was_chosen = |played: &Played| {
            played
                .before
                .pending()
                .is_some_and(|prompt| was_chosen_by_person(current, played.decision, prompt))
        };
        self.played = self.replay.by_ref().filter_map(Replayed::played).find(was_chosen);
    }

    /// One mistake is often made in several steps, so a seat has one lapse in a challenge at most.
    fn note(&mut self, lapse: Lapse) {
        let is_same = |other: &Lapse| {
            other.prompt.seat == lapse.prompt.seat
                && other.scene.challenges() == lapse.scene.challenges()
        };
        if self.lapses.iter().any(|other| is_same(other) && other.cost >= lapse.cost) {
            return;
        }
        self.lapses.retain(|other| !is_same(other));
        self.lapses.push(lapse);
        self.lapses.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.lapses.truncate(LAPSES_SHOWN);
    }
}

/// The host gives some answers in a person's name: passes that it did not ask about, and the terms of
/// an offer that it brings back.
fn was_chosen_by_person(current: &Match, decision: usize, prompt: &Prompt) -> bool {
    let so_far: Vec<_> = current.save().actions().take(decision + 1).collect();
    let is_unasked_pass = is_window(prompt)
        && so_far.ends_with(&[Action::Done])
        && !current.notes().chosen_passes.contains(&decision);
    current.own_people().contains(prompt.seat)
        && prompt.actions.len() > 1
        && !is_unasked_pass
        && !ends_in_restored_term(&so_far)
}
