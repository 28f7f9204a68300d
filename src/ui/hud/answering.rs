//! Where on the screen each answer is given, and the choice that is half made.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use warpfall_host::{Scene, ShortcutKind};
use warpfall_rules::{Action, Pick, Prompt, Question, Seat, Term};

use super::drawers::{Drawers, Toggle};
use crate::base::Stage;
use crate::play::{Intent, Screen, Sight, exists_at_table};
use crate::ui::focus::Touch;

pub fn plugin(app: &mut App) {
    exists_at_table::<Choice>(app);
    app.add_message::<Choose>();
    app.add_systems(Update, update_choice.in_set(Stage::Arrange).run_if(in_state(Screen::Table)));
}

/// The part of the HUD that shows an answer.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum AnswerPlace {
    Board,
    Hand,
    Gallery,
    CardSheet,
    DealSheet,
    /// A button under the question.
    Bar,
}

pub fn place_of(action: Action, prompt: &Prompt, scene: &Scene) -> AnswerPlace {
    match action {
        Action::Token(..)
        | Action::Zone(_)
        | Action::Term(Term::GiveBase(_) | Term::AskBase(_)) => AnswerPlace::Board,
        Action::Hoard(_) | Action::Term(Term::GiveCard(_)) => AnswerPlace::Hand,
        Action::Card(_) if picks_from_hand(prompt, scene) => AnswerPlace::Hand,
        Action::Card(_) => AnswerPlace::CardSheet,
        Action::Alien(_) => AnswerPlace::Gallery,
        Action::Term(_) => AnswerPlace::DealSheet,
        _ => AnswerPlace::Bar,
    }
}

pub fn picks_from_hand(prompt: &Prompt, scene: &Scene) -> bool {
    use Question::*;
    let is_held = |action: &Action| !matches!(*action, Action::Card(card) if scene.hand().all(|held| held != card));
    matches!(
        prompt.question,
        Play | GiveCard | Discard | AddCard | KeepCard | LayBeside | Raid | Repel | Disguise(_)
    ) && prompt.actions.iter().all(is_held)
}

#[derive(Resource, Default)]
pub struct Choice {
    /// Picked up, and not yet confirmed.
    pub selected: Option<Action>,
    /// The kind of token that the next place is picked for.
    pub pick: Option<Pick>,
    /// What was pointed at in the last frame.
    pub pointed: Option<Action>,
    pub pointed_shortcut: Option<ShortcutKind>,
}

#[derive(Message, Clone, Copy)]
pub enum Choose {
    Select(Action),
    /// Switches a kind of token on or off.
    Pick(Pick),
    Point(Action),
    PointAtShortcut(ShortcutKind),
}

impl Choice {
    /// A term of a deal has been picked up, and is not in the offer until it is confirmed.
    pub fn has_unconfirmed_term(&self) -> bool {
        matches!(self.selected, Some(Action::Term(_)))
    }

    fn take_step(&mut self, step: Choose) {
        match step {
            Choose::Select(action) => {
                let is_put_back = self.has_unconfirmed_term() && self.selected == Some(action);
                self.selected = (!is_put_back).then_some(action);
            }
            Choose::Pick(pick) => {
                self.pick = (self.pick != Some(pick)).then_some(pick);
                self.selected = None;
            }
            Choose::Point(action) => self.pointed = Some(action),
            Choose::PointAtShortcut(kind) => self.pointed_shortcut = Some(kind),
        }
    }

    /// A term that waits for its confirmation stays picked while other terms are added.
    fn carried_over_to(&self, prompt: Option<&Prompt>) -> Self {
        let is_offered = |term: &Action| prompt.is_some_and(|prompt| prompt.actions.contains(term));
        let term = self.selected.filter(|_| self.has_unconfirmed_term());
        Self { selected: term.filter(is_offered), ..default() }
    }
}

fn update_choice(
    mut choice: ResMut<Choice>,
    (mut steps, mut intents): (MessageReader<Choose>, MessageReader<Intent>),
    sight: Sight,
    (mut made_by, mut made_for): (Local<Option<Seat>>, Local<Option<Prompt>>),
) {
    (choice.pointed, choice.pointed_shortcut) = (None, None);
    for &step in steps.read() {
        choice.take_step(step);
    }
    for intent in intents.read() {
        choice.selected.take_if(|picked| *intent == Intent::Answer(*picked));
    }
    // Nothing else of a choice outlasts its question, or its maker's turn at the screen.
    let (viewer, prompt) = (sight.viewer(), sight.prompt());
    if *made_by != viewer {
        *choice = Choice::default();
    } else if *made_for != prompt {
        *choice = choice.carried_over_to(prompt.as_ref());
    }
    choice.selected =
        choice.selected.or(prompt.as_ref().and_then(|it| only_card(it, sight.scene())));
    (*made_by, *made_for) = (viewer, prompt);
}

/// It is picked up already, so that one press plays it.
fn only_card(prompt: &Prompt, scene: &Scene) -> Option<Action> {
    let [only] = prompt.actions[..] else { return None };
    (place_of(only, prompt, scene) == AnswerPlace::Hand).then_some(only)
}

/// What a part of the HUD needs to take answers.
#[derive(SystemParam)]
pub struct Answering<'w> {
    pub choice: Res<'w, Choice>,
    pub steps: MessageWriter<'w, Choose>,
    pub intents: MessageWriter<'w, Intent>,
    pub drawers: Res<'w, Drawers>,
    pub toggles: MessageWriter<'w, Toggle>,
}

impl Answering<'_> {
    /// Gives the answer at once.
    pub fn give(&mut self, touch: Touch, action: Action) {
        self.steps.write_batch(touch.is_hot.then_some(Choose::Point(action)));
        self.intents.write_batch(touch.is_chosen.then_some(Intent::Answer(action)));
    }

    /// Picks the answer up. A second press gives it, but in private only the confirming button
    /// does, so that the pointer is not left on the secret.
    pub fn select(&mut self, touch: Touch, action: Action, sight: &Sight) {
        let is_picked_again = self.choice.selected == Some(action) && !sight.is_private();
        self.steps.write_batch(touch.is_chosen.then_some(Choose::Select(action)));
        self.give(Touch { is_chosen: touch.is_chosen && is_picked_again, ..touch }, action);
    }

    /// For an answer that needs confirming only where it could be a secret.
    pub fn give_unless_private(&mut self, touch: Touch, action: Action, sight: &Sight) {
        let is_a_base = matches!(action, Action::Term(Term::GiveBase(_) | Term::AskBase(_)));
        if sight.is_private() && !is_a_base {
            self.select(touch, action, sight)
        } else {
            self.give(touch, action)
        }
    }
}
