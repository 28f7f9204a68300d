//! Several answers, played out on the same deals, so that luck cancels out between them.

use warpfall_rules::Game;

use super::playout::{Fight, Playout, Setting};
use super::{Advice, Answer, Edge, Fact, Odds};

/// The budget is counted in deals and playouts, never in time, so that advice repeats.
const MOST_DEALS: usize = 96;
const MOST_PLAYOUTS: usize = 800;
/// After each round, the answers that have fallen behind drop out.
const DEALS_PER_ROUND: usize = 8;
/// An answer that has come to the same as the leader in so many deals drops out too.
const DEALS_TO_TELL_APART: usize = 32;
/// Deals that all agree may have missed one in which the gap is about this large.
const UNSEEN_GAP: f32 = 0.06;

// In standard errors.
/// The lead with which an answer takes the favourite's place.
const LIKELY: f32 = 1.25;
/// The lead that a person is told of. It must also leave `LEAST_CLEAR_GAP`.
const CLEAR: f32 = 2.5;
const LEAST_CLEAR_GAP: f32 = 0.01;

/// A smaller difference in a chance, or in an amount, is no reason for anything.
const LEAST_EDGE_IN_A_CHANCE: f32 = 0.04;
const LEAST_EDGE_IN_AN_AMOUNT: f32 = 0.3;

pub(super) struct Contest {
    /// The favourite comes first.
    entrants: Vec<Entrant>,
    /// Otherwise all stay to the end, as their figures are to be stated.
    has_rounds: bool,
    deal: Option<Box<Game>>,
    deals: usize,
}

struct Entrant {
    answer: Answer,
    playouts: Vec<Playout>,
    is_out: bool,
}

/// How far one entrant is ahead of another.
struct Lead {
    mean: f32,
    error: f32,
}

impl Lead {
    fn at_least(&self, errors: f32) -> f32 {
        self.mean - errors * self.error
    }

    fn is_clear(&self) -> bool {
        self.at_least(CLEAR) >= LEAST_CLEAR_GAP
    }
}

impl Entrant {
    fn mean(&self, figure: impl Fn(&Playout) -> f32) -> f32 {
        self.playouts.iter().map(figure).sum::<f32>() / self.playouts.len().max(1) as f32
    }

    /// The share of its deals with such a fight.
    fn share_of(&self, is_such: impl Fn(Fight) -> bool) -> f32 {
        self.mean(|playout| playout.fight.is_some_and(&is_such).into())
    }

    fn mostly_fights(&self) -> bool {
        self.share_of(|_| true) > 0.5
    }

    /// On the deals that both have had.
    fn gaps(&self, other: &Entrant, figure: impl Fn(&Playout) -> f32) -> Vec<f32> {
        let pairs = self.playouts.iter().zip(&other.playouts);
        pairs.map(|(own, others)| figure(own) - figure(others)).collect()
    }

    fn lead_over(&self, other: &Entrant) -> Lead {
        lead_in(&self.gaps(other, |playout| playout.value))
    }

    /// The fact in which it is furthest ahead, of those in which that is more than luck.
    fn edge_over(&self, other: &Entrant) -> Option<Edge> {
        let weighed = Fact::WORTHS.into_iter().enumerate().filter_map(|(place, (fact, worth))| {
            let lead = lead_in(&self.gaps(other, |playout| worth.signum() * playout.facts[place]));
            let least =
                if fact.is_a_chance() { LEAST_EDGE_IN_A_CHANCE } else { LEAST_EDGE_IN_AN_AMOUNT };
            let figures = [self, other].map(|entrant| entrant.mean(|playout| playout.facts[place]));
            // Whoever stays out has no side to win with.
            let is_comparable = fact != Fact::WinsTheChallenge || other.mostly_fights();
            let counts = is_comparable && lead.mean >= least && lead.at_least(CLEAR) > 0.0;
            counts.then_some((worth.abs() * lead.mean, Edge { fact, figures }))
        });
        weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, edge)| edge)
    }
}

fn lead_in(gaps: &[f32]) -> Lead {
    let deals = gaps.len().max(1) as f32;
    let mean = gaps.iter().sum::<f32>() / deals;
    let squares: f32 = gaps.iter().map(|gap| (gap - mean) * (gap - mean)).sum();
    Lead { mean, error: (squares + UNSEEN_GAP * UNSEEN_GAP).sqrt() / deals }
}

impl Contest {
    /// To find the best of `answers`, which are never none.
    pub fn among(answers: Vec<Answer>) -> Self {
        let enter = |answer| Entrant { answer, playouts: Vec::new(), is_out: false };
        let entrants = answers.into_iter().map(enter).collect();
        Self { entrants, has_rounds: true, deal: None, deals: 0 }
    }

    /// To find the figures of both.
    pub fn between(best: Answer, other: Option<Answer>) -> Self {
        Self { has_rounds: false, ..Self::among([best].into_iter().chain(other).collect()) }
    }

    /// Plays one answer out on one deal. Gives something once there is nothing left to play.
    pub fn work(&mut self, setting: Setting) -> Option<()> {
        let goes_on = !self.is_over() && self.play_one_out(setting).is_some();
        (!goes_on).then_some(())
    }

    fn is_over(&self) -> bool {
        let playouts: usize = self.entrants.iter().map(|entrant| entrant.playouts.len()).sum();
        let is_between_rounds = self.deal.is_none() && self.deals.is_multiple_of(DEALS_PER_ROUND);
        let is_settled = self.entrants.iter().filter(|entrant| !entrant.is_out).count() < 2;
        self.deals >= MOST_DEALS
            || (self.has_rounds && is_between_rounds && (is_settled || playouts >= MOST_PLAYOUTS))
    }

    fn play_one_out(&mut self, setting: Setting) -> Option<()> {
        if self.deal.is_none() {
            self.deal = setting.beliefs.deal(setting.view, setting.dice).map(Box::new);
        }
        let deals = self.deals;
        let is_due = |entrant: &Entrant| !entrant.is_out && entrant.playouts.len() == deals;
        let entrant = self.entrants.iter_mut().find(|entrant| is_due(entrant))?;
        entrant.playouts.push(setting.play_out(self.deal.as_ref()?, &entrant.answer)?);
        if !self.entrants.iter().any(is_due) {
            (self.deal, self.deals) = (None, deals + 1);
            if self.has_rounds && self.deals.is_multiple_of(DEALS_PER_ROUND) {
                self.end_round();
            }
        }
        Some(())
    }

    fn end_round(&mut self) {
        let leader = self.leader();
        for place in (0..self.entrants.len()).filter(|&place| place != leader) {
            let (leader, entrant) = (&self.entrants[leader], &self.entrants[place]);
            let gaps = leader.gaps(entrant, |playout| playout.value);
            let is_alike = gaps.len() >= DEALS_TO_TELL_APART && gaps.iter().all(|&gap| gap == 0.0);
            self.entrants[place].is_out |= is_alike || lead_in(&gaps).at_least(CLEAR) > 0.0;
        }
    }

    /// The first of the best among those that are still in.
    fn leader(&self) -> usize {
        let value = |&place: &usize| self.entrants[place].mean(|playout| playout.value);
        let still_in = (0..self.entrants.len()).filter(|&place| !self.entrants[place].is_out);
        still_in.rev().max_by(|one, other| value(one).total_cmp(&value(other))).unwrap_or(0)
    }

    /// The contrast is the best answer that is worse beyond doubt, or else the runner-up.
    pub fn winner_and_contrast(&self) -> (Answer, Option<Answer>) {
        let (favourite, leader) = (&self.entrants[0], &self.entrants[self.leader()]);
        let is_ousted = leader.lead_over(favourite).at_least(LIKELY) > 0.0;
        let winner = if is_ousted { leader } else { favourite };
        let others = self.entrants.iter().filter(|other| other.answer != winner.answer);
        let ranked = others.map(|other| (winner.lead_over(other), other));
        let contrast = ranked.min_by(|(one, _), (other, _)| {
            other.is_clear().cmp(&one.is_clear()).then(one.mean.total_cmp(&other.mean))
        });
        (winner.answer.clone(), contrast.map(|(_, other)| other.answer.clone()))
    }

    pub fn advice(&self) -> Advice {
        let (best, other) = match &self.entrants[..] {
            [first, second] if second.lead_over(first).is_clear() => (second, Some(first)),
            entrants => (&entrants[0], entrants.get(1)),
        };
        let goal = |entrant: &Entrant| entrant.mean(|playout| playout.value);

        let odds = Odds {
            goal: goal(best),
            goal_otherwise: other.filter(|other| best.lead_over(other).is_clear()).map(goal),
            challenge: best.mostly_fights().then(|| best.share_of(|fight| fight.is_won)),
            deal: best.share_of(|fight| fight.is_dealt),
            compromise: best.share_of(|fight| fight.met_a_compromise),
        };
        Advice {
            answer: best.answer.clone(),
            other: other.map(|other| other.answer.clone()),
            edge: other.and_then(|other| best.edge_over(other)),
            odds: Some(odds).filter(|_| !best.playouts.is_empty()),
        }
    }
}
