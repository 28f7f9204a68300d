//! Playing the game that a code or a link stands for.

use bevy::prelude::*;
use warpfall_campaign::Recipe;

use crate::base::theme::{color, size, style};
use crate::play::Go;
use crate::text::{self, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::Surface;
use crate::ui::widgets::{
    Button, TextField, back_button, beside_back, dialog_with_footer, footer_buttons,
};

const LONGEST_LINK: usize = 400;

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
    let recipe = (!typed.trim().is_empty())
        .then(|| typed.parse::<Recipe>().map_err(|error| text::sentence(menus::bad_code(&error))));
    surface.show("code", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Enter a code", size::SMALL_DIALOG, |gui| {
            let takes_keyboard = dialog.is_changed() && !gui.focus.pointer.is_finger;
            TextField::new("Code or link", &mut typed, LONGEST_LINK)
                .focused_if(takes_keyboard)
                .show(gui, size::CONTROL);
            match &recipe {
                None => paragraph(gui, menus::ABOUT_CODES, style::BODY),
                Some(Err(trouble)) => paragraph(gui, trouble, style::BODY.color(color::DANGER)),
                Some(Ok(Recipe { setup, .. })) => {
                    let options = menus::summary(setup);
                    paragraph(
                        gui,
                        &format!(
                            "{}, {} players: {options}",
                            text::warp(setup.warp),
                            setup.players
                        ),
                        style::BODY,
                    )
                }
            }
        });
        let recipe = recipe.unwrap_or(Err(menus::NO_CODE_YET.into()));
        let play = Button::new("Play").main_if(true).barred(recipe.clone().err());
        let [plays] = footer_buttons(gui, beside_back(gui, footer), [play]);
        go.write_batch(recipe.ok().filter(|_| plays).map(Go::by_recipe));
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
