//! The stars on the Novas that the person at the screen knows of, and the flash when one is
//! revealed.

use bevy::prelude::*;
use warpfall_rules::Event;

use super::{Layout, Token, sprite, world};
use crate::art::Art;
use crate::session::{Played, Session};
use crate::settings::Pace;
use crate::theme;

const MOST_NOVAS: usize = 18;
const FLASH: f32 = 1.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, flash.in_set(crate::Step::Animate));
    app.add_systems(Update, pin_stars.after(crate::Step::Animate));
}

/// The star of the nth Nova in view.
#[derive(Component)]
pub struct NovaStar(usize);

/// Seconds since it went off.
#[derive(Component)]
struct Flash(f32);

fn spawn(mut commands: Commands, art: Res<Art>) {
    for index in 0..MOST_NOVAS {
        commands.spawn((
            NovaStar(index),
            sprite(art.get("star"), theme::paint(theme::GOLD)),
            Visibility::Hidden,
        ));
    }
    commands.spawn((Flash(FLASH), sprite(art.get("star"), Color::WHITE)));
}

/// A view says only in which zone a Nova is, so its star goes on any of its owner's tokens there.
fn pin_stars(
    session: Option<Res<Session>>,
    tokens: Query<(&Token, &Transform)>,
    mut stars: Query<(&NovaStar, &mut Transform, &mut Visibility), Without<Token>>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let mut poses = Vec::new();
    if let Some(session) = &session {
        let mut taken = Vec::new();
        for nova in session.view().novas() {
            let fits = |id| {
                session.shown().token(id).owner == nova.owner
                    && session.shown().token(id).zone == nova.zone
                    && !taken.contains(&id)
            };
            if let Some((token, at)) = tokens
                .iter()
                .filter(|(token, _)| fits(token.0) && !token.0.is_second_color())
                .max_by_key(|(token, _)| token.0)
            {
                taken.push(token.0);
                let twinkle =
                    if pace.calm { 0.0 } else { 0.12 * (time.elapsed_secs_wrapped() * 5.0).sin() };
                let size = at.scale.x * (if nova.revealed { 1.6 } else { 1.2 } + twinkle);
                let corner = at.translation.with_z(25.0) + Vec3::new(0.22, 0.22, 0.0) * at.scale.x;
                poses.push(
                    Transform::from_translation(corner).with_scale(Vec3::new(size, size, 1.0)),
                );
            }
        }
    }
    for (star, mut transform, mut visibility) in &mut stars {
        visibility.set_if_neq(if star.0 < poses.len() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        poses.get(star.0).map(|&pose| transform.set_if_neq(pose));
    }
}

fn flash(
    mut played: MessageReader<Played>,
    flash: Single<(&mut Flash, &mut Transform, &mut Sprite)>,
    layout: Res<Layout>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let (mut flash, mut transform, mut sprite) = flash.into_inner();
    for Played { event, .. } in played.read() {
        if let (Event::NovaRevealed { zone, .. }, false) = (event, pace.calm) {
            (flash.0, transform.translation) = (0.0, world(layout.disc(*zone).center).extend(40.0));
        }
    }
    if flash.0 < FLASH {
        flash.0 += pace.step(&time);
        let t = (flash.0 / FLASH).min(1.0);
        transform.scale = Vec3::splat(if t < 1.0 { 900.0 * t.sqrt() } else { 0.0 });
        transform.rotation = Quat::from_rotation_z(t);
        sprite.color = theme::paint(theme::mix(theme::TEXT, theme::GOLD, t * 2.0))
            .with_alpha((1.0 - t).powi(2));
    }
}
