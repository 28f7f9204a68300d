//! Each seat's star system: a sun, five planets and two moons. One of them may have a close-up.

use std::f32::consts::TAU;

use bevy::prelude::*;
use warpfall_rules::{Event, Expansion, Moon, Seat, Zone};

use super::materials::{Paint, Pattern, Quad, repaint};
use super::places::{Detour, FollowSight, Home, Moving};
use super::{Centre, Depth, Disc, Layout, Place, Progress, in_world, sprite};
use crate::base::theme::{color, seconds};
use crate::base::{Art, Pace, Stage};
use crate::play::{Screen, Shown, Sight, TableIsSet};

// Pictures, in the radii of what they show.
const GLOBE_SIZE: f32 = 2.4;
const SUN_SIZE: f32 = 5.4;
const HAZE_SIZE: f32 = 1.7;
/// The height of the moons' orbit against its width.
const ORBIT_TILT: f32 = 0.3;
/// The shader has this many kinds of planet, and after them a moon.
const PLANET_KINDS: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_systems.in_set(TableIsSet));
    app.add_systems(Update, (place_systems, place_bodies, paint_close_up).in_set(FollowSight));
    app.add_systems(Update, (begin_laps.in_set(Stage::React), run_laps.in_set(Moving::Detours)));
}

/// The parent of a seat's sun, planets and moons.
#[derive(Component)]
#[require(Transform, Visibility)]
struct StarSystem;

#[derive(Component, Clone, Copy)]
#[require(Home)]
enum Glow {
    Sun(Seat),
    Haze(Seat),
}

/// The picture of the target on the stage.
#[derive(Component)]
struct CloseUp;

/// A moon goes round once at the start of its system's turn, and then holds still to be aimed at.
#[derive(Component, Default)]
pub struct Lap(Progress);

fn spawn_systems(
    mut commands: Commands,
    sight: Sight,
    art: Res<Art>,
    quad: Res<Quad>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let close_up = quad.of(paints.add(Paint::plain(Pattern::Globe)), GLOBE_SIZE, Depth::Body);
    commands.spawn((Place::CloseUp, DespawnOnExit(Screen::Table), children![(CloseUp, close_up)]));
    for seat in sight.scene().seats() {
        let tint = color::for_sprite(color::of_seat(seat));
        let mut system = commands.spawn((StarSystem, DespawnOnExit(Screen::Table)));
        let sun =
            sprite(art.get("sun"), tint.mix(&Color::WHITE, color::HALF), Vec2::splat(SUN_SIZE));
        system.with_child((
            Glow::Sun(seat),
            children![(sun, Transform::from_xyz(0.0, 0.0, Depth::Sun.z()))],
        ));
        let haze =
            paints.add(Paint::new(Pattern::Light, tint.with_alpha(color::TRACE), Paint::HAZE));
        system.with_child((Glow::Haze(seat), children![quad.of(haze, HAZE_SIZE, Depth::Haze)]));
        let planets = sight.scene().house_rules().planets_of(seat).iter();
        let moons = (0..).map_while(|number| Moon::new(seat, number)).map(Zone::Moon);
        for zone in planets.chain(moons) {
            let globe = paints.add(globe_of(zone));
            system.with_child((
                Place::Zone(zone),
                children![quad.of(globe, GLOBE_SIZE, Depth::Body)],
            ));
        }
    }
}

fn globe_of(zone: Zone) -> Paint {
    let (tint, kind) = match zone {
        Zone::Planet(planet) => {
            let seat = planet.system();
            (
                color::for_sprite(color::of_seat(seat)),
                (zone.index() + 2 * seat.index()) % PLANET_KINDS,
            )
        }
        _ => (Color::WHITE, PLANET_KINDS),
    };
    Paint::new(Pattern::Globe, tint, Vec4::new(zone.index() as f32, kind as f32, 0.0, 0.0))
}

fn paint_close_up(
    picture: Single<&MeshMaterial2d<Paint>, With<CloseUp>>,
    mut paints: ResMut<Assets<Paint>>,
    layout: Res<Layout>,
) {
    if let Centre::Duel(target) = layout.centre {
        repaint(&mut paints, *picture, |_| globe_of(target));
    }
}

fn place_systems(mut glows: Query<(&Glow, &mut Home)>, layout: Res<Layout>) {
    for (&glow, mut home) in &mut glows {
        home.set_if_neq(Home::on(Some(match glow {
            Glow::Sun(seat) => layout.sun(seat),
            Glow::Haze(seat) => Disc {
                center: layout.system(seat).center(),
                radius: layout.system(seat).width() / 2.0,
            },
        })));
    }
}

fn place_bodies(mut bodies: Query<(&Place, &mut Home)>, sight: Sight, layout: Res<Layout>) {
    for (&place, mut home) in &mut bodies {
        if let Place::Zone(zone @ (Zone::Planet(_) | Zone::Moon(_))) = place {
            let is_in_play = !zone.is_moon() || sight.scene().has(Expansion::Moons);
            home.set_if_neq(Home::on(is_in_play.then(|| layout.disc(zone))));
        } else if place == Place::CloseUp {
            home.set_if_neq(Home::on(layout.close_up()));
        }
    }
}

fn begin_laps(
    mut commands: Commands,
    mut shown: MessageReader<Shown>,
    places: Query<(Entity, &Place)>,
) {
    for Shown { event, .. } in shown.read() {
        let Event::TurnStarted { offense } = *event else { continue };
        for (entity, place) in &places {
            if matches!(place, Place::Zone(Zone::Moon(moon)) if moon.system() == offense) {
                commands.entity(entity).insert(Lap::default());
            }
        }
    }
}

fn run_laps(
    mut commands: Commands,
    mut moons: Query<(Entity, &Place, &mut Lap, &mut Detour)>,
    layout: Res<Layout>,
    pace: Res<Pace>,
) {
    for (entity, &place, mut lap, mut detour) in &mut moons {
        let Place::Zone(zone @ Zone::Moon(moon)) = place else { continue };
        if lap.0.advance(pace.flourish_step(), seconds::MOON_LAP) {
            commands.entity(entity).remove::<Lap>();
            detour.0 = None;
            continue;
        }
        let angle = TAU * lap.0.eased(EaseFunction::SmoothStep);
        let reach = in_world(layout.disc(zone).center) - in_world(layout.sun(moon.system()).center);
        detour.0 = Some(reach.x * Vec2::new(angle.cos() - 1.0, ORBIT_TILT * angle.sin()));
    }
}
