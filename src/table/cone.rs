//! The cone flies to its target and docks there. Beside it the defense's allies gather on a shield.

use bevy::prelude::*;
use warpfall_rules::{Side, Zone};

use super::places::{FollowSight, Home};
use super::{Depth, Layout, Place, in_world, sprite};
use crate::base::Art;
use crate::base::theme::color;
use crate::play::{Screen, Sight};

// Pictures, in the radii of what they show.
const CONE_SIZE: f32 = 3.4;
const SHIELD_SIZE: f32 = 2.4;
const BEAM_WIDTH: f32 = 2.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_vessels);
    app.add_systems(Update, (dock_vessels, paint_vessels).in_set(FollowSight));
}

#[derive(Component, Clone, Copy)]
#[require(Home)]
enum Vessel {
    Cone,
    /// From the cone to its target.
    Beam,
    Shield,
}

fn spawn_vessels(mut commands: Commands, art: Res<Art>) {
    let mut spawn = |vessel: Vessel, picture, size, depth: Depth| {
        let picture = (
            sprite(art.get(picture), Color::WHITE, size),
            Transform::from_xyz(0.0, 0.0, depth.z()),
        );
        commands.spawn((vessel, DespawnOnExit(Screen::Table), children![picture])).id()
    };
    let cone = spawn(Vessel::Cone, "cone", Vec2::splat(CONE_SIZE), Depth::Vessel);
    let shield = spawn(Vessel::Shield, "shield", Vec2::splat(SHIELD_SIZE), Depth::Vessel);
    spawn(Vessel::Beam, "beam", Vec2::ONE, Depth::Beam);
    commands.entity(cone).insert(Place::Zone(Zone::Cone));
    commands.entity(shield).insert(Place::Shield);
}

fn dock_vessels(mut vessels: Query<(&Vessel, &mut Home)>, sight: Sight, layout: Res<Layout>) {
    let scene = sight.scene();
    let target = scene.target().filter(|_| scene.challenge_number().is_some());
    let cone = layout.cone(target);
    let aim = target.map(|target| in_world(layout.disc(target).center) - in_world(cone.center));
    let heading = aim.map_or(0.0, |aim| aim.x.atan2(aim.y));
    let beam = |aim: Vec2| {
        Transform::from_translation((in_world(cone.center) + aim / 2.0).extend(0.0))
            .with_scale(Vec3::new(BEAM_WIDTH * cone.radius, aim.length(), 1.0))
    };
    for (vessel, mut home) in &mut vessels {
        home.set_if_neq(match vessel {
            Vessel::Cone => Home::on(Some(cone)).turned(heading),
            Vessel::Beam => Home(aim.map(beam)).turned(heading),
            Vessel::Shield => {
                Home::on(layout.shield(target).filter(|_| scene.main(Side::Defense).is_some()))
            }
        });
    }
}

fn paint_vessels(
    vessels: Query<(&Vessel, &Children)>,
    mut sprites: Query<&mut Sprite>,
    sight: Sight,
) {
    let color_of =
        |side| color::for_sprite(sight.scene().main(side).map_or(color::EDGE, color::of_seat));
    for (vessel, children) in &vessels {
        let mut pictures = sprites.iter_many_mut(children);
        while let Some(mut picture) = pictures.fetch_next() {
            picture.color = match vessel {
                Vessel::Cone => color_of(Side::Offense),
                Vessel::Beam => color_of(Side::Offense).with_alpha(color::HALF),
                Vessel::Shield => color_of(Side::Defense),
            };
        }
    }
}
