//! The actions that format 1 called by other names.

use warpfall_rules::{Action, Choice, Game, Question, Term};

/// Two kinds of answer had a second meaning at one question.
pub(super) fn todays_action(action: Action, question: Question) -> Action {
    match (question, action) {
        (Question::Window(_), Action::Alien(alien)) => Action::TurnUp(alien),
        (Question::Deal, Action::Choice(Choice::AnAttack)) => Action::Term(Term::AskBestAttack),
        (Question::Deal, Action::Choice(Choice::ACompromise)) => Action::Term(Term::AskCompromise),
        _ => action,
    }
}

/// Plays an action, and returns its name of today. Nothing if it is not legal.
pub(super) fn play(game: &mut Game, action: Action) -> Option<Action> {
    let action = todays_action(action, game.pending()?.question);
    game.apply_quietly(action).ok().map(|()| action)
}
