//! The sheets that slide over the board. One is open at a time.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use warpfall_rules::{Prompt, Question, Seat};

use super::answering::{AnswerPlace, place_of};
use crate::base::Stage;
use crate::play::{Screen, Sight, exists_at_table};
use crate::table::Layout;

pub fn plugin(app: &mut App) {
    exists_at_table::<Drawers>(app);
    app.add_message::<Toggle>();
    app.add_systems(Update, slide_drawers.in_set(Stage::Arrange).run_if(in_state(Screen::Table)));
}

/// Only a cramped screen has the hand and the offer in drawers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Drawer {
    Log,
    Hand,
    Offer,
    /// It is open by itself on every screen, beside any other, until it is put aside.
    Picker,
}

#[derive(Message)]
pub struct Toggle(pub Drawer);

#[derive(Resource, Default)]
pub struct Drawers {
    open: Option<Drawer>,
    /// Who had the screen, and the kind of question, when a drawer last moved by itself.
    occasion: (Option<Seat>, Option<Discriminant<Question>>, Option<Drawer>),
    /// Some screen has shown this game's board for all, so a phone keeps its hand open.
    pub has_public_screen: bool,
    /// Its player has asked for the board all the same.
    wants_the_board: bool,
    /// The question for which the picker has been put aside.
    picker_is_aside_for: Option<Prompt>,
}

impl Drawers {
    fn rests_on_the_hand(&self, sight: &Sight) -> bool {
        let is_answered_under_the_hand = |prompt: Prompt| {
            let place = |&action: &_| place_of(action, &prompt, sight.scene());
            prompt.actions.iter().map(place).all(|place| place == AnswerPlace::Bar)
        };
        self.has_public_screen
            && !self.wants_the_board
            && sight.people().any()
            && !sight.is_over()
            && sight.prompt().is_none_or(is_answered_under_the_hand)
    }

    pub fn is_open(&self, drawer: Drawer) -> bool {
        match drawer {
            Drawer::Picker => self.picker_is_aside_for.is_none(),
            _ => self.open == Some(drawer),
        }
    }
}

/// The drawer that the moment calls for.
fn needed(sight: &Sight) -> Option<Drawer> {
    let Some(prompt) = sight.prompt() else { return sight.is_private().then_some(Drawer::Hand) };
    let is_in_hand = |&action: &_| place_of(action, &prompt, sight.scene()) == AnswerPlace::Hand;
    match prompt.question {
        Question::Deal => Some(Drawer::Offer),
        _ => prompt.actions.iter().any(is_in_hand).then_some(Drawer::Hand),
    }
}

fn slide_drawers(
    mut drawers: ResMut<Drawers>,
    mut toggles: MessageReader<Toggle>,
    (sight, layout): (Sight, Res<Layout>),
) {
    drawers.has_public_screen |= sight.lobby().is_some_and(|lobby| lobby.watchers > 0);
    let for_the_question = needed(&sight);
    let fitting = |drawers: &Drawers| {
        let at_rest = drawers.rests_on_the_hand(&sight).then_some(Drawer::Hand);
        for_the_question.or(at_rest).filter(|_| layout.form.is_cramped())
    };
    drawers.picker_is_aside_for.take_if(|prompt| Some(&*prompt) != sight.prompt().as_ref());
    for &Toggle(drawer) in toggles.read() {
        if drawer == Drawer::Picker {
            drawers.picker_is_aside_for = sight.prompt().filter(|_| drawers.is_open(drawer));
            continue;
        }
        if drawer == Drawer::Hand && for_the_question.is_none() && drawers.has_public_screen {
            drawers.wants_the_board = drawers.is_open(drawer);
        }
        let beneath = fitting(&drawers).filter(|&needed| needed != drawer);
        drawers.open = if drawers.is_open(drawer) { beneath } else { Some(drawer) };
    }
    let needed = fitting(&drawers);
    let question = sight.prompt().map(|prompt| discriminant(&prompt.question));
    let occasion = (sight.viewer(), question, needed);
    if layout.form.is_cramped() && drawers.occasion != occasion {
        // What was opened by hand stays open while the others play.
        let is_undisturbed = question.is_none() && drawers.occasion.2.is_none();
        let kept = drawers.open.filter(|_| is_undisturbed && drawers.occasion.0 == sight.viewer());
        let has_just_shown_cards =
            drawers.is_open(Drawer::Hand) && sight.is_private() && drawers.occasion.0.is_none();
        drawers.open = if has_just_shown_cards { drawers.open } else { needed.or(kept) };
        drawers.occasion = occasion;
    }
}
