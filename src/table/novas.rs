//! The stars on the Novas that the screen may show, and the flash when one is revealed.

use std::f32::consts::TAU;

use bevy::prelude::*;
use warpfall_rules::Event;

use super::places::{FollowSight, Moving};
use super::{Depth, Layout, Progress, Token, in_world, sprite};
use crate::base::theme::{color, seconds};
use crate::base::{Art, Pace, Stage};
use crate::play::{Screen, Shown, Sight};

// In the widths of a token.
const HIDDEN_SIZE: f32 = 1.2;
const REVEALED_SIZE: f32 = 1.6;
const TWINKLE: f32 = 0.12;
const CORNER: Vec2 = Vec2::splat(0.22);
/// In points.
const FLASH_SIZE: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_novas.in_set(FollowSight));
    app.add_systems(
        Update,
        (begin_flashes.in_set(Stage::React), (pin_stars, run_flashes).in_set(Moving::Marks)),
    );
}

#[derive(Component)]
pub struct NovaStar {
    token: Entity,
    is_revealed: bool,
}

#[derive(Component, Default)]
struct Flash(Progress);

/// A view says only in which zone a Nova is, so its star goes on any of its owner's tokens there.
fn mark_novas(
    mut commands: Commands,
    stars: Query<Entity, With<NovaStar>>,
    tokens: Query<(Entity, &Token)>,
    sight: Sight,
    art: Res<Art>,
) {
    stars.iter().for_each(|star| commands.entity(star).despawn());
    let mut unmarked: Vec<_> =
        tokens.iter().filter(|(_, token)| !token.0.is_second_color()).collect();
    unmarked.sort_by_key(|(_, token)| token.0);
    for nova in sight.scene().novas() {
        let fits = |(_, token): &(Entity, &Token)| {
            (sight.scene().token(token.0).owner, sight.scene().token(token.0).zone)
                == (nova.owner, nova.zone)
        };
        let Some((token, _)) = unmarked.iter().rposition(fits).map(|index| unmarked.remove(index))
        else {
            continue;
        };
        let star = sprite(art.get("star"), color::for_sprite(color::GOLD), Vec2::ONE);
        commands.spawn((
            NovaStar { token, is_revealed: nova.revealed },
            star,
            DespawnOnExit(Screen::Table),
        ));
    }
}

fn pin_stars(
    mut stars: Query<(&NovaStar, &mut Transform)>,
    tokens: Query<&Transform, Without<NovaStar>>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let twinkle = if pace.reduced_motion {
        0.0
    } else {
        TWINKLE * (TAU * time.elapsed_secs_wrapped() / seconds::PULSE).sin()
    };
    for (star, mut transform) in &mut stars {
        let Ok(token) = tokens.get(star.token) else { continue };
        let size =
            token.scale.x * (twinkle + if star.is_revealed { REVEALED_SIZE } else { HIDDEN_SIZE });
        let corner = token.translation.xy() + CORNER * token.scale.x;
        transform.set_if_neq(
            Transform::from_translation(corner.extend(Depth::Star.z()))
                .with_scale(Vec3::new(size, size, 1.0)),
        );
    }
}

fn begin_flashes(
    mut commands: Commands,
    mut shown: MessageReader<Shown>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    for Shown { event, .. } in shown.read() {
        if let Event::NovaRevealed { zone, .. } = *event {
            let at = Transform::from_translation(
                in_world(layout.disc(zone).center).extend(Depth::Effect.z()),
            );
            commands.spawn((
                Flash::default(),
                sprite(art.get("star"), Color::WHITE, Vec2::splat(FLASH_SIZE)),
                at,
            ));
        }
    }
}

fn run_flashes(
    mut commands: Commands,
    mut flashes: Query<(Entity, &mut Flash, &mut Transform, &mut Sprite)>,
    pace: Res<Pace>,
) {
    for (entity, mut flash, mut transform, mut sprite) in &mut flashes {
        if flash.0.advance(pace.flourish_step(), seconds::NOVA_FLASH) {
            commands.entity(entity).despawn();
        }
        let spread = flash.0.eased(EaseFunction::QuadraticOut);
        (transform.scale, transform.rotation) =
            (Vec3::splat(spread), Quat::from_rotation_z(spread));
        sprite.color = color::for_sprite(color::mix(color::TEXT, color::GOLD, spread))
            .with_alpha(1.0 - spread);
    }
}
