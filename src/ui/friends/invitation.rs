//! A table's link, code and QR code, and those that move a seat to another device.

use bevy::prelude::{App, If, Res};
use bevy_egui::egui::{Vec2, vec2};
use warpfall_protocol::{Link, Lobby};

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Visit};
use crate::text::friends;
use crate::ui::dialogs::{Dialog, add_dialog};
use crate::ui::draw::{label, paragraph, qr_code};
use crate::ui::exits::{Exit, Exits};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{
    Button, back_button, beside_back, column, dialog_with_footer, footer_buttons, selectable_text,
};

const SEAT_DIALOG: Vec2 = vec2(460.0, 640.0);
const PICTURE: f32 = 300.0;
const HANDHELD_PICTURE: f32 = 230.0;
/// It is typed from across a room, and the display lettering is harder to spell out.
pub const CODE: Style = style::BOLD.size(style::HEADING.size).color(color::GOLD);

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::MoveSeat, draw_seat_link);
}

/// What scanning a table's link is good for.
pub fn to_scan(link: &Link, lobby: &Lobby) -> &'static str {
    if link.site.is_this_machine() {
        friends::ONLY_THIS_MACHINE
    } else if lobby.free_seats().any() {
        friends::SCAN_TO_JOIN
    } else {
        friends::SCAN_TO_WATCH
    }
}

/// In a column.
pub fn invitation(gui: &mut Gui, link: &Link, lobby: &Lobby, exits: &mut Exits) {
    picture_of(gui, link);
    let code = link.code.to_string();
    label(gui, size::SMALL_CONTROL, &code, CODE.center());
    gui.announce("code", &code);
    let tint = if link.site.is_this_machine() { color::DANGER } else { color::MUTED };
    paragraph(gui, to_scan(link, lobby), style::SMALL.color(tint).center());
    text_of(gui, link, exits);
}

fn picture_of(gui: &mut Gui, link: &Link) {
    let room = gui.take(if gui.is_handheld() { HANDHELD_PICTURE } else { PICTURE });
    qr_code(gui, room, &link.to_string());
}

fn text_of(gui: &mut Gui, link: &Link, exits: &mut Exits) {
    let text = link.to_string();
    selectable_text(gui, "The link", &text);
    exits.take_if(Button::new("Copy the link").show(gui, size::CONTROL), Exit::Copy(text));
}

fn draw_seat_link(mut surface: Surface, visit: If<Res<Visit>>, mut exits: Exits) {
    let Some(link) = visit.seat_link() else { return };
    surface.show("move the seat", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Move your seat", SEAT_DIALOG, |gui| {
            column(gui, "Seat's link", |gui| {
                paragraph(gui, friends::SEAT_LINK, style::BODY);
                picture_of(gui, &link);
                text_of(gui, &link, &mut exits);
            })
        });
        let watch = Button::new("Only watch here").explained(friends::WATCH_INSTEAD);
        let [watches] = footer_buttons(gui, beside_back(gui, footer), [watch]);
        if let Some(table) = visit.way_back().filter(|_| watches) {
            exits.take(Exit::Go(Go::Watch(table)));
        }
        exits.take_if(back_button(gui, footer), Exit::Close);
    });
}
