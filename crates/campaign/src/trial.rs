//! Plays a mission without a window. The opponents do just as they would in the game.

use warpfall_ai::{decide_in_character, dice_after, next_remark, speak};
use warpfall_rules::{Action, Dice, Save, View};

use crate::{Attempt, Ending, Mission, PLAYER};

/// A try that takes longer has stalled, and is lost.
const MOST_DECISIONS: usize = 20_000;

/// A try that has been played to its end.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trial {
    pub ending: Ending,
    /// The player's.
    pub answers: Vec<Action>,
    pub save: Save,
}

impl Trial {
    /// `player` gives each of the player's answers.
    pub fn play(
        mission: &Mission,
        seed: u64,
        mut player: impl FnMut(View, &mut Dice) -> Action,
    ) -> Result<Trial, String> {
        let (start, players) = (mission.game(seed)?, mission.players());
        let state = start.clone();
        let mut save = Save { title: String::new(), players, start, actions: Vec::new(), state };
        let (mut attempt, mut answers) = (Attempt::new(mission), Vec::new());
        while let Some(seat) = save.state.pending().map(|prompt| prompt.seat)
            && attempt.ending().is_none()
            && save.actions.len() < MOST_DECISIONS
        {
            let (view, mut dice) = (save.state.view(seat), dice_after(seed, save.actions.len()));
            let action = match mission.opponent(seat) {
                Some(ai) => decide_in_character(view, ai.level, ai.temperament, &mut dice),
                None => player(view, &mut dice),
            };
            attempt.follow(
                &mut save.state.apply_with_snapshots(action).map_err(|error| error.to_string())?,
            );
            save.actions.push(action);
            answers.extend((seat == PLAYER).then_some(action));
            let opinion = |view: View| {
                let ai = mission.opponent(view.seat()?)?;
                speak(view, ai.level, ai.temperament, seed)
            };
            while let Some(remark) = next_remark(&save.state, opinion) {
                save.say(remark).map_err(|error| error.to_string())?;
            }
        }
        Ok(Trial { ending: attempt.ending().unwrap_or_default(), answers, save })
    }

    /// The player gives the answer that does least, every time.
    pub fn by_passing(mission: &Mission, seed: u64) -> Result<Trial, String> {
        Self::play(mission, seed, |view, _| {
            view.prompt().map_or(Action::Done, |prompt| prompt.default_action())
        })
    }

    /// The player gives the answers of the recorded solution.
    pub fn by_the_solution(mission: &Mission) -> Result<Trial, String> {
        let answers: Result<Vec<Action>, _> =
            mission.proof.solution.split(';').map(str::parse).collect();
        let mut answers = answers.map_err(|error| error.to_string())?.into_iter();
        Self::play(mission, mission.proof.seed.into(), |_, _| {
            answers.next().unwrap_or(Action::Done)
        })
    }

    /// The player's answers, as a proof has them.
    pub fn solution(&self) -> String {
        self.answers.iter().map(Action::to_string).collect::<Vec<_>>().join("; ")
    }
}
