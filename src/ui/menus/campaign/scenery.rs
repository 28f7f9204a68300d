//! The map's sky, and the roads through it.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::epaint::{CubicBezierShape, Mesh};
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use warpfall_rules::Dice;

use super::region::Region;
use crate::base::theme::{color, size};
use crate::ui::gui::Gui;

const HUES: [Color32; 7] = [
    color::EDICT,
    color::PRAW,
    color::COMPROMISE,
    color::GOLD,
    color::DANGER,
    color::KICKER,
    color::WARP,
];
const CLOUDS: usize = 14;
/// In shares of a region's shorter side.
const CLOUD_RADII: [f32; 2] = [0.25, 0.7];
const ROCKS: usize = 70;
/// How far the belt of rocks swings and scatters, in shares of a region's height.
const BELT: [f32; 2] = [0.3, 0.12];
const WORLD_RADIUS: f32 = 84.0;
/// From the finale, in those radii.
const WORLD_OFFSET: Vec2 = vec2(0.7, -0.65);
/// From a world's centre, in its radii: where the light falls, and how far its air and its ring reach.
const LIGHT: Vec2 = vec2(-0.4, -0.45);
const AIR: f32 = 1.5;
const RING: Vec2 = vec2(1.55, 0.34);
const GLOW_CORNERS: u32 = 48;
const DISTANT_STARS: usize = 110;
/// How much of a road's length it keeps to the way in which it sets out.
const BEND: f32 = 0.5;

/// That of the chapter with this place.
pub fn hue(chapter: usize) -> Color32 {
    HUES[chapter % HUES.len()]
}

/// A region's nebula, its belt of rocks, and the world of its rival, round which the finale circles.
pub fn landscape(gui: &Gui, region: &Region, chapter: usize) {
    let (mut dice, tint) = (Dice::new(chapter as u64), hue(chapter));
    nebula(gui, region.rect, tint, &mut dice);
    belt(gui, region.rect, tint, &mut dice);
    let outwards = (region.finale.x - region.crossroads.x).signum();
    world(gui, region.finale + WORLD_RADIUS * WORLD_OFFSET * vec2(outwards, 1.0), tint, chapter);
}

fn nebula(gui: &Gui, rect: Rect, tint: Color32, dice: &mut Dice) {
    let [least, most] = CLOUD_RADII.map(|share| share * rect.size().min_elem());
    for cloud in 0..CLOUDS {
        let center = rect.lerp_inside(vec2(dice.unit(), dice.unit()));
        let tint = if cloud.is_multiple_of(3) { color::WARP } else { tint };
        glow(gui, center, least + dice.unit() * (most - least), tint.gamma_multiply(color::SOFT));
    }
    for _ in 0..DISTANT_STARS {
        let (place, brightness) = (rect.lerp_inside(vec2(dice.unit(), dice.unit())), dice.unit());
        gui.painter().circle_filled(place, size::HAIRLINE, color::TEXT.gamma_multiply(brightness));
    }
}

fn belt(gui: &Gui, rect: Rect, tint: Color32, dice: &mut Dice) {
    let ([swing, scatter], phase) = (BELT, TAU * dice.unit());
    for _ in 0..ROCKS {
        let across = dice.unit();
        let down =
            0.5 + swing * (phase + PI * across).sin() + scatter * (dice.unit() - dice.unit());
        let (center, radius) = (
            rect.lerp_inside(vec2(across, down)),
            size::LINE + size::BAND * dice.unit() * dice.unit(),
        );
        let lit = color::mix(color::INK, tint, color::MILD);
        disc(gui, center, radius, center + radius * LIGHT, [lit, color::INK]);
    }
}

/// Every other one has a ring, whose far half lies behind it.
fn world(gui: &Gui, center: Pos2, tint: Color32, chapter: usize) {
    let half_ring = |from: f32| {
        let angle = |corner| from + PI * corner as f32 / GLOW_CORNERS as f32;
        let point = |corner| center + WORLD_RADIUS * RING * Vec2::angled(angle(corner));
        let stroke = (size::BAND, color::mix(color::INK, tint, color::HALF));
        if chapter.is_multiple_of(2) {
            gui.painter().line((0..=GLOW_CORNERS).map(point).collect(), stroke);
        }
    };
    glow(gui, center, AIR * WORLD_RADIUS, tint);
    half_ring(PI);
    let shades =
        [color::mix(color::INK, tint, color::STRONG), color::mix(color::INK, tint, color::TRACE)];
    disc(gui, center, WORLD_RADIUS, center + WORLD_RADIUS * LIGHT, shades);
    gui.painter().circle_stroke(
        center,
        WORLD_RADIUS,
        (size::LINE, color::mix(color::INK, tint, color::MILD)),
    );
    half_ring(0.0);
}

/// Light that fades from the centre outwards.
pub fn glow(gui: &Gui, center: Pos2, radius: f32, tint: Color32) {
    disc(gui, center, radius, center, [tint, Color32::TRANSPARENT]);
}

/// Its colour runs from the first at `highlight` to the second at its rim.
fn disc(gui: &Gui, center: Pos2, radius: f32, highlight: Pos2, [inner, outer]: [Color32; 2]) {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(highlight, inner);
    for corner in 0..GLOW_CORNERS {
        let way = Vec2::angled(TAU * corner as f32 / GLOW_CORNERS as f32);
        mesh.colored_vertex(center + radius * way, outer);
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
        gui.painter().line(line, (size::LINE, color::GOLD.gamma_multiply(color::STRONG)));
    } else {
        let stroke = Stroke::new(size::LINE, color::MUTED.gamma_multiply(color::MILD));
        gui.painter().extend(Shape::dashed_line(&line, stroke, size::BAND, size::BAND));
    }
}
