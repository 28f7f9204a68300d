//! A screen without a seat has no hand, so it shows the way to the table in its place.

use bevy::prelude::{App, Res};

use super::{Part, add_part};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text::friends;
use crate::ui::draw::{label, label_rest, qr_code};
use crate::ui::friends::{CODE, to_scan};
use crate::ui::gui::{DOWNWARD, RIGHTWARD, Surface};

pub fn plugin(app: &mut App) {
    add_part(app, Part::Hand, draw_invitation);
}

fn draw_invitation(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let visit = sight.visit().filter(|_| sight.is_watching());
    let Some((link, lobby)) = visit.and_then(|visit| visit.invitation().zip(visit.lobby())) else {
        return;
    };
    let Some(pane) = layout.panes.hand else { return };
    surface.show("watching", |gui| {
        gui.within(pane, RIGHTWARD(), |gui| {
            let picture = gui.take(pane.height());
            qr_code(gui, picture, &link.to_string());
            gui.fill(DOWNWARD(), |gui| {
                label(gui, size::SMALL_CONTROL, &link.code.to_string(), CODE);
                label(gui, size::TEXT_ROW, friends::WATCHING, style::BODY.color(color::MUTED));
                label_rest(gui, to_scan(&link, lobby), style::SMALL);
            });
        });
    });
}
