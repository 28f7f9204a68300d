//! Panels and glows.

use bevy_egui::egui::epaint::tessellator::path::rounded_rectangle;
use bevy_egui::egui::epaint::{Mesh, RectShape};
use bevy_egui::egui::{Color32, Rect, StrokeKind, vec2};

use crate::base::theme::color::{self, mix};
use crate::base::theme::size;
use crate::ui::gui::Gui;

/// A rounded panel, lit from above.
pub fn plate(gui: &Gui, rect: Rect, fill: Color32, edge: Color32) {
    if fill.is_opaque() && rect.is_positive() {
        let (top, bottom) =
            (mix(fill, color::WARP, color::TRACE), mix(fill, color::INK, color::SOFT));
        let (mut points, mut mesh) = (Vec::new(), Mesh::default());
        rounded_rectangle(&mut points, rect.shrink(size::HAIRLINE / 2.0), size::ROUNDING.into());
        for &point in &points {
            mesh.colored_vertex(point, mix(top, bottom, (point.y - rect.top()) / rect.height()));
        }
        (2..points.len() as u32).for_each(|corner| mesh.add_triangle(0, corner - 1, corner));
        gui.painter().add(mesh);
        let sheen = (size::HAIRLINE, mix(top, color::TEXT, color::FAINT));
        gui.painter().hline(rect.x_range().shrink(size::ROUNDING), rect.top() + size::LINE, sheen);
    }
    gui.painter().rect_stroke(rect, size::ROUNDING, (size::HAIRLINE, edge), StrokeKind::Inside);
}

/// A panel that casts a shadow on what is under it.
pub fn floating(gui: &Gui, rect: Rect, fill: Color32, edge: Color32) {
    halo(gui, rect.translate(vec2(0.0, size::TIGHT)).expand(size::LINE), color::SHADOW);
    plate(gui, rect, fill, edge);
}

/// Soft light, to be drawn before the thing that gives it off.
pub fn halo(gui: &Gui, rect: Rect, color: Color32) {
    gui.painter().add(
        RectShape::filled(rect.expand(size::LINE), size::ROUNDING, color)
            .with_blur_width(size::BLUR),
    );
}

pub fn outline(gui: &Gui, rect: Rect, width: f32, color: Color32) {
    gui.painter().rect_stroke(rect, size::ROUNDING, (width, color), StrokeKind::Outside);
}

/// Darkens what has been drawn in `rect`.
pub fn dim(gui: &Gui, rect: Rect, share: f32) {
    gui.painter().rect_filled(rect, 0.0, color::INK.gamma_multiply(share));
}

/// Darkens it towards the bottom, so that words can be read on a picture.
pub fn shade_from_below(gui: &Gui, rect: Rect) {
    let mut mesh = Mesh::default();
    for (down, share) in [(0.0, 0.0), (0.45, color::STRONG), (1.0, color::NEARLY_ALL)] {
        for across in [0.0, 1.0] {
            mesh.colored_vertex(rect.lerp_inside([across, down]), color::INK.gamma_multiply(share));
        }
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    gui.painter().add(mesh);
}

/// Draws something partly see-through.
pub fn faded<R>(gui: &mut Gui, opacity: f32, add: impl FnOnce(&mut Gui) -> R) -> R {
    let before = gui.ui.opacity();
    gui.ui.multiply_opacity(opacity);
    let result = add(gui);
    gui.ui.set_opacity(before);
    result
}

/// Draws something of which only the part in `rect` shows.
pub fn clipped<R>(gui: &mut Gui, rect: Rect, add: impl FnOnce(&mut Gui) -> R) -> R {
    let before = gui.ui.clip_rect();
    gui.ui.shrink_clip_rect(rect);
    let result = add(gui);
    gui.ui.set_clip_rect(before);
    result
}
