//! The answers that are searched, and how two of them compare.

use warpfall_rules::{Action, Question, Source};

use crate::heuristic::{BASE_IN_WINS, Judge, LONGEST_SHORTLIST, Rated, TOKEN};
use crate::learned::{Brain, Company};

/// How far a glance is usually out: as a share of a win, and of what is at stake, if that is more.
const ERROR_AT_A_GLANCE: f32 = 0.026;
const GLANCE_ERROR_IN_STAKES: f32 = 0.13;
/// One token more or less changes little, so there a glance is out by only this part of the usual.
const GLANCE_ERROR_FOR_A_TOKEN: f32 = 0.6;
/// A few deals that agree may have missed a rare disaster of about this size.
const LEAST_UNSEEN_RISK: f32 = 0.058;
/// Where much hangs on the challenge, it may be this part of all that the deals have shown at stake.
const UNSEEN_PART_OF_THE_STAKE: f32 = 0.23;
/// As a share of a win: what one more deal must promise to gain, to be worth its cost.
const PRICE_OF_A_DEAL: f32 = 0.00005;
/// How quickly the hope of an upset fades as a lead grows clear of its error.
const FADING_OF_HOPE: f32 = 0.7;
/// Of two answers that have always won, neither is dropped before this many deals.
const DEALS_TO_TELL_LUCK: usize = 32;
/// With at least this share of the win to gain and to lose, a seat can afford its likings.
const OPEN_GAME: f32 = 0.15;
/// The deals are played by a model of the rivals, and a search finds that model's quirks. So the rules of
/// thumb keep this part of their say, and a use must gain this much before anything is spent on it.
const WEIGHT_OF_THE_RULES_OF_THUMB: f32 = 0.05;
const PRICE_OF_A_USE: f32 = 0.003;
const TIE_BREAK: f32 = 0.0001;
/// What it gives up to haggle as its temperament does.
const HEAD_START_IN_A_HAGGLE: f32 = 0.008;
const HEAD_START_AMONG_NOVA_PICKS: f32 = 0.003;

#[derive(Debug, Clone)]
pub(super) struct Candidate {
    /// The answer, and those that must follow it, such as the other terms of an offer.
    pub plan: Vec<Action>,
    /// What the networks make of it at a glance.
    glance: f32,
    /// How far that may be out, where the usual is 1.
    glance_error: f32,
    /// What the rules of thumb say for it. That counts however many deals there are.
    plain_sense: f32,
    /// What the seat would give up to choose it.
    pub liking: f32,
    /// What it came to in each deal.
    pub values: Vec<f32>,
}

/// How far one candidate is ahead of another, as a share of a win.
pub(super) struct Lead {
    pub mean: f32,
    error: f32,
}

impl Lead {
    /// What one more deal may gain by showing that the lead is false. It falls much as a bell curve
    /// does, by arithmetic that gives the same bits on every platform.
    fn worth_of_another_deal(&self, deals_so_far: usize) -> f32 {
        let lead_in_errors = self.mean.max(0.0) / self.error;
        let fading = 1.0 + FADING_OF_HOPE * lead_in_errors * lead_in_errors;
        self.error / (fading * fading) / deals_so_far as f32
    }
}

impl Candidate {
    fn new(plan: Vec<Action>, glance: f32, plain_sense: f32) -> Self {
        Self { plan, glance, glance_error: 1.0, plain_sense, liking: 0.0, values: Vec::new() }
    }

    pub fn action(&self) -> Action {
        self.plan.first().copied().unwrap_or(Action::Done)
    }

    fn mean_value(&self) -> Option<f32> {
        let deals = self.values.len();
        (deals > 0).then(|| self.values.iter().sum::<f32>() / deals as f32)
    }

    /// From its worst deal to its best.
    fn spread(&self) -> f32 {
        let values = self.values.iter().copied();
        values.clone().fold(0.0, f32::max) - values.fold(1.0, f32::min)
    }

    /// It has won the whole game in every deal so far.
    fn always_wins(&self) -> bool {
        !self.values.is_empty() && self.values.iter().all(|&value| value >= 1.0)
    }

    /// Whether `other` is too far behind, or too much alike, to be worth more deals.
    pub fn has_seen_off(&self, other: &Candidate) -> bool {
        // This one may only have been lucky, where the other is sure.
        let may_be_surer = other.always_wins() && other.values.len() < DEALS_TO_TELL_LUCK;
        let worth = self.lead_over(other).worth_of_another_deal(other.values.len());
        !may_be_surer && worth < PRICE_OF_A_DEAL
    }

    /// What the deals show for certain stands, whatever the glance and the seat's likings say.
    pub fn lead_over(&self, other: &Candidate) -> Lead {
        let Lead { mean, error } = self.likely_lead_over(other);
        let makes_no_difference =
            self.values.iter().zip(&other.values).all(|(own, others)| own == others);
        let mean = match (self.always_wins(), other.always_wins()) {
            (true, false) => mean.max(f32::EPSILON),
            (false, true) => mean.min(-f32::EPSILON),
            _ if makes_no_difference && !self.values.is_empty() => {
                self.plain_sense - other.plain_sense
            }
            _ => mean,
        };
        Lead { mean, error }
    }

    /// Both were played on the same deals, so their differences are compared. The deals and the
    /// glance each count by how sure they are.
    fn likely_lead_over(&self, other: &Candidate) -> Lead {
        let plain_sense = self.plain_sense - other.plain_sense;
        let (liking, glance) = (self.liking - other.liking, self.glance - other.glance);
        let gaps = self.values.iter().zip(&other.values).map(|(own, others)| own - others);
        let deals = gaps.len() as f32;
        if deals == 0.0 {
            return Lead { mean: glance + plain_sense + liking, error: ERROR_AT_A_GLANCE };
        }
        let dealt = gaps.clone().sum::<f32>() / deals;
        let squares: f32 = gaps.map(|gap| (gap - dealt) * (gap - dealt)).sum();
        let stake = self.spread().max(other.spread());
        let unseen_risk = LEAST_UNSEEN_RISK.max(UNSEEN_PART_OF_THE_STAKE * stake);
        let doubt_of_deals = (squares + unseen_risk * unseen_risk) / (deals * deals);
        let error_at_a_glance =
            self.glance_error * ERROR_AT_A_GLANCE.max(GLANCE_ERROR_IN_STAKES * stake);
        let doubt_of_glance = error_at_a_glance * error_at_a_glance;
        let trust_in_deals = doubt_of_glance / (doubt_of_glance + doubt_of_deals);
        // A whim that is cheap in an open game would be dear in one that is all but lost.
        let outlook = self.mean_value().unwrap_or(0.0).max(other.mean_value().unwrap_or(0.0));
        let room_for_likings = (outlook.min(1.0 - outlook) / OPEN_GAME).min(1.0);
        let mean =
            glance + trust_in_deals * (dealt - glance) + plain_sense + room_for_likings * liking;
        Lead { mean, error: (trust_in_deals * doubt_of_deals).sqrt() }
    }
}

/// The answers worth searching. The heuristic's own comes first.
pub(super) fn candidates(judge: &Judge, company: &Company) -> Vec<Candidate> {
    match judge.prompt.question {
        Question::Deal => unranked(judge.possible_replies(), HEAD_START_IN_A_HAGGLE),
        Question::Power if matches!(judge.prompt.source, Some(Source::Nova(_))) => {
            unranked(nova_picks(judge), HEAD_START_AMONG_NOVA_PICKS)
        }
        Question::KeepAlien => unranked(strongest_alien(judge).map(|action| vec![action]), 0.0),
        _ => at_a_glance(judge, company),
    }
}

fn at_a_glance(judge: &Judge, company: &Company) -> Vec<Candidate> {
    let answers = judge.shortlist();
    let glances = Brain::trained().advantages(judge, company, &answers);
    let is_for_a_token = matches!(judge.prompt.question, Question::Send { .. });
    let glance_error = if is_for_a_token { GLANCE_ERROR_FOR_A_TOKEN } else { 1.0 };
    answers
        .iter()
        .zip(glances)
        .map(|(answer, glance)| Candidate {
            glance_error,
            ..Candidate::new(vec![answer.action], glance, plain_sense(judge, answer))
        })
        .collect()
}

fn plain_sense(judge: &Judge, answer: &Rated) -> f32 {
    use Question::*;
    let by_rule_of_thumb = WEIGHT_OF_THE_RULES_OF_THUMB * BASE_IN_WINS * answer.score;
    match (judge.prompt.question, answer.action) {
        (Window(_), Action::Done) => 0.0,
        (Window(_), _) => -PRICE_OF_A_USE,
        // Lost tokens tell only many challenges later, which the value hardly sees.
        (Retrieve, _) => BASE_IN_WINS * TOKEN * answer.score,
        (NameDefense, Action::Seat(defense)) => {
            by_rule_of_thumb + BASE_IN_WINS * judge.slide(defense)
        }
        // Only for these is a score a worth in bases, and more than a yes or a no.
        (Invite(_) | Join | Aim | Play, _) => by_rule_of_thumb,
        _ => TIE_BREAK * answer.score,
    }
}

/// For plans that no network knows. The first is kept unless another is better.
fn unranked(plans: impl IntoIterator<Item = Vec<Action>>, head_start: f32) -> Vec<Candidate> {
    let head_start = |place| if place == 0 { head_start } else { 0.0 };
    plans
        .into_iter()
        .enumerate()
        .map(|(place, plan)| Candidate::new(plan, 0.0, head_start(place)))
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
