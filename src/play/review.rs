//! After a game: the decisions that cost its people most, as `hard` sees them from their seats.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use warpfall_ai::{Advice, Search};
use warpfall_rules::{Action, Prompt, Seat};
use warpfall_saves::{Played, Replay, Replayed, Save};

use super::current::is_window;
use super::states::OpenMatch;
use super::{Intent, Match, Screen, TableState, ai, last_offer};
use crate::base::Stage;
use crate::text::{self, Names};

const LAPSES_SHOWN: usize = 3;
/// As a share of a win. A smaller loss is a matter of taste.
const LEAST_COST: f32 = 0.01;
/// Of each frame. Nothing else moves meanwhile.
const THINKING_TIME: Duration = Duration::from_millis(8);

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>();
    app.add_systems(OnEnter(Screen::Table), forget_other_game.after(OpenMatch));
    app.add_systems(Update, review_game.in_set(Stage::Play).run_if(in_state(TableState::Over)));
}

/// A decision for which there was a better answer.
#[derive(Debug, Clone)]
pub struct Lapse {
    /// How many decisions came before it.
    pub decision: usize,
    pub seat: Seat,
    pub challenge: u32,
    /// The share of a win that it lost.
    pub cost: f32,
    /// What was asked, what was answered, and what would have been better.
    pub account: String,
}

/// It outlasts a visit to the replay.
#[derive(Resource, Default)]
pub(super) struct Review {
    /// The game that it is of, once it has been asked for.
    subject: Option<Save>,
    walk: Option<Box<Walk>>,
    pub is_done: bool,
    /// The costliest first.
    pub lapses: Vec<Lapse>,
}

/// The game as it is played through again.
struct Walk {
    replay: Replay,
    /// The decision that is being looked at.
    played: Option<Played>,
    search: Option<Search>,
}

impl Review {
    /// How many decisions are behind it, while it is under way.
    pub fn progress(&self) -> Option<usize> {
        Some(self.walk.as_ref()?.played.as_ref()?.decision)
    }

    /// One mistake is often made in several steps, so a seat has one lapse in a challenge at most.
    fn note(&mut self, lapse: Lapse) {
        let is_same =
            |other: &Lapse| (other.seat, other.challenge) == (lapse.seat, lapse.challenge);
        if self.lapses.iter().any(|other| is_same(other) && other.cost >= lapse.cost) {
            return;
        }
        self.lapses.retain(|other| !is_same(other));
        self.lapses.push(lapse);
        self.lapses.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        self.lapses.truncate(LAPSES_SHOWN);
    }

    fn work(&mut self, current: &Match, deadline: Instant) {
        let Some(mut walk) = self.walk.take() else { return };
        while Instant::now() < deadline {
            let Some(Played { decision, before, action: given, .. }) = &walk.played else {
                return self.is_done = true;
            };
            if let Some(prompt) =
                before.pending().filter(|prompt| was_chosen_by_person(current, *decision, prompt))
            {
                let (view, seed) = (before.view(prompt.seat), *decision as u64);
                let search =
                    walk.search.get_or_insert_with(|| Search::reviewing(view, *given, seed));
                let Some(advice) = ai::search_until(search, view, deadline) else { break };
                if let Some(lapse) = walk.lapse(&advice, Names(&current.save().players)) {
                    self.note(lapse);
                }
            }
            walk.go_on();
        }
        self.walk = Some(walk);
    }
}

/// The game gives some answers in a person's name: passes that it did not ask about, and the terms of
/// an offer that it brings back.
fn was_chosen_by_person(current: &Match, decision: usize, prompt: &Prompt) -> bool {
    let so_far: Vec<_> = current.save().actions().take(decision + 1).collect();
    let is_unasked_pass = is_window(prompt)
        && so_far.ends_with(&[Action::Done])
        && !current.notes().chosen_passes.contains(&decision);
    current.people().contains(prompt.seat)
        && prompt.actions.len() > 1
        && !is_unasked_pass
        && !last_offer::ends_in_restored_term(&so_far)
}

impl Walk {
    fn go_on(&mut self) {
        (self.played, self.search) = (self.replay.find_map(Replayed::played), None);
    }

    fn lapse(&self, advice: &Advice, names: Names) -> Option<Lapse> {
        let Played { decision, before, action: given, .. } = self.played.as_ref()?;
        let (prompt, cost) = (before.pending()?, self.search.as_ref()?.cost());
        (cost >= LEAST_COST && advice.action != *given).then(|| Lapse {
            decision: *decision,
            seat: prompt.seat,
            challenge: before.challenges(),
            cost,
            account: text::ending::lapse(prompt, *given, advice, before.view(prompt.seat), names),
        })
    }
}

fn forget_other_game(mut review: ResMut<Review>, current: Res<Match>) {
    if !current.is_replay() && review.subject.as_ref() != Some(current.save()) {
        *review = Review::default();
    }
}

fn review_game(
    mut review: ResMut<Review>,
    mut intents: MessageReader<Intent>,
    current: Res<Match>,
) {
    let is_wanted = intents.read().filter(|intent| **intent == Intent::Review).count() > 0;
    if is_wanted && review.subject.is_none() {
        review.subject = Some(current.save().clone());
        let mut walk = Walk { replay: current.save().replay(), played: None, search: None };
        walk.go_on();
        review.walk = Some(Box::new(walk));
    }
    review.work(&current, Instant::now() + THINKING_TIME);
}
