//! The question before something is deleted.

use bevy::prelude::{App, MessageWriter, Res, State};

use crate::base::SettingsChange;
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::ShelfIntent;
use crate::text::menus;
use crate::ui::dialogs::{Deletion, Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, label_rest};
use crate::ui::gui::{LEFTWARD, Surface};
use crate::ui::widgets::{Button, dialog_with_footer};

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::Confirm(_)), draw_question);
}

fn draw_question(
    mut surface: Surface,
    dialog: Res<State<Dialog>>,
    (mut shelf, mut settings, mut navigate): (
        MessageWriter<ShelfIntent>,
        MessageWriter<SettingsChange>,
        MessageWriter<Navigate>,
    ),
) {
    let Dialog::Confirm(deletion) = dialog.get() else { return };
    let (warning, verb) = match deletion {
        Deletion::Save(_, name) | Deletion::Preset(name) => {
            (menus::delete_for_good(name), "Delete")
        }
        Deletion::Keys => (menus::RESET_KEYS.into(), "Reset"),
    };
    surface.show("confirm", |gui| {
        let (footer, _) = dialog_with_footer(gui, menus::ARE_YOU_SURE, size::SMALL_DIALOG, |gui| {
            label_rest(gui, &warning, style::LARGE.center())
        });
        let (is_kept, is_deleted) = gui.within(footer, LEFTWARD(), |gui| {
            let keep =
                Button::new("Keep").main_if(true).shortcut(Control::Back).shortcut(Control::Menu);
            (
                keep.show(gui, size::BUTTON),
                Button::new(verb).icon(Icon::Cross).tint(color::DANGER).show(gui, size::BUTTON),
            )
        });
        match deletion {
            _ if !is_deleted => {}
            Deletion::Save(slot, _) => _ = shelf.write(ShelfIntent::Delete(*slot)),
            Deletion::Preset(name) => {
                _ = settings.write(SettingsChange::RemovePreset(name.clone()))
            }
            Deletion::Keys => _ = settings.write(SettingsChange::DefaultKeys),
        }
        if is_kept || is_deleted {
            navigate.write(Navigate::Close);
        }
    });
}
