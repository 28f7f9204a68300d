//! The aliens, who breathe and show how they feel.

use std::f32::consts::TAU;

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Rect, Vec2, pos2, vec2};
use warpfall_art::Mood;
use warpfall_host::Scene;
use warpfall_rules::{Alien, Outcome, Seat};

use super::{card_back, token};
use crate::base::theme::{color, seconds, size};
use crate::play::Sight;
use crate::text;
use crate::ui::easel::Plane;
use crate::ui::gui::Gui;

/// A portrait under this many points is still, and shows only this much of itself, round the face.
const THUMBNAIL: f32 = 56.0;
const THUMBNAIL_SHARE: f32 = 0.82;
/// Of all that is cropped from the height, the part that comes off the top.
const CROP_ABOVE: f32 = 0.25;
/// How much a figure swells, across and up.
const BREATH: Vec2 = vec2(0.012, 0.02);
/// For how many lines of the log a betrayal rankles.
const ANGRY_LINES: usize = 4;

#[derive(Clone, Copy)]
pub struct Pose {
    pub mood: Mood,
    /// It is a player's, whose mood can change.
    pub is_alive: bool,
    /// Portraits are drawn facing right.
    pub faces_left: bool,
    pub tint: Color32,
    pub rounding: f32,
}

impl Default for Pose {
    fn default() -> Self {
        let (tint, rounding) = (color::UNTINTED, size::PICTURE_ROUNDING);
        Self { mood: Mood::Calm, is_alive: false, faces_left: false, tint, rounding }
    }
}

impl Pose {
    pub fn of(seat: Seat, sight: &Sight) -> Self {
        Self { mood: mood_of(seat, sight), is_alive: true, ..Self::default() }
    }

    /// Fills `rect`, cropping what does not fit.
    pub fn draw(self, gui: &Gui, rect: Rect, alien: Alien) {
        if !rect.is_positive() || !gui.ui.is_rect_visible(rect) {
            return;
        }
        let is_thumbnail = rect.size().max_elem() < THUMBNAIL;
        let whole = rect.size().max_elem() / if is_thumbnail { THUMBNAIL_SHARE } else { 1.0 };
        let shown = rect.size() / whole;
        let corner = pos2((1.0 - shown.x) / 2.0, (1.0 - shown.y) * CROP_ABOVE);
        let world = Rect::from_min_size(corner, shown);
        let swell = if is_thumbnail { Vec2::ZERO } else { BREATH * breath(gui, alien) };
        let figure = world.shrink2(swell / 2.0).translate(vec2(0.0, swell.y / 2.0));
        let pixels = whole * gui.ui.pixels_per_point();
        for (plane, mut crop) in [(Plane::World, world), (Plane::Figure(self.mood), figure)] {
            if self.faces_left {
                std::mem::swap(&mut crop.min.x, &mut crop.max.x);
            }
            let all_moods = self.is_alive && plane != Plane::World;
            let texture = gui.look.easel.texture(alien, plane, pixels, all_moods);
            let shape = RectShape::filled(rect, self.rounding, self.tint);
            gui.painter().extend(texture.map(|texture| shape.with_texture(texture, crop).into()));
        }
    }
}

/// From 0 to 1 and back. No two aliens keep time with each other.
fn breath(gui: &Gui, alien: Alien) -> f32 {
    (TAU * gui.look.time / seconds::BREATH + alien.index() as f32).sin().midpoint(1.0)
}

fn mood_of(seat: Seat, sight: &Sight) -> Mood {
    let scene = sight.scene();
    let glad_if = |has_won| if has_won { Mood::Glad } else { Mood::Sad };
    if scene.winners().any() {
        return glad_if(scene.winners().contains(seat));
    }
    if sight.log().rev().take(ANGRY_LINES).any(|line| line.betrayed == Some(seat)) {
        return Mood::Angry;
    }
    let is_main = scene.mains().contains(seat);
    match scene.outcome().filter(|_| scene.challenge_number().is_some()).zip(scene.side_of(seat)) {
        Some((Outcome::Won(winner), side)) => glad_if(winner == side),
        Some((Outcome::BothLost, _)) => Mood::Sad,
        Some((Outcome::Dealt, _)) if is_main => Mood::Glad,
        Some((Outcome::NoDeal, _)) if is_main => Mood::Sad,
        Some((Outcome::Bargaining | Outcome::Dealt | Outcome::NoDeal, _)) | None => Mood::Calm,
    }
}

pub fn portrait(gui: &Gui, rect: Rect, alien: Alien, tint: Color32) {
    Pose { tint, ..Pose::default() }.draw(gui, rect, alien);
}

/// A seat's aliens side by side, or its token if it has none. One that lies face down shows its
/// back to all but its owner.
pub fn aliens_of(gui: &Gui, rect: Rect, seat: Seat, scene: &Scene, pose: Pose) {
    let known = text::known_aliens(seat, scene);
    let count = scene.aliens(seat).len() + scene.face_down_count(seat);
    if count == 0 {
        return token(gui, seat, rect.center(), rect.size().min(size::CARD).min_elem() / 2.0);
    }
    let (mut aliens, width) = (known.iter(), rect.width() / count as f32);
    for place in 0..count {
        let left = rect.left() + width * place as f32;
        let cell = rect.with_min_x(left).with_max_x(left + width);
        match aliens.next() {
            Some(alien) if scene.powers(seat).contains(alien) => pose.draw(gui, cell, alien),
            Some(alien) => Pose { tint: color::GREYED, ..pose }.draw(gui, cell, alien),
            None => card_back(gui, cell, color::of_seat(seat)),
        }
    }
}
