//! The art, as the HUD draws it.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use warpfall_rules::{Alien, Seat};

use super::Pose;
use crate::base::ship_picture;
use crate::base::theme::color;
use crate::ui::gui::Gui;

/// Fills `rect`, cropping what does not fit. The name may be an alien's.
pub fn picture(gui: &Gui, rect: Rect, name: &str, rounding: f32, tint: Color32) {
    if let Some((texture, whole)) = gui.look.picture(name) {
        let part = rect.size() / whole;
        let crop = Rect::from_center_size(Vec2::splat(0.5).to_pos2(), part / part.max_elem());
        gui.painter().add(RectShape::filled(rect, rounding, tint).with_texture(texture, crop));
    } else if let Ok(alien) = name.parse::<Alien>() {
        Pose { rounding, tint, ..Pose::default() }.draw(gui, rect, alien);
    }
}

/// The whole picture, as large as `rect` allows.
pub fn emblem(gui: &Gui, rect: Rect, name: &str) {
    // Portraits are square.
    let whole = gui.look.picture(name).map_or(Vec2::splat(1.0), |(_, whole)| whole);
    let fitted = Rect::from_center_size(rect.center(), whole * (rect.size() / whole).min_elem());
    picture(gui, fitted, name, 0.0, color::UNTINTED);
}

/// A token as the table draws it.
pub fn token(gui: &Gui, seat: Seat, center: Pos2, radius: f32) {
    picture(gui, square(center, radius), &ship_picture(seat), 0.0, color::of_seat(seat));
}

/// A coin that lies flat.
pub fn coin(gui: &Gui, center: Pos2, radius: f32) {
    let layers = [color::INK, color::mix(color::GOLD, color::ATTACK, color::HALF), color::GOLD];
    let radii = vec2(radius, radius / 2.0);
    for (color, drop) in layers.into_iter().zip([radii.y, radii.y / 2.0, 0.0]) {
        gui.painter().add(Shape::ellipse_filled(center + vec2(0.0, drop), radii, color));
    }
}

pub fn square(center: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(center, Vec2::splat(2.0 * radius))
}
