//! An offer that was turned down comes back into the tray, to be changed.

use bevy::prelude::*;
use warpfall_rules::{Action, Question};

use super::current::Moved;
use super::intent::Intent;
use super::prompting::Prompting;
use super::rounds::{AnotherRound, Round, RoundStep};
use super::shortcuts::{ShortcutKind, Shortcuts, find_shortcuts};

pub fn plugin(app: &mut App) {
    app.add_systems(Round, restore_offer.in_set(RoundStep::Prepare).after(find_shortcuts));
}

fn is_term(action: &Action) -> bool {
    matches!(action, Action::Term(_))
}

/// The terms of the speaker's last offer, while it has not begun another.
pub(super) fn terms(actions: &[Action]) -> Option<&[Action]> {
    let (before_the_answer, _) = split_last_turn(actions)?;
    let (_, offer) = split_last_turn(before_the_answer)?;
    offer.strip_suffix(&[Action::Propose])
}

/// Whether the last of these answers is a part of an offer that came back after a refusal.
pub(super) fn ends_in_restored_term(actions: &[Action]) -> bool {
    let drafted = actions.iter().rev().take_while(|action| is_term(action)).count();
    let (earlier, draft) = actions.split_at(actions.len() - drafted);
    !draft.is_empty()
        && earlier.ends_with(&[Action::Done])
        && terms(earlier).is_some_and(|refused| refused.starts_with(draft))
}

/// A turn at bargaining is some terms, and then a proposal or a pass.
fn split_last_turn(actions: &[Action]) -> Option<(&[Action], &[Action])> {
    let (Action::Propose | Action::Done, earlier) = actions.split_last()? else { return None };
    let terms = earlier.iter().rev().take_while(|action| is_term(action)).count();
    Some(actions.split_at(earlier.len() - terms))
}

/// A counter-offer takes the tray first, and then the old offer is one press away.
fn restore_offer(
    mut moves: MessageReader<Moved>,
    (prompting, shortcuts): (Res<Prompting>, Res<Shortcuts>),
    (mut intents, mut another_round): (MessageWriter<Intent>, MessageWriter<AnotherRound>),
    mut was_refused: Local<bool>,
) {
    if let Some(moved) = moves.read().last() {
        *was_refused = (moved.prompt.question, moved.action) == (Question::Deal, Action::Done);
    }
    if prompting.asked().is_some()
        && std::mem::take(&mut *was_refused)
        && let Some(shortcut) =
            shortcuts.0.iter().find(|shortcut| shortcut.kind == ShortcutKind::LastOffer)
    {
        intents.write(Intent::Shortcut(shortcut.clone()));
        another_round.write(AnotherRound);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_terms_that_came_back_count_as_restored() {
        for (answers, is_restored) in [
            ("give a4", false),
            ("give a4, give a6, propose, done, give a4", true),
            ("give a4, give a6, propose, done, give a4, give a6", true),
            ("give a4, give a6, propose, done, give a4, give a6, give a8", false),
            ("give a4, give a6, propose, done, give a6", false),
            ("give a4, propose, give a8, propose, give a4", false),
        ] {
            let actions: Vec<_> = answers.split(", ").map(|one| one.parse().unwrap()).collect();
            assert_eq!(ends_in_restored_term(&actions), is_restored, "{answers}");
        }
    }
}
