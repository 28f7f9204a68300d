//! Rebinding the keys.

use bevy::prelude::{App, Local, ResMut};

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, grid};
use crate::input::{CONTROLS, Control, key_name};
use crate::settings::Settings;
use crate::theme::{BODY, SMALL};

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Keys, draw);
}

fn draw(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    mut settings: ResMut<Settings>,
    mut waiting: Local<Option<Control>>,
) {
    *waiting = waiting.filter(|_| gui.editing.is_some());
    if let Some((control, key)) = waiting.zip(gui.input.key) {
        // The control that had the key takes the old one, so that none is left without.
        let other =
            CONTROLS.iter().map(|row| row.0).find(|&other| settings.key(other) == Some(key));
        let swapped = other.zip(settings.key(control));
        settings.keys.extend(swapped.into_iter().chain([(control, key)]));
        (*waiting, gui.editing) = (None, None);
    }
    let mut room = gui.dialog("Keys", 900.0, 540.0);
    let mut foot = room.cut_bottom(46.0);
    for (mut cell, &(control, meaning, _, _, pad)) in grid(room, 2, 8).zip(&CONTROLS) {
        gui.text(cell.cut_left(150.0), meaning, BODY);
        let key = if *waiting == Some(control) {
            "Press a key".into()
        } else {
            settings.key(control).map(key_name).unwrap_or_default()
        };
        if gui.button(
            cell.cut_left(140.0),
            Button::from(key).named(meaning).on(*waiting == Some(control)),
        ) {
            (*waiting, gui.editing) = (Some(control), Some(meaning.into()));
        }
        gui.text(cell, &format!("Pad: {pad}"), SMALL);
    }
    if gui.button(foot.cut_right(200.0), "Use the defaults") {
        settings.keys.clear();
    }
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
}
