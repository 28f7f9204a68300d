//! Everything on the table but the tokens. A piece that is not in the game shrinks away, and grows when it arrives.

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Expansion, Moon, Planet, Seat, Side, View, Warp, Zone};

use super::materials::{Globe, Stars, Vortex};
use super::{Disc, Layout, SLIDE, approach, easing, slid, sprite, world};
use crate::art::Art;
use crate::gui::Canvas;
use crate::session::{Played, Session};
use crate::settings::Pace;
use crate::{Step, theme};

pub fn plugin(app: &mut App) {
    app.init_resource::<Motion>().add_systems(Startup, spawn);
    app.add_systems(
        Update,
        ((react, swirl, place).chain(), stretch_stars.run_if(resource_changed::<Canvas>)).in_set(Step::Animate),
    );
}

#[derive(Component, Clone, Copy)]
enum Piece {
    Backdrop,
    Sun(Seat),
    /// A planet, a moon, the Warp or the Praw.
    Body(Zone),
    Feather(Seat),
    Marker,
    Lock,
    Cone,
    Shield,
    Beam,
}

#[derive(Resource, Default)]
pub(super) struct Motion {
    /// How far the Warp has turned.
    pub phase: f32,
    unrest: f32,
    /// Seconds left of a dump's fury.
    dump: f32,
    /// The section that slides or strains against a reverse cone, and the seconds since it began.
    slide: Option<(Seat, f32)>,
    strain: Option<(Seat, f32)>,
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
        for zone in planets.chain((0..).map_while(|number| Moon::new(seat, number)).map(Zone::Moon)) {
            let seed = zone.index() as f32;
            let kinds = [[0.0, 0.7, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.6, 0.4, 0.0], [0.2, 0.9, 0.4]];
            let (tint, kind) = if zone.is_moon() {
                (Color::WHITE, kinds[2])
            } else {
                (color, kinds[(zone.index() + seat.index()) % 5])
            };
            let globe = Globe { tint: tint.into(), shape: Vec4::new(seed, kind[0], kind[1], kind[2]) };
            commands.spawn((Piece::Body(zone), quad.clone(), MeshMaterial2d(globes.add(globe))));
        }
        commands.spawn((Piece::Sun(seat), sprite(art.get("glow"), color.with_alpha(0.07))));
        commands.spawn((Piece::Feather(seat), sprite(art.get("feather"), color)));
    }
    for (piece, picture) in [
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

fn react(mut played: MessageReader<Played>, mut motion: ResMut<Motion>, pace: Res<Pace>, time: Res<Time>) {
    for Played { event, .. } in played.read() {
        match *event {
            Event::TokensMoved { cause: Cause::Dump, .. } => motion.dump = 2.6,
            Event::TokensMoved { cause: Cause::Slide, ref moves } => {
                motion.slide = moves
                    .iter()
                    .find_map(|step| if let Zone::Fan(section) = step.from { Some((section, 0.0)) } else { None });
            }
            Event::DestinyFlipped { color, reverse: true } => motion.strain = Some((color, 0.0)),
            _ => {}
        }
    }
    let step = pace.step(&time);
    let age = |since: Option<(Seat, f32)>| {
        since.map(|(seat, seconds)| (seat, seconds + step)).filter(|since| since.1 < SLIDE && !pace.calm)
    };
    (motion.slide, motion.strain, motion.dump) =
        (age(motion.slide), age(motion.strain), (motion.dump - step).max(0.0));
}

fn swirl(
    session: Option<Res<Session>>,
    mut motion: ResMut<Motion>,
    pace: Res<Pace>,
    time: Res<Time>,
    pieces: Query<(&Piece, &MeshMaterial2d<Vortex>)>,
    mut vortices: ResMut<Assets<Vortex>>,
) {
    let view = session.as_ref().map(|session| session.view());
    let fullness = view.and_then(|view| Some(f32::from(view.total(Zone::Warp)) / f32::from(view.critical_mass()?)));
    let fury = if pace.calm { 0.0 } else { motion.dump.min(1.0) };
    motion.unrest = motion.unrest.lerp(fullness.unwrap_or(0.0).clamp(fury, 1.0), easing(time.delta_secs() / 3.0));
    if !pace.calm {
        // The shader's waves all repeat in this span.
        motion.phase = (motion.phase + time.delta_secs() * (0.25 + 0.9 * motion.unrest.powi(2) + 3.0 * fury))
            % (10.0 * std::f32::consts::TAU);
    }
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
        Piece::Sun(seat) => {
            seated(seat).then(|| pose(world(layout.orbit(seat).center()), Vec2::new(520.0, 330.0), 0.0, 1.0))
        }
        Piece::Body(zone @ Zone::Warp) => Some(round(layout.disc(zone), 1.25, 4.0)),
        Piece::Body(zone @ Zone::Praw) => view.warp().has_praw().then(|| round(layout.disc(zone), 1.25, 3.5)),
        Piece::Body(zone) => (seated(zone.system()?) && (!zone.is_moon() || view.has(Expansion::Moons)))
            .then(|| round(layout.disc(zone), 1.2, 3.0)),
        Piece::Feather(section) => (seated(section) && view.warp().has_fan()).then(|| {
            let since = |began: Option<(Seat, f32)>| began.filter(|began| began.0 == section).map(|began| began.1);
            let inward = since(motion.slide).map_or(0.0, |seconds| slid(seconds / SLIDE));
            let shake = since(motion.strain)
                .map_or(0.0, |seconds| 0.12 * (seconds * 22.0).sin().abs() * (1.0 - seconds / SLIDE));
            on_fan(
                section,
                0.795 - inward - shake,
                Vec2::new(96.0, 160.0),
                if inward > 0.0 { 5.0 } else { 2.0 + 0.01 * section.index() as f32 },
            )
        }),
        Piece::Marker => match view.loss_destination() {
            Zone::Fan(section) if marked => Some(on_fan(section, 1.38, Vec2::splat(30.0), 6.0)),
            _ => None,
        },
        Piece::Lock => view
            .destiny()
            .filter(|_| marked && view.is_reverse())
            .map(|section| on_fan(section, 0.68, Vec2::splat(32.0), 30.0)),
        Piece::Cone => Some(Transform { rotation: Quat::from_rotation_z(-heading), ..round(cone, 1.75, 6.0) }),
        Piece::Shield => Some(round(layout.shield(), 1.25, 5.5)),
        Piece::Beam => {
            aim.map(|aim| pose(world(cone.center) + aim / 2.0, Vec2::new(70.0, aim.length()), heading, 5.0))
        }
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
        let sliding = matches!(piece, Piece::Feather(_)) && (motion.slide.is_some() || motion.strain.is_some());
        approach(
            &mut transform,
            wanted.unwrap_or(gone),
            if sliding || matches!(piece, Piece::Backdrop) { 1.0 } else { share },
        );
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
