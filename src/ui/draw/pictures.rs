//! The art, as the HUD draws it.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::{Alien, Seat};

use super::card_back;
use crate::base::ship_picture;
use crate::base::theme::{color, size};
use crate::text;
use crate::ui::gui::Gui;

/// Fills `rect`, cropping what does not fit.
pub fn picture(gui: &Gui, rect: Rect, name: &str, rounding: f32, tint: Color32) {
    if let Some((texture, whole)) = gui.look.picture(name) {
        let part = rect.size() / whole;
        let crop = Rect::from_center_size(Vec2::splat(0.5).to_pos2(), part / part.max_elem());
        gui.painter().add(RectShape::filled(rect, rounding, tint).with_texture(texture, crop));
    }
}

pub fn portrait(gui: &Gui, rect: Rect, alien: Alien, tint: Color32) {
    picture(gui, rect, alien.name(), size::PICTURE_ROUNDING, tint);
}

/// A seat's portrait, or its token if it has no alien to show.
pub fn likeness(gui: &Gui, rect: Rect, seat: Seat, alien: Option<Alien>, tint: Color32) {
    match alien {
        Some(alien) => portrait(gui, rect, alien, tint),
        None => token(gui, seat, rect.center(), rect.size().min_elem() / 2.0),
    }
}

/// The whole picture, as large as `rect` allows.
pub fn emblem(gui: &Gui, rect: Rect, name: &str) {
    if let Some((_, whole)) = gui.look.picture(name) {
        picture(
            gui,
            Rect::from_center_size(rect.center(), whole * (rect.size() / whole).min_elem()),
            name,
            0.0,
            color::UNTINTED,
        );
    }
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

/// A seat's aliens side by side. One that lies face down shows its back to all but its owner.
pub fn aliens_of(gui: &Gui, rect: Rect, seat: Seat, scene: &Scene) {
    let known = text::known_aliens(seat, scene);
    let count = scene.aliens(seat).len() + scene.face_down_count(seat);
    if count == 0 {
        return likeness(gui, rect, seat, None, color::UNTINTED);
    }
    let (mut aliens, width) = (known.iter(), rect.width() / count as f32);
    for place in 0..count {
        let left = rect.left() + width * place as f32;
        let cell = rect.with_min_x(left).with_max_x(left + width);
        match aliens.next() {
            Some(alien) if scene.powers(seat).contains(alien) => {
                portrait(gui, cell, alien, color::UNTINTED)
            }
            Some(alien) => portrait(gui, cell, alien, color::GREYED),
            None => card_back(gui, cell, color::of_seat(seat)),
        }
    }
}
