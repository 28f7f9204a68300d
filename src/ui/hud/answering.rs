//! Where on the screen each answer is given, and the choice that is half made.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use warpfall_rules::{Action, Pick, Prompt, Question, Seat, Term, View};

use crate::base::Stage;
use crate::play::{Intent, Screen, ShortcutKind, Sight, exists_at_table};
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

pub fn place_of(action: Action, prompt: &Prompt, view: View) -> AnswerPlace {
    match action {
        Action::Token(..)
        | Action::Zone(_)
        | Action::Term(Term::GiveBase(_) | Term::AskBase(_)) => AnswerPlace::Board,
        Action::Hoard(_) | Action::Term(Term::GiveCard(_)) => AnswerPlace::Hand,
        Action::Card(_) if picks_from_hand(prompt, view) => AnswerPlace::Hand,
        Action::Card(_) => AnswerPlace::CardSheet,
        Action::Alien(_) if !matches!(prompt.question, Question::Window(_)) => AnswerPlace::Gallery,
        Action::Choice(_) if prompt.question == Question::Deal => AnswerPlace::DealSheet,
        Action::Term(_) => AnswerPlace::DealSheet,
        _ => AnswerPlace::Bar,
    }
}

pub fn picks_from_hand(prompt: &Prompt, view: View) -> bool {
    use Question::*;
    let is_held = |action: &Action| !matches!(*action, Action::Card(card) if view.hand().all(|held| held != card));
    matches!(prompt.question, Play | GiveCard | Discard | AddCard | KeepCard)
        && prompt.actions.iter().all(is_held)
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

fn update_choice(
    mut choice: ResMut<Choice>,
    (mut steps, mut intents): (MessageReader<Choose>, MessageReader<Intent>),
    sight: Sight,
    mut made_for: Local<(Option<Seat>, Option<Prompt>)>,
) {
    (choice.pointed, choice.pointed_shortcut) = (None, None);
    for &step in steps.read() {
        match step {
            Choose::Select(term @ Action::Term(_)) if choice.selected == Some(term) => {
                choice.selected = None
            }
            Choose::Select(action) => choice.selected = Some(action),
            Choose::Pick(pick) => {
                (choice.pick, choice.selected) =
                    (Some(pick).filter(|_| choice.pick != Some(pick)), None)
            }
            Choose::Point(action) => choice.pointed = Some(action),
            Choose::PointAtShortcut(kind) => choice.pointed_shortcut = Some(kind),
        }
    }
    // Nothing of a choice outlasts its question, or its maker's turn at the screen.
    let now = (sight.viewer(), sight.prompt());
    let answered: Vec<_> = intents.read().collect();
    if choice.selected.is_some_and(|picked| answered.contains(&&Intent::Answer(picked))) {
        choice.selected = None;
    }
    if *made_for != now {
        // A card that waits for its confirmation stays picked while other terms are added.
        let is_still_offered = |picked: &Action| {
            let is_offered = now.1.as_ref().is_some_and(|prompt| prompt.actions.contains(picked));
            matches!(picked, Action::Term(_)) && made_for.0 == now.0 && is_offered
        };
        *choice = Choice { selected: choice.selected.filter(is_still_offered), ..default() };
        *made_for = now;
    }
}

/// What a part of the HUD needs to take answers.
#[derive(SystemParam)]
pub struct Answering<'w> {
    pub choice: Res<'w, Choice>,
    pub steps: MessageWriter<'w, Choose>,
    pub intents: MessageWriter<'w, Intent>,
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
