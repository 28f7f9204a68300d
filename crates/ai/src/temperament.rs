//! What makes one opponent play unlike another of the same level.

use warpfall_rules::{Action, OFFERS_EACH, Question, Side, Temperament, Term};

use crate::heuristic::Judge;

/// The share of a win that `hard` gives up to act in character, and to return a favour.
const LEANING: f32 = 0.004;
const FAVOUR: f32 = 0.0007;
/// The share of a win that the heuristic's unit, a foreign base, stands for.
const BASE: f32 = 0.06;
/// The share of a win that `hard` gives up to end a haggle, for each round that it has lasted.
const IMPATIENCE: f32 = 0.005;

impl Judge<'_> {
    /// How much this seat likes an action for its own sake, as a share of a win.
    pub(crate) fn leaning(&self, action: Action) -> f32 {
        use Question::*;
        use Temperament::*;
        let is_in_character = match (self.temperament, self.prompt.question, action) {
            (Bold, Join, Action::Side(side)) => side == Side::Offense,
            (Bold, Send { .. }, _) => action != Action::Done,
            (Wary, Join | Send { .. }, Action::Done) => true,
            (Loyal, Invite(_), Action::Seat(guest)) => self.goodwill(guest) >= 0.0,
            (Grasping, Invite(side), Action::Done) => self.allies_land(side),
            (Grasping, Deal, Action::Term(term)) => term == Term::AskRandom,
            _ => false,
        };
        let friend = match (self.prompt.question, action) {
            (Invite(_), Action::Seat(guest)) => Some(guest),
            (Join, Action::Side(side)) => self.view.main(side),
            _ => None,
        };
        LEANING * f32::from(is_in_character)
            + BASE * self.sway(action)
            + friend.map_or(0.0, |friend| FAVOUR * self.goodwill(friend))
            + self.impatience(action)
    }

    /// Once there are no offers left, refusing ends the haggle just as soon.
    fn impatience(&self, action: Action) -> f32 {
        let offers_left = self.view.offers_left();
        if action != Action::Accept || offers_left == 0 {
            return 0.0;
        }
        IMPATIENCE * f32::from(OFFERS_EACH.saturating_sub(offers_left) + 1)
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    fn wish_to_accept(offers_made: usize) -> f32 {
        let offers = ["red: ask random; red: propose;", "blue: ask random; blue: propose;"];
        let haggle: String = offers.into_iter().cycle().take(offers_made).collect();
        let position =
            format!("red holds c a6; blue holds c a7; red: play c; blue: play c; {haggle}");
        let game = position.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        let prompt = game.pending().unwrap();
        Judge::new(game.view(prompt.seat), prompt).leaning(Action::Accept)
    }

    #[test]
    fn a_long_haggle_wears_it_down_but_a_last_offer_gets_no_favour() {
        let [first, third, fifth, last] = [1, 3, 5, 6].map(wish_to_accept);
        assert!(last < first && first < third && third < fifth);
    }
}
