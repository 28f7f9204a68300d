//! The Warp and the Praw, and the dump from one into the other.

use std::f32::consts::TAU;

use bevy::prelude::*;
use warpfall_rules::{Cause, Zone};

use super::materials::{Paint, Pattern, Quad, repaint};
use super::places::{FollowSight, Home, Moving};
use super::tokens::Arrival;
use super::{Depth, Disc, Layout, Place, Progress, sprite};
use crate::base::theme::{color, seconds};
use crate::base::{Art, Pace, Stage};
use crate::play::{Screen, Sight};

// Pictures, in the radii of what they show.
const VORTEX_SIZE: f32 = 2.5;
const FUNNEL_SIZE: Vec2 = Vec2::new(2.0, 1.5);
const RING_SIZE: f32 = 6.0;
/// The part of a dump in which its ring falls inwards, and the part in which its fury dies down.
const RING_SHARE: f32 = 0.27;
const CALMING_SHARE: f32 = 0.4;

// What the shader is told. Spin is in radians a second.
const CALM_SPIN: f32 = 0.25;
const UNREST_SPIN: f32 = 0.9;
const FURY_SPIN: f32 = 3.0;
const WARP_TWIST: f32 = 2.4;
const PRAW_TWIST: f32 = -5.0;
const FURY_FLASH: f32 = 0.09;
const UNREST_FOLLOWING: f32 = 3.0;
/// The shader's waves all repeat in this span.
const FULL_CYCLE: f32 = 10.0 * TAU;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_vortices);
    app.add_systems(Update, place_vortices.in_set(FollowSight));
    app.add_systems(
        Update,
        place_emblem.in_set(Stage::Arrange).run_if(not(in_state(Screen::Table))),
    );
    app.add_systems(Update, begin_dump.in_set(Stage::React));
    app.add_systems(Update, (run_dump, swirl, paint_vortices).chain().in_set(Moving::Detours));
}

/// On the Warp.
#[derive(Component, Default)]
pub(super) struct Swirl {
    /// How far it has turned.
    pub phase: f32,
    /// From 0 when it is empty to 1 at critical mass.
    unrest: f32,
}

/// On the Warp, while it drains.
#[derive(Component, Default)]
pub struct Dump(Progress);

impl Dump {
    fn fury(&self) -> f32 {
        ((1.0 - self.0.0) / CALMING_SHARE).min(1.0)
    }
}

#[derive(Component)]
#[require(Home)]
struct Funnel;

#[derive(Component)]
struct DumpRing;

/// The picture of the Warp or the Praw.
#[derive(Component)]
struct Vortex;

/// They are also behind the menus, so they outlive a match.
fn spawn_vortices(
    mut commands: Commands,
    art: Res<Art>,
    quad: Res<Quad>,
    mut paints: ResMut<Assets<Paint>>,
) {
    let alarm = color::for_sprite(color::DANGER).with_alpha(color::HALF);
    let ring = paints.add(Paint::new(Pattern::Light, alarm, Paint::RING));
    let ring = (DumpRing, quad.of(ring, 0.0, Depth::Effect));
    let mut vortex = |tint| {
        let paint = Paint::new(Pattern::Vortex, color::for_sprite(tint), Vec4::ZERO);
        (Vortex, quad.of(paints.add(paint), VORTEX_SIZE, Depth::Vortex))
    };
    commands.spawn((
        Place::Zone(Zone::Warp),
        Swirl::default(),
        children![vortex(color::WARP), ring],
    ));
    commands.spawn((Place::Zone(Zone::Praw), children![vortex(color::PRAW)]));
    let funnel = sprite(art.get("funnel"), Color::WHITE, FUNNEL_SIZE);
    commands
        .spawn((Funnel, children![(funnel, Transform::from_xyz(0.0, 0.0, Depth::Ornament.z()))]));
}

type VortexHomes<'w, 's> =
    Query<'w, 's, (Option<&'static Place>, &'static mut Home), Or<(With<Place>, With<Funnel>)>>;

fn place(homes: &mut VortexHomes, warp: Disc, praw: Option<Disc>) {
    let praw_below = praw.filter(|praw| praw.center.y > warp.center.y);
    for (place, mut home) in homes {
        home.set_if_neq(Home::on(match place {
            Some(Place::Zone(Zone::Warp)) => Some(warp),
            Some(Place::Zone(Zone::Praw)) => praw,
            None => {
                praw_below.map(|praw| Disc { center: warp.center.lerp(praw.center, 0.5), ..praw })
            }
            _ => continue,
        }));
    }
}

fn place_vortices(mut homes: VortexHomes, sight: Sight, layout: Res<Layout>) {
    place(
        &mut homes,
        layout.disc(Zone::Warp),
        sight.scene().warp().has_praw().then(|| layout.disc(Zone::Praw)),
    );
}

fn place_emblem(mut homes: VortexHomes, layout: Res<Layout>) {
    place(&mut homes, layout.emblem(), None);
}

fn begin_dump(
    mut commands: Commands,
    arrivals: Query<&Arrival, Changed<Arrival>>,
    warp: Single<Entity, With<Swirl>>,
) {
    if arrivals.iter().any(|arrival| arrival.cause == Some(Cause::Dump)) {
        commands.entity(*warp).insert(Dump::default());
    }
}

fn run_dump(
    mut commands: Commands,
    warp: Single<(Entity, &mut Dump)>,
    mut ring: Single<&mut Transform, With<DumpRing>>,
    pace: Res<Pace>,
) {
    let (entity, mut dump) = warp.into_inner();
    if dump.0.advance(pace.flourish_step(), seconds::DUMP) {
        commands.entity(entity).remove::<Dump>();
    }
    let size = RING_SIZE * (1.0 - EaseFunction::QuadraticIn.sample_clamped(dump.0.0 / RING_SHARE));
    ring.scale = Vec3::new(size, size, 1.0);
}

fn swirl(
    warp: Single<(&mut Swirl, Option<&Dump>)>,
    sight: Option<Sight>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let (mut swirl, dump) = warp.into_inner();
    let fullness = sight.and_then(|sight| {
        Some(f32::from(sight.scene().total(Zone::Warp)) / f32::from(sight.scene().critical_mass()?))
    });
    let fury = dump.map_or(0.0, Dump::fury);
    let unrest = fullness.unwrap_or(0.0).clamp(fury, 1.0);
    if pace.reduced_motion {
        return swirl.unrest = unrest;
    }
    swirl.unrest.smooth_nudge(&unrest, UNREST_FOLLOWING, time.delta_secs());
    let spin = CALM_SPIN + UNREST_SPIN * swirl.unrest.powi(2) + FURY_SPIN * fury;
    swirl.phase = (swirl.phase + spin * time.delta_secs()) % FULL_CYCLE;
}

fn paint_vortices(
    warp: Single<(Entity, &Swirl, Option<&Dump>)>,
    pictures: Query<(&ChildOf, &MeshMaterial2d<Paint>), With<Vortex>>,
    mut vortices: ResMut<Assets<Paint>>,
) {
    let (warp, swirl, dump) = *warp;
    let fury = dump.map_or(0.0, Dump::fury);
    for (parent, material) in &pictures {
        let shape = if parent.parent() == warp {
            Vec4::new(swirl.phase, swirl.unrest, WARP_TWIST, FURY_FLASH * fury)
        } else {
            Vec4::new(-swirl.phase, color::SOFT * fury, PRAW_TWIST, FURY_FLASH * fury)
        };
        repaint(&mut vortices, material, |vortex| vortex.shaped(shape));
    }
}
