//! A QR code, with sharp squares on the white ground that a camera needs.

use std::sync::Arc;

use bevy_egui::egui::cache::{ComputerMut, FrameCache};
use bevy_egui::egui::epaint::Mesh;
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::base::theme::size;
use crate::ui::gui::Gui;

/// The blank border, in squares.
const QUIET_ZONE: usize = 3;

/// Finding a code's best mask is too much work for every frame.
#[derive(Default)]
struct Encoder;

impl ComputerMut<&str, Option<Arc<QrCode>>> for Encoder {
    fn compute(&mut self, text: &str) -> Option<Arc<QrCode>> {
        QrCode::new(text).ok().map(Arc::new)
    }
}

/// As large as it goes in the middle of `room`. A text too long for a code draws nothing.
pub fn qr_code(gui: &Gui, room: Rect, text: &str) {
    type Cache = FrameCache<Option<Arc<QrCode>>, Encoder>;
    let code = gui.ui.memory_mut(|memory| memory.caches.cache::<Cache>().get(text).clone());
    let Some(code) = code else { return };
    let (across, pixels_per_point) = (code.width(), gui.ui.pixels_per_point());
    let with_border = (across + 2 * QUIET_ZONE) as f32;
    let pixels = (room.size().min_elem() * pixels_per_point / with_border).floor().max(1.0);
    let square = pixels / pixels_per_point;
    let corner = room.center() - Vec2::splat(square * with_border / 2.0);
    let corner = (corner * pixels_per_point).round() / pixels_per_point;
    let ground = Rect::from_min_size(corner, Vec2::splat(square * with_border));
    gui.painter().rect_filled(ground, size::PICTURE_ROUNDING, Color32::WHITE);
    let mut mesh = Mesh::default();
    let places = (0..across).flat_map(|row| (0..across).map(move |column| (column, row)));
    for (column, row) in places.filter(|&place| code[place] == Color::Dark) {
        let offset = vec2((column + QUIET_ZONE) as f32, (row + QUIET_ZONE) as f32) * square;
        mesh.add_colored_rect(
            Rect::from_min_size(corner + offset, Vec2::splat(square)),
            Color32::BLACK,
        );
    }
    gui.painter().add(mesh);
}
