//! From a finished match to its replay or to a new try at one of its decisions, and back.

use super::Host;
use crate::messages::Lapse;
use crate::record::{Mode, SavedMatch};
use crate::review::Review;

/// What it takes to come back.
pub(super) struct Excursion {
    finished: SavedMatch,
    /// It is not made again.
    review: Option<Review>,
    /// The costly decision that was opened.
    decision: Option<usize>,
}

impl Host {
    /// The replay of this match. With `decision`, it waits there.
    pub fn go_to_replay(&mut self, decision: Option<usize>) -> Option<Self> {
        let mut finished = self.saved()?;
        // It is to open at its end, not where the table last waited.
        finished.notes.bookmark = None;
        let replay = Self::replay(finished.clone(), decision, self.library);
        let excursion = Excursion { finished, review: self.review.take(), decision };
        Some(Self { excursion: Some(excursion), ..replay })
    }

    /// From a replay that waits at a costly decision: a new match, in which the better answer is given.
    pub fn try_the_better_answer(&mut self) -> Option<Self> {
        let is_here = |lapse: &&Lapse| lapse.decision == self.current.decisions();
        let better = self.lapse_in_question().filter(is_here)?.better.answer.clone();
        let mut tried = self.play_on_from_here();
        tried.excursion = self.excursion.take();
        // A window must not be passed before the answer gets its turn.
        tried.ask_again(false);
        tried.give(&better);
        Some(tried)
    }

    /// Back to the end of the match that this is a replay of, or another try at.
    pub fn go_to_result(&mut self) -> Option<Self> {
        let (finished, review) = match self.excursion.take() {
            Some(Excursion { finished, review, .. }) => (finished, review),
            None => (self.current.recorded()?.clone(), None),
        };
        Some(Self { review, ..Self::new(finished, Mode::Live, self.library) })
    }

    pub(crate) fn lapse_in_question(&self) -> Option<&Lapse> {
        let Excursion { review, decision, .. } = self.excursion.as_ref()?;
        review.as_ref()?.lapse_at((*decision)?)
    }
}
