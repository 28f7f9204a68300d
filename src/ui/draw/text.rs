//! Text, which shrinks to fit its box.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align, Align2, FontId, Galley, Pos2, Rect, TextFormat, pos2};

use super::explain_names;
use crate::base::theme::size;
use crate::base::theme::style::{Face, LINE_SPACING, Style};
use crate::ui::fonts::family;
use crate::ui::gui::Gui;

/// Each try at a fit is this much smaller than the last.
const SHRINKING: f32 = 0.92;

fn format_at(style: Style, size: f32) -> TextFormat {
    let line_height = Some((size * LINE_SPACING).round());
    TextFormat {
        font_id: FontId::new(size, family(style.face)),
        color: style.color,
        line_height,
        ..Default::default()
    }
}

fn full_size(gui: &Gui, style: Style) -> f32 {
    (style.size * gui.look.text_scale).round().max(gui.look.smallest_type())
}

/// A style at the player's text size, as egui takes it.
pub fn text_format(gui: &Gui, style: Style) -> TextFormat {
    format_at(style, full_size(gui, style))
}

fn lay_out(gui: &Gui, text: &str, style: Style, size: f32, width: f32) -> Arc<Galley> {
    // The display lettering has no accents, and a word in two faces looks broken.
    let face =
        if style.face == Face::Display && !text.is_ascii() { Face::Bold } else { style.face };
    let mut job = LayoutJob::single_section(text.into(), format_at(Style { face, ..style }, size));
    (job.halign, job.wrap.max_width) = (style.align, width);
    gui.painter().layout_job(job)
}

/// Text wrapped to `width`, at the player's text size.
pub fn wrap(gui: &Gui, text: &str, style: Style, width: f32) -> Arc<Galley> {
    lay_out(gui, text, style, full_size(gui, style), width)
}

pub fn width_of(gui: &Gui, text: &str, style: Style) -> f32 {
    wrap(gui, text, style, f32::INFINITY).size().x
}

/// Whether `text` goes on one line of this width in the smallest type.
pub fn can_fit(gui: &Gui, text: &str, style: Style, width: f32) -> bool {
    lay_out(gui, text, style, gui.look.smallest_type(), f32::INFINITY).size().x <= width
}

/// Whether `text` goes into `room` in the smallest type.
pub fn fits_in(gui: &Gui, text: &str, style: Style, room: Rect) -> bool {
    lay_out(gui, text, style, gui.look.smallest_type(), room.width()).size().y <= room.height()
}

/// As much of `text` as goes on one line of this width in the smallest type.
pub fn shortened(gui: &Gui, text: &str, style: Style, width: f32) -> String {
    let cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    let mut tries = std::iter::once(text.to_string()).chain(cuts);
    tries.find(|words| can_fit(gui, words, style, width)).unwrap_or_default()
}

fn fit(gui: &mut Gui, rect: Rect, text: &str, style: Style) -> Arc<Galley> {
    let longest_word =
        text.split([' ', '-', '\n']).max_by_key(|word| word.len()).unwrap_or_default();
    let mut size = full_size(gui, style);
    loop {
        let galley = lay_out(gui, text, style, size, rect.width());
        let has_whole_words = galley.rows.len() < 2
            || lay_out(gui, longest_word, style, size, f32::INFINITY).size().x <= rect.width();
        if has_whole_words && galley.size().y <= rect.height() + size::HEAVY_LINE {
            return galley;
        } else if size <= gui.look.smallest_type() {
            gui.overflows.0.push(text.into());
            return galley;
        }
        size = (size * SHRINKING).floor().max(gui.look.smallest_type());
    }
}

/// Text as it has been painted.
struct Written {
    anchor: Pos2,
    galley: Arc<Galley>,
    taken: Rect,
}

fn paint(gui: &mut Gui, rect: Rect, text: &str, style: Style, vertical: Align) -> Option<Written> {
    if text.is_empty() {
        return None;
    }
    let galley = fit(gui, rect, text, style);
    let taken = Align2([style.align, vertical]).align_size_within_rect(galley.size(), rect);
    let anchor = pos2(Align2([style.align, Align::Min]).pos_in_rect(&rect).x, taken.top());
    gui.painter().with_clip_rect(rect.expand(size::TIGHT)).galley(
        anchor,
        galley.clone(),
        style.color,
    );
    Some(Written { anchor, galley, taken })
}

fn write_aligned(gui: &mut Gui, rect: Rect, text: &str, style: Style, vertical: Align) -> Rect {
    let Some(Written { anchor, galley, taken }) = paint(gui, rect, text, style, vertical) else {
        return rect.with_max_x(rect.left());
    };
    explain_names(gui, anchor, &galley);
    taken
}

/// Writes halfway down `rect`, and returns the room that it took.
pub fn write(gui: &mut Gui, rect: Rect, text: &str, style: Style) -> Rect {
    write_aligned(gui, rect, text, style, Align::Center)
}

pub fn write_from_top(gui: &mut Gui, rect: Rect, text: &str, style: Style) -> Rect {
    write_aligned(gui, rect, text, style, Align::Min)
}

/// For the name on a thing that has a note of its own.
pub fn write_caption(gui: &mut Gui, rect: Rect, text: &str, style: Style) {
    paint(gui, rect, text, style, Align::Center);
}

/// Takes this much of the room, and writes there.
pub fn label(gui: &mut Gui, length: f32, text: &str, style: Style) -> Rect {
    let rect = gui.take(length);
    write(gui, rect, text, style)
}

/// Writes in the room that is left.
pub fn label_rest(gui: &mut Gui, text: &str, style: Style) -> Rect {
    write(gui, gui.rest(), text, style)
}

/// Takes as much of a column as the text needs.
pub fn paragraph(gui: &mut Gui, text: &str, style: Style) {
    if !text.is_empty() {
        let height = wrap(gui, text, style, gui.rest().width()).size().y;
        label(gui, height, text, style);
    }
}

/// Writes the lines that fit, and an ellipsis for the rest. Returns whether there was a rest.
pub fn write_elided(gui: &mut Gui, rect: Rect, text: &str, style: Style) -> bool {
    let mut job = LayoutJob::single_section(text.into(), text_format(gui, style));
    let max_rows = ((rect.height() / (full_size(gui, style) * LINE_SPACING)) as usize).max(1);
    job.wrap = TextWrapping {
        max_rows,
        break_anywhere: max_rows == 1,
        ..TextWrapping::truncate_at_width(rect.width())
    };
    let galley = gui.painter().layout_job(job);
    let is_elided = galley.elided;
    let corner = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), rect).min;
    explain_names(gui, corner, &galley);
    gui.painter().galley(corner, galley, style.color);
    is_elided
}
