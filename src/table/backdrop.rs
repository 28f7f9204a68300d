//! The stars behind everything.

use bevy::prelude::*;

use super::materials::{Paint, Pattern, Quad, repaint};
use super::{Depth, Layout, in_world};
use crate::base::Stage;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_stars);
    app.add_systems(
        Update,
        stretch_stars.in_set(Stage::Arrange).run_if(resource_changed::<Layout>),
    );
}

#[derive(Component)]
struct Sky;

fn spawn_stars(mut commands: Commands, quad: Res<Quad>, mut materials: ResMut<Assets<Paint>>) {
    commands.spawn((Sky, quad.mesh(), MeshMaterial2d(materials.add(Paint::plain(Pattern::Stars)))));
}

fn stretch_stars(
    layout: Res<Layout>,
    stars: Single<(&mut Transform, &MeshMaterial2d<Paint>), With<Sky>>,
    mut materials: ResMut<Assets<Paint>>,
) {
    let (mut transform, material) = stars.into_inner();
    let sky = layout.screen.union(layout.table);
    let size = Vec2::new(sky.width(), sky.height());
    *transform = Transform::from_translation(in_world(sky.center()).extend(Depth::Backdrop.z()))
        .with_scale(size.extend(1.0));
    repaint(&mut materials, material, |stars| stars.shaped(Vec4::new(size.x, size.y, 0.0, 0.0)));
}
