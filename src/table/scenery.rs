//! Everything on the table but the tokens. A piece that is not in the game shrinks away, and grows
//! when it arrives.

use bevy::prelude::*;
use warpfall_rules::{Expansion, Moon, Planet, Seat, Side, View, Warp, Zone};

use super::materials::{Globe, Stars, Vortex};
use super::motion::DUMP;
use super::{Disc, Layout, Motion, SLIDE, approach, easing, slid, sprite, world};
use crate::art::Art;
use crate::gui::Canvas;
use crate::session::Session;
use crate::settings::Pace;
use crate::{Step, theme};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (stir, place, stretch_stars.run_if(resource_changed::<Canvas>)).in_set(Step::Animate),
    );
}

#[derive(Component, Clone, Copy)]
enum Piece {
    Backdrop,
    Haze(Seat),
    Sun(Seat),
    Orbit(Seat),
    /// A planet, a moon, the Warp or the Praw.
    Body(Zone),
    Feather(Seat),
    Tail,
    Funnel,
    /// The ring that falls inwards at a dump.
    Collapse,
    Marker,
    Lock,
    Cone,
    Shield,
    Beam,
}

fn spawn(
    mut commands: Commands,
    art: Res<Art>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut stars: ResMut<Assets<Stars>>,
    mut vortices: ResMut<Assets<Vortex>>,
    mut globes: ResMut<Assets<Globe>>,
) {
    let quad = (Mesh2d(meshes.add(Rectangle::new(1.0, 1.0))), Transform::from_scale(Vec3::ZERO));
    commands.spawn((Piece::Backdrop, quad.clone(), MeshMaterial2d(stars.add(Stars::default()))));
    for (zone, color) in [(Zone::Warp, theme::WARP), (Zone::Praw, theme::PRAW)] {
        commands.spawn((
            Piece::Body(zone),
            quad.clone(),
            MeshMaterial2d(vortices.add(Vortex { tint: theme::paint(color).into(), ..default() })),
        ));
    }
    for seat in Seat::ALL {
        let color = theme::paint(theme::seat(seat));
        let planets = (0..).map_while(|number| Planet::new(seat, number)).map(Zone::Planet);
        for zone in planets.chain((0..).map_while(|number| Moon::new(seat, number)).map(Zone::Moon))
        {
            let (tint, kind) = if zone.is_moon() {
                (Color::WHITE, 5)
            } else {
                (color, (zone.index() + 2 * seat.index()) % 5)
            };
            let globe = Globe {
                tint: tint.into(),
                shape: Vec4::new(zone.index() as f32, kind as f32, 0.0, 0.0),
            };
            commands.spawn((Piece::Body(zone), quad.clone(), MeshMaterial2d(globes.add(globe))));
        }
        commands.spawn((Piece::Haze(seat), sprite(art.get("glow"), color.with_alpha(0.05))));
        commands.spawn((Piece::Sun(seat), sprite(art.get("sun"), color.mix(&Color::WHITE, 0.55))));
        commands.spawn((Piece::Orbit(seat), sprite(art.get("orbit"), color.with_alpha(0.4))));
        commands.spawn((Piece::Feather(seat), sprite(art.get("feather"), color)));
    }
    commands.spawn((Piece::Tail, sprite(art.get("tail"), Color::srgb(0.72, 0.72, 0.8))));
    commands.spawn((
        Piece::Collapse,
        sprite(art.get("ring"), theme::paint(theme::DANGER).with_alpha(0.6)),
    ));
    for (piece, picture) in [
        (Piece::Funnel, "funnel"),
        (Piece::Marker, "marker"),
        (Piece::Lock, "lock"),
        (Piece::Cone, "cone"),
        (Piece::Shield, "shield"),
        (Piece::Beam, "beam"),
    ] {
        commands.spawn((piece, sprite(art.get(picture), Color::WHITE)));
    }
}

fn stretch_stars(canvas: Res<Canvas>, mut stars: ResMut<Assets<Stars>>) {
    stars.iter_mut().for_each(|(_, stars)| stars.shape = canvas.0.extend(0.0).extend(0.0));
}

fn stir(
    motion: Res<Motion>,
    pieces: Query<(&Piece, &MeshMaterial2d<Vortex>)>,
    mut vortices: ResMut<Assets<Vortex>>,
) {
    let fury = motion.dump.min(1.0);
    for (piece, material) in &pieces {
        let shape = match piece {
            Piece::Body(Zone::Praw) => Vec4::new(-motion.phase, 0.3 * fury, -5.0, 0.1 * fury),
            _ => Vec4::new(motion.phase, motion.unrest, 2.4, 0.08 * fury),
        };
        if vortices.get(material).is_some_and(|vortex| vortex.shape != shape)
            && let Some(mut vortex) = vortices.get_mut(material)
        {
            vortex.shape = shape;
        }
    }
}

fn pose(center: Vec2, size: Vec2, clockwise: f32, z: f32) -> Transform {
    Transform {
        translation: center.extend(z),
        rotation: Quat::from_rotation_z(-clockwise),
        scale: size.extend(1.0),
    }
}

fn round(disc: Disc, margin: f32, z: f32) -> Transform {
    pose(world(disc.center), Vec2::splat(2.0 * disc.radius * margin), 0.0, z)
}

/// Where a piece belongs, if it is on the table.
fn goal(piece: Piece, view: View, layout: &Layout, motion: &Motion) -> Option<Transform> {
    let (warp, cone) = (world(layout.disc(Zone::Warp).center), layout.disc(Zone::Cone));
    let aim = view.target().map(|target| world(layout.disc(target).center) - world(cone.center));
    let heading = aim.map_or(0.0, |aim| aim.x.atan2(aim.y));
    let on_fan = |section, reach: f32, size: Vec2, z| {
        let at = warp + (world(layout.disc(Zone::Fan(section)).center) - warp) * reach;
        pose(at, size * layout.scale, layout.fan_angle(section), z)
    };
    let seated = |seat| view.seats().contains(seat);
    let marked = view.warp() == Warp::MayfairFan;
    match piece {
        Piece::Sun(seat) => seated(seat).then(|| round(layout.sun(seat), 2.7, 2.4)),
        Piece::Orbit(seat) => (seated(seat) && view.has(Expansion::Moons)).then(|| {
            let (sun, moon) =
                (layout.sun(seat).center, layout.disc(Zone::Moon(Moon::new(seat, 0)?)).center);
            Some(pose(
                world(sun),
                Vec2::new(1.0, Layout::ORBIT_TILT) * 2.0 * (sun.x - moon.x),
                0.0,
                2.0,
            ))
        })?,
        Piece::Tail => view.warp().has_fan().then(|| {
            pose(
                warp + Vec2::new(0.0, 76.0 * layout.scale),
                Vec2::new(384.0, 312.0) * layout.scale,
                0.0,
                1.5,
            )
        }),
        Piece::Funnel => view.warp().has_praw().then(|| {
            let praw = world(layout.disc(Zone::Praw).center);
            pose(
                warp.midpoint(praw),
                Vec2::new(170.0 * layout.scale, 0.6 * warp.distance(praw)),
                0.0,
                1.5,
            )
        }),
        Piece::Collapse => (motion.dump > DUMP - 0.7).then(|| {
            round(layout.disc(Zone::Warp), 3.0 * (1.0 - (DUMP - motion.dump) / 0.7).sqrt(), 30.0)
        }),
        Piece::Haze(seat) => seated(seat)
            .then(|| pose(world(layout.orbit(seat).center()), Vec2::new(520.0, 330.0), 0.0, 1.0)),
        Piece::Body(zone @ Zone::Warp) => Some(round(layout.disc(zone), 1.25, 4.0)),
        Piece::Body(zone @ Zone::Praw) => {
            view.warp().has_praw().then(|| round(layout.disc(zone), 1.25, 3.5))
        }
        Piece::Body(zone) => (seated(zone.system()?)
            && (!zone.is_moon() || view.has(Expansion::Moons)))
        .then(|| {
            let mut body = round(layout.disc(zone), 1.2, if zone.is_moon() { 2.5 } else { 3.0 });
            body.translation += motion.orbit(zone, layout).unwrap_or_default().extend(0.0);
            body
        }),
        Piece::Feather(section) => (seated(section) && view.warp().has_fan()).then(|| {
            let inward = motion.slide.of(section).map_or(0.0, |seconds| slid(seconds / SLIDE));
            let shake = (motion.strain.of(section)).map_or(0.0, |seconds| {
                0.12 * (seconds * 22.0).sin().abs() * (1.0 - seconds / SLIDE)
            });
            on_fan(
                section,
                0.795 - inward - shake,
                Vec2::new(96.0, 160.0),
                if inward > 0.0 { 5.0 } else { 2.0 + 0.01 * section.index() as f32 },
            )
        }),
        Piece::Marker => match view.loss_destination() {
            Zone::Fan(section) if marked => Some(on_fan(section, 1.44, Vec2::splat(36.0), 6.0)),
            _ => None,
        },
        Piece::Lock => view
            .destiny()
            .filter(|_| marked && view.is_reverse())
            .map(|section| on_fan(section, 0.68, Vec2::splat(32.0), 30.0)),
        Piece::Cone => {
            Some(Transform { rotation: Quat::from_rotation_z(-heading), ..round(cone, 1.75, 6.0) })
        }
        Piece::Shield => Some(round(layout.shield(), 1.3, 5.5)),
        Piece::Beam => aim.map(|aim| {
            pose(world(cone.center) + aim / 2.0, Vec2::new(70.0, aim.length()), heading, 2.2)
        }),
        Piece::Backdrop => None,
    }
}

fn place(
    session: Option<Res<Session>>,
    layout: Res<Layout>,
    motion: Res<Motion>,
    pace: Res<Pace>,
    time: Res<Time>,
    mut pieces: Query<(&Piece, &mut Transform, Option<&mut Sprite>)>,
) {
    let view = session.as_ref().map(|session| session.view());
    let share = if pace.calm { 1.0 } else { easing(pace.step(&time)) };
    for (&piece, mut transform, sprite) in &mut pieces {
        let wanted = match (piece, view) {
            (Piece::Backdrop, _) => Some(pose(
                world(layout.screen.center()),
                Vec2::new(layout.screen.width(), layout.screen.height()),
                0.0,
                0.0,
            )),
            (_, Some(view)) => goal(piece, view, &layout, &motion),
            (Piece::Body(Zone::Warp), None) => Some(round(layout.emblem(), 1.25, 4.0)),
            _ => None,
        };
        let gone = Transform { scale: Vec3::Z, ..*transform };
        if let Some(wanted) = wanted.filter(|_| transform.scale.x < 1.0) {
            *transform = Transform { scale: transform.scale, ..wanted };
        }
        // These follow a path of their own.
        let exact = match piece {
            Piece::Feather(section) => {
                motion.slide.of(section).or(motion.strain.of(section)).is_some()
            }
            Piece::Body(zone) => motion.orbit(zone, &layout).is_some(),
            _ => matches!(piece, Piece::Backdrop | Piece::Collapse),
        };
        approach(&mut transform, wanted.unwrap_or(gone), if exact { 1.0 } else { share });
        let main = |side| view.and_then(|view| view.main(side)).map_or(theme::EDGE, theme::seat);
        let color = match piece {
            Piece::Cone => theme::paint(main(Side::Offense)),
            Piece::Beam => theme::paint(main(Side::Offense)).with_alpha(0.22),
            Piece::Shield => theme::paint(main(Side::Defense)),
            _ => continue,
        };
        if let Some(mut sprite) = sprite.filter(|sprite| sprite.color != color) {
            sprite.color = color;
        }
    }
}
