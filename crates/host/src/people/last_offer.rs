//! An offer that was turned down comes back into the tray, to be changed.

use warpfall_rules::Action;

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
pub fn ends_in_restored_term(actions: &[Action]) -> bool {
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
