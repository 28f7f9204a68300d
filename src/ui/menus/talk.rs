//! Making a remark, or answering one. At a table on a server, typed chat too.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};
use warpfall_rules::{Remark, Stance};

use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight, Visit};
use crate::text::talk;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, paragraph};
use crate::ui::friends::{chat_field, chat_lines};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

const DIALOG: Vec2 = vec2(620.0, 480.0);
const DIALOG_WITH_CHAT: Vec2 = vec2(620.0, 640.0);
const CELL: Vec2 = vec2(150.0, size::LARGE_CONTROL);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Talk, draw_talk);
}

fn draw_talk(
    mut surface: Surface,
    sight: Option<Sight>,
    visit: Option<Res<Visit>>,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
    mut typed: Local<String>,
) {
    let speaking = sight.filter(|sight| visit.is_none() || sight.lobby().is_some());
    let mut said = None;
    surface.show("talk", |gui| {
        let size = if visit.is_some() { DIALOG_WITH_CHAT } else { DIALOG };
        let (footer, ()) = dialog_with_footer(gui, "Talk", size, |gui| {
            let line = visit.as_ref().and_then(|visit| chat_field(gui, visit.lobby()?, &mut typed));
            intents.write_batch(line.map(Intent::Request));
            Scroll::new("Remarks").show(gui, |gui| {
                said = speaking.and_then(|sight| remarks(gui, &sight));
                visit.iter().for_each(|visit| chat_lines(gui, visit));
            })
        });
        intents.write_batch(said.map(Intent::Say));
        if back_button(gui, footer) || said.is_some() {
            navigate.write(Navigate::Close);
        }
    });
}

/// All that can be said now. Returns the remark that was chosen.
fn remarks(gui: &mut Gui, sight: &Sight) -> Option<Remark> {
    let sayable = sight.sayable();
    if sayable.is_empty() && sight.is_apart() {
        return None;
    }
    let about = if sayable.is_empty() { talk::NOTHING_TO_SAY } else { talk::NOT_BINDING };
    paragraph(gui, about, style::SMALL);
    // One speaker's requests, or its two answers to one request.
    let occasion = |remark: &Remark| (remark.seat, remark.to.map(|asker| (asker, remark.topic)));
    let groups = sayable.chunk_by(|one, other| occasion(one) == occasion(other));
    groups.filter_map(|remarks| group(gui, remarks, sight)).last()
}

/// Returns the remark that was chosen.
fn group(gui: &mut Gui, remarks: &[Remark], sight: &Sight) -> Option<Remark> {
    let (scene, names, first) = (sight.scene(), sight.names(), remarks.first()?);
    let is_request = |said: &&Remark| {
        (Some(said.seat), said.topic, said.stance) == (first.to, first.topic, Stance::Ask)
    };
    let (heading, speaker) = match scene.remarks().iter().find(is_request) {
        Some(&request) => (talk::quoted(request, scene.sides(), names), request.seat),
        None => (format!("{} says", names.of(first.seat)), first.seat),
    };
    gui.ui.add_space(size::TIGHT);
    paragraph(gui, &heading, style::BOLD.color(color::of_seat(speaker)));
    let cells = gui.tiles(remarks.len(), CELL);
    let chosen = |(cell, &remark): (_, &Remark)| {
        let Remark { seat, stance, topic, to, .. } = remark;
        let name = format!("{seat} {stance} {topic}")
            + &to.map(|asker| format!(" {asker}")).unwrap_or_default();
        let button = Button::new(talk::words(remark, scene.sides(), names))
            .named(name)
            .explained(&talk::meaning(remark));
        button
            .icon(Icon::Ship(seat))
            .tint(color::of_seat(seat))
            .main_if(true)
            .put(gui, cell)
            .is_chosen
            .then_some(remark)
    };
    cells.into_iter().zip(remarks).filter_map(chosen).last()
}
