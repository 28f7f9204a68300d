//! `hard`: deals what is hidden anew many times, as it believes it to lie, plays each promising
//! answer out to the end of the challenge, and values what is left. Answers that fall behind are
//! dropped, so the work goes to close calls.

mod candidate;

use warpfall_rules::{Action, Dice, Game, Question, Temperament, View};

use crate::finishing::narrowed_to_wins;
use crate::heuristic::Judge;
use crate::learned::{Beliefs, Brain, Company};

use candidate::{Candidate, candidates};

/// The budget is counted in deals and playouts, never in time, so that games repeat.
const MOST_DEALS: usize = 160;
const MOST_PLAYOUTS: usize = 640;
const DEALS_PER_ROUND: usize = 8;

/// As a share of a win. Among cards this close, chance decides, so that the choice can't be read.
const MIXING: f32 = 0.006;

/// A search that can be spread over many frames. How the work is cut up does not change its result.
#[derive(Debug, Clone)]
pub struct Search {
    dice: Dice,
    candidates: Vec<Candidate>,
    beliefs: Option<Beliefs>,
    deal: Option<Game>,
    deals: usize,
    playouts: usize,
}

impl Search {
    /// Looks for the best answer, with no leanings.
    pub fn new(view: View, seed: u64) -> Self {
        Self::begin(view, seed, None)
    }

    /// Looks for an AI's answer, which leans as its temperament does.
    pub fn in_character(view: View, temperament: Temperament, seed: u64) -> Self {
        Self::begin(view, seed, Some(temperament))
    }

    fn begin(view: View, seed: u64, temperament: Option<Temperament>) -> Self {
        let (company, mut dice) = (Company::judged_from(view), Dice::new(seed));
        let wins = narrowed_to_wins(view);
        let candidates = wins.as_ref().or(view.prompt()).map_or(Vec::new(), |prompt| {
            let judge = Judge::new(view, prompt);
            match temperament {
                Some(temperament) => {
                    with_likings(&judge.in_character(temperament), &company, &mut dice)
                }
                None => candidates(&judge, &company),
            }
        });
        let beliefs = (candidates.len() > 1).then(|| Beliefs::of(view, company));
        Self { dice, candidates, beliefs, deal: None, deals: 0, playouts: 0 }
    }

    /// Plays out up to `playouts` more, for the view that the search began with. Gives the answer
    /// once it is done.
    pub fn work(&mut self, view: View, playouts: usize) -> Option<Action> {
        let is_done = (0..playouts).any(|_| self.play_one_out(view).is_none());
        is_done.then(|| self.best_plan()[0])
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, view: View) -> Action {
        while self.play_one_out(view).is_some() {}
        self.best_plan()[0]
    }

    /// The best answer so far, and those that must follow it.
    pub(crate) fn best_plan(&self) -> &[Action] {
        let plan = self.leader().map(|best| &best.plan[..]);
        plan.filter(|plan| !plan.is_empty()).unwrap_or(&[Action::Done])
    }

    /// Gives nothing when there is nothing left to play out.
    fn play_one_out(&mut self, view: View) -> Option<()> {
        let is_settled = self.candidates.len() < 2;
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
        Brain::trained().play_out(&mut game, &candidate.plan, &beliefs.company, &beliefs.whims);
        candidate.values.push(Brain::trained().value(&game, seat, &beliefs.company));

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
        candidates.retain(|other| other.plan == leader.plan || !leader.has_seen_off(other));
        self.candidates = candidates;
    }

    fn leader(&self) -> Option<&Candidate> {
        self.candidates
            .iter()
            .reduce(|leader, other| if other.lead_over(leader).mean > 0.0 { other } else { leader })
    }
}

fn with_likings(judge: &Judge, company: &Company, dice: &mut Dice) -> Vec<Candidate> {
    let mixing = if judge.prompt.question == Question::Play { MIXING } else { 0.0 };
    let mut candidates = candidates(judge, company);
    for candidate in &mut candidates {
        candidate.liking = judge.leaning(candidate.action()) + mixing * dice.unit();
    }
    candidates
}
