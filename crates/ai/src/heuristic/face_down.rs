//! When to turn a face-down alien up: not before it does something that is worth the secret.

use warpfall_rules::{Alien, Cue, Moment, Outcome, Source};

use super::judge::{Judge, wanted};

impl Judge<'_> {
    pub fn turning_up(&self, alien: Alien, cue: Cue) -> f32 {
        let Some(prospect) = self.view.prospect(alien).filter(|prospect| prospect.acts_now) else {
            return -1.0;
        };
        let power = Source::Power(alien);
        match (cue.moment, self.side().zip(self.open_cards())) {
            _ if !power.is_mandatory() => self.use_worth(power, cue),
            // What acts at the sending only sets limits.
            (Moment::Sending, _) => -1.0,
            (Moment::Revealed, Some((side, cards))) => {
                wanted(self.is_behind() && prospect.reckoning.outcome(cards) == Outcome::Won(side))
            }
            _ => 1.0,
        }
    }
}
