//! The answers that are searched, and how two of them compare.

use warpfall_rules::{Action, Outcome, Question, Source};

use super::blunder::is_a_blunder;
use crate::heuristic::{Judge, LONGEST_SHORTLIST, Rated};
use crate::learned::{Brain, Company};

/// How far a glance is usually out: as a share of a win, and of what is at stake, if that is more.
const ERROR_AT_A_GLANCE: f32 = 0.02;
const GLANCE_ERROR_IN_STAKES: f32 = 0.1;
/// A few deals that agree may have missed a rare disaster of about this size.
const LEAST_UNSEEN_RISK: f32 = 0.02;
/// Where much hangs on the challenge, it may be this part of all that the deals have shown at stake.
const UNSEEN_PART_OF_THE_STAKE: f32 = 0.6;
/// A loss too small to search on for.
const TOLERANCE: f32 = 0.002;
/// In standard errors.
const CONFIDENCE: f32 = 1.6;

#[derive(Debug, Clone)]
pub(super) struct Candidate {
    /// The answer, and those that must follow it, such as the other terms of an offer.
    pub plan: Vec<Action>,
    /// What the networks make of it at a glance.
    glance: f32,
    /// What the seat would give up to choose it.
    pub liking: f32,
    /// What it came to in each deal.
    pub values: Vec<f32>,
    pub outcomes: Vec<Outcome>,
}

/// How far one candidate is ahead of another, as a share of a win.
pub(super) struct Lead {
    pub mean: f32,
    error: f32,
}

impl Lead {
    pub fn at_least(&self) -> f32 {
        self.mean - CONFIDENCE * self.error
    }

    pub fn is_settled(&self) -> bool {
        self.at_least() > -TOLERANCE
    }
}

impl Candidate {
    fn new(plan: Vec<Action>, glance: f32) -> Self {
        Self { plan, glance, liking: 0.0, values: Vec::new(), outcomes: Vec::new() }
    }

    pub fn action(&self) -> Action {
        self.plan.first().copied().unwrap_or(Action::Done)
    }

    pub fn mean_value(&self) -> Option<f32> {
        let deals = self.values.len();
        (deals > 0).then(|| self.values.iter().sum::<f32>() / deals as f32)
    }

    /// From its worst deal to its best.
    fn spread(&self) -> f32 {
        let values = self.values.iter().copied();
        values.clone().fold(0.0, f32::max) - values.fold(1.0, f32::min)
    }

    pub fn odds_of(&self, wanted: Outcome) -> Option<f32> {
        let times = self.outcomes.iter().filter(|&&outcome| outcome == wanted).count();
        (!self.outcomes.is_empty()).then(|| times as f32 / self.values.len() as f32)
    }

    /// Both were played on the same deals, so their differences are compared. The deals and the
    /// glance each count by how sure they are.
    pub fn lead_over(&self, other: &Candidate) -> Lead {
        let (liking, glance) = (self.liking - other.liking, self.glance - other.glance);
        let gaps = self.values.iter().zip(&other.values).map(|(own, others)| own - others);
        let deals = gaps.len() as f32;
        if deals == 0.0 {
            return Lead { mean: glance + liking, error: ERROR_AT_A_GLANCE };
        }
        let dealt = gaps.clone().sum::<f32>() / deals;
        let squares: f32 = gaps.map(|gap| (gap - dealt) * (gap - dealt)).sum();
        let stake = self.spread().max(other.spread());
        let unseen_risk = LEAST_UNSEEN_RISK.max(UNSEEN_PART_OF_THE_STAKE * stake);
        let doubt_of_deals = (squares + unseen_risk * unseen_risk) / (deals * deals);
        let error_at_a_glance = ERROR_AT_A_GLANCE.max(GLANCE_ERROR_IN_STAKES * stake);
        let doubt_of_glance = error_at_a_glance * error_at_a_glance;
        let trust_in_deals = doubt_of_glance / (doubt_of_glance + doubt_of_deals);
        let mean = glance + trust_in_deals * (dealt - glance) + liking;
        Lead { mean, error: (trust_in_deals * doubt_of_deals).sqrt() }
    }
}

/// The answers worth searching, and `given` too. The heuristic's own comes first.
pub(super) fn candidates(
    judge: &Judge,
    company: &Company,
    given: Option<Action>,
) -> Vec<Candidate> {
    let mut candidates = match judge.prompt.question {
        Question::Deal => unranked(judge.offers()),
        Question::Power if matches!(judge.prompt.source, Some(Source::Nova(_))) => {
            unranked(nova_picks(judge))
        }
        Question::KeepAlien => return unranked(strongest_alien(judge).map(|action| vec![action])),
        _ => return at_a_glance(judge, company, given),
    };
    let is_missing =
        |given: &Action| candidates.iter().all(|candidate| candidate.action() != *given);
    candidates.extend(unranked(given.filter(is_missing).map(|action| vec![action])));
    candidates
}

fn at_a_glance(judge: &Judge, company: &Company, given: Option<Action>) -> Vec<Candidate> {
    let mut answers = judge.shortlist().to_vec();
    answers.retain(|answer| !is_a_blunder(judge, answer.action));
    let is_missing = |given: &Action| answers.iter().all(|answer| answer.action != *given);
    answers.extend(
        given.filter(is_missing).map(|action| Rated { action, score: judge.score(action) }),
    );
    let glances = Brain::trained().advantages(judge, company, &answers);
    answers
        .iter()
        .zip(glances)
        .map(|(answer, glance)| Candidate::new(vec![answer.action], glance))
        .collect()
}

/// For plans that no network knows. The first is kept unless another is better.
fn unranked(plans: impl IntoIterator<Item = Vec<Action>>) -> Vec<Candidate> {
    let head_start = |place| if place == 0 { TOLERANCE } else { 0.0 };
    plans
        .into_iter()
        .enumerate()
        .map(|(place, plan)| Candidate::new(plan, head_start(place)))
        .collect()
}

fn nova_picks(judge: &Judge) -> Vec<Vec<Action>> {
    let mut picks: Vec<_> =
        judge.prompt.actions.iter().map(|&pick| (judge.score(pick), pick)).collect();
    picks.sort_by(|one, other| other.0.total_cmp(&one.0));
    picks.into_iter().take(2 * LONGEST_SHORTLIST).map(|(_, pick)| vec![pick]).collect()
}

fn strongest_alien(judge: &Judge) -> Option<Action> {
    let strength = |action: &Action| match action {
        Action::Alien(alien) => {
            Brain::trained().records[alien.index()].on_warp[judge.view.warp().index()]
        }
        _ => 0.0,
    };
    judge
        .prompt
        .actions
        .iter()
        .copied()
        .max_by(|one, other| strength(one).total_cmp(&strength(other)))
}
