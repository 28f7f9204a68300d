//! Format 1 had a list of actions, kept the remarks inside the state, and had no checkpoints.

use serde_json::{Value, json};
use warpfall_rules::{Action, Choice, Question, Term};

use super::json::{Fields, items};
use crate::Save;
use crate::checkpoint::{Chain, Checkpoint};
use crate::save::Entry;

/// Two kinds of answer had a second meaning at one question.
pub(super) fn todays_action(action: Action, question: Question) -> Action {
    match (question, action) {
        (Question::Window(_), Action::Alien(alien)) => Action::TurnUp(alien),
        (Question::Deal, Action::Choice(Choice::AnAttack)) => Action::Term(Term::AskBestAttack),
        (Question::Deal, Action::Choice(Choice::ACompromise)) => Action::Term(Term::AskCompromise),
        _ => action,
    }
}

pub(super) fn join_actions_and_remarks(file: &mut Value) {
    let minutes =
        file.pointer_mut("/state/talk").map(|talk| talk.remove("minutes")).unwrap_or_default();
    let Value::Array(actions) = file.remove("actions") else { return };
    // Each remark stands with the number of actions before it.
    let (mut remarks, mut history) = (items(&minutes).iter().peekable(), Vec::new());
    for (played, action) in (0..).zip(actions) {
        while let Some(minute) = remarks.next_if(|minute| minute[0].as_u64() <= Some(played)) {
            history.push(json!({ "remark": minute[1] }));
        }
        history.push(action);
    }
    history.extend(remarks.map(|minute| json!({ "remark": minute[1] })));
    file.set("history", history.into());
}

/// Gives the actions today's names. Checkpoints can only be made by today's rules, so they are kept
/// only if those lead to the saved state; otherwise that state is the first.
pub(super) fn play_through(save: &mut Save) {
    let (mut game, mut chain) = (save.start.clone(), Chain::starting_at(&save.start));
    let (mut with_checkpoints, mut is_legal) = (Vec::new(), true);
    for entry in &mut save.history {
        let challenges = game.challenges();
        match entry {
            Entry::Action(action) => {
                *action = game
                    .pending()
                    .map_or(*action, |prompt| todays_action(*action, prompt.question));
                is_legal = game.apply_quietly(*action).is_ok();
            }
            Entry::Remark(remark) => _ = game.say(*remark),
            Entry::Checkpoint(_) => {}
        }
        if !is_legal {
            break;
        }
        with_checkpoints.push(entry.clone());
        if Checkpoint::is_due(challenges, &game) {
            with_checkpoints.push(Entry::Checkpoint(chain.extend_to(&game)));
        }
    }
    if is_legal && game.is_same_position_as(&save.state) {
        save.history = with_checkpoints;
    } else {
        save.history
            .push(Entry::Checkpoint(Chain::starting_at(&save.start).extend_to(&save.state)));
    }
}
