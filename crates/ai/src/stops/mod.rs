//! Whether a window is worth a person's attention. Each use is played out from that person's own
//! view, beside passing it up for good and beside putting it off to the next chance.

mod aftermath;
mod picks;

use warpfall_rules::{
    Action, Alien, Dice, Game, Moment, NovaEffect, NovaUse, Question, Source, View,
};

use crate::heuristic::Judge;
use aftermath::{Aftermath, Timing};
pub use picks::helpful_picks;

const DEALS: usize = 32;
/// For a use that may or may not be decisive.
const DEALS_IF_CLOSE: usize = 80;
const DEALS_IF_THOROUGH: usize = 160;
/// A use that nothing speaks for is dropped after this many deals in which it gained nothing.
const DEALS_AT_A_GLANCE: usize = 8;
/// The same, for one that has changed something.
const DEALS_AT_A_SECOND_GLANCE: usize = 20;
/// The least mean gain that is decisive, where a challenge counts 1, and its standard errors.
const LEAST_GAIN: f32 = 0.15;
const CONFIDENCE: f32 = 2.0;
/// A use that changes the outcome in this share of the deals does so by more than chance.
const MOSTLY: f32 = 0.75;
/// A long shot at the game itself is decisive too, though its mean gain is lost in the noise.
const LONG_SHOT: f32 = 0.08;
/// Of what it takes to be decisive. A use that shows this much gets more deals, and one that then shows
/// this much is asked about, since a stop too many costs less than one too few.
const WORTH_MORE_DEALS: f32 = 0.35;
const NEARLY: f32 = 0.65;

const REVEAL: Action = Action::Use(Source::Nova(NovaUse::Reveal));
const PICK_A_POWER: Action = Action::Use(Source::Nova(NovaUse::Power));

/// How much the best use in a window could do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// It changes nothing.
    Nothing,
    /// It changes something, but no more than it would later, or than it costs.
    Slight,
    /// It is the player's own power, or is worth its price, or comes close to deciding something.
    Useful,
    /// It can change who wins the challenge or the game, or what the player loses.
    Decisive,
}

impl Importance {
    /// Whether a table should wait for the player.
    pub fn calls_for_a_stop(self) -> bool {
        self >= Importance::Useful
    }
}

/// The weighing of one window. It can be spread over many frames, with the same result.
#[derive(Debug, Clone)]
pub struct Weighing {
    dice: Dice,
    effort: Effort,
    trials: Vec<Trial>,
    /// The deals so far, each with what comes of using nothing.
    deals: Vec<(Game, Aftermath)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Effort {
    Usual,
    /// One base from victory, nothing is dropped at a glance.
    Careful,
    Thorough,
}

/// One way to use something, and what it has come to in each deal.
#[derive(Debug, Clone)]
struct Trial {
    plan: Vec<Action>,
    /// A rule of thumb speaks for it.
    is_wanted: bool,
    changes_anything: bool,
    /// Beside never, and beside later.
    gains: [Vec<f32>; 2],
    outcomes_turned: usize,
    /// The deals in which it wins or saves the game, less those in which it throws it away.
    games_turned: i16,
}

impl Weighing {
    /// Weighs `uses`, which are answers to the seat's window. One that was `declined` earlier in
    /// this challenge, and can be made at any time, counts only if it is decisive.
    pub fn new(view: View, uses: &[Action], declined: &[Source], seed: u64) -> Self {
        let judge = view.prompt().map(|prompt| Judge::new(view, prompt));
        let trials = judge
            .iter()
            .flat_map(|judge| uses.iter().flat_map(|&action| trials_of(judge, action, declined)));
        let is_one_base_short = judge.as_ref().is_some_and(|judge| judge.is_near(judge.me));
        Self {
            dice: Dice::new(seed),
            effort: if is_one_base_short { Effort::Careful } else { Effort::Usual },
            trials: trials.collect(),
            deals: Vec::new(),
        }
    }

    /// With many more deals and no short cuts, to measure the usual weighing against.
    #[must_use]
    pub fn thorough(self) -> Self {
        Self { effort: Effort::Thorough, ..self }
    }

    /// Plays one use out on one deal. Gives the verdict once there is nothing left to try.
    pub fn work(&mut self, view: View) -> Option<Importance> {
        let effort = self.effort;
        let Some(trial) = self.trials.iter_mut().find(|trial| !trial.is_done(effort)) else {
            return Some(
                self.trials.iter().map(Trial::importance).max().unwrap_or(Importance::Nothing),
            );
        };
        if trial.deals() == self.deals.len() {
            // Before the first challenge there is nothing to play out, and no harm in asking.
            let Some(deal) = view.sample(&mut self.dice) else { return Some(Importance::Useful) };
            let unused = Aftermath::of(&deal, &[], Timing::Now);
            self.deals.push((deal, unused));
        }
        let (deal, unused) = &self.deals[trial.deals()];
        trial.try_on(deal, unused);
        (trial.is_done(effort) && trial.importance() == Importance::Decisive)
            .then_some(Importance::Decisive)
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, view: View) -> Importance {
        loop {
            if let Some(importance) = self.work(view) {
                return importance;
            }
        }
    }
}

fn trials_of(judge: &Judge, action: Action, declined: &[Source]) -> Vec<Trial> {
    let (view, Question::Window(cue)) = (judge.view, judge.prompt.question) else {
        return Vec::new();
    };
    let acts_now = |alien: &Alien| view.prospect(*alien).is_some_and(|prospect| prospect.acts_now);
    let use_of = |alien| Action::Use(Source::Power(alien));
    let is_a_pick = action == PICK_A_POWER
        || (action == REVEAL && view.setup().nova_effect == NovaEffect::Power);
    match action {
        _ if is_a_pick => {
            let first_steps =
                if action == REVEAL { &[REVEAL, PICK_A_POWER][..] } else { &[PICK_A_POWER] };
            let is_time = judge.nova_worth(NovaUse::Power, cue) > 0.0;
            let picks = Alien::ALL
                .into_iter()
                .filter(|&alien| view.barred(alien).is_none())
                .filter(acts_now);
            picks
                .map(|alien| {
                    Trial::new(
                        [first_steps, &[Action::Alien(alien), use_of(alien)]].concat(),
                        is_time && judge.suitability(alien) > 0.0,
                    )
                })
                .collect()
        }
        Action::TurnUp(alien) if acts_now(&alien) => {
            vec![Trial::new(vec![action, use_of(alien)], judge.score(action) > 0.0)]
        }
        Action::Use(source) => {
            let is_usual_moment = match source {
                Source::Nova(_) => cue.moment != Moment::Using,
                _ => cue.moment == Moment::Planning && judge.opponent().is_some(),
            };
            let is_timely =
                !source.is_anytime() || (is_usual_moment && !declined.contains(&source));
            let is_own = matches!(source, Source::Power(_))
                || (matches!(source, Source::Lucre(_)) && judge.opponent().is_some());
            vec![Trial::new(vec![action], is_timely && (is_own || judge.score(action) > 0.0))]
        }
        _ => Vec::new(),
    }
}

impl Trial {
    fn new(plan: Vec<Action>, is_wanted: bool) -> Self {
        Self {
            plan,
            is_wanted,
            changes_anything: false,
            gains: Default::default(),
            outcomes_turned: 0,
            games_turned: 0,
        }
    }

    fn deals(&self) -> usize {
        self.gains[0].len()
    }

    fn try_on(&mut self, deal: &Game, unused: &Aftermath) {
        let [now, later] =
            [Timing::Now, Timing::Later].map(|timing| Aftermath::of(deal, &self.plan, timing));
        let spent = self
            .plan
            .iter()
            .find_map(|action| if let Action::Use(source) = action { source.card() } else { None });
        self.changes_anything |= now.differs_from(unused, spent);
        self.outcomes_turned += usize::from(
            now.outcome != unused.outcome
                && now.outcome != later.outcome
                && now.stake >= unused.stake,
        );
        let fate_otherwise = unused.fate.max(later.fate);
        self.games_turned +=
            i16::from(now.fate > fate_otherwise) - i16::from(now.fate < fate_otherwise);
        for (gains, other) in self.gains.iter_mut().zip([unused, &later]) {
            gains.push(now.stake - other.stake);
        }
    }

    fn is_done(&self, effort: Effort) -> bool {
        let shows_promise = self.outcomes_turned > 0
            || self.games_turned > 0
            || self.gains.iter().all(|gains| gains.iter().any(|&gain| gain > 0.0));
        let is_in_doubt = if self.is_wanted { !self.changes_anything } else { shows_promise };
        let enough = match effort {
            Effort::Usual if !is_in_doubt && (self.is_wanted || !self.changes_anything) => {
                DEALS_AT_A_GLANCE
            }
            Effort::Usual if !is_in_doubt => DEALS_AT_A_SECOND_GLANCE,
            Effort::Usual | Effort::Careful if self.is_a_close_call() => DEALS_IF_CLOSE,
            Effort::Usual | Effort::Careful => DEALS,
            Effort::Thorough => DEALS_IF_THOROUGH,
        };
        self.deals() >= enough
    }

    fn is_a_close_call(&self) -> bool {
        !self.is_wanted && self.shows(WORTH_MORE_DEALS) && !self.shows(1.0)
    }

    /// Whether it has shown this part of what it takes to be decisive.
    fn shows(&self, part: f32) -> bool {
        let deals = part * self.deals() as f32;
        let mostly_turns = self.outcomes_turned as f32 >= MOSTLY * deals;
        let can_turn_the_game = f32::from(self.games_turned) >= LONG_SHOT * deals;
        mostly_turns
            || can_turn_the_game
            || self.gains.iter().all(|gains| clarity_of_gain(gains) >= part)
    }

    fn importance(&self) -> Importance {
        match (self.changes_anything, self.is_wanted || self.shows(NEARLY)) {
            _ if self.shows(1.0) => Importance::Decisive,
            (true, true) => Importance::Useful,
            (true, false) => Importance::Slight,
            (false, _) => Importance::Nothing,
        }
    }
}

/// From 1 up, the gain is clear.
fn clarity_of_gain(gains: &[f32]) -> f32 {
    let deals = gains.len() as f32;
    let mean = gains.iter().sum::<f32>() / deals;
    let error = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f32>().sqrt() / deals;
    mean / LEAST_GAIN.max(CONFIDENCE * error)
}
