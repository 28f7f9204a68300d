//! The window, measured in the points that everything is laid out in.

use bevy::prelude::*;
use bevy_egui::egui;

use super::input::Pointer;
use super::{Stage, platform};

/// Below this the window is as good as minimised.
const LEAST_ZOOM: f32 = 0.05;
/// The desk's layout is used from this zoom on: for a mouse, and for fingers.
const DESK_ZOOM: f32 = 0.75;
const DESK_ZOOM_FOR_FINGERS: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.insert_resource(Canvas { size: Form::Desk.smallest(), zoom: 1.0, form: Form::Desk });
    app.add_systems(Update, fit_to_window.before(Stage::Input));
}

/// The kinds of screen that have a layout of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Desk,
    /// On its side. The whole table is in view, as on a desk.
    Tablet,
    /// A phone or a tablet.
    Upright,
    /// A phone.
    Sideways,
}

impl Form {
    /// In points. A smaller window is zoomed out to hold this much.
    fn smallest(self) -> Vec2 {
        match self {
            Form::Desk => Vec2::new(1280.0, 720.0),
            Form::Tablet => Vec2::new(1000.0, 660.0),
            Form::Upright => Vec2::new(360.0, 600.0),
            Form::Sideways => Vec2::new(730.0, 330.0),
        }
    }

    /// Whether it is sized for fingers, with dialogs of one scrolling column.
    pub fn is_handheld(self) -> bool {
        self != Form::Desk
    }

    /// Whether the hand is a sheet, and the seats are a strip.
    pub fn is_cramped(self) -> bool {
        matches!(self, Form::Upright | Form::Sideways)
    }
}

#[derive(Resource, Debug, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// The window's logical pixels for each point.
    pub zoom: f32,
    pub form: Form,
}

impl Canvas {
    fn fitting(window: Vec2, is_for_fingers: bool) -> Self {
        let zoom_for = |form: Form| (window / form.smallest()).min_element();
        let desk_zoom = if is_for_fingers { DESK_ZOOM_FOR_FINGERS } else { DESK_ZOOM };
        let form = if zoom_for(Form::Desk) >= desk_zoom {
            Form::Desk
        } else if window.y > window.x {
            Form::Upright
        } else if zoom_for(Form::Tablet) >= 1.0 {
            Form::Tablet
        } else {
            Form::Sideways
        };
        let zoom = if form == Form::Desk { zoom_for(form) } else { zoom_for(form).min(1.0) };
        Self { size: window / zoom, zoom, form }
    }

    pub fn rect(&self) -> egui::Rect {
        egui::Rect::from_min_size(egui::Pos2::ZERO, self.size.to_array().into())
    }

    pub fn point_at(&self, pixel: Vec2) -> egui::Pos2 {
        (pixel / self.zoom).to_array().into()
    }
}

fn fit_to_window(window: Single<&Window>, pointer: Res<Pointer>, mut canvas: ResMut<Canvas>) {
    // On a laptop with a touch screen the layout must not jump as the hand moves between the two.
    let is_for_fingers = platform::is_touch_first().unwrap_or(pointer.has_only_known_fingers());
    let fitting = Canvas::fitting(window.size(), is_for_fingers);
    if fitting.zoom > LEAST_ZOOM {
        canvas.set_if_neq(fitting);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_screen_gets_its_form_and_no_handheld_is_shrunk() {
        for (width, height, is_for_fingers, form) in [
            (390.0, 844.0, true, Form::Upright),
            (360.0, 640.0, true, Form::Upright),
            (820.0, 1180.0, true, Form::Upright),
            (844.0, 390.0, true, Form::Sideways),
            (1180.0, 820.0, true, Form::Tablet),
            (1024.0, 768.0, false, Form::Desk),
            (1920.0, 1080.0, true, Form::Desk),
        ] {
            let canvas = Canvas::fitting(Vec2::new(width, height), is_for_fingers);
            assert_eq!(canvas.form, form, "{width}x{height}");
            assert!(form == Form::Desk || canvas.zoom == 1.0);
        }
    }
}
