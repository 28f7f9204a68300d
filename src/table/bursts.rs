//! The burst of a Nova that is revealed, and the rays behind a winner.

use bevy::prelude::*;
use warpfall_rules::{Event, Zone};

use super::materials::{Paint, Pattern, Quad, repaint};
use super::places::Moving;
use super::{Centre, Depth, Layout, Spectacle, Spotlight, in_world};
use crate::base::Pace;
use crate::base::theme::{color, seconds};
use crate::play::{Screen, Shown};

/// Against the stage's width.
const NOVA_WIDTH: f32 = 1.7;
const RAYS_WIDTH: f32 = 2.2;
/// What the shader is told.
const NOVA: Vec3 = Vec3::new(3.0, 0.9, 2.6);
const RAYS: Vec3 = Vec3::new(0.3, 0.0, 0.7);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_burst);
    app.add_systems(Update, shine.in_set(Moving::Marks));
}

#[derive(Component)]
struct Burst {
    /// Seconds since the last Nova.
    age: f32,
}

fn spawn_burst(mut commands: Commands, quad: Res<Quad>, mut paints: ResMut<Assets<Paint>>) {
    let picture = quad.of(paints.add(Paint::plain(Pattern::Light)), 0.0, Depth::Effect);
    commands.spawn((Burst { age: seconds::NOVA }, picture, DespawnOnExit(Screen::Table)));
}

fn shine(
    burst: Single<(&mut Burst, &mut Transform, &MeshMaterial2d<Paint>)>,
    mut shown: MessageReader<Shown>,
    (spotlight, layout, pace): (Res<Spotlight>, Res<Layout>, Res<Pace>),
    mut paints: ResMut<Assets<Paint>>,
) {
    let (mut burst, mut transform, material) = burst.into_inner();
    let is_a_nova = |shown: &&Shown| matches!(shown.event, Event::NovaRevealed { .. });
    let age = shown.read().filter(is_a_nova).last().map_or(burst.age, |_| 0.0);
    burst.age = (age + pace.flourish_step()).min(seconds::NOVA);

    let spread = |age: f32| EaseFunction::CubicOut.sample_clamped(age / seconds::NOVA);
    let is_victory = matches!(spotlight.spectacle, Some(Spectacle::Victory(_)));
    let (center, width, shape, tint) = match spotlight.centre {
        Centre::Heroes(_) => {
            let (spread, tint) =
                (spread(spotlight.age), if is_victory { color::GOLD } else { color::DANGER });
            (layout.duel().sums[0].right_top(), RAYS_WIDTH * spread, RAYS.extend(spread), tint)
        }
        _ if burst.age < seconds::NOVA => {
            let (spread, left) = (spread(burst.age), 1.0 - burst.age / seconds::NOVA);
            let shape = (NOVA * left * left).extend(spread / 2.0);
            (layout.disc(Zone::Warp).center, NOVA_WIDTH * spread, shape, color::GOLD)
        }
        _ => return transform.scale = Vec3::Z,
    };
    let size = Vec2::splat(width * layout.stage.width()).extend(1.0);
    *transform =
        Transform::from_translation(in_world(center).extend(Depth::Effect.z())).with_scale(size);
    repaint(&mut paints, material, |_| Paint::new(Pattern::Light, color::for_sprite(tint), shape));
}
