//! The answers that the coach weighs.

use warpfall_rules::{Action, Game, Pick, Question};

use super::{Answer, token_to_spare};
use crate::heuristic::Judge;

/// Where any number of tokens may be sent, more than this are not tried.
const MOST_SENT: u8 = 8;
/// Among more guests than this, only none, each alone and all are tried.
const MOST_GUESTS_TO_COMBINE: usize = 3;
/// Of answers that the rules of thumb don't tell apart.
const MOST_OF_A_KIND: usize = 4;

/// The favourite comes first. A puzzle may turn on an answer that is usually poor, so there all count.
pub(super) fn with_favourite(deal: &Game, favourite: Answer, is_a_puzzle: bool) -> Vec<Answer> {
    let Some(prompt) = deal.pending() else { return vec![favourite] };
    let judge = Judge::new(deal.view(prompt.seat), prompt);
    let allowed: Vec<_> =
        if is_a_puzzle { prompt.actions.clone() } else { judge.answers().collect() };
    let mut others = match prompt.question {
        Question::Send { sent, max, .. } => forces(deal, &allowed, max.saturating_sub(sent)),
        Question::Invite(_) => guest_lists(&allowed),
        Question::Deal => {
            judge.possible_replies().into_iter().map(|steps| Answer { steps }).collect()
        }
        _ if is_a_puzzle => allowed.into_iter().map(Answer::from).collect(),
        _ => likely_answers(&judge),
    };
    // Its likeness among them takes its tokens as the table's buttons do.
    let likeness = others.iter().position(|other| other.is_like(&favourite, prompt.question));
    let first = likeness.map_or(favourite, |place| others.remove(place));
    others.insert(0, first);
    others
}

fn likely_answers(judge: &Judge) -> Vec<Answer> {
    let mut actions: Vec<_> = judge.shortlist().iter().map(|rated| rated.action).collect();
    if actions.len() < 2 {
        actions = judge.answers().collect();
        actions.sort_by(|&one, &other| judge.score(other).total_cmp(&judge.score(one)));
        actions.truncate(MOST_OF_A_KIND);
    }
    actions.into_iter().map(Answer::from).collect()
}

/// Each number of tokens: ordinary ones, and with each special one in front.
fn forces(deal: &Game, allowed: &[Action], room: u8) -> Vec<Answer> {
    let first_of_kind = |kind| {
        allowed
            .iter()
            .copied()
            .find(|action| matches!(*action, Action::Token(_, pick) if pick == kind))
    };
    let special = [Pick::Nova, Pick::Stack, Pick::Extra].into_iter().filter_map(first_of_kind);
    let leaders = [None].into_iter().chain(special.map(Some));
    let of_each_size = |leader: Option<Action>| {
        let sizes = usize::from(leader.is_some())..=room.min(MOST_SENT).into();
        sizes.filter_map(move |size| force(deal, leader, size))
    };
    leaders.flat_map(of_each_size).collect()
}

fn force(deal: &Game, leader: Option<Action>, size: usize) -> Option<Answer> {
    Answer::drafted(deal, |judge, steps| match leader {
        _ if steps.len() == size => Some(Action::Done),
        Some(leader) if steps.is_empty() => Some(leader),
        _ => token_to_spare(judge.prompt, judge.me, judge.view).or_else(|| cheapest_token(judge)),
    })
}

fn cheapest_token(judge: &Judge) -> Option<Action> {
    let costs = judge.prompt.actions.iter().filter_map(|&action| match action {
        Action::Token(zone, Pick::Plain) => Some((judge.cost(judge.me, zone), action)),
        _ => None,
    });
    costs.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, action)| action)
}

fn guest_lists(allowed: &[Action]) -> Vec<Answer> {
    let guests: Vec<_> = allowed.iter().copied().filter(|&action| action != Action::Done).collect();
    let mut lists = vec![Vec::new()];
    for &guest in &guests {
        lists.extend(lists.clone().into_iter().map(|list| [list, vec![guest]].concat()));
    }
    lists.retain(|list| {
        guests.len() <= MOST_GUESTS_TO_COMBINE || list.len() <= 1 || list.len() == guests.len()
    });
    lists.into_iter().map(|list| Answer { steps: [list, vec![Action::Done]].concat() }).collect()
}
