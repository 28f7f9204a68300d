//! Panels, glows and dialogs.

use bevy_egui::egui::epaint::tessellator::path::rounded_rectangle;
use bevy_egui::egui::epaint::{Mesh, RectShape};
use bevy_egui::egui::{Color32, Rect, StrokeKind, vec2};

use super::{Cut, Gui};
use crate::theme::{self, EDGE, GLOW, GOLD, HEADING, INK, PANEL, TEXT};

const ROUNDING: f32 = 8.0;

impl Gui {
    /// A rounded panel, lit from above.
    pub(crate) fn plate(&self, rect: Rect, fill: Color32, edge: Color32) {
        if fill.is_opaque() && rect.is_positive() {
            let (top, bottom) = (theme::mix(fill, theme::WARP, 0.07), theme::mix(fill, INK, 0.28));
            let (mut points, mut mesh) = (Vec::new(), Mesh::default());
            rounded_rectangle(&mut points, rect.shrink(0.5), ROUNDING.into());
            for &point in &points {
                mesh.colored_vertex(
                    point,
                    theme::mix(top, bottom, (point.y - rect.top()) / rect.height()),
                );
            }
            (2..points.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
            self.painter.add(mesh);
            self.painter.hline(
                rect.x_range().shrink(ROUNDING),
                rect.top() + 1.5,
                (1.0, theme::mix(top, TEXT, 0.13)),
            );
        }
        self.painter.rect_stroke(rect, ROUNDING, (1.0, edge), StrokeKind::Inside);
    }

    /// A panel that casts a shadow on what is under it.
    pub(crate) fn floating(&self, rect: Rect, fill: Color32, edge: Color32) {
        self.halo(rect.translate(vec2(0.0, 5.0)).expand(3.0), Color32::from_black_alpha(190));
        self.plate(rect, fill, edge);
    }

    /// Soft light, to be drawn before the thing that gives it off.
    pub(crate) fn halo(&self, rect: Rect, color: Color32) {
        self.painter
            .add(RectShape::filled(rect.expand(2.0), ROUNDING, color).with_blur_width(14.0));
    }

    pub(crate) fn outline(&self, rect: Rect, width: f32, color: Color32) {
        self.painter.rect_stroke(rect, ROUNDING, (width, color), StrokeKind::Outside);
    }

    /// The colour of what is legal.
    pub(crate) fn glow(&self, hot: bool) -> Color32 {
        if hot { TEXT } else { theme::mix(GLOW, INK, 0.3 * self.pulse()) }
    }

    /// Opens a dialog over everything else, and returns the room under its title.
    pub(crate) fn dialog(&mut self, title: &str, width: f32, height: f32) -> Rect {
        self.barrier();
        self.painter.rect_filled(self.screen, 0.0, INK.gamma_multiply(0.72));
        self.sheet(Rect::from_center_size(self.screen.center(), vec2(width, height)), title)
    }

    pub(crate) fn sheet(&mut self, rect: Rect, title: &str) -> Rect {
        self.floating(rect, PANEL, EDGE);
        for (corner, way) in [(rect.left_top(), 1.0), (rect.right_bottom(), -1.0)] {
            let bracket =
                [vec2(1.0, 44.0), vec2(1.0, 8.0), vec2(3.0, 3.0), vec2(8.0, 1.0), vec2(44.0, 1.0)];
            self.painter.line(bracket.map(|point| corner + point * way).into(), (2.5, GOLD));
        }
        let mut room = rect.shrink2(vec2(22.0, 16.0));
        let heading = self.text(room.cut_top(36.0), title, HEADING);
        if heading.right() + 40.0 < room.right() {
            self.painter.hline(
                heading.right() + 16.0..=room.right(),
                heading.center().y + 2.0,
                (1.0, EDGE),
            );
        }
        room
    }
}
