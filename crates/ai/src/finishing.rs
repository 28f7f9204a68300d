//! Seeing a win that is at hand. Rules of thumb and networks know what is usual, and the last steps
//! to a win often are not: which token may be lost, or whose tokens must not be saved.

use warpfall_rules::{Action, Dice, Game, Prompt, Question, View};

use crate::learned::MOST_DECISIONS;

/// Nearly every answer is found out in the first.
const DEALS: usize = 24;

/// The seat's prompt with only the answers that win the game, if some do and some don't.
pub(crate) fn narrowed_to_wins(view: View) -> Option<Prompt> {
    let prompt = view.prompt()?;
    let is_at_hand = view.bases_missing(prompt.seat) <= 1 && view.target().is_some();
    if !is_at_hand || prompt.actions.len() < 2 {
        return None;
    }
    let (mut actions, mut dice) = (prompt.actions.clone(), Dice::new(view.challenges().into()));
    for _ in 0..DEALS {
        let deal = view.sample(&mut dice)?;
        actions.retain(|&action| wins_unless_someone_steps_in(deal.clone(), action));
        actions.first()?;
    }
    (actions.len() < prompt.actions.len()).then_some(Prompt { actions, ..*prompt })
}

fn wins_unless_someone_steps_in(mut game: Game, answer: Action) -> bool {
    let (seat, challenge) = (game.pending().map(|prompt| prompt.seat), game.challenges());
    let mut next = Some(answer);
    for _ in 0..MOST_DECISIONS {
        if next.is_none_or(|action| game.apply_quietly(action).is_err()) {
            break;
        }
        let goes_by_itself = |prompt: &&Prompt| {
            use Question::*;
            game.challenges() == challenge
                && matches!(
                    prompt.question,
                    Window(_) | Send { .. } | Return { .. } | Lose { .. } | Reward { .. }
                )
        };
        next = game.pending().filter(goes_by_itself).map(Prompt::default_action);
    }
    seat.is_some_and(|seat| game.winners().contains(seat))
}
