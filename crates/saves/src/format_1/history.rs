//! Format 1 had a list of actions, kept the remarks inside the state, and had no checkpoints.

use serde_json::{Value, json};
use warpfall_rules::Action;

use super::actions::play;
use super::json::{Fields, each, items};
use super::passes::{self, Stretch};
use crate::checkpoint::{Chain, Checkpoint};
use crate::save::Entry;
use crate::{Document, Save};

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

/// Gives each stretch its number of passes. Returns the new number of each decision, and of the one
/// that is still to be made.
fn set_passes(history: &mut Vec<Entry>, stretches: &[Stretch]) -> Vec<usize> {
    let mut wanted = stretches.iter().map(|stretch| stretch.passes);
    let mut passes_left = wanted.next().unwrap_or_default();
    let (mut numbers, mut decisions) = (Vec::new(), 0);
    let passes = |count| std::iter::repeat_n(Entry::Action(Action::Done), count);
    for entry in std::mem::take(history) {
        let Some(action) = entry.action() else {
            history.push(entry);
            continue;
        };
        if action != Action::Done {
            history.extend(passes(passes_left));
            decisions += passes_left;
            passes_left = wanted.next().unwrap_or_default();
        } else if passes_left == 0 {
            numbers.push(decisions.saturating_sub(1));
            continue;
        } else {
            passes_left -= 1;
        }
        history.push(entry);
        numbers.push(decisions);
        decisions += 1;
    }
    history.extend(passes(passes_left));
    numbers.push(decisions + passes_left);
    numbers
}

/// As far as they are legal.
fn give_actions_todays_names(save: &mut Save) {
    let mut game = save.start.clone();
    for entry in &mut save.history {
        let Entry::Action(action) = entry else { continue };
        let Some(renamed) = play(&mut game, *action) else { return };
        *action = renamed;
    }
}

/// Every action of the history must be legal today.
fn add_checkpoints(save: &mut Save) {
    let (mut game, mut chain) = (save.start.clone(), Chain::starting_at(&save.start));
    for entry in std::mem::take(&mut save.history) {
        let challenges = game.challenges();
        match entry {
            Entry::Action(action) => _ = game.apply_quietly(action),
            Entry::Remark(remark) => _ = game.say(remark),
            Entry::Checkpoint(_) => {}
        }
        save.history.push(entry);
        if Checkpoint::is_due(challenges, &game) {
            save.history.push(Entry::Checkpoint(chain.extend_to(&game)));
        }
    }
}

/// Checkpoints can only be made by today's rules, so a history gets them only if those lead to the
/// saved state. Otherwise that state is its first.
pub(super) fn fit_to_todays_rules(Document { save, table, .. }: &mut Document) {
    if let Some(stretches) =
        passes::mended(&save.start, passes::stretches(save.actions()), &save.state)
    {
        renumber_decisions(table, &set_passes(&mut save.history, &stretches));
        give_actions_todays_names(save);
        add_checkpoints(save);
    } else {
        give_actions_todays_names(save);
        let only_checkpoint = Chain::starting_at(&save.start).extend_to(&save.state);
        save.history.push(Entry::Checkpoint(only_checkpoint));
    }
}

fn renumber_decisions(table: &mut Value, numbers: &[usize]) {
    let renumber = |decision: &mut Value| {
        if let Some(&number) =
            decision.as_u64().and_then(|old| numbers.get(usize::try_from(old).ok()?))
        {
            *decision = number.into();
        }
    };
    table.edit("bookmark", |bookmark| bookmark.edit("decision", renumber));
    table.edit("tips_given", |tips| each(tips).for_each(|tip| tip.edit("decisions", renumber)));
    table.edit("chosen_passes", |passes| each(passes).for_each(renumber));
}
