//! `hard`: deals what is hidden anew many times, as it believes it to lie, plays each promising
//! answer out to the end of the challenge, and values what is left. Answers that fall behind are
//! dropped, so the work goes to close calls.

mod candidate;

use serde::{Deserialize, Serialize};
use warpfall_rules::{Action, Dice, Event, Game, Outcome, Question, View};

use crate::finishing::narrowed_to_wins;
use crate::heuristic::Judge;
use crate::learned::{Beliefs, Brain, Company};
use crate::{Reason, Temperament, explain};
use candidate::{Candidate, candidates};

/// The budget is counted in deals and playouts, never in time, so that games repeat.
const MOST_DEALS: usize = 160;
const MOST_PLAYOUTS: usize = 640;
const DEALS_PER_ROUND: usize = 8;
/// Odds that a person is told rest on at least this many deals.
const DEALS_FOR_ODDS: usize = 96;
/// As a share of a win. Among cards this close, chance decides, so that the choice can't be read.
const MIXING: f32 = 0.006;

/// A choice, its reason, and the odds behind it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
    /// The share of the game's win to expect, if the choice was searched.
    pub game_odds: Option<f32>,
    /// The chance that the seat's side wins this challenge.
    pub challenge_odds: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Purpose {
    Playing(Temperament),
    Advising,
    /// Weighing this answer against the best.
    Reviewing(Action),
}

/// A search that can be spread over many frames. How the work is cut up does not change its result.
#[derive(Debug, Clone)]
pub struct Search {
    purpose: Purpose,
    dice: Dice,
    candidates: Vec<Candidate>,
    beliefs: Option<Beliefs>,
    deal: Option<Game>,
    deals: usize,
    playouts: usize,
}

impl Search {
    /// Looks for the best answer and its odds, for a person.
    pub fn new(view: View, seed: u64) -> Self {
        Self::begin(view, seed, Purpose::Advising)
    }

    /// Looks for an AI's answer, which leans as its temperament does.
    pub fn in_character(view: View, temperament: Temperament, seed: u64) -> Self {
        Self::begin(view, seed, Purpose::Playing(temperament))
    }

    /// Looks for what the answer `given` loses beside the best one: see [`cost`](Self::cost).
    pub fn reviewing(view: View, given: Action, seed: u64) -> Self {
        Self::begin(view, seed, Purpose::Reviewing(given))
    }

    fn begin(view: View, seed: u64, purpose: Purpose) -> Self {
        let given = if let Purpose::Reviewing(given) = purpose { Some(given) } else { None };
        let (company, mut dice) = (Company::judged_from(view), Dice::new(seed));
        let wins = narrowed_to_wins(view);
        let candidates = wins.as_ref().or(view.prompt()).map_or(Vec::new(), |prompt| {
            let judge = Judge::new(view, prompt);
            match purpose {
                Purpose::Playing(temperament) => {
                    with_likings(&judge.in_character(temperament), &company, &mut dice)
                }
                _ => candidates(&judge, &company, given),
            }
        });
        let beliefs = (candidates.len() > 1).then(|| Beliefs::of(view, company));
        Self { purpose, dice, candidates, beliefs, deal: None, deals: 0, playouts: 0 }
    }

    /// Plays out up to `playouts` more, for the view that the search began with. Gives the advice
    /// once it is done.
    pub fn work(&mut self, view: View, playouts: usize) -> Option<Advice> {
        let is_done = (0..playouts).any(|_| self.play_one_out(view).is_none());
        is_done.then(|| self.advice(view))
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, view: View) -> Advice {
        while self.play_one_out(view).is_some() {}
        self.advice(view)
    }

    /// The share of a win that the answer under review is sure to have lost, once the work is done.
    pub fn cost(&self) -> f32 {
        let given = self.candidates.iter().find(|candidate| self.is_under_review(candidate));
        self.leader()
            .zip(given)
            .map_or(0.0, |(best, given)| best.lead_over(given).at_least().max(0.0))
    }

    fn is_under_review(&self, candidate: &Candidate) -> bool {
        self.purpose == Purpose::Reviewing(candidate.action())
    }

    /// Gives nothing when there is nothing left to play out.
    fn play_one_out(&mut self, view: View) -> Option<()> {
        let wants_odds = self.purpose == Purpose::Advising;
        let is_settled = self.candidates.len() < 2 && (!wants_odds || self.deals >= DEALS_FOR_ODDS);
        let is_spent =
            self.deals >= MOST_DEALS || (self.playouts >= MOST_PLAYOUTS && self.deal.is_none());
        if is_settled || is_spent {
            return None;
        }
        let (seat, beliefs) = (view.seat()?, self.beliefs.as_mut()?);
        if self.deal.is_none() {
            self.deal = beliefs.deal(view, &mut self.dice);
        }
        let mut game = self.deal.clone()?;
        let candidate =
            self.candidates.iter_mut().find(|candidate| candidate.values.len() == self.deals)?;
        let mut outcome = None;
        Brain::trained().play_out(
            &mut game,
            &candidate.plan,
            &beliefs.company,
            &beliefs.whims,
            |game, action| {
                if !wants_odds {
                    return game.apply_quietly(action).is_ok();
                }
                let Ok(events) = game.apply(action) else { return false };
                outcome = outcome.or(events.iter().find_map(outcome_in));
                true
            },
        );
        candidate.values.push(Brain::trained().value(&game, seat, &beliefs.company));
        candidate.outcomes.extend(outcome);
        self.playouts += 1;

        if self.candidates.iter().all(|candidate| candidate.values.len() > self.deals) {
            self.next_deal();
        }
        Some(())
    }

    fn next_deal(&mut self) {
        (self.deal, self.deals) = (None, self.deals + 1);
        if !self.deals.is_multiple_of(DEALS_PER_ROUND) {
            return;
        }
        let Some(leader) = self.leader().cloned() else { return };
        let mut candidates = std::mem::take(&mut self.candidates);
        candidates.retain(|other| {
            other.plan == leader.plan || self.is_under_review(other) || !leader.has_seen_off(other)
        });
        self.candidates = candidates;
    }

    fn leader(&self) -> Option<&Candidate> {
        self.candidates
            .iter()
            .reduce(|leader, other| if other.lead_over(leader).mean > 0.0 { other } else { leader })
    }

    fn advice(&self, view: View) -> Advice {
        let best = self.leader();
        let action = best.map_or(Action::Done, Candidate::action);
        let side = match (view.prompt().map(|prompt| prompt.question), action) {
            (Some(Question::Join), Action::Side(side)) => Some(side),
            (Some(Question::Play), _) => view.seat().and_then(|seat| view.side_of(seat)),
            _ => None,
        };
        let challenge_odds =
            best.zip(side).and_then(|(best, side)| best.odds_of(Outcome::Won(side)));
        let game_odds = best.and_then(Candidate::mean_value);
        let temperament = Temperament::usual_at(view.seat().unwrap_or(view.offense()));
        Advice { action, reason: explain(view, action, temperament), game_odds, challenge_odds }
    }
}

fn with_likings(judge: &Judge, company: &Company, dice: &mut Dice) -> Vec<Candidate> {
    let mixing = if judge.prompt.question == Question::Play { MIXING } else { 0.0 };
    let mut candidates = candidates(judge, company, None);
    for candidate in &mut candidates {
        candidate.liking = judge.leaning(candidate.action()) + mixing * dice.unit();
    }
    candidates
}

fn outcome_in(event: &Event) -> Option<Outcome> {
    if let Event::Decided { outcome, .. } = *event { Some(outcome) } else { None }
}
