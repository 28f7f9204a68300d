//! The table: sprites and shaded meshes that follow the game as it is shown. They never decide a
//! rule.

mod layout;
mod materials;
mod motion;
mod novas;
mod scenery;
mod tokens;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::Step;
use crate::gui::Canvas;
pub use layout::{Disc, Layout, is_on_shield};
pub use motion::Motion;
pub use novas::NovaStar;
pub use tokens::{Token, Zone};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        materials::plugin,
        motion::plugin,
        scenery::plugin,
        tokens::plugin,
        novas::plugin,
    ));
    app.insert_resource(ClearColor(Color::BLACK)).add_systems(Startup, spawn_camera);
    app.add_systems(Update, frame_canvas.in_set(Step::Layout).run_if(resource_changed::<Canvas>));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

/// The table shares the HUD's points, with y turned over.
fn frame_canvas(
    canvas: Res<Canvas>,
    camera: Single<(&mut Projection, &mut Transform), With<Camera2d>>,
) {
    let (mut projection, mut transform) = camera.into_inner();
    let scaling_mode = ScalingMode::Fixed { width: canvas.0.x, height: canvas.0.y };
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    transform.translation = Vec3::new(canvas.0.x / 2.0, -canvas.0.y / 2.0, 0.0);
}

fn world(point: Pos2) -> Vec2 {
    Vec2::new(point.x, -point.y)
}

/// A sprite whose size is its scale.
fn sprite(image: Handle<Image>, color: Color) -> (Sprite, Transform) {
    (
        Sprite { image, color, custom_size: Some(Vec2::ONE), ..default() },
        Transform::from_scale(Vec3::ZERO),
    )
}

/// The share of the way to a goal that is covered in `seconds`.
fn easing(seconds: f32) -> f32 {
    1.0 - (-9.0 * seconds).exp()
}

/// From 0 to 1, starting and ending gently.
pub fn smooth(t: f32) -> f32 {
    t * t * (3.0 - 2.0 * t)
}

/// Moves towards `goal`, and comes to rest there.
fn approach(transform: &mut Mut<Transform>, goal: Transform, share: f32) {
    let near = transform.translation.distance(goal.translation)
        + transform.scale.distance(goal.scale)
        < 0.2;
    let next = Transform {
        translation: transform.translation.lerp(goal.translation, share).with_z(goal.translation.z),
        rotation: transform.rotation.slerp(goal.rotation, share),
        scale: transform.scale.lerp(goal.scale, share),
    };
    transform.set_if_neq(if near && transform.rotation.angle_between(goal.rotation) < 0.01 {
        goal
    } else {
        next
    });
}

/// Seconds that a section of the Fan takes to slide in and back.
const SLIDE: f32 = 1.8;

/// How far a sliding section has gone towards the Warp.
fn slid(progress: f32) -> f32 {
    0.6 * (progress.clamp(0.0, 1.0) * std::f32::consts::PI).sin().powi(2)
}
