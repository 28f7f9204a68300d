//! A token whose zone has changed takes off, and one that has landed rides its place.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use warpfall_rules::{Cause, Zone};

use super::layout::Upheaval;
use super::places::{Moving, settled};
use super::seating::Seating;
use super::tokens::Arrival;
use super::vortices::Swirl;
use super::{Depth, InZone, Layout, Place, Progress, Token, in_world};
use crate::base::theme::seconds;
use crate::base::{Pace, Stage};

/// How far a flight bows out, against its length, and how much its token swells.
const BOW: f32 = 0.14;
const SWELL: f32 = 0.3;
/// The longest that the last of a batch waits for its turn.
const LONGEST_WAIT: f32 = 0.35;
const LONGEST_WAIT_IN_DUMP: f32 = 1.2;
/// The part of a fall in which the token spirals into the Warp's eye, and the angles that it turns
/// through on the way in and out.
const SPIRAL_SHARE: f32 = 0.55;
const SPIRAL_IN: f32 = -9.0;
const SPIRAL_OUT: f32 = 6.0;
const FALLING_STRETCH: Vec2 = Vec2::new(0.45, 2.6);
/// Tokens in the Warp go round at this part of its own speed.
const DRIFT: f32 = -0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_off.in_set(Stage::React));
    app.add_systems(Update, (fly, ride).chain().in_set(Moving::Tokens));
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Arc,
    /// Through the Warp's eye into the Praw.
    Fall,
}

#[derive(Component)]
struct Flight {
    path: Path,
    from: Vec2,
    /// Seconds until it sets off.
    wait: f32,
    /// The place that it rides until then, and where on it.
    carried_by: Option<(Entity, Vec2)>,
    progress: Progress,
}

impl Flight {
    fn start_on_its_carrier(&self, places: &Places) -> Option<Vec2> {
        let (place, offset) = self.carried_by?;
        Some(places.get(place).ok()?.0.translation.xy() + offset)
    }
}

/// Where on its place a landed token is just now.
#[derive(Component)]
struct Riding(Entity, Transform);

type Places<'w, 's> =
    Query<'w, 's, (&'static Transform, Option<&'static Swirl>), (With<Place>, Without<Token>)>;

fn take_off(
    mut commands: Commands,
    tokens: Query<(Entity, &InZone, &Arrival, &Transform), Changed<InZone>>,
    places: Places,
    layout: Res<Layout>,
    pace: Res<Pace>,
) {
    let batch = tokens.count() as f32;
    for (index, (entity, _, arrival, transform)) in tokens
        .iter()
        .filter(|(_, zone, arrival, _)| zone.0 != Zone::Box || arrival.left.is_some())
        .enumerate()
    {
        let in_turn = |longest: f32| index as f32 * seconds::STAGGER.min(longest / batch);
        let (path, wait) = match arrival.cause.filter(|_| !pace.reduced_motion) {
            Some(Cause::Dump) => (Path::Fall, in_turn(LONGEST_WAIT_IN_DUMP)),
            // It is carried to the Warp's rim, and tipped in there.
            Some(Cause::Slide) => (Path::Arc, seconds::SLIDE / 2.0),
            _ => (Path::Arc, in_turn(LONGEST_WAIT)),
        };
        let from = if arrival.left.is_some() {
            transform.translation.xy()
        } else {
            in_world(layout.disc(Zone::Warp).center)
        };
        let carried_by = arrival
            .left
            .and_then(|left| Some((left, from - places.get(left).ok()?.0.translation.xy())));
        commands.entity(entity).remove::<Riding>().insert(Flight {
            path,
            from,
            wait,
            carried_by,
            progress: default(),
        });
    }
}

/// The middle of a token's place, and its seat's offset from there.
fn seat(seating: &Seating, places: &Places) -> Option<(Vec2, Vec2)> {
    let (place, swirl) = places.get(seating.place?).ok()?;
    let turn = swirl.map_or(0.0, |swirl| DRIFT * swirl.phase);
    Some((place.translation.xy(), Vec2::from_angle(turn).rotate(seating.offset)))
}

fn along_fall(
    Progress(part): Progress,
    from: Vec2,
    eye: Vec2,
    (praw, offset): (Vec2, Vec2),
) -> Vec2 {
    if part < SPIRAL_SHARE {
        let sucked = EaseFunction::QuadraticIn.sample_clamped(part / SPIRAL_SHARE);
        return eye + Vec2::from_angle(SPIRAL_IN * sucked).rotate(from - eye) * (1.0 - sucked);
    }
    let fallen = f32::inverse_lerp(SPIRAL_SHARE, 1.0, part);
    eye.lerp(praw, EaseFunction::SmoothStep.sample_clamped(fallen))
        + Vec2::from_angle(SPIRAL_OUT * (1.0 - fallen)).rotate(offset) * fallen
}

fn fly(
    mut commands: Commands,
    mut tokens: Query<(Entity, &Seating, &mut Flight, &mut Transform), With<Token>>,
    places: Places,
    layout: Res<Layout>,
    (pace, upheaval): (Res<Pace>, Res<Upheaval>),
) {
    let eye = in_world(layout.disc(Zone::Warp).center);
    for (entity, seating, mut flight, mut transform) in &mut tokens {
        let step = (pace.step - flight.wait).max(0.0);
        flight.wait = (flight.wait - pace.step).max(0.0);
        if upheaval.is_now {
            // Its seat on the place that it left was of another layout, which may have been private.
            flight.carried_by = flight.carried_by.map(|(place, _)| (place, Vec2::ZERO));
            flight.from = flight.start_on_its_carrier(&places).unwrap_or(eye);
            *transform = Transform::from_translation(flight.from.extend(Depth::Token.z()))
                .with_scale(Vec2::splat(seating.size).extend(1.0));
        }
        if flight.wait > 0.0 {
            flight.from = flight.start_on_its_carrier(&places).unwrap_or(flight.from);
            transform.translation = flight.from.extend(Depth::Token.z());
            continue;
        }
        let length =
            if flight.path == Path::Fall { seconds::DUMP_FALL } else { seconds::TOKEN_FLIGHT };
        let has_landed = flight.progress.advance(step, length);
        let effort = if pace.reduced_motion { 0.0 } else { flight.progress.there_and_back() };
        // A token that leaves the game vanishes into the Warp's eye.
        let (center, offset) = seat(seating, &places).unwrap_or((eye, Vec2::ZERO));
        let (at, stretch) = match flight.path {
            Path::Fall => (
                along_fall(flight.progress, flight.from, eye, (center, offset)),
                Vec2::ONE.lerp(FALLING_STRETCH, effort),
            ),
            Path::Arc => {
                let way = center + offset - flight.from;
                (
                    flight.from
                        + way * flight.progress.eased(EaseFunction::SmoothStep)
                        + way.perp() * BOW * effort,
                    Vec2::splat(1.0 + SWELL * effort),
                )
            }
        };
        let heading = (at - transform.translation.xy()).try_normalize().filter(|_| effort > 0.0);
        let size = if seating.place.is_some() {
            stretch * seating.size
        } else {
            transform.scale.xy() * (1.0 - flight.progress.eased(EaseFunction::CubicIn))
        };
        *transform = Transform {
            translation: at.extend(Depth::Flight.z()),
            rotation: heading.map_or(Quat::IDENTITY, |heading| {
                Quat::from_rotation_z(heading.to_angle() - FRAC_PI_2)
            }),
            scale: size.extend(1.0),
        };
        if has_landed {
            commands.entity(entity).remove::<Flight>();
        }
    }
}

fn ride(
    mut commands: Commands,
    mut tokens: Query<
        (Entity, &Seating, Option<&mut Riding>, &mut Transform),
        (With<Token>, Without<Flight>),
    >,
    places: Places,
    (pace, upheaval): (Res<Pace>, Res<Upheaval>),
) {
    for (entity, seating, riding, mut transform) in &mut tokens {
        let Some((place, (center, offset))) = seating.place.zip(seat(seating, &places)) else {
            continue;
        };
        let center = center.extend(0.0);
        let last = riding.as_ref().filter(|riding| riding.0 == place).map(|riding| riding.1);
        let seated = Transform::from_translation(offset.extend(seating.z))
            .with_scale(Vec2::splat(seating.size).extend(1.0));
        let from = last.unwrap_or(transform.with_translation(transform.translation - center));
        let on_place = settled(from, seated, upheaval.hurry(pace.flourish_step()));
        match riding {
            Some(mut riding) => *riding = Riding(place, on_place),
            None => _ = commands.entity(entity).insert(Riding(place, on_place)),
        }
        transform.set_if_neq(on_place.with_translation(center + on_place.translation));
    }
}
