//! Large letters over a line of small ones.

use bevy_egui::egui::{Color32, Rect};

use crate::base::theme::{color, size, style};
use crate::text::Note;
use crate::ui::draw::{halo, write};
use crate::ui::gui::Gui;

/// The part of the room that the large letters take.
const TITLE_SHARE: f32 = 0.47;

pub fn headline(gui: &mut Gui, rect: Rect, words: &Note, tint: Color32) {
    let (title, body) = match words.body.is_empty() {
        true => (rect, rect),
        false => rect.split_top_bottom_at_fraction(TITLE_SHARE),
    };
    halo(gui, rect.shrink(size::GAP), color::INK.gamma_multiply(color::HALF));
    write(
        gui,
        title.expand2(size::ONLY_DOWN * size::LINE),
        words.title.trim_end_matches('.'),
        style::HEADING.color(tint).center(),
    );
    write(gui, body, &words.body, style::SMALL.color(color::TEXT).center());
}
