//! The question before something is deleted, given up or taken over.

use bevy::prelude::{App, MessageWriter, Res, State};
use warpfall_protocol::Request;

use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::base::{KnownTablesChange, SettingsChange};
use crate::play::{Intent, ShelfIntent};
use crate::text::{friends, menus};
use crate::ui::dialogs::{Dialog, Doubt, Navigate, add_dialog};
use crate::ui::draw::{Icon, label_rest};
use crate::ui::gui::Surface;
use crate::ui::widgets::{Button, dialog_with_footer, footer_buttons};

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
    mut tables: MessageWriter<KnownTablesChange>,
    mut intents: MessageWriter<Intent>,
) {
    let Dialog::Confirm(doubt) = dialog.get() else { return };
    let destructive = |verb| Button::new(verb).icon(Icon::Cross).tint(color::DANGER);
    let (title, warning, refusal, deed) = match doubt {
        Doubt::DeleteGame(_, name) | Doubt::DeletePreset(name) => {
            (menus::ARE_YOU_SURE, menus::delete_for_good(name), "Keep", destructive("Delete"))
        }
        Doubt::ResetKeys => {
            (menus::ARE_YOU_SURE, menus::RESET_KEYS.into(), "Keep", destructive("Reset"))
        }
        Doubt::TakeOver(_) => {
            ("Open elsewhere", menus::take_over(), "Leave it", Button::new("Take over"))
        }
        Doubt::ForgetTable(_) => {
            (menus::ARE_YOU_SURE, friends::FORGET_A_SEAT.into(), "Keep", destructive("Forget"))
        }
        Doubt::Remove(_, name) => {
            (menus::ARE_YOU_SURE, friends::remove(name), "Keep", destructive("Remove"))
        }
        Doubt::GiveUpSeat => (
            menus::ARE_YOU_SURE,
            friends::GIVE_UP_THE_SEAT.into(),
            "Keep",
            destructive("Give it up"),
        ),
    };
    surface.show("confirm", |gui| {
        let (footer, _) = dialog_with_footer(gui, title, size::SMALL_DIALOG, |gui| {
            label_rest(gui, &warning, style::LARGE.center())
        });
        let refuse =
            Button::new(refusal).main_if(true).shortcut(Control::Back).shortcut(Control::Menu);
        let [is_refused, is_confirmed] = footer_buttons(gui, footer, [refuse, deed]);
        match doubt.clone() {
            _ if !is_confirmed => {}
            Doubt::DeleteGame(slot, _) => _ = shelf.write(ShelfIntent::Delete(slot)),
            Doubt::DeletePreset(name) => _ = settings.write(SettingsChange::RemovePreset(name)),
            Doubt::ResetKeys => _ = settings.write(SettingsChange::DefaultKeys),
            Doubt::TakeOver(slot) => _ = shelf.write(ShelfIntent::TakeOver(slot)),
            Doubt::ForgetTable(key) => _ = tables.write(KnownTablesChange::Forget(key)),
            Doubt::Remove(seat, _) => _ = intents.write(Intent::Request(Request::Remove(seat))),
            Doubt::GiveUpSeat => _ = intents.write(Intent::Request(Request::Leave)),
        }
        if is_refused || is_confirmed {
            navigate.write(Navigate::Close);
        }
    });
}
