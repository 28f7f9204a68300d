//! Training: rounds of self-play, each of which teaches the networks that play the next.

use warpfall_rules::{Alien, Dice, Setup, SetupError, Warp};

use super::brain::{AlienRecord, Brain, Skill};
use super::network::{Example, Learner};
use super::position::share_of;
use super::practice::Practice;
use super::style::Style;

/// The part of the training in which the share of seats that play by instinct grows from nothing.
const WARM_UP: f32 = 0.08;
/// The part of the training after which instinct is good enough to judge the aliens by.
const SETTLED: f32 = 0.3;
/// Where networks that are already trained take the training up again.
const RESUMED: f32 = 0.5;
const FIRST_RATE: f32 = 0.0004;
const LAST_RATE: f32 = 0.000_01;

/// Fits the networks, by default from nothing. It displays as the text of `weights.txt`.
#[derive(Debug, Clone)]
pub struct Trainer {
    brain: Brain,
    learners: Vec<Learner>,
    /// By rule of thumb, and by instinct.
    wins: [Wins; Style::ALL.len()],
    /// By instinct.
    wins_on_warp: [Wins; Warp::ALL.len()],
    dice: Dice,
    /// The part of a whole training that it leaves out.
    head_start: f32,
}

/// For each alien, the games that it played and its wins, of which an equal player gets 1 a game.
#[derive(Debug, Clone)]
struct Wins([(f64, f64); Alien::ALL.len()]);

impl Default for Wins {
    fn default() -> Self {
        Self([(0.0, 0.0); _])
    }
}

impl Wins {
    fn count(&mut self, alien: Alien, win: f64) {
        let (games, wins) = &mut self.0[alien.index()];
        (*games, *wins) = (*games + 1.0, *wins + win);
    }

    fn beside_the_average(&self, alien: Alien) -> f32 {
        // An alien with few games is taken to be near the average.
        const AVERAGE_GAMES: f64 = 20.0;
        let all = self.0.iter().fold((1.0, 1.0), |all, one| (all.0 + one.0, all.1 + one.1));
        let (games, wins) = self.0[alien.index()];
        ((wins * all.0 / all.1 + AVERAGE_GAMES) / (games + AVERAGE_GAMES)) as f32
    }
}

impl Default for Trainer {
    fn default() -> Self {
        let (mut brain, mut dice) = (Brain::default(), Dice::new(0));
        let learners =
            brain.networks.iter_mut().map(|network| Learner::new(network, dice.seed())).collect();
        Self::new(brain, learners, dice)
    }
}

impl Trainer {
    fn new(brain: Brain, learners: Vec<Learner>, dice: Dice) -> Self {
        let (wins, wins_on_warp) = Default::default();
        Self { brain, learners, wins, wins_on_warp, dice, head_start: 0.0 }
    }

    /// Adds to the networks that the game plays with the inputs that they lack, such as new aliens. They
    /// need no warming up, and play as before wherever those are absent.
    pub fn completing() -> Self {
        let (brain, mut dice) = (Brain::trained().clone(), Dice::new(0));
        let learner = |network| Learner::completing(network, dice.seed());
        let learners = brain.networks.iter().map(learner).collect();
        Self { head_start: SETTLED, ..Self::new(brain, learners, dice) }
    }

    /// Goes on training the networks that the game plays with, in all their weights.
    pub fn continuing() -> Self {
        let (brain, mut dice) = (Brain::trained().clone(), Dice::new(0));
        let learners = brain.networks.iter().map(|_| Learner::continuing(dice.seed())).collect();
        Self { head_start: RESUMED, ..Self::new(brain, learners, dice) }
    }

    fn with_head_start(&self, progress: f32) -> f32 {
        self.head_start + (1.0 - self.head_start) * progress
    }

    /// Plays a game with the networks as they are. `progress` runs from 0 to 1 over the training.
    pub fn practise(&self, setup: Setup, progress: f32) -> Result<Practice, SetupError> {
        Practice::of(&self.brain, setup, (self.with_head_start(progress) / WARM_UP).min(1.0))
    }

    /// Learns from a round of games. Their examples are shuffled, so a round should have many.
    pub fn study(&mut self, round: &[Practice], progress: f32) {
        let progress = self.with_head_start(progress);
        let mut examples: Vec<_> = round.iter().flat_map(|game| &game.examples).collect();
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1.0 - progress) * (1.0 - progress);
        while !examples.is_empty() {
            let (skill, example) = examples.swap_remove(self.dice.below(examples.len()));
            self.teach(*skill, example, rate);
        }
        if progress > SETTLED {
            round.iter().filter(|game| game.winners.any()).for_each(|game| self.count_wins(game));
            self.brain.records = Alien::ALL.map(|alien| {
                let record = |wins: &Wins| wins.beside_the_average(alien);
                let [by_rule_of_thumb, by_instinct] = self.wins.each_ref().map(record);
                let on_warp = self.wins_on_warp.each_ref().map(record);
                AlienRecord { by_rule_of_thumb, by_instinct, on_warp }
            });
        }
    }

    fn teach(&mut self, skill: Skill, example: &Example, rate: f32) {
        self.learners[skill as usize].learn(
            &mut self.brain.networks[skill as usize],
            example,
            rate,
        );
    }

    fn count_wins(&mut self, game: &Practice) {
        for &(seat, alien) in &game.aliens {
            let style = game.company.style_of(seat);
            let win = f64::from(share_of(game.winners, seat)) * game.aliens.len() as f64;
            self.wins[style as usize].count(alien, win);
            if style == Style::Instinct {
                self.wins_on_warp[game.warp.index()].count(alien, win);
            }
        }
    }
}

impl std::fmt::Display for Trainer {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.brain.fmt(out)
    }
}
