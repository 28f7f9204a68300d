//! The coach: what a person should answer, and what speaks for it. It has the person's view and no
//! more.
//!
//! It takes `hard`'s answer as its favourite, and lets the other answers contest that. Then it plays
//! the winner and one other out on fresh deals, so that no figure owes anything to the luck that made
//! an answer win.

mod advice;
mod answer;
mod contest;
mod objective;
mod options;
mod playout;

use warpfall_rules::{Action, Dice, Game, Question, Seat, View};

use crate::Search;
use crate::heuristic::Judge;
use crate::learned::{Beliefs, Brain, Company};
pub use advice::{Advice, Edge, Fact, Odds};
pub use answer::{Answer, token_to_spare};
use contest::Contest;
pub use objective::Objective;
use playout::Setting;

/// One piece of advice in the making. It can be spread over many frames, with the same result.
pub struct Coach<'a> {
    objective: Option<Box<dyn Objective + 'a>>,
    /// The answer that was given, in a review.
    given: Option<Answer>,
    dice: Dice,
    beliefs: Option<Beliefs>,
    stage: Stage,
}

enum Stage {
    Beginning,
    Searching(Box<Search>),
    Choosing(Contest),
    Comparing(Contest),
    Done(Advice),
}

impl<'a> Coach<'a> {
    /// Without an objective, it is the game that is to be won.
    pub fn new(objective: Option<Box<dyn Objective + 'a>>, seed: u64) -> Self {
        Self {
            objective,
            given: None,
            dice: Dice::new(seed),
            beliefs: None,
            stage: Stage::Beginning,
        }
    }

    /// The advice is then compared with `given`, unless the two are alike.
    #[must_use]
    pub fn reviewing(self, given: Answer) -> Self {
        Self { given: Some(given), ..self }
    }

    /// Plays one answer out on one deal, always for the same view. Gives the advice once it is done.
    pub fn work(&mut self, view: View) -> Option<Advice> {
        let setting = self.beliefs.as_mut().map(|beliefs| Setting {
            view,
            beliefs,
            objective: self.objective.as_deref(),
            dice: &mut self.dice,
        });
        self.stage = match &mut self.stage {
            Stage::Done(advice) => return Some(advice.clone()),
            Stage::Beginning => self.begin(view),
            Stage::Searching(search) => {
                search.work(view, 1)?;
                let favourite = Answer::from(search.best_plan());
                self.choose(view, favourite)
            }
            Stage::Choosing(contest) => {
                contest.work(setting?)?;
                let (best, other) = contest.winner_and_contrast();
                self.compare(view, best, other)
            }
            Stage::Comparing(contest) => {
                contest.work(setting?)?;
                Stage::Done(contest.advice())
            }
        };
        None
    }

    /// Does all the work that is left.
    pub fn finish(&mut self, view: View) -> Advice {
        loop {
            if let Some(advice) = self.work(view) {
                return advice;
            }
        }
    }

    fn is_a_puzzle(&self) -> bool {
        self.objective.as_ref().is_some_and(|objective| objective.is_decided_soon())
    }

    fn begin(&mut self, view: View) -> Stage {
        let Some((prompt, deal)) = view.prompt().zip(view.sample(&mut self.dice)) else {
            return Stage::Done(before_the_first_challenge(view));
        };
        let by_rule_of_thumb = Company::with_chance(1.0);
        let company =
            if self.is_a_puzzle() { by_rule_of_thumb } else { Company::judged_from(view) };
        self.beliefs = Some(Beliefs::of(view, company));
        let is_in_steps = matches!(prompt.question, Question::Send { .. } | Question::Invite(_));
        if !self.is_a_puzzle() && !is_in_steps {
            return Stage::Searching(Box::new(Search::new(view, self.dice.seed())));
        }
        let favourite = Answer::drafted(&deal, |judge, _| match self.is_a_puzzle() {
            true => Some(judge.best()),
            false => Some(Brain::trained().instinct(judge, &company, |_| 0.0)),
        });
        self.hold_contest(view, favourite.unwrap_or(prompt.default_action().into()))
    }

    /// A review of an ordinary game has many decisions to get through, and takes `hard`'s word.
    fn choose(&mut self, view: View, favourite: Answer) -> Stage {
        if self.given.is_some() && self.objective.is_none() {
            self.compare(view, favourite, None)
        } else {
            self.hold_contest(view, favourite)
        }
    }

    fn hold_contest(&mut self, view: View, favourite: Answer) -> Stage {
        let answers = match view.sample(&mut self.dice) {
            Some(deal) => options::with_favourite(&deal, favourite, self.is_a_puzzle()),
            None => vec![favourite],
        };
        Stage::Choosing(Contest::among(answers))
    }

    fn compare(&self, view: View, best: Answer, contrast: Option<Answer>) -> Stage {
        let question = view.prompt().map_or(Question::Begin, |prompt| prompt.question);
        match &self.given {
            Some(given) if given.is_like(&best, question) => Stage::Done(Advice::plain(best)),
            Some(given) => Stage::Comparing(Contest::between(best, Some(given.clone()))),
            None => Stage::Comparing(Contest::between(best, contrast)),
        }
    }
}

/// There is nothing to play out yet. An alien goes by its record.
fn before_the_first_challenge(view: View) -> Advice {
    let Some(prompt) = view.prompt() else { return Advice::plain(Action::Done.into()) };
    let record = |action: &Action| match (prompt.question, *action) {
        (Question::KeepAlien, Action::Alien(alien)) => {
            Some((Brain::trained().records[alien.index()].on_warp[view.warp().index()], *action))
        }
        _ => None,
    };
    let mut records: Vec<_> = prompt.actions.iter().filter_map(record).collect();
    records.sort_by(|one, other| other.0.total_cmp(&one.0));
    let [(own, best), (others, other), ..] = records[..] else {
        return Advice::plain(Judge::new(view, prompt).best().into());
    };
    let fair_share = (view.seats().len() as f32).recip();
    let figures = [own, others].map(|record| record * fair_share);
    let edge = Some(Edge { fact: Fact::RecordOfTheAlien, figures });
    Advice { other: Some(other.into()), edge, ..Advice::plain(best.into()) }
}

/// The share of the win that `seat` can expect between two challenges, with every hand known. So it
/// is for a game that has ended.
pub fn outlook_in_hindsight(game: &Game, seat: Seat, objective: Option<&dyn Objective>) -> f32 {
    playout::value(game, seat, &Company::judged_from(game.view(seat)), objective)
}
