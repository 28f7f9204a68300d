//! Whether an answer wins the game, for all that its seat can know.

use warpfall_rules::{Action, Dice, Game, Question, Seat, View};

const DEALS: usize = 24;
/// More than it takes to land, and to pass every window on the way.
const MOST_DECISIONS: usize = 200;

/// However the hidden cards lie, as long as nobody uses anything more.
pub fn wins_surely(view: View, answer: Action) -> bool {
    let (Some(seat), mut dice) = (view.seat(), Dice::new(0)) else { return false };
    (0..DEALS)
        .all(|_| view.sample(&mut dice).is_some_and(|deal| wins_by_itself(deal, seat, answer)))
}

fn wins_by_itself(mut game: Game, seat: Seat, mut answer: Action) -> bool {
    let challenge = game.challenges();
    for _ in 0..MOST_DECISIONS {
        if game.apply_quietly(answer).is_err() || game.challenges() != challenge {
            return false;
        }
        answer = match game.pending() {
            None => return game.winners().contains(seat),
            Some(prompt) if is_a_formality(prompt.question) => prompt.default_action(),
            Some(_) => return false,
        };
    }
    false
}

/// A window is passed, and tokens go wherever is plainest.
fn is_a_formality(question: Question) -> bool {
    use Question::*;
    matches!(question, Window(_) | Send { .. } | Return { .. } | Lose { .. } | Reward { .. })
}
