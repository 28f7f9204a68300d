//! The window, measured in the points that everything is laid out in.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Stage;

/// Everything is laid out for at least this many points, and zoomed to fit the window.
const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);
/// Below this the window is as good as minimised.
const LEAST_ZOOM: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.insert_resource(Canvas { size: SMALLEST, zoom: 1.0 });
    app.add_systems(Update, fit_to_window.before(Stage::Input));
}

#[derive(Resource, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// The window's logical pixels for each point.
    pub zoom: f32,
}

impl Canvas {
    pub fn rect(&self) -> egui::Rect {
        egui::Rect::from_min_size(egui::Pos2::ZERO, self.size.to_array().into())
    }

    pub fn point_at(&self, pixel: Vec2) -> egui::Pos2 {
        (pixel / self.zoom).to_array().into()
    }
}

fn fit_to_window(window: Single<&Window>, mut canvas: ResMut<Canvas>) {
    let zoom = (window.size() / SMALLEST).min_element();
    if zoom > LEAST_ZOOM {
        canvas.set_if_neq(Canvas { size: window.size() / zoom, zoom });
    }
}
