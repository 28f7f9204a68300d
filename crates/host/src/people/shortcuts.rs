//! One press for what is otherwise chosen token by token. A shortcut that moves tokens rests on
//! public counts alone, and leaves a Nova where it is.

use std::mem::{Discriminant, discriminant};

use warpfall_ai::token_to_spare;
use warpfall_rules::{
    Action, Cause, Game, NovaUse, OFFERS_EACH, Pick, Prompt, Question, Seat, Source, View, Zone,
};

use crate::messages::ShortcutKind;
use crate::record::{Match, is_window};

/// The most tokens that a shortcut sends.
const MOST_SENT: u8 = 4;
/// No shortcut takes more steps than this.
const MOST_STEPS: usize = 200;

/// An answer that is meant for one seat's kind of question, and for no other that may come up instead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlannedAnswer {
    pub seat: Seat,
    question: Discriminant<Question>,
    pub action: Action,
}

impl PlannedAnswer {
    pub fn to(prompt: &Prompt, action: Action) -> Self {
        Self { seat: prompt.seat, question: discriminant(&prompt.question), action }
    }

    pub fn fits(&self, prompt: &Prompt) -> bool {
        self.question == discriminant(&prompt.question) && prompt.actions.contains(&self.action)
    }
}

/// The answers that a shortcut stands for.
pub struct Plan {
    pub kind: ShortcutKind,
    /// The tokens that each base would gain or give up.
    pub changes: Vec<(Zone, i8)>,
    pub answers: Vec<PlannedAnswer>,
}

pub fn plans_for(prompt: &Prompt, current: &Match) -> Vec<Plan> {
    let kinds = match prompt.question {
        Question::Send { sent, max, .. } => {
            (1..=max.saturating_sub(sent).min(MOST_SENT)).map(ShortcutKind::Send).collect()
        }
        Question::Reward { left } if left > 1 => {
            vec![ShortcutKind::DrawCards(left), ShortcutKind::BringHome]
        }
        Question::Reward { .. }
        | Question::Free { .. }
        | Question::Retrieve
        | Question::RetrieveTo
        | Question::Return { left: 1, .. } => {
            vec![ShortcutKind::BringHome]
        }
        Question::Return { .. } => vec![ShortcutKind::Spread],
        Question::Lose { left, .. } if left > 1 => vec![ShortcutKind::Lose],
        _ => Vec::new(),
    };
    let plans = kinds.into_iter().filter_map(|kind| try_out(current.game(), kind));
    plans.chain(last_offer(current, prompt)).chain(reveal_and_pick(current, prompt)).collect()
}

/// A lesson takes the two steps one by one.
fn reveal_and_pick(current: &Match, prompt: &Prompt) -> Option<Plan> {
    let [reveal, pick] = [NovaUse::Reveal, NovaUse::Power].map(|it| Action::Use(Source::Nova(it)));
    let is_offered = prompt.actions.contains(&reveal) && current.lesson().is_none();
    let mut trial = is_offered.then(|| current.game().clone())?;
    trial.apply_quietly(reveal).ok()?;
    let can_pick = trial.challenges() == current.game().challenges()
        && trial.public_view().can_pick_a_power(prompt.seat);
    let answers = [reveal, pick].map(|action| PlannedAnswer::to(prompt, action)).into();
    can_pick.then_some(Plan { kind: ShortcutKind::RevealAndPick, changes: Vec::new(), answers })
}

fn last_offer(current: &Match, prompt: &Prompt) -> Option<Plan> {
    let has_offered = prompt.question == Question::Deal
        && current.game().public_view().offers_left() < OFFERS_EACH;
    let actions: Vec<_> = has_offered.then(|| current.save().actions().collect())?;
    let terms = super::last_offer::terms(&actions)?;
    let answers = terms.iter().map(|&term| PlannedAnswer::to(prompt, term)).collect();
    Some(Plan { kind: ShortcutKind::LastOffer, changes: Vec::new(), answers })
}

/// Plays a shortcut on a copy of the game, to learn its answers.
fn try_out(game: &Game, kind: ShortcutKind) -> Option<Plan> {
    let first = game.pending()?;
    if kind == ShortcutKind::Spread {
        return try_spreading(game, first);
    }
    let (mut trial, mut plan) =
        (game.clone(), Plan { kind, changes: Vec::new(), answers: Vec::new() });
    let is_part =
        |prompt: &&Prompt| prompt.seat == first.seat && continues(first.question, prompt.question);
    for _ in 0..MOST_STEPS {
        if trial.pending().is_some_and(is_window) && trial.challenges() == game.challenges() {
            trial.apply_quietly(Action::Done).ok()?;
            continue;
        }
        let is_first = plan.answers.is_empty();
        let Some(prompt) = trial.pending().filter(|prompt| is_first || is_part(prompt)) else {
            break;
        };
        let view = trial.public_view();
        let Some(action) = next_answer(&plan, prompt, view) else {
            // Fewer tokens than the label says would be a lie; any other shortcut can stop short.
            return (!is_first && !matches!(kind, ShortcutKind::Send(_))).then_some(plan);
        };
        plan.note(prompt, action);
        trial.apply_quietly(action).ok()?;
        if action == Action::Done {
            break;
        }
    }
    Some(plan)
}

fn try_spreading(game: &Game, prompt: &Prompt) -> Option<Plan> {
    let snapshots = game.clone().apply_with_snapshots(Action::Spread).ok()?;
    let (before, after) = (game.public_view(), snapshots.first()?.game.public_view());
    let gain =
        |zone| after.count(prompt.seat, zone).saturating_sub(before.count(prompt.seat, zone)) as i8;
    let changes =
        bases(prompt).map(|(zone, _)| (zone, gain(zone))).filter(|&(_, gain)| gain > 0).collect();
    Some(Plan {
        kind: ShortcutKind::Spread,
        changes,
        answers: vec![PlannedAnswer::to(prompt, Action::Spread)],
    })
}

/// Whether `next` is still the business that `first` began.
fn continues(first: Question, next: Question) -> bool {
    use Question::*;
    match (first, next) {
        (Send { .. }, Send { sent, .. }) => sent > 0,
        (Retrieve, RetrieveTo) => true,
        (Reward { left: before }, Reward { left }) | (Free { left: before }, Free { left }) => {
            left < before
        }
        (Lose { left: before, victim }, Lose { left, victim: same }) => {
            left < before && victim == same
        }
        (Reward { .. } | Free { .. }, Return { from, cause, .. }) => {
            from == Zone::Warp && cause != Cause::Spared
        }
        _ => false,
    }
}

fn next_answer(plan: &Plan, prompt: &Prompt, view: View) -> Option<Action> {
    let offered = |action: Action| prompt.actions.contains(&action).then_some(action);
    let from_warp = || {
        // The last tokens in the Warp could be Novas.
        let is_plain = view.count(prompt.seat, Zone::Warp) > view.setup().novas;
        offered(Action::Token(Zone::Warp, Pick::Plain)).filter(|_| is_plain)
    };
    match (plan.kind, prompt.question) {
        (ShortcutKind::Send(count), _) if plan.answers.len() == usize::from(count) => {
            offered(Action::Done)
        }
        (ShortcutKind::Send(_), _) => token_to_spare(prompt, prompt.seat, view),
        (ShortcutKind::Lose, Question::Lose { victim, .. }) => token_to_spare(prompt, victim, view),
        (ShortcutKind::DrawCards(_), _) => offered(Action::Draw),
        (_, Question::Retrieve | Question::Free { .. }) => from_warp(),
        (_, Question::Reward { .. }) => {
            from_warp().or(offered(Action::Draw).filter(|_| !plan.answers.is_empty()))
        }
        _ => bases(prompt)
            .min_by_key(|&(zone, _)| view.count(prompt.seat, zone))
            .map(|(_, action)| action),
    }
}

/// The planets that a prompt offers, each with its answer.
fn bases(prompt: &Prompt) -> impl Iterator<Item = (Zone, Action)> + '_ {
    prompt.actions.iter().filter_map(|&action| match action {
        Action::Token(zone @ Zone::Planet(_), Pick::Plain)
        | Action::Zone(zone @ Zone::Planet(_)) => Some((zone, action)),
        _ => None,
    })
}

impl Plan {
    fn note(&mut self, prompt: &Prompt, action: Action) {
        self.answers.push(PlannedAnswer::to(prompt, action));
        let (Action::Token(zone @ Zone::Planet(_), _) | Action::Zone(zone)) = action else {
            return;
        };
        let change = if self.kind == ShortcutKind::BringHome { 1 } else { -1 };
        match self.changes.iter_mut().find(|(base, _)| *base == zone) {
            Some((_, total)) => *total += change,
            None => self.changes.push((zone, change)),
        }
    }
}
