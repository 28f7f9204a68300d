//! Which answers win the game, for all that its seat can know.

use warpfall_rules::{Action, Dice, Game, Question, Seat, View};

const DEALS: usize = 24;
/// More than it takes to land, and to pass every window on the way.
const MOST_DECISIONS: usize = 200;

/// However the hidden cards lie, as long as nobody uses anything more.
pub fn sure_wins(view: View, answers: &[Action]) -> Vec<Action> {
    let (mut sure, mut dice) = (answers.to_vec(), Dice::new(0));
    for _ in 0..DEALS {
        let Some((deal, seat)) = view.sample(&mut dice).zip(view.seat()) else { return Vec::new() };
        sure.retain(|&answer| wins_by_itself(deal.clone(), seat, answer));
        if sure.is_empty() {
            break;
        }
    }
    sure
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
