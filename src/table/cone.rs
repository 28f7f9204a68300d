//! The fleets of a duel: the cone points at its target, and the defense's allies gather on a shield.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use warpfall_rules::{Side, Zone};

use super::places::{FollowSight, Home};
use super::{Depth, Layout, Place, sprite};
use crate::base::Art;
use crate::base::theme::color;
use crate::play::{Screen, Sight};

// Pictures, in the radii of what they show.
const CONE_SIZE: f32 = 3.6;
const SHIELD_SIZE: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_vessels);
    app.add_systems(Update, (dock_vessels, paint_vessels).in_set(FollowSight));
}

#[derive(Component, Clone, Copy)]
struct Vessel(Side);

fn spawn_vessels(mut commands: Commands, art: Res<Art>) {
    for (side, place, picture, size) in [
        (Side::Offense, Place::Zone(Zone::Cone), "cone", CONE_SIZE),
        (Side::Defense, Place::Shield, "shield", SHIELD_SIZE),
    ] {
        let picture = (
            sprite(art.get(picture), Color::WHITE, Vec2::splat(size)),
            Transform::from_xyz(0.0, 0.0, Depth::Vessel.z()),
        );
        commands.spawn((Vessel(side), place, DespawnOnExit(Screen::Table), children![picture]));
    }
}

fn dock_vessels(mut vessels: Query<(&Vessel, &mut Home)>, sight: Sight, layout: Res<Layout>) {
    let heading = layout.close_up().map_or(0.0, |_| FRAC_PI_2);
    let is_defended = sight.scene().main(Side::Defense).is_some();
    for (&Vessel(side), mut home) in &mut vessels {
        home.set_if_neq(match side {
            Side::Offense => Home::on(Some(layout.disc(Zone::Cone))).turned(heading),
            Side::Defense => Home::on(layout.shield().filter(|_| is_defended)),
        });
    }
}

fn paint_vessels(
    vessels: Query<(&Vessel, &Children)>,
    mut sprites: Query<&mut Sprite>,
    sight: Sight,
) {
    for (&Vessel(side), children) in &vessels {
        let scene = sight.scene();
        let is_idle = side == Side::Defense && scene.team(side).len() < 2;
        let tint = color::for_sprite(scene.main(side).map_or(color::EDGE, color::of_seat));
        let mut pictures = sprites.iter_many_mut(children);
        while let Some(mut picture) = pictures.fetch_next() {
            picture.color = tint.with_alpha(if is_idle { color::SOFT } else { 1.0 });
        }
    }
}
