//! The stars on the Novas that the screen may show.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::places::{FollowSight, Moving};
use super::{Depth, Token, sprite};
use crate::base::theme::{color, seconds};
use crate::base::{Art, Pace};
use crate::play::{Screen, Sight};

// In the widths of a token.
const HIDDEN_SIZE: f32 = 1.2;
const REVEALED_SIZE: f32 = 1.6;
const TWINKLE: f32 = 0.12;
const CORNER: Vec2 = Vec2::splat(0.22);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, mark_novas.in_set(FollowSight));
    app.add_systems(Update, pin_stars.in_set(Moving::Marks));
}

#[derive(Component)]
pub struct NovaStar {
    token: Entity,
    is_revealed: bool,
}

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
