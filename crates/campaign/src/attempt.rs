//! One try at a mission: how it stands, and when it is over.

use serde::{Deserialize, Serialize};
use warpfall_rules::{Event, Frame, Save};

use crate::{Mission, PLAYER, Tally};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Ending {
    pub is_won: bool,
    /// A feat counts only beside the goal.
    pub feats: [bool; 2],
}

impl Ending {
    /// All that either has earned.
    #[must_use]
    pub fn with(self, other: Ending) -> Self {
        let feats = std::array::from_fn(|feat| self.feats[feat] || other.feats[feat]);
        Self { is_won: self.is_won || other.is_won, feats }
    }

    /// One for the goal, and one for each feat.
    pub fn stars(self) -> usize {
        usize::from(self.is_won) + self.feats.iter().filter(|&&is_done| is_done).count()
    }
}

#[derive(Debug, Clone)]
pub struct Attempt<'a> {
    mission: &'a Mission,
    tally: Tally,
    ending: Option<Ending>,
}

impl<'a> Attempt<'a> {
    pub fn new(mission: &'a Mission) -> Self {
        Self { mission, tally: Tally::default(), ending: None }
    }

    /// The try that a save holds.
    pub fn of(mission: &'a Mission, save: &Save) -> Self {
        let (mut attempt, mut game) = (Self::new(mission), save.start.clone());
        for (played, &action) in save.actions.iter().enumerate() {
            save.remarks_after(played).for_each(|remark| _ = game.say(remark));
            let Ok(mut frames) = game.film(action) else { break };
            attempt.follow(&mut frames);
        }
        attempt
    }

    pub fn mission(&self) -> &'a Mission {
        self.mission
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Nothing while the try goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Takes note of what an action led to, and drops the frames that come after the try's end.
    pub fn follow(&mut self, frames: &mut Vec<Frame>) {
        frames.retain(|frame| {
            let goes_on = self.ending.is_none();
            if goes_on {
                self.tally.note(&frame.event, frame.game.public_view());
                self.ending = self.ending_at(frame);
            }
            goes_on
        });
    }

    fn ending_at(&self, Frame { event, game }: &Frame) -> Option<Ending> {
        let view = game.public_view();
        let is_met = self.mission.goal.is_met_by(&self.tally);
        let is_won = match *event {
            Event::GameEnded { winners } => is_met && winners.contains(PLAYER),
            // The game is about to end, and who wins it counts too.
            _ if view.seats().iter().any(|seat| view.bases_missing(seat) == 0) => return None,
            Event::ChallengeEnded if is_met => true,
            Event::ChallengeEnded if game.challenges() >= self.mission.challenges? => false,
            _ => return None,
        };
        let feats = self.mission.feats.each_ref().map(|feat| is_won && feat.is_met_by(&self.tally));
        Some(Ending { is_won, feats })
    }
}
