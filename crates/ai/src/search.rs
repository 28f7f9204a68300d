//! `hard`: deals the hidden cards and Novas anew many times, plays each promising action out to the
//! end of the challenge, and values what is left. Actions that fall behind are dropped, so the work
//! goes to close calls.

use warpfall_rules::{Action, Dice, Game, Moment, NovaUse, Question, Seat, Source, View};

use crate::judge::Judge;
use crate::value::Snapshot;
use crate::{Reason, explain};

/// The budget is counted in deals and decisions, never in time, so that games repeat.
const DEALS: usize = 160;
const DEALS_PER_ROUND: usize = 16;
const CANDIDATES: usize = 6;
const MAX_DECISIONS: usize = 300;

/// A choice, its reason, and the odds behind it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Advice {
    pub action: Action,
    pub reason: Reason,
    /// The share of the game's win to expect, if the choice was searched.
    pub game_odds: Option<f32>,
    /// The chance that the seat's side wins this challenge.
    pub challenge_odds: Option<f32>,
}

#[derive(Debug, Clone)]
struct Candidate {
    action: Action,
    values: Vec<f32>,
}

/// A search that can be spread over many frames. How the work is cut up does not change its result.
#[derive(Debug, Clone)]
pub struct Search {
    dice: Dice,
    /// The heuristic's choice comes first.
    candidates: Vec<Candidate>,
    deal: Option<Game>,
    deals: usize,
}

impl Search {
    pub fn new(view: View, seed: u64) -> Self {
        let actions =
            view.prompt().map(|prompt| Judge::new(view, prompt).candidates()).unwrap_or_default();
        let candidates =
            actions.into_iter().map(|action| Candidate { action, values: Vec::new() }).collect();
        Self { dice: Dice::new(seed), candidates, deal: None, deals: 0 }
    }

    /// Plays out up to `playouts` more, for the view that the search began with. Gives the advice
    /// once it is done.
    pub fn work(&mut self, view: View, playouts: usize) -> Option<Advice> {
        for _ in 0..playouts {
            if self.candidates.len() < 2 || self.deals >= DEALS {
                return Some(self.advice(view));
            }
            if self.deal.is_none() {
                self.deal = view.sample(&mut self.dice);
            }
            let (Some(deal), Some(seat)) = (&self.deal, view.seat()) else {
                return Some(self.advice(view));
            };
            match self.candidates.iter_mut().find(|candidate| candidate.values.len() == self.deals)
            {
                Some(candidate) => {
                    candidate.values.push(play_out(deal.clone(), seat, candidate.action))
                }
                None => self.next_deal(),
            }
        }
        None
    }

    fn next_deal(&mut self) {
        (self.deal, self.deals) = (None, self.deals + 1);
        if self.deals.is_multiple_of(DEALS_PER_ROUND) {
            let leader = self.candidates[self.leader()].clone();
            self.candidates
                .retain(|other| other.action == leader.action || !leader.clearly_beats(other));
        }
    }

    fn leader(&self) -> usize {
        let value =
            |index: usize| self.candidates[index].mean() + if index == 0 { 0.002 } else { 0.0 };
        (0..self.candidates.len()).rev().max_by(|&a, &b| value(a).total_cmp(&value(b))).unwrap_or(0)
    }

    fn advice(&self, view: View) -> Advice {
        let best = self.candidates.get(self.leader());
        let action = best.map_or(Action::Done, |best| best.action);
        let challenge_odds = view.prompt().and_then(|prompt| {
            let judge = Judge::new(view, prompt);
            match (prompt.question, action, judge.side()) {
                (Question::Play, Action::Card(card) | Action::Hoard(card), Some(side)) => {
                    Some(judge.odds_with(side, card))
                }
                (Question::Join, Action::Side(side), _) => Some(judge.team_odds(side, 3)),
                _ => None,
            }
        });
        let game_odds = best.filter(|best| !best.values.is_empty()).map(Candidate::mean);
        Advice { action, reason: explain(view, action), game_odds, challenge_odds }
    }
}

impl Candidate {
    fn mean(&self) -> f32 {
        self.values.iter().sum::<f32>() / self.values.len().max(1) as f32
    }

    /// Both were played on the same deals, so their differences are compared.
    fn clearly_beats(&self, other: &Candidate) -> bool {
        let (count, lead) = (self.values.len() as f32, self.mean() - other.mean());
        let spread = self
            .values
            .iter()
            .zip(&other.values)
            .map(|(a, b)| (a - b - lead) * (a - b - lead))
            .sum::<f32>()
            / count;
        lead + 0.002 > 2.0 * (spread / count).sqrt()
    }
}

fn play_out(mut game: Game, seat: Seat, first: Action) -> f32 {
    let last = game.challenges() + u32::from(game.public_view().challenge_number().is_none());
    let mut action = first;
    for _ in 0..MAX_DECISIONS {
        if game.apply_quietly(action).is_err() {
            return 0.0;
        }
        let Some(prompt) = game.pending() else {
            return f32::from(game.winners().contains(seat)) / game.winners().len().max(1) as f32;
        };
        if game.challenges() > last {
            break;
        }
        action = Judge::new(game.view(prompt.seat), prompt).best();
    }
    Snapshot::of(&game).share(seat)
}

impl Judge<'_> {
    /// The actions worth searching, best first. Where tokens go and come from is left to the
    /// heuristic.
    fn candidates(&self) -> Vec<Action> {
        use Question as Q;
        let mut scored: Vec<_> =
            self.prompt.actions.iter().map(|&action| (self.score(action), action)).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut actions: Vec<_> = scored.iter().map(|scored| scored.1).collect();
        let best = actions.first().copied();
        match self.prompt.question {
            Q::Return { .. }
            | Q::RetrieveTo
            | Q::Lose { .. }
            | Q::Spare
            | Q::Free { .. }
            | Q::Reward { .. }
            | Q::Retrieve
            | Q::DrawFrom
            | Q::Discard
            | Q::Champion
            | Q::NameDefense => actions.truncate(1),
            // A pause for thought would give the Nova away.
            Q::Window(_) if best == Some(Action::Use(Source::Nova(NovaUse::Reveal))) => {
                actions.truncate(1)
            }
            Q::Send { .. } => {
                let token = actions.iter().copied().find(|&action| action != Action::Done);
                actions.retain(|&action| action == Action::Done || Some(action) == token);
            }
            Q::Deal => actions.retain(|&action| {
                Some(action) == best
                    || action == Action::Accept
                    || (action == Action::Done && best == Some(Action::Accept))
            }),
            // What can be used in any window is weighed only where the heuristic would use it, or
            // at the reveal.
            Q::Window(cue) => actions.retain(|&action| match action {
                Action::Use(Source::Nova(NovaUse::Reveal)) => false,
                Action::Use(source) => {
                    !source.is_anytime() || Some(action) == best || cue.moment == Moment::Revealed
                }
                _ => true,
            }),
            _ => {}
        }
        actions.truncate(CANDIDATES);
        actions
    }
}
