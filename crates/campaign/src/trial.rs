//! Plays a mission without a window.

use warpfall_ai::{decide_among, decide_in_character, dice_after, next_remark, speak};
use warpfall_rules::{Action, Dice, Game, Seat, View};

use crate::{Attempt, Ending, Mission, PLAYER};

/// A try that takes longer has stalled, and is lost.
const MOST_DECISIONS: usize = 20_000;

/// A try, played to its end.
#[derive(Debug)]
pub struct Trial<'a> {
    pub attempt: Attempt<'a>,
    /// Every answer, with the seat that gave it.
    pub moves: Vec<(Seat, Action)>,
    pub game: Game,
}

impl<'a> Trial<'a> {
    /// `player` gives each of the player's answers. The opponents do just as they would in the game.
    pub fn play(
        mission: &'a Mission,
        seed: u64,
        mut player: impl FnMut(View, &mut Dice) -> Action,
    ) -> Result<Self, String> {
        let mut trial = Self::begin(mission, seed)?;
        let opinion = |view: View| {
            let ai = mission.opponent(view.seat()?)?;
            speak(view, ai.level, ai.temperament, seed)
        };
        while let Some(seat) = trial.waiting_for().filter(|_| trial.moves.len() < MOST_DECISIONS) {
            let (view, mut dice) = (trial.game.view(seat), dice_after(seed, trial.moves.len()));
            let action = match mission.opponent(seat) {
                Some(ai) => decide_in_character(view, ai.level, ai.temperament, &mut dice),
                None => player(view, &mut dice),
            };
            trial.answer(seat, action)?;
            while let Some(remark) = next_remark(&trial.game, opinion) {
                trial.game.say(remark).map_err(|error| error.to_string())?;
            }
        }
        Ok(trial)
    }

    /// The player gives the answer that does least, every time.
    pub fn by_passing(mission: &'a Mission, seed: u64) -> Result<Self, String> {
        Self::play(mission, seed, |view, _| {
            view.prompt().map_or(Action::Done, |prompt| prompt.default_action())
        })
    }

    /// The player ignores the mission's idea. Of its other answers, the share `whims` is left to
    /// chance, and the rest are those of `normal`.
    pub fn by_ignoring_the_idea(
        mission: &'a Mission,
        seed: u64,
        whims: f32,
        mut dice: Dice,
    ) -> Result<Self, String> {
        let idea = mission.idea.as_ref().ok_or("it has no idea")?;
        Self::play(mission, seed, |view, _| {
            let Some(prompt) = view.prompt() else { return Action::Done };
            let answers = idea.answers_that_ignore_it(prompt);
            let whim = dice.pick(&answers).filter(|_| dice.unit() < whims);
            whim.unwrap_or_else(|| decide_among(view, answers))
        })
    }

    /// The game of the proof, in which no AI takes part.
    pub fn by_the_proof(mission: &'a Mission) -> Result<Self, String> {
        let mut trial = Self::begin(mission, mission.proof.seed.into())?;
        for (seat, action) in mission.proof.moves()? {
            trial.answer(seat, action)?;
        }
        Ok(trial)
    }

    /// The player gives its answers of the proof, for as long as today's opponents let it.
    pub fn by_the_players_part(mission: &'a Mission) -> Result<Self, String> {
        let mut answers = mission.proof.moves()?.into_iter().filter(|&(seat, _)| seat == PLAYER);
        Self::play(mission, mission.proof.seed.into(), |_, _| {
            answers.next().map_or(Action::Done, |(_, action)| action)
        })
    }

    /// A try that has not ended has earned none.
    pub fn stars(&self) -> usize {
        self.ending().stars()
    }

    pub fn ending(&self) -> Ending {
        self.attempt.ending().unwrap_or_default()
    }

    /// The moves, as a proof has them.
    pub fn solution(&self) -> String {
        let moves: Vec<_> =
            self.moves.iter().map(|(seat, action)| format!("{seat}: {action}")).collect();
        moves.join("; ")
    }

    fn begin(mission: &'a Mission, seed: u64) -> Result<Self, String> {
        Ok(Self {
            attempt: Attempt::new(mission, PLAYER),
            moves: Vec::new(),
            game: mission.game(seed)?,
        })
    }

    fn waiting_for(&self) -> Option<Seat> {
        self.game.pending().filter(|_| self.attempt.ending().is_none()).map(|prompt| prompt.seat)
    }

    fn answer(&mut self, seat: Seat, action: Action) -> Result<(), String> {
        let number = self.moves.len() + 1;
        if self.waiting_for() != Some(seat) {
            return Err(format!("move {number}: {seat} is not asked"));
        }
        let mut snapshots = self
            .game
            .apply_with_snapshots(action)
            .map_err(|error| format!("move {number}: {error}"))?;
        self.attempt.follow(&mut snapshots);
        self.moves.push((seat, action));
        Ok(())
    }
}
