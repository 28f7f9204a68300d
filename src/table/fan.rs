//! The Fan: a section for each seat, the marker, and the slide of a section into the Warp.

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Seat, Warp, Zone};

use super::places::{Detour, FollowSight, Home, Moving};
use super::tokens::Arrival;
use super::{Depth, Disc, Layout, Place, Progress, in_world, sprite};
use crate::base::theme::{color, seconds};
use crate::base::{Art, Pace, Stage};
use crate::play::{Screen, Shown, Sight, TableIsSet};

// Pictures and their offsets, in the radii of a section or, for the tail, of the Warp.
const FEATHER_SIZE: Vec2 = Vec2::new(2.6, 4.3);
const FEATHER_DROP: f32 = 0.81;
const TAIL_SIZE: Vec2 = Vec2::new(4.1, 3.3);
const TAIL_RISE: f32 = 0.81;
const SIGN_SIZE: f32 = 0.95;
/// Each feather lies a hair above the one before.
const FEATHER_STEP: f32 = 0.01;

// As shares of the way from the Warp to a section.
const MARKER_REACH: f32 = 1.44;
const LOCK_REACH: f32 = 0.68;
const SLIDE_DEPTH: f32 = 0.6;
const STRAIN_DEPTH: f32 = 0.12;
/// The angle that a strain's shaking goes through.
const STRAIN_SHAKING: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_fan.in_set(TableIsSet));
    app.add_systems(Update, (place_sections, place_trimmings).in_set(FollowSight));
    app.add_systems(
        Update,
        (begin_slides, begin_strains.run_if(in_state(Screen::Table))).in_set(Stage::React),
    );
    app.add_systems(Update, move_sections.in_set(Moving::Detours));
}

#[derive(Component, Clone, Copy)]
pub struct FanSection(pub Seat);

#[derive(Component, Clone, Copy)]
#[require(Home)]
enum Trimming {
    Tail,
    /// Points at the section that takes the next loss.
    Marker,
    /// On a section that a reverse cone holds shut.
    Lock,
}

/// On a section, while it slides in and back.
#[derive(Component, Default)]
struct Slide(Progress);

/// On a section, while it strains against a reverse cone.
#[derive(Component, Default)]
struct Strain(Progress);

fn spawn_fan(mut commands: Commands, sight: Sight, art: Res<Art>) {
    for seat in sight.scene().seats() {
        let feather =
            sprite(art.get("feather"), color::for_sprite(color::of_seat(seat)), FEATHER_SIZE);
        let offset = Transform::from_xyz(
            0.0,
            -FEATHER_DROP,
            Depth::Section.z() + FEATHER_STEP * seat.index() as f32,
        );
        commands.spawn((
            FanSection(seat),
            Place::Zone(Zone::Fan(seat)),
            DespawnOnExit(Screen::Table),
            children![(feather, offset)],
        ));
    }
    let tail = sprite(art.get("tail"), color::for_sprite(color::SILVER), TAIL_SIZE);
    let sign = |name| {
        (
            sprite(art.get(name), Color::WHITE, Vec2::splat(SIGN_SIZE)),
            Transform::from_xyz(0.0, 0.0, Depth::Effect.z()),
        )
    };
    let tail = (tail, Transform::from_xyz(0.0, TAIL_RISE, Depth::Ornament.z()));
    for (trimming, picture) in
        [(Trimming::Tail, tail), (Trimming::Marker, sign("marker")), (Trimming::Lock, sign("lock"))]
    {
        commands.spawn((trimming, DespawnOnExit(Screen::Table), children![picture]));
    }
}

fn along_section(layout: &Layout, section: Seat, reach: f32) -> Home {
    let disc = layout.disc(Zone::Fan(section));
    Home::on(Some(Disc { center: disc.center + layout.quill(section) * (reach - 1.0), ..disc }))
        .turned(layout.fan_angle(section))
}

fn place_sections(
    mut sections: Query<(&FanSection, &mut Home)>,
    sight: Sight,
    layout: Res<Layout>,
) {
    for (section, mut home) in &mut sections {
        home.set_if_neq(if sight.scene().warp().has_fan() {
            along_section(&layout, section.0, 1.0)
        } else {
            Home(None)
        });
    }
}

fn place_trimmings(
    mut trimmings: Query<(&Trimming, &mut Home)>,
    sight: Sight,
    layout: Res<Layout>,
) {
    let scene = sight.scene();
    for (trimming, mut home) in &mut trimmings {
        home.set_if_neq(match (trimming, scene.loss_destination(), scene.destiny()) {
            (Trimming::Tail, ..) => {
                let is_spread = scene.warp().has_fan() && layout.is_warp_in_the_centre();
                Home::on(is_spread.then(|| layout.disc(Zone::Warp)))
            }
            _ if scene.warp() != Warp::MayfairFan => Home(None),
            (Trimming::Marker, Zone::Fan(section), _) => {
                along_section(&layout, section, MARKER_REACH)
            }
            (Trimming::Lock, _, Some(section)) if scene.is_reverse() => {
                along_section(&layout, section, LOCK_REACH)
            }
            _ => Home(None),
        });
    }
}

fn begin_slides(mut commands: Commands, arrivals: Query<&Arrival, Changed<Arrival>>) {
    for section in arrivals
        .iter()
        .filter(|arrival| arrival.cause == Some(Cause::Slide))
        .filter_map(|arrival| arrival.left)
    {
        commands.entity(section).insert(Slide::default());
    }
}

fn begin_strains(
    mut commands: Commands,
    mut shown: MessageReader<Shown>,
    sight: Sight,
    sections: Query<(Entity, &FanSection)>,
) {
    for Shown { event, .. } in shown.read().filter(|_| sight.scene().warp() == Warp::MayfairFan) {
        let Event::DestinyFlipped { color, reverse: true } = *event else { continue };
        if let Some((section, _)) = sections.iter().find(|(_, section)| section.0 == color) {
            commands.entity(section).insert(Strain::default());
        }
    }
}

fn move_sections(
    mut commands: Commands,
    mut sections: Query<(Entity, &FanSection, AnyOf<(&mut Slide, &mut Strain)>, &mut Detour)>,
    layout: Res<Layout>,
    pace: Res<Pace>,
) {
    for (entity, section, animations, mut detour) in &mut sections {
        let advance = |progress: &mut Progress| {
            (!progress.advance(pace.flourish_step(), seconds::SLIDE)).then_some(*progress)
        };
        let depth = match animations {
            (Some(mut slide), _) => {
                advance(&mut slide.0).map(|slid| SLIDE_DEPTH * slid.there_and_back().powi(2))
            }
            (None, strain) => {
                strain.and_then(|mut strain| advance(&mut strain.0)).map(|Progress(part)| {
                    STRAIN_DEPTH * (part * STRAIN_SHAKING).sin().abs() * (1.0 - part)
                })
            }
        };
        let inward = -in_world(layout.quill(section.0).to_pos2());
        detour.0 = depth.map(|depth| inward * depth);
        if depth.is_none() {
            commands.entity(entity).remove::<(Slide, Strain)>();
        }
    }
}
