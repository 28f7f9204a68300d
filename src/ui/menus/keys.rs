//! Rebinding the keys.

use bevy::prelude::{App, KeyCode, Local, MessageWriter, Res};
use bevy_egui::egui::{Vec2, vec2};

use crate::base::input::{Control, InputContext};
use crate::base::theme::{color, size, style};
use crate::base::{Settings, SettingsChange};
use crate::text::menus;
use crate::ui::dialogs::{Dialog, Doubt, Navigate, add_dialog};
use crate::ui::draw::{label, label_rest};
use crate::ui::gui::{LEFTWARD, RIGHTWARD, Surface};
use crate::ui::look::{key_name, pad_name};
use crate::ui::widgets::{Button, back_button, beside_back, column, dialog_with_footer};

const COLUMNS: usize = 2;
const HANDHELD_ROW: Vec2 = vec2(320.0, size::FINGER);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Keys, draw_keys);
}

fn draw_keys(
    mut surface: Surface,
    settings: Res<Settings>,
    (mut changes, mut navigate): (MessageWriter<SettingsChange>, MessageWriter<Navigate>),
    mut waiting: Local<Option<Control>>,
) {
    surface.show("keys", |gui| {
        let presses = gui.focus.presses();
        let is_interrupted = gui.focus.pointer.clicked || !presses.pressed.is_empty();
        if let Some(control) = waiting.take_if(|_| presses.key.is_some() || is_interrupted) {
            let key = presses.key.filter(|&key| key != KeyCode::Escape || control == Control::Menu);
            changes.write_batch(key.map(|key| SettingsChange::Key(control, key)));
        }
        let (footer, ()) = dialog_with_footer(gui, "Keys", size::MEDIUM_DIALOG, |gui| {
            column(gui, "Keys", |gui| {
                let count = Control::all().count();
                let cells = if gui.is_handheld() {
                    gui.tiles(count, HANDHELD_ROW)
                } else {
                    gui.grid(gui.rest(), COLUMNS, count.div_ceil(COLUMNS))
                };
                for (cell, control) in cells.into_iter().zip(Control::all()) {
                    gui.within(cell, RIGHTWARD(), |gui| {
                        label(gui, size::CAPTION, menus::control(control), style::BODY);
                        let is_waiting = *waiting == Some(control);
                        let key = if is_waiting {
                            "Press a key".into()
                        } else {
                            settings.key(control).map(key_name).unwrap_or_default()
                        };
                        if Button::new(key).named(menus::control(control)).on(is_waiting).show(
                            gui,
                            if gui.is_handheld() { size::NARROW_BUTTON } else { size::BUTTON },
                        ) {
                            *waiting = Some(control);
                        }
                        let pad = Some(pad_name(control))
                            .filter(|name| !name.is_empty())
                            .map(|name| format!("Pad: {name}"));
                        label_rest(gui, &pad.unwrap_or_default(), style::SMALL);
                    });
                }
            })
        });
        gui.within(beside_back(gui, footer), LEFTWARD(), |gui| {
            if let Some(control) = *waiting {
                gui.focus.keyboard_claim = Some(InputContext::Rebinding);
                let how = if control == Control::Menu {
                    menus::ESCAPE_IS_THE_MENUS
                } else {
                    menus::ESCAPE_CANCELS
                };
                label_rest(gui, how, style::BODY.color(color::GOLD).center());
            } else if Button::new("Use the defaults").show(gui, size::WIDE_BUTTON) {
                navigate.write(Navigate::Open(Dialog::Confirm(Doubt::ResetKeys)));
            }
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
