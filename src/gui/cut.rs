//! Layout, by cutting up rectangles.

use bevy_egui::egui::{Rect, vec2};

pub(super) const GAP: f32 = 8.0;

/// Lays out by cutting pieces off a rectangle, with a gap after each.
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = self.with_max_y(self.min.y + height);
        self.min.y += height + GAP;
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece = self.with_min_y(self.max.y - height);
        self.max.y -= height + GAP;
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = self.with_max_x(self.min.x + width);
        self.min.x += width + GAP;
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece = self.with_min_x(self.max.x - width);
        self.max.x -= width + GAP;
        piece
    }
}

/// Equal cells, row by row.
pub fn grid(rect: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let step = (rect.size() + vec2(6.0, 6.0)) / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |cell| {
        Rect::from_min_size(
            rect.min + step * vec2((cell % columns) as f32, (cell / columns) as f32),
            step - vec2(6.0, 6.0),
        )
    })
}
