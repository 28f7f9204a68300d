//! The map's sky, and the roads through it.

use bevy_egui::egui::epaint::{CubicBezierShape, Mesh};
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use warpfall_rules::Dice;

use crate::base::theme::{color, size};
use crate::ui::draw::{emblem, faded, square};
use crate::ui::gui::Gui;

const HUES: [Color32; 7] = [
    color::EDICT,
    color::PRAW,
    color::COMPROMISE,
    color::GOLD,
    color::SILVER,
    color::KICKER,
    color::WARP,
];
const CLOUDS: usize = 14;
/// In shares of a region's shorter side.
const CLOUD_RADII: [f32; 2] = [0.25, 0.7];
const LANDMARK_RADIUS: f32 = 0.42;
const GLOW_CORNERS: u32 = 24;
const DISTANT_STARS: usize = 110;
/// How much of a road's length it keeps to the way in which it sets out.
const BEND: f32 = 0.5;

/// That of the chapter with this place.
pub fn hue(chapter: usize) -> Color32 {
    HUES[chapter % HUES.len()]
}

/// A region's nebula, with the picture of its idea looming in it. It is dim until the region is reached.
pub fn nebula(gui: &mut Gui, rect: Rect, chapter: usize, landmark: &str, is_reached: bool) {
    let (mut dice, span) = (Dice::new(chapter as u64), rect.size().min_elem());
    let strength = if is_reached { color::FAINT } else { color::TRACE };
    for cloud in 0..CLOUDS {
        let center = rect.lerp_inside(vec2(dice.unit(), dice.unit()));
        let radius = span * (CLOUD_RADII[0] + dice.unit() * (CLOUD_RADII[1] - CLOUD_RADII[0]));
        let tint = if cloud.is_multiple_of(3) { color::WARP } else { hue(chapter) };
        glow(gui, center, radius, tint.gamma_multiply(strength));
    }
    for _ in 0..DISTANT_STARS {
        let (place, brightness) = (rect.lerp_inside(vec2(dice.unit(), dice.unit())), dice.unit());
        gui.painter().circle_filled(place, size::HAIRLINE, color::MUTED.gamma_multiply(brightness));
    }
    let looming = square(rect.center(), span * LANDMARK_RADIUS);
    faded(gui, strength, |gui| emblem(gui, looming, landmark));
}

/// Light that fades from the centre outwards.
pub fn glow(gui: &Gui, center: Pos2, radius: f32, tint: Color32) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(center, tint);
    for corner in 0..GLOW_CORNERS {
        let way = Vec2::angled(std::f32::consts::TAU * corner as f32 / GLOW_CORNERS as f32);
        mesh.colored_vertex(center + radius * way, Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + corner, 1 + (corner + 1) % GLOW_CORNERS);
    }
    gui.painter().add(mesh);
}

/// It sets out and arrives along `way`, which is across or down.
pub fn road(gui: &Gui, [from, to]: [Pos2; 2], way: Vec2, is_open: bool) {
    let reach = BEND * (to - from) * way;
    let points = [from, from + reach, to - reach, to];
    let curve = CubicBezierShape::from_points_stroke(points, false, color::INK, Stroke::NONE);
    let line = curve.flatten(Some(size::HAIRLINE / 2.0));
    if is_open {
        gui.painter().line(line, (size::LINE, color::GOLD.gamma_multiply(color::HALF)));
    } else {
        let stroke = Stroke::new(size::LINE, color::EDGE);
        gui.painter().extend(Shape::dashed_line(&line, stroke, size::BAND, size::BAND));
    }
}
