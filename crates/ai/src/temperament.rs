//! What makes one opponent play unlike another of the same level.

use warpfall_rules::{Action, Question, Side, Temperament};

use crate::heuristic::{BASE_IN_WINS, Judge};

/// The share of a win that `hard` gives up to act in character, and to return a favour.
const LEANING: f32 = 0.002;
const FAVOUR: f32 = 0.0007;
/// What it gives up for company. A table at which nobody allies is a dull one.
const SOCIABILITY: f32 = 0.002;

impl Judge<'_> {
    /// How much this seat likes an action for its own sake, as a share of a win.
    pub(crate) fn leaning(&self, action: Action) -> f32 {
        use Question::*;
        use Temperament::*;
        let is_in_character = match (self.temperament, self.prompt.question, action) {
            (Bold, Join, Action::Side(side)) => side == Side::Offense,
            (Wary, Join, Action::Done) => true,
            (Loyal, Invite(_), Action::Seat(guest)) => self.goodwill(guest) >= 0.0,
            (Grasping, Invite(side), Action::Done) => self.allies_land(side),
            _ => false,
        };
        let friend = match (self.prompt.question, action) {
            (Invite(_), Action::Seat(guest)) => Some(guest),
            (Join, Action::Side(side)) => self.view.main(side),
            _ => None,
        };
        LEANING * f32::from(is_in_character)
            + BASE_IN_WINS * self.sway(action)
            + friend.map_or(0.0, |friend| SOCIABILITY + FAVOUR * self.goodwill(friend))
    }
}
