//! One use of an ability, from its announcement to its last question.

use serde::{Deserialize, Serialize};

use crate::model::{Action, CardId, Cue, Moment, Seat, Source};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Use {
    /// The player who uses it.
    pub seat: Seat,
    pub source: Source,
    pub cue: Cue,
    /// The card that was played for it.
    pub card: Option<CardId>,
    /// Counts the parts or rounds of an effect that has several.
    pub stage: u8,
    pub answers: [Option<Action>; 2],
    /// Its own Super Flare has strengthened it.
    pub boosted: bool,
    pub cancelled: bool,
}

impl Use {
    pub fn new(seat: Seat, source: Source, cue: Cue) -> Self {
        Self {
            seat,
            source,
            cue,
            card: None,
            stage: 0,
            answers: [None; 2],
            boosted: false,
            cancelled: false,
        }
    }

    pub fn at(self, moment: Moment) -> bool {
        self.cue.moment == moment
    }

    /// Whether the moment is about the user.
    pub fn is_subject(self) -> bool {
        self.cue.subject == self.seat
    }

    pub fn is_first_stage(self) -> bool {
        self.stage == 0
    }

    /// The rounds so far, this one included.
    pub fn rounds_played(self) -> u8 {
        self.stage.saturating_add(1)
    }

    /// The next stage, with the answers so far.
    pub fn next_stage(self) -> Self {
        Self { stage: self.stage.saturating_add(1), ..self }
    }

    /// The next stage, with only the first few answers.
    pub fn next_round(mut self, answers_kept: usize) -> Self {
        self.answers[answers_kept..].fill(None);
        self.next_stage()
    }

    pub fn answered(self, action: Action) -> bool {
        self.answers.contains(&Some(action))
    }

    pub fn answer_count(self) -> usize {
        self.answers.iter().flatten().count()
    }
}
