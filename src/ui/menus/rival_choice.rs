//! Choosing who plays a computer's seat.

use bevy::prelude::{App, MessageWriter, Res, State};
use bevy_egui::egui::{Vec2, vec2};
use warpfall_rules::{Character, Player, Seat};

use super::draft::{Draft, EditDraft};
use crate::base::theme::{color, size, style};
use crate::play::Visit;
use crate::text::{self, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::paragraph;
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, Scroll, TextField, back_button, dialog_with_footer};

/// Three fit in a row, which is then one temperament.
const TILE: Vec2 = vec2(240.0, size::FINGER);
const HANDHELD_TILE: Vec2 = vec2(150.0, size::FINGER);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| matches!(dialog, Dialog::RivalFor(_)), choose_rival);
}

fn choose_rival(
    mut surface: Surface,
    (draft, dialog): (Res<Draft>, Res<State<Dialog>>),
    visit: Option<Res<Visit>>,
    mut edits: MessageWriter<EditDraft>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::RivalFor(seat) = *dialog.get() else { return };
    surface.show("rival", |gui| {
        let title = format!("A rival for {}", text::title(seat.name()));
        let (footer, ()) = dialog_with_footer(gui, &title, size::MEDIUM_DIALOG, |gui| {
            draft.edit(&mut edits, |draft| {
                Scroll::new("Rivals").show(gui, |gui| {
                    cast(gui, seat, draft);
                    // At a table on a server, only people have names of their own.
                    if visit.is_none() {
                        own_name(gui, &mut draft.players[seat]);
                    }
                });
            });
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

fn cast(gui: &mut Gui, seat: Seat, draft: &mut Draft) {
    let chosen = draft.players[seat].character;
    let about = chosen.map_or(menus::DEALT_RIVAL.into(), menus::about_rival);
    if Button::new("Dealt").on(chosen.is_none()).show(gui, size::FINGER) {
        draft.players[seat].character = None;
    }
    let tile = if gui.is_handheld() { HANDHELD_TILE } else { TILE };
    for (tile, rival) in gui.tiles(Character::ALL.len(), tile).into_iter().zip(Character::ALL) {
        let is_seated = |other: Seat| {
            draft.players[other].ai.is_some() && draft.players[other].character == Some(rival)
        };
        let is_elsewhere = draft.setup.seats().without(seat).iter().any(is_seated);
        let button = Button::new(format!("{}, {}", rival.title(), rival.temperament()))
            .named(rival.title())
            .on(chosen == Some(rival))
            .barred(is_elsewhere.then_some(menus::RIVAL_IS_SEATED));
        if button.put(gui, tile).is_chosen {
            draft.players[seat].character = Some(rival);
        }
    }
    paragraph(gui, &about, style::BODY);
}

fn own_name(gui: &mut Gui, player: &mut Player) {
    paragraph(gui, "Call it by another name", style::BOLD.color(color::MUTED));
    gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| {
        TextField::new("Name", &mut player.name, Player::LONGEST_NAME).show(gui, size::WIDE_BUTTON);
    });
}
