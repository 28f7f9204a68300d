//! Text that shrinks to fit its box.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, FontId, Galley, Rect, pos2};

use super::Gui;
use super::fonts::family;
use crate::theme::Style;

const SMALLEST: f32 = 10.0;

impl Gui {
    fn lay(&self, text: &str, style: Style, size: f32, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::simple(
            text.into(),
            FontId::new(size, family(style.face)),
            style.color,
            width,
        );
        job.halign = style.align;
        job.sections
            .iter_mut()
            .for_each(|section| section.format.line_height = Some((size * 1.28).round()));
        self.painter.layout_job(job)
    }

    /// Text wrapped to `width`, at the player's text size.
    pub(crate) fn wrap(&self, text: &str, style: Style, width: f32) -> Arc<Galley> {
        self.lay(text, style, (style.size * self.text_scale).round(), width)
    }

    pub(crate) fn width_of(&self, text: &str, style: Style) -> f32 {
        self.wrap(text, style, f32::INFINITY).size().x
    }

    /// Whether `text` goes on one line of this width in the smallest type.
    pub(crate) fn can_fit(&self, text: &str, style: Style, width: f32) -> bool {
        self.lay(text, style, SMALLEST, f32::INFINITY).size().x <= width
    }

    /// Draws `text` inside `rect`, and returns the room that it took.
    pub(crate) fn text(&mut self, rect: Rect, text: &str, style: Style) -> Rect {
        let longest =
            text.split([' ', '-', '\n']).max_by_key(|word| word.len()).unwrap_or_default();
        let mut size = (style.size * self.text_scale).round();
        let galley = loop {
            let galley = self.lay(text, style, size, rect.width());
            let whole_words = galley.rows.len() < 2
                || self.lay(longest, style, size, f32::INFINITY).size().x <= rect.width();
            if whole_words && galley.size().y <= rect.height() + 3.0 {
                break galley;
            } else if size <= SMALLEST {
                self.overflows.push(text.into());
                break galley;
            }
            size = (size * 0.92).floor().max(SMALLEST);
        };
        let x = match style.align {
            Align::Min => rect.left(),
            Align::Center => rect.center().x,
            Align::Max => rect.right(),
        };
        let slack = if style.top { 0.0 } else { (rect.height() - galley.size().y).max(-3.0) / 2.0 };
        let at = pos2(x, rect.top() + slack);
        let taken = galley.rect.translate(at.to_vec2());
        self.painter.with_clip_rect(rect.expand(4.0)).galley(at, galley, style.color);
        taken
    }
}
