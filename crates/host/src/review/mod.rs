//! After a game: the decisions that cost its people most, as the coach sees them from their seats.

mod decisions;
mod missed_wins;

use std::collections::VecDeque;

use warpfall_ai::{Advice, Answer, Objective, outlook_in_hindsight};
use warpfall_campaign::Attempt;
use warpfall_rules::Game;
use warpfall_saves::{Played, Replayed};

use crate::messages::{Findings, Lapse, Outlook, ReviewStatus, Scene, Viewer};
use crate::record::Match;
pub use decisions::Decision;
pub use missed_wins::{MissedWin, missed_wins, puzzle_name};

const LAPSES_SHOWN: usize = 3;

pub struct Review {
    /// Those that are still to be looked at.
    decisions: VecDeque<Decision>,
    all_decisions: usize,
    findings: Findings,
}

impl Review {
    pub fn of(current: &Match) -> Self {
        let decisions = VecDeque::from(Decision::all_in(current));
        let findings = Findings { lapses: Vec::new(), outlooks: outlooks(current) };
        Self { all_decisions: decisions.len(), decisions, findings }
    }

    pub fn status(&self) -> ReviewStatus {
        match self.decisions.len() {
            0 => ReviewStatus::Ready(self.findings.clone()),
            left => ReviewStatus::Thinking(1.0 - left as f32 / self.all_decisions as f32),
        }
    }

    pub fn decision_in_question(&self) -> Option<&Decision> {
        self.decisions.front()
    }

    pub fn lapse_at(&self, decision: usize) -> Option<&Lapse> {
        self.findings.lapses.iter().find(|lapse| lapse.decision == decision)
    }

    /// Takes the coach's word on the decision in question, and turns to the next.
    pub fn judge(&mut self, better: Advice) {
        if let Some(Decision { number, before, given, .. }) = self.decisions.pop_front()
            && let Some(prompt) = before.pending().cloned()
            && let Some(cost) = better.cost_of_the_other()
            && better.answer != given
        {
            let scene = Scene::of(&before, Viewer::Seat(prompt.seat));
            self.note(Lapse { decision: number, scene, prompt, given, better, cost });
        }
    }

    /// One mistake is often made again, as in window after window. So a seat has one lapse for each
    /// kind of question in a challenge at most.
    fn note(&mut self, lapse: Lapse) {
        let lapses = &mut self.findings.lapses;
        let is_same = |other: &Lapse| {
            Answer::is_continued_by(&other.prompt, &lapse.prompt)
                && other.scene.challenges() == lapse.scene.challenges()
        };
        if lapses.iter().any(|other| is_same(other) && other.cost >= lapse.cost) {
            return;
        }
        lapses.retain(|other| !is_same(other));
        lapses.push(lapse);
        lapses.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        lapses.truncate(LAPSES_SHOWN);
    }
}

/// As each challenge began, and at the end. A puzzle is too short to have a course.
fn outlooks(current: &Match) -> Vec<Outlook> {
    if current.attempt().is_some_and(|attempt| attempt.mission().is_puzzle()) {
        return Vec::new();
    }
    let outlook = |challenges_over, game: &Game, attempt: Option<&Attempt>| {
        let objective = attempt.map(|attempt| attempt as &dyn Objective);
        let chance = |seat| (seat, outlook_in_hindsight(game, seat, objective));
        Outlook { challenges_over, chances: current.own_people().iter().map(chance).collect() }
    };
    let (mut attempt, mut outlooks) = (current.attempt().map(Attempt::anew), Vec::<Outlook>::new());
    for Played { before, mut snapshots, .. } in current.save().replay().filter_map(Replayed::played)
    {
        let is_new = |over: &u32| outlooks.last().is_none_or(|last| last.challenges_over < *over);
        if let Some(over) = before.challenges().checked_sub(1).filter(is_new) {
            outlooks.push(outlook(over, &before, attempt.as_ref()));
        }
        attempt.iter_mut().for_each(|attempt| attempt.follow(&mut snapshots));
    }
    outlooks.push(outlook(current.position().challenges(), current.game(), current.attempt()));
    outlooks
}
