//! Lessons: a set position, and tips that appear as the game reaches them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, Cause, Event, Game, Level, Player, Prompt, Question, Scenario, Seat, Side, View,
};
use warpfall_saves::Save;

use super::current::{Jumped, Mode};
use super::playback::Reached;
use super::prompting::Prompting;
use super::rounds::{AnotherRound, Round, RoundStep};
use super::{Intent, Keeping, Match, exists_at_table};
use crate::base::{Notice, ProgressChange};
use crate::text::{self, Lesson, LessonTip};

const PUPIL: Seat = Seat::Red;

pub fn plugin(app: &mut App) {
    exists_at_table::<Coach>(app);
    app.add_systems(Round, give_tips.in_set(RoundStep::Record));
}

pub(super) fn open(lesson: &'static Lesson) -> Result<Match, Notice> {
    let position = lesson.position.parse::<Scenario>().and_then(|scenario| scenario.position());
    let game = position.map_err(|error| Notice::CannotOpen(error.to_string()))?;
    let player = |seat: Seat| {
        Player::at(seat, text::title(seat.name()), (seat != PUPIL).then_some(Level::Easy))
    };
    let players = game.setup().seats().iter().map(player).collect();
    Ok(Match::new(Save::new(game, players).into(), Mode::Lesson(lesson), Keeping::OnceChanged))
}

/// While a lesson's script lasts, the opponents give the answer that it names, or else the plainest
/// one, so that every tip comes true.
pub(super) fn scripted_answer(lesson: &Lesson, prompt: &Prompt, view: View) -> Option<Action> {
    let lines = lesson.script.get((view.challenges() as usize).checked_sub(1)?)?;
    let named = prompt
        .actions
        .iter()
        .copied()
        .find(|action| lines.contains(&format!("{}: {action}", prompt.seat)));
    // A planet that is held, and on which the pupil has a base to gain if it is not its own.
    let guards = |action: &Action| {
        let (Action::Zone(zone), Question::Aim) = (*action, prompt.question) else { return None };
        let defense = view.main(Side::Defense)?;
        Some(view.count(defense, zone))
            .filter(|&guards| guards > 0 && (defense == PUPIL || view.count(PUPIL, zone) == 0))
    };
    let target =
        prompt.actions.iter().copied().filter(|action| guards(action).is_some()).min_by_key(guards);
    Some(named.or(target).unwrap_or(prompt.default_action()))
}

/// A tip that has come up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct TipGiven {
    /// Its place in the lesson.
    tip: usize,
    /// How many decisions had been made.
    decisions: usize,
}

/// Outside a lesson it has no tips, and does nothing.
#[derive(Resource)]
pub(super) struct Coach {
    tips: &'static [LessonTip],
    pub given: Vec<TipGiven>,
    showing: Option<TipGiven>,
    /// The table stands still until the tip is read.
    is_waiting: bool,
    is_finished: bool,
}

impl FromWorld for Coach {
    fn from_world(world: &mut World) -> Self {
        let current = world.resource::<Match>();
        let tips = current.lesson().map_or(&[][..], |lesson| &lesson.tips);
        let opens_after = current.bookmark().map_or(current.decisions(), |place| place.decision);
        // The tips from there on come up again.
        let given = current.notes().tips_given.iter().filter(|given| given.decisions < opens_after);
        Self {
            tips,
            given: given.copied().collect(),
            showing: None,
            is_waiting: false,
            is_finished: current.lesson().is_some() && current.notes().is_over,
        }
    }
}

impl Coach {
    pub fn tip(&self) -> Option<&'static LessonTip> {
        self.tips.get(self.showing?.tip)
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn holds_table(&self) -> bool {
        self.is_waiting || self.is_finished
    }

    pub fn unseen(&self) -> impl Iterator<Item = (usize, &'static LessonTip)> {
        self.tips
            .iter()
            .enumerate()
            .filter(|&(tip, _)| self.given.iter().all(|given| given.tip != tip))
    }

    fn next_tip_on(&self, occasion: &str, game: &Game) -> Option<usize> {
        let is_due =
            |tip: &LessonTip| tip.challenge.is_none_or(|number| number == game.challenges());
        self.unseen().find(|(_, tip)| tip.on == occasion && is_due(tip)).map(|(index, _)| index)
    }

    pub fn has_tip_for(&self, prompt: &Prompt, game: &Game) -> bool {
        !self.tips.is_empty() && self.next_tip_on(&prompt.question.name(), game).is_some()
    }

    /// A tip can narrow the answers to its question down to those that it asks for.
    pub fn narrow(&self, actions: &mut Vec<Action>, decisions: usize) {
        let is_fresh = self.showing.is_some_and(|given| given.decisions == decisions);
        let Some(tip) = self.tip().filter(|_| is_fresh) else { return };
        if actions.iter().any(|&action| tip.asks_for(action)) {
            actions.retain(|&action| tip.asks_for(action));
        }
    }

    /// Returns whether there was a tip to give.
    fn give_tip_on(&mut self, occasion: &str, game: &Game, decisions: usize) -> bool {
        let Some(tip) = self.next_tip_on(occasion, game) else { return false };
        self.showing = Some(TipGiven { tip, decisions });
        self.given.extend(self.showing);
        true
    }
}

/// The name by which a tip waits for an event.
fn occasion(event: &Event) -> &'static str {
    match event {
        Event::TokensMoved { cause: cause @ (Cause::Dump | Cause::Slide), .. } => cause.name(),
        _ => Event::KINDS[event.kind()],
    }
}

fn give_tips(
    mut coach: ResMut<Coach>,
    (mut intents, mut reached, mut jumps): (
        MessageReader<Intent>,
        MessageReader<Reached>,
        MessageReader<Jumped>,
    ),
    (current, prompting): (Res<Match>, Res<Prompting>),
    (mut progress, mut another_round): (MessageWriter<ProgressChange>, MessageWriter<AnotherRound>),
) {
    let Some(lesson) = current.lesson() else { return };
    let decisions = current.decisions();
    if intents.read().filter(|intent| **intent == Intent::NextTip).count() > 0 {
        (coach.showing, coach.is_waiting) = (None, false);
        another_round.write(AnotherRound);
    }
    if jumps.read().count() > 0 {
        coach.given.retain(|given| given.decisions < decisions);
        coach.showing = coach.given.last().copied();
    }
    for Reached { snapshot, at, .. } in reached.read() {
        if matches!(snapshot.event, Event::ChallengeStarted { .. }) {
            coach.showing = None;
        }
        coach.is_waiting =
            coach.give_tip_on(occasion(&snapshot.event), &snapshot.game, at.decision);
        let is_last = lesson.challenges.is_some_and(|last| snapshot.game.challenges() >= last);
        coach.is_finished |= snapshot.event == Event::ChallengeEnded && is_last;
        if coach.is_finished || matches!(snapshot.event, Event::GameEnded { .. }) {
            progress.write(ProgressChange::LessonFinished(lesson.title.clone()));
        }
    }
    if let Some(prompt) =
        prompting.prompt(&current).filter(|_| prompting.is_changed() && !current.is_changed())
    {
        let question = prompt.question.name();
        let still_holds = coach.tip().is_some_and(|tip| tip.on == question);
        if !coach.give_tip_on(&question, current.game(), decisions) && !still_holds {
            coach.showing = None;
        }
    }
}
