//! Copies a text, and says so only once the clipboard has it.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::Layer;
use super::dialogs::{Dialog, Navigate, add_dialog};
use super::draw::paragraph;
use super::gui::Surface;
use super::look::Look;
use super::widgets::{back_button, dialog_with_footer, selectable_text};
use crate::base::theme::{size, style};
use crate::base::{Notice, platform};
use crate::text::menus;

/// Real seconds after which a clipboard that has not taken the text counts as refusing it.
const PATIENCE: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_message::<CopyText>();
    app.add_systems(EguiPrimaryContextPass, copy.in_set(Layer::Notices));
    add_dialog(app, |dialog| matches!(dialog, Dialog::NotCopied(_)), draw_refused_text);
}

#[derive(Message)]
pub struct CopyText(pub String);

struct Copying {
    text: String,
    seconds_left: f32,
    /// It is egui that copies it, and not the platform.
    is_by_egui: bool,
}

impl Copying {
    /// Nothing while that is not known.
    fn has_worked(&self, clipboard: Option<&mut EguiClipboard>) -> Option<bool> {
        if !self.is_by_egui {
            return platform::has_copied();
        }
        let is_there = clipboard.and_then(EguiClipboard::get_text).as_ref() == Some(&self.text);
        (is_there || self.seconds_left < 0.0).then_some(is_there)
    }
}

fn copy(
    mut wishes: MessageReader<CopyText>,
    (look, time, mut clipboard): (Res<Look>, Res<Time<Real>>, Option<ResMut<EguiClipboard>>),
    (mut notices, mut navigate): (MessageWriter<Notice>, MessageWriter<Navigate>),
    mut under_way: Local<Option<Copying>>,
) {
    if let Some(mut copying) = under_way.take() {
        match copying.has_worked(clipboard.as_deref_mut()) {
            Some(true) => _ = notices.write(Notice::Copied),
            Some(false) => _ = navigate.write(Navigate::Open(Dialog::NotCopied(copying.text))),
            None => {
                copying.seconds_left -= time.delta_secs();
                *under_way = Some(copying);
            }
        }
    }
    if let Some(CopyText(text)) = wishes.read().last() {
        let is_by_egui = !platform::begin_copy(text);
        if is_by_egui {
            look.context.copy_text(text.clone());
        }
        *under_way = Some(Copying { text: text.clone(), seconds_left: PATIENCE, is_by_egui });
    }
    if under_way.is_some() {
        look.context.request_repaint();
    }
}

fn draw_refused_text(
    mut surface: Surface,
    dialog: Res<State<Dialog>>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::NotCopied(text) = dialog.get() else { return };
    surface.show("not copied", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Not copied", size::SMALL_DIALOG, |gui| {
            paragraph(gui, menus::NOT_COPIED, style::BODY);
            selectable_text(gui, "The text to copy", text);
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}
