//! Playing the game that a code or a link stands for.

use bevy::prelude::*;
use warpfall_campaign::Recipe;
use warpfall_protocol::Destination;

use crate::base::theme::{color, size, style};
use crate::play::Go;
use crate::text::{self, friends, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Button, TextField, back_button, beside_back, dialog_with_footer, footer_buttons,
};

pub const LONGEST_LINK: usize = 400;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Code, draw_code);
}

fn draw_code(
    mut surface: Surface,
    dialog: Res<State<Dialog>>,
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
    mut typed: Local<String>,
) {
    if dialog.is_changed() {
        typed.clear();
    }
    surface.show("code", |gui| {
        let (footer, (meaning, is_submitted)) =
            dialog_with_footer(gui, "Enter a code", size::SMALL_DIALOG, |gui| {
                let takes_keyboard = dialog.is_changed() && !gui.focus.pointer.is_finger;
                let field = TextField::new("Code or link", &mut typed, LONGEST_LINK);
                let is_submitted =
                    field.focused_if(takes_keyboard).show(gui, size::CONTROL).is_submitted;
                let meaning = (!typed.trim().is_empty()).then(|| meaning_of(&typed));
                match &meaning {
                    None => paragraph(gui, menus::ABOUT_CODES, style::BODY),
                    Some(Err(trouble)) => paragraph(gui, trouble, style::BODY.color(color::DANGER)),
                    Some(Ok((description, _))) => paragraph(gui, description, style::BODY),
                }
                (meaning, is_submitted)
            });
        let meaning = meaning.unwrap_or(Err(menus::NO_CODE_YET.into()));
        let play = Button::new("Play").main_if(true).barred(meaning.as_ref().err());
        let [plays] = footer_buttons(gui, beside_back(gui, footer), [play]);
        let chosen = meaning.ok().filter(|_| plays || is_submitted);
        go.write_batch(chosen.map(|(_, destination)| destination));
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// What it stands for, in words, and the way there. People paste a table's link here too.
fn meaning_of(typed: &str) -> Result<(String, Go), String> {
    if let Ok(Destination::Table(link)) = Destination::read(typed, None) {
        return Ok((friends::destination(&link), Go::Join(link)));
    }
    let recipe: Recipe = typed.parse().map_err(|error| text::sentence(menus::bad_code(&error)))?;
    let (setup, options) = (recipe.setup, menus::summary(&recipe.setup));
    let description = format!("{}, {} players: {options}", text::warp(setup.warp), setup.players);
    Ok((description, Go::by_recipe(recipe)))
}
