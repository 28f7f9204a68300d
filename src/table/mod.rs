//! The world: entities that follow the game as it is shown. They never decide a rule.

mod backdrop;
mod bursts;
mod camera;
mod cone;
mod fan;
mod flights;
mod layout;
mod materials;
mod novas;
mod places;
mod seating;
mod sound;
mod spotlight;
mod subject;
mod systems;
mod tokens;
mod vortices;

use bevy::prelude::*;

pub use camera::{CameraMove, Viewport};
pub use fan::FanSection;
pub use layout::{Disc, DockRoom, Duel, Layout};
pub use novas::NovaStar;
pub use places::Place;
pub use sound::{Called, Clicked, Music};
pub use spotlight::{Centre, Spectacle, Spotlight};
pub use subject::Subject;
pub use systems::Lap;
pub use tokens::{InZone, Token};
pub use vortices::Dump;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        spotlight::plugin,
        layout::plugin,
        camera::plugin,
        materials::plugin,
        backdrop::plugin,
        places::plugin,
    ));
    app.add_plugins((systems::plugin, vortices::plugin, fan::plugin, cone::plugin));
    app.add_plugins((
        tokens::plugin,
        flights::plugin,
        novas::plugin,
        bursts::plugin,
        sound::plugin,
    ));
}

/// What lies over what, from the bottom up.
#[derive(Clone, Copy)]
enum Depth {
    Backdrop,
    Haze,
    Ornament,
    Section,
    Sun,
    Body,
    Vortex,
    Vessel,
    Captive,
    Token,
    Flight,
    Star,
    Effect,
}

impl Depth {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// The world shares the HUD's points, with y turned over.
fn in_world(point: bevy_egui::egui::Pos2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

fn sprite(image: Handle<Image>, color: Color, size: Vec2) -> Sprite {
    Sprite { image, color, custom_size: Some(size), ..default() }
}

/// How far an animation has got, from 0 to 1.
#[derive(Debug, Clone, Copy, Default)]
struct Progress(f32);

impl Progress {
    /// Returns whether it has finished.
    fn advance(&mut self, step: f32, length: f32) -> bool {
        self.0 = (self.0 + step / length).min(1.0);
        self.0 >= 1.0
    }

    fn eased(self, curve: EaseFunction) -> f32 {
        curve.sample_clamped(self.0)
    }

    /// From 0 up to 1, and down again.
    fn there_and_back(self) -> f32 {
        EaseFunction::SineOut.sample_clamped(1.0 - (2.0 * self.0 - 1.0).abs())
    }
}
