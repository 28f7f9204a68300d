//! Making a remark, or answering one.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};
use warpfall_rules::{Remark, Stance};

use crate::base::theme::{color, size, style};
use crate::play::{Intent, Screen, Sight};
use crate::text::talk;
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{Icon, paragraph};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{Button, Scroll, back_button, dialog_with_footer};

const DIALOG: Vec2 = vec2(620.0, 480.0);
const CELL: Vec2 = vec2(150.0, size::LARGE_CONTROL);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Talk, draw_talk.run_if(in_state(Screen::Table)));
}

fn draw_talk(
    mut surface: Surface,
    sight: Sight,
    mut intents: MessageWriter<Intent>,
    mut navigate: MessageWriter<Navigate>,
) {
    let (sayable, mut said) = (sight.sayable(), None);
    // One speaker's requests, or its two answers to one request.
    let occasion = |remark: &Remark| (remark.seat, remark.to.map(|asker| (asker, remark.topic)));
    surface.show("talk", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Talk", DIALOG, |gui| {
            Scroll::new("Remarks").show(gui, |gui| {
                paragraph(
                    gui,
                    if sayable.is_empty() { talk::NOTHING_TO_SAY } else { talk::NOT_BINDING },
                    style::SMALL,
                );
                for remarks in sayable.chunk_by(|one, other| occasion(one) == occasion(other)) {
                    said = group(gui, remarks, &sight).or(said);
                }
            })
        });
        intents.write_batch(said.map(Intent::Say));
        if back_button(gui, footer) || said.is_some() {
            navigate.write(Navigate::Close);
        }
    });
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
