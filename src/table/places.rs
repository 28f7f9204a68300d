//! What planets, moons, the cone, the Warp and the Fan's sections share: each glides to its `Home`,
//! and carries the tokens that are on it. Its scale is its radius, so its pictures are sized in
//! radii.

use bevy::prelude::*;
use warpfall_rules::Zone;

use super::layout::Upheaval;
use super::{Disc, Layout, in_world};
use crate::base::{Pace, Stage};
use crate::play::{Screen, Sight};

/// How briskly things settle, as a decay rate.
const SETTLING: f32 = 8.0;
const AS_GOOD_AS_THERE: f32 = 0.2;
const AS_GOOD_AS_TURNED: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        FollowSight
            .in_set(Stage::Arrange)
            .run_if(in_state(Screen::Table).and_then(table_has_changed)),
    );
    app.configure_sets(
        Update,
        (Moving::Detours, Moving::Places, Moving::Tokens, Moving::Marks)
            .chain()
            .in_set(Stage::Animate),
    );
    app.add_systems(Update, glide_home.in_set(Moving::Places));
}

/// Systems that put components in step with the shown game. They run only when it or the layout
/// changed.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct FollowSight;

fn table_has_changed(sight: Option<Sight>, layout: Res<Layout>) -> bool {
    sight.is_some_and(|sight| sight.has_changed()) || layout.is_changed()
}

/// Whatever rides on something moves after it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Moving {
    Detours,
    Places,
    Tokens,
    Marks,
}

/// Somewhere that tokens can be.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[require(Home)]
pub enum Place {
    Zone(Zone),
    /// For the rules, the defense's allies are on the cone.
    Shield,
    /// The target on the stage, with those who fight for it.
    CloseUp,
}

/// Where a thing belongs. With nowhere it shrinks away, and it grows when it arrives.
#[derive(Component, Default, PartialEq)]
#[require(Transform::from_scale(Vec3::Z), Visibility, Detour)]
pub(super) struct Home(pub Option<Transform>);

impl Home {
    pub fn on(disc: Option<Disc>) -> Self {
        Self(disc.map(|disc| {
            Transform::from_translation(in_world(disc.center).extend(0.0)).with_scale(Vec3::new(
                disc.radius,
                disc.radius,
                1.0,
            ))
        }))
    }

    pub fn turned(self, clockwise: f32) -> Self {
        Self(self.0.map(|home| home.with_rotation(Quat::from_rotation_z(-clockwise))))
    }
}

/// How far an animation holds a thing from its home.
#[derive(Component, Default, PartialEq)]
pub(super) struct Detour(pub Option<Vec2>);

/// Moves towards `goal`, and comes to rest there.
pub(super) fn settled(mut next: Transform, goal: Transform, seconds: f32) -> Transform {
    next.translation.smooth_nudge(&goal.translation, SETTLING, seconds);
    next.translation.z = goal.translation.z;
    next.rotation.smooth_nudge(&goal.rotation, SETTLING, seconds);
    next.scale.smooth_nudge(&goal.scale, SETTLING, seconds);
    let is_near = next.translation.distance(goal.translation) + next.scale.distance(goal.scale)
        < AS_GOOD_AS_THERE;
    let is_there = is_near && next.rotation.angle_between(goal.rotation) < AS_GOOD_AS_TURNED;
    if is_there { goal } else { next }
}

fn glide_home(
    mut things: Query<(&Home, &Detour, &mut Transform)>,
    pace: Res<Pace>,
    upheaval: Res<Upheaval>,
) {
    let seconds = upheaval.hurry(pace.flourish_step());
    for (home, detour, mut transform) in &mut things {
        let goal = home.0.unwrap_or(Transform { scale: Vec3::Z, ..*transform });
        if transform.scale == Vec3::Z && home.0.is_some() {
            *transform = Transform { scale: Vec3::Z, ..goal };
        }
        match detour.0 {
            Some(offset) => {
                *transform = goal.with_translation(goal.translation + offset.extend(0.0))
            }
            None => _ = transform.set_if_neq(settled(*transform, goal, seconds)),
        }
    }
}
