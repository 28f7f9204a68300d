//! Round a public screen a phone needs no board, and has its own alien over its hand.

use bevy_egui::egui::Rect;
use warpfall_rules::{Expansion, Seat};

use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::text;
use crate::ui::draw::{dim, floating, paragraph};
use crate::ui::gui::{DOWNWARD, Gui};
use crate::ui::widgets::{Scroll, alien_entry};

/// Takes what the hand's `sheet` leaves of the `board`.
pub fn show(gui: &mut Gui, board: Rect, sheet: Rect, seat: Seat, sight: &Sight) {
    gui.focus.cover("Behind the hand", board);
    dim(gui, board, 1.0);
    let room = sheet.with_min_y(board.top() + size::TIGHT).with_max_y(sheet.top() - size::TIGHT);
    let aliens = text::known_aliens(seat, sight.scene());
    if aliens.is_empty() || room.height() < size::PORTRAIT {
        return;
    }
    floating(gui, room, color::PANEL, color::of_seat(seat));
    gui.within(room.shrink(size::GAP), DOWNWARD(), |gui| {
        Scroll::new("Own alien").of_text().show(gui, |gui| {
            paragraph(gui, &sight.names().of(seat), style::LARGE_BOLD.color(color::of_seat(seat)));
            let has_flares = sight.scene().has(Expansion::Flares);
            aliens.iter().for_each(|alien| alien_entry(gui, alien, has_flares));
        })
    });
}
