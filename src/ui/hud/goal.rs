//! A mission's goal, which stays in view.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::{Part, add_part};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::Layout;
use crate::text;
use crate::ui::draw::{plate, wrap, write};
use crate::ui::gui::Surface;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Stage, draw_goal.before(super::reveal::draw_reveal));
}

fn draw_goal(mut surface: Surface, sight: Sight, layout: Res<Layout>) {
    let Some(mission) = sight.mission() else { return };
    let (board, style) =
        (layout.panes.board.shrink(size::LINE), style::SMALL_BOLD.color(color::GOLD).center());
    let words = text::campaign::reminder(mission, sight.scene());
    let widest = if layout.form.is_cramped() { board.width() } else { layout.middle().width() };
    surface.show("goal", |gui| {
        let needed = wrap(gui, &words, style, widest - size::MARGIN).size();
        let rect = Align2::CENTER_TOP
            .align_size_within_rect(needed + vec2(size::MARGIN, size::LINE), board);
        plate(gui, rect, color::INK, color::EDGE);
        write(gui, rect, &words, style);
        gui.announce("goal", &words);
    });
}
