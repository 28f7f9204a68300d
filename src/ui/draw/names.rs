//! Wherever a text names a card, an alien or a moon, pointing at the name shows what it does.

use bevy_egui::egui::{Galley, Pos2, Rect};

use crate::base::theme::{color, size};
use crate::text;
use crate::ui::gui::Gui;

/// `galley` is painted at `anchor`.
pub fn explain_names(gui: &mut Gui, anchor: Pos2, galley: &Galley) {
    let in_view = galley.rect.translate(anchor.to_vec2()).intersect(gui.ui.clip_rect());
    let Some(pointer) = gui.focus.reading_at().filter(|&point| in_view.contains(point)) else {
        return;
    };
    let (words, letters) = letters(anchor, galley);
    let pointed = letters.iter().find(|(_, rect)| rect.contains(pointer));
    let Some((name, note)) = pointed.and_then(|&(byte, _)| text::named_at(&words, byte)) else {
        return;
    };
    let on_this_row = letters
        .iter()
        .filter(|(byte, rect)| name.contains(byte) && rect.y_range().contains(pointer.y));
    let rect = on_this_row.fold(Rect::NOTHING, |all, (_, letter)| all.union(*letter));
    gui.painter().hline(rect.x_range(), rect.bottom(), (size::HAIRLINE, color::GOLD));
    gui.tooltip.show_for_a_name(rect, note.clone());
}

/// The text as it is shown, and for each letter its place in that text and on the screen.
fn letters(anchor: Pos2, galley: &Galley) -> (String, Vec<(usize, Rect)>) {
    let (mut words, mut letters) = (String::new(), Vec::new());
    for row in &galley.rows {
        let origin = anchor.to_vec2() + row.pos.to_vec2();
        for glyph in &row.glyphs {
            letters.push((words.len(), glyph.logical_rect().translate(origin)));
            words.push(glyph.chr);
        }
        words.extend(row.ends_with_newline.then_some('\n'));
    }
    (words, letters)
}
