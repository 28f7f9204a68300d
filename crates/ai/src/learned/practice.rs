//! One game of self-play, and the examples that it yields.

use warpfall_rules::{
    Action, Alien, Dice, Game, Prompt, Question, Seat, SeatSet, Setup, SetupError,
};

use super::brain::{Brain, Skill, Style};
use super::choice::SCORE_OF_A_WIN;
use super::features::Inputs;
use super::network::{Example, Truth};
use super::position::{Shares, Snapshot, share_of};
use crate::heuristic::{Judge, Rated};

/// A game that runs longer teaches nothing new.
const MOST_CHALLENGES: u32 = 80;
const MOST_DECISIONS: u64 = 20_000;
/// How often every answer on a shortlist is played out, and how often a hand is compared with what
/// was shown of it.
const CHOICES_STUDIED: f32 = 0.07;
const HANDS_STUDIED: f32 = 0.03;
/// As a share of a win. Close calls go either way, so that the networks see both.
const WHIM: f32 = 0.006;
/// A position learns this much from what came after the next one, and the rest from the value of
/// the next one (the lambda of temporal-difference learning).
const FORESIGHT: f32 = 0.7;

/// What [`Trainer::practise`](crate::Trainer::practise) got out of a game.
#[derive(Debug, Clone)]
#[non_exhaustive]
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
    pub(super) styles: [Style; 6],
}

struct SelfPlay<'a> {
    brain: &'a Brain,
    dice: Dice,
    practice: Practice,
}

impl Practice {
    /// Each seat plays by instinct with the chance `instinct`, and else by rule of thumb.
    pub(super) fn of(brain: &Brain, setup: Setup, instinct: f32) -> Result<Self, SetupError> {
        let (mut game, mut dice) = (Game::new(setup)?, Dice::new(!setup.seed));
        let styles = Seat::ALL
            .map(|_| if dice.unit() < instinct { Style::Instinct } else { Style::RuleOfThumb });
        let practice = Practice {
            winners: SeatSet::EMPTY,
            challenges: 0,
            decisions: 0,
            examples: Vec::new(),
            aliens: Vec::new(),
            styles,
        };
        let mut play = SelfPlay { brain, dice, practice };
        let positions = play.run(&mut game);
        play.study_positions(&game, positions);
        Ok(Practice { winners: game.winners(), ..play.practice })
    }
}

impl SelfPlay<'_> {
    /// Gives the position at the start of each challenge.
    fn run(&mut self, game: &mut Game) -> Vec<Snapshot> {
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
                positions.push(Snapshot::of(game));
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
        let shortlist = judge.shortlist();
        let is_a_choice = shortlist.len() > 1 && game.challenges() > 0;
        // What decides most is chosen least often.
        let zeal = match prompt.question {
            Question::Play => 3.0,
            Question::Join => 2.0,
            Question::Invite(_) | Question::Window(_) => 1.0,
            _ => 0.5,
        };
        if is_a_choice && self.dice.unit() < zeal * CHOICES_STUDIED {
            self.study_choice(game, &judge, &shortlist);
        }
        if is_a_choice && self.dice.unit() < HANDS_STUDIED {
            self.study_hand(game, prompt.seat);
        }
        if self.practice.styles[prompt.seat] == Style::RuleOfThumb {
            return shortlist.first().map_or(Action::Done, |best| best.action);
        }
        let advantages = self.brain.advantages(&judge, &shortlist);
        let whimsical = advantages.into_iter().map(|advantage| advantage + WHIM * self.dice.unit());
        let best = whimsical.zip(shortlist).max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or(Action::Done, |best| best.1.action)
    }

    /// Plays each answer out in the real game. Over many games its secrets average out.
    fn study_choice(&mut self, game: &Game, judge: &Judge, shortlist: &[Rated]) {
        let worth = |answer: &Rated| {
            let mut future = game.clone();
            let apply = |game: &mut Game, action| game.apply_quietly(action).is_ok();
            self.brain.play_out(&mut future, &[answer.action], self.practice.styles, apply);
            SCORE_OF_A_WIN * self.brain.value(&future, judge.me)
        };
        let example = Example {
            shared: Inputs::of_situation(judge),
            options: shortlist
                .iter()
                .map(|answer| Inputs::of_answer(judge, answer, &shortlist[0]))
                .collect(),
            truth: Truth::Worths(shortlist.iter().map(worth).collect()),
        };
        self.practice.examples.push((Skill::for_question(judge.prompt.question), example));
    }

    fn study_hand(&mut self, game: &Game, viewer: Seat) {
        for owner in game.setup().seats().without(viewer) {
            let examples =
                [Example::of_hand(game, viewer, owner), Example::of_novas(game, viewer, owner)];
            self.practice
                .examples
                .extend(examples.into_iter().flatten().map(|example| (Skill::Reading, example)));
        }
    }

    fn study_positions(&mut self, end: &Game, positions: Vec<Snapshot>) {
        let mut outlook: Shares = if end.pending().is_some() {
            self.brain.shares(&Snapshot::of(end))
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
    pub(super) fn of_position(position: Snapshot, shares: &[f32]) -> Self {
        let truth = Truth::Shares { shares: shares.to_vec(), lots: vec![1.0; shares.len()] };
        Self { shared: Inputs::default(), options: position.0, truth }
    }
}
