//! One game of self-play, and the examples that it yields.

use warpfall_rules::{
    Action, Alien, Dice, Game, Prompt, Question, Seat, SeatSet, Setup, SetupError, Warp,
};

use super::brain::{Brain, Skill};
use super::choice::SCORE_OF_A_WIN;
use super::features::Inputs;
use super::network::{Example, Truth};
use super::position::{Shares, Standings, share_of};
use super::style::{Company, Style};
use super::whims::Whims;
use crate::heuristic::{Judge, Rated};

/// A game that runs longer teaches nothing new.
const MOST_CHALLENGES: u32 = 80;
const MOST_DECISIONS: u64 = 20_000;
/// How often every answer on a shortlist is played out, and how often a rival's secrets are
/// compared with what it has shown.
const CHOICES_STUDIED: f32 = 0.05;
const RIVALS_STUDIED: f32 = 0.03;
/// The largest share of a table that plays by rule of thumb, once instinct has warmed up.
const MOST_PLAIN: f32 = 0.9;
/// As a share of a win. Close calls go either way, so that the networks see both.
const WHIM: f32 = 0.006;
/// A position learns this much from what came after the next one, and the rest from the value of
/// the next one (the lambda of temporal-difference learning).
const FORESIGHT: f32 = 0.7;

/// What [`Trainer::practise`](crate::Trainer::practise) got out of a game.
#[derive(Debug, Clone)]
pub struct Practice {
    /// Nobody, if the game was broken off.
    pub winners: SeatSet,
    /// How many challenges it had.
    pub challenges: u32,
    /// How many decisions it had.
    pub decisions: u64,
    pub(super) examples: Vec<(Skill, Example)>,
    /// Each seat's first alien.
    pub(super) aliens: Vec<(Seat, Alien)>,
    pub(super) company: Company,
    pub(super) warp: Warp,
}

struct SelfPlay<'a> {
    brain: &'a Brain,
    /// The chance that each seat had to play by rule of thumb.
    plain_share: f32,
    dice: Dice,
    practice: Practice,
}

impl Practice {
    /// Tables differ: up to `most_instinct` of their seats play by instinct.
    pub(super) fn of(brain: &Brain, setup: Setup, most_instinct: f32) -> Result<Self, SetupError> {
        let (mut game, mut dice) = (Game::new(setup)?, Dice::new(!setup.seed));
        let plain_share = 1.0 - most_instinct * (1.0 - MOST_PLAIN * dice.unit());
        let company = Company::with_chance(plain_share).draw(&mut dice);
        let practice = Practice {
            winners: SeatSet::EMPTY,
            challenges: 0,
            decisions: 0,
            examples: Vec::new(),
            aliens: Vec::new(),
            company,
            warp: setup.warp,
        };
        let mut play = SelfPlay { brain, plain_share, dice, practice };
        let positions = play.run(&mut game);
        play.study_positions(&game, positions);
        Ok(Practice { winners: game.winners(), ..play.practice })
    }
}

impl SelfPlay<'_> {
    /// Gives the position at the start of each challenge.
    fn run(&mut self, game: &mut Game) -> Vec<Standings> {
        let mut positions = Vec::new();
        while let Some(prompt) = game.pending() {
            if game.challenges() > MOST_CHALLENGES || self.practice.decisions > MOST_DECISIONS {
                break;
            }
            if std::mem::replace(&mut self.practice.challenges, game.challenges())
                != game.challenges()
            {
                if positions.is_empty() {
                    let alien_of = |seat| Some((seat, game.public_view().alien(seat)?));
                    self.practice.aliens =
                        game.setup().seats().iter().filter_map(alien_of).collect();
                }
                positions.push(Standings::in_company(game, &self.practice.company));
            }
            let action = self.decide(game, prompt);
            self.practice.decisions += 1;
            if game.apply_quietly(action).is_err() {
                break;
            }
        }
        positions
    }

    fn decide(&mut self, game: &Game, prompt: &Prompt) -> Action {
        let judge = Judge::new(game.view(prompt.seat), prompt);
        let (shortlist, company) = (judge.shortlist(), self.practice.company);
        let is_plain = company.style_of(prompt.seat) == Style::RuleOfThumb;
        let is_a_choice = shortlist.len() > 1 && game.challenges() > 0;
        // What decides most is chosen least often.
        let zeal = match prompt.question {
            Question::Play => 3.0,
            Question::Join | Question::Aim | Question::NameDefense | Question::Window(_) => 2.0,
            Question::Invite(_) => 1.0,
            _ => 0.4,
        };
        // Only instinct uses what is learned. At first there is none, and any seat must serve.
        let is_a_model = !is_plain || self.plain_share > MOST_PLAIN;
        if is_a_choice && is_a_model && self.dice.unit() < zeal * CHOICES_STUDIED {
            self.study_choice(game, &judge, &shortlist);
        }
        if is_a_choice && self.dice.unit() < RIVALS_STUDIED {
            self.study_rival(game, prompt.seat);
        }
        if is_plain {
            return shortlist.first().map_or(Action::Done, |best| best.action);
        }
        let advantages = self.brain.advantages(&judge, &company, &shortlist);
        let whimsical = advantages.into_iter().map(|advantage| advantage + WHIM * self.dice.unit());
        let best = whimsical.zip(shortlist).max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or(Action::Done, |best| best.1.action)
    }

    /// Plays each answer out in the real game. Over many games its secrets average out.
    fn study_choice(&mut self, game: &Game, judge: &Judge, shortlist: &[Rated]) {
        let company = &self.practice.company;
        let worth = |answer: &Rated| {
            let mut future = game.clone();

            self.brain.play_out(&mut future, &[answer.action], company, &Whims::default());
            SCORE_OF_A_WIN * self.brain.value(&future, judge.me, company)
        };
        let example = Example {
            shared: Inputs::of_situation(judge, company),
            options: shortlist
                .iter()
                .map(|answer| Inputs::of_answer(judge, company, answer, &shortlist[0]))
                .collect(),
            truth: Truth::Worths(shortlist.iter().map(worth).collect()),
        };
        self.practice.examples.push((Skill::for_question(judge.prompt.question), example));
    }

    fn study_rival(&mut self, game: &Game, viewer: Seat) {
        let rivals = game.setup().seats().without(viewer);
        let Some(rival) = rivals.random(&mut self.dice) else { return };
        let style = self.practice.company.style_of(rival);
        let secrets =
            [Example::of_hand, Example::of_novas].map(|read| read(game, viewer, rival, style));
        let examples = &mut self.practice.examples;
        examples.extend(secrets.into_iter().flatten().map(|example| (Skill::Reading, example)));
        if self.plain_share <= MOST_PLAIN {
            let lots = [self.plain_share, 1.0 - self.plain_share];
            examples.push((Skill::Style, Example::of_style(game.view(viewer), rival, style, lots)));
        }
    }

    fn study_positions(&mut self, end: &Game, positions: Vec<Standings>) {
        let mut outlook: Shares = if end.pending().is_some() {
            self.brain.shares(&Standings::in_company(end, &self.practice.company))
        } else {
            end.setup().seats().iter().map(|seat| share_of(end.winners(), seat)).collect()
        };
        for position in positions.into_iter().rev() {
            let estimate = self.brain.shares(&position);
            self.practice.examples.push((Skill::Value, Example::of_position(position, &outlook)));
            for (share, estimate) in outlook.iter_mut().zip(estimate) {
                *share = FORESIGHT * *share + (1.0 - FORESIGHT) * estimate;
            }
        }
    }
}

impl Example {
    pub(super) fn of_position(position: Standings, shares: &[f32]) -> Self {
        let truth = Truth::Shares { shares: shares.to_vec(), lots: vec![1.0; shares.len()] };
        Self { shared: Inputs::default(), options: position.0, truth }
    }
}
