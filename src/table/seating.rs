//! Where on its place each token sits: round a planet, or in a crowd.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::iter::repeat_n;

use bevy::prelude::*;
use warpfall_host::Scene;
use warpfall_rules::{Outcome, Seat, Side, TokenId, TokenState, Zone};

use super::{Depth, Layout, Place, Token};
use crate::base::theme::size;
use crate::play::Sight;
use crate::text::is_on_shield;

/// On the stage a token is this much larger than its usual size.
const STAGE_SIZE: f32 = 1.45;
/// The ring on the target's close-up, and its tokens, in its radii.
const CLOSE_UP_RING: f32 = 0.64;
const CLOSE_UP_TOKEN: f32 = 0.4;
/// The room between two colours in a ring, in tokens.
const GROUP_GAP: f32 = 0.6;
/// Up to this many stand in a ring, and more in a sunflower.
const LARGEST_RING: usize = 6;
/// Where a ring begins, in turns.
const RING_START: f32 = 0.375;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// A token's width against its place's radius: when alone, and for each of a crowd.
const LARGEST_SHARE: f32 = 1.1;
const CROWD_SHARE: f32 = 1.55;
/// How far apart a sunflower's tokens stand, in their widths.
const SUNFLOWER_SPACING: f32 = 0.85;
/// The part of a vortex's area that is left empty at its eye, and the room that this needs.
const EYE: f32 = 0.1;
const EYE_ROOM: f32 = 1.4;
/// A captive is smaller than its captor, and peeps out from under it.
const CAPTIVE_SIZE: f32 = 0.7;
const CAPTIVE_OFFSET: f32 = 0.35;
/// Each token lies a hair above the one before.
const RANK_STEP: f32 = 0.004;

/// The place that a token rides, and where on it.
#[derive(Component, Default, Clone, Copy)]
pub(super) struct Seating {
    /// None, if it is out of the game.
    pub place: Option<Entity>,
    pub offset: Vec2,
    pub size: f32,
    pub z: f32,
    rank: usize,
}

/// A token that is under no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Passenger {
    place: Place,
    /// A system's own colour comes first.
    is_a_guest: bool,
    holder: Seat,
    id: TokenId,
}

fn place_of(token: TokenState, scene: &Scene, layout: &Layout) -> Place {
    let has_landed =
        scene.side_of(token.holder).is_some_and(|side| scene.outcome() == Some(Outcome::Won(side)));
    let is_fighting = scene.main(Side::Defense) == Some(token.holder) || has_landed;
    match layout.close_up() {
        Some(_) if is_on_shield(scene.sides(), token.holder, token.zone) => Place::Shield,
        Some(_) if scene.duel() == Some(token.zone) && is_fighting => Place::CloseUp,
        _ => Place::Zone(token.zone),
    }
}

/// Each token's offset and size, on an arc that has its middle at the angle `heading`, and closes to
/// a ring as it fills. Each colour keeps together.
fn ring(crowd: &[Passenger], reach: f32, largest: f32, heading: f32) -> Vec<(Vec2, f32)> {
    let groups = crowd.chunk_by(|one, other| one.holder == other.holder);
    let places_in_groups = groups
        .zip(0u8..)
        .flat_map(|(group, gaps)| repeat_n(GROUP_GAP * f32::from(gaps), group.len()));
    let places: Vec<_> =
        places_in_groups.zip(0u8..).map(|(gaps, rank)| gaps + f32::from(rank)).collect();
    let last = places.last().copied().unwrap_or_default();
    let step = (largest / reach).min(TAU / (last + 1.0 + GROUP_GAP));
    let seat = |place: f32| {
        (Vec2::from_angle(heading + step * (last / 2.0 - place)) * reach, step * reach)
    };
    places.into_iter().map(seat).collect()
}

/// The offset of one token among `count`, and their size.
fn pack(rank: usize, count: usize, radius: f32, largest: f32, has_eye: bool) -> (Vec2, f32) {
    let (is_ring, rank, count) = (count <= LARGEST_RING && !has_eye, rank as f32, count as f32);
    let size = (radius * CROWD_SHARE / count.sqrt()).min(radius * LARGEST_SHARE).min(largest);
    if is_ring {
        let reach = if count > 1.0 { size / 2.0 / (PI / count).sin() } else { 0.0 };
        return (Vec2::from_angle(TAU * (RING_START - rank / count)) * reach, size);
    }
    let (eye, eye_room) = if has_eye { (EYE, EYE_ROOM) } else { (0.0, 0.0) };
    let rim = (radius - size / 2.0).min(size * (count.sqrt() * SUNFLOWER_SPACING + eye_room));
    (Vec2::from_angle(rank * GOLDEN_ANGLE) * rim * eye.lerp(1.0, (rank + 0.5) / count).sqrt(), size)
}

/// A crowd in a vortex would churn if it were sorted anew for each arrival, so its tokens keep
/// their ranks.
fn keep_ranks(crowd: &mut Vec<Passenger>, last_rank: impl Fn(TokenId) -> Option<usize>) {
    let kept: Vec<_> = (0..crowd.len())
        .map(|rank| crowd.iter().copied().find(|one| last_rank(one.id) == Some(rank)))
        .collect();
    let mut newcomers = crowd.iter().copied().filter(|&one| !kept.contains(&Some(one)));
    *crowd = kept.iter().filter_map(|kept| kept.or_else(|| newcomers.next())).collect();
}

fn is_vortex(place: Place) -> bool {
    matches!(place, Place::Zone(Zone::Warp | Zone::Praw))
}

/// Each token's offset and size.
fn seats(place: Place, crowd: &[Passenger], layout: &Layout) -> Vec<(Vec2, f32)> {
    let packed = |radius, largest| {
        (0..crowd.len())
            .map(|rank| pack(rank, crowd.len(), radius, largest, is_vortex(place)))
            .collect()
    };
    match place {
        Place::CloseUp => {
            let radius = layout.close_up().map_or(0.0, |target| target.radius);
            ring(crowd, radius * CLOSE_UP_RING, radius * CLOSE_UP_TOKEN, PI)
        }
        Place::Zone(zone @ Zone::Planet(_)) => {
            let (globe, orbit) = (layout.disc(zone).radius, layout.orbit(zone).radius);
            ring(crowd, globe.midpoint(orbit), orbit - globe, FRAC_PI_2)
        }
        Place::Shield | Place::Zone(Zone::Cone) => {
            packed(layout.disc(Zone::Cone).radius, size::TOKEN * STAGE_SIZE)
        }
        // A crowd keeps clear of the numbers on the lower edge.
        Place::Zone(zone) => {
            packed(layout.disc(zone).radius - size::HEAVY_LINE, size::TOKEN * layout.scale)
        }
    }
}

pub(super) fn seat_tokens(
    mut tokens: Query<(&Token, &mut Seating)>,
    places: Query<(Entity, &Place)>,
    sight: Sight,
    layout: Res<Layout>,
) {
    let scene = sight.scene();
    let mut before = [Seating::default(); TokenId::COUNT];
    tokens.iter().for_each(|(token, seating)| before[token.0.index()] = *seating);
    let passenger = |id| {
        let token @ TokenState { holder, .. } = scene.token(id);
        let is_a_guest = token.zone.system() != Some(holder);
        let place = place_of(token, scene, &layout);
        token.under.is_none().then_some(Passenger { place, is_a_guest, holder, id })
    };
    let mut passengers: Vec<_> = TokenId::all().filter_map(passenger).collect();
    passengers.sort();

    let mut seatings = [Seating::default(); TokenId::COUNT];
    for crowd in passengers.chunk_by(|one, other| one.place == other.place) {
        let Some((entity, &place)) = places.iter().find(|(_, place)| **place == crowd[0].place)
        else {
            continue;
        };
        let mut crowd = crowd.to_vec();
        if is_vortex(place) {
            let last_seat =
                |id: TokenId| Some(before[id.index()]).filter(|last| last.place == Some(entity));
            keep_ranks(&mut crowd, |id| Some(last_seat(id)?.rank));
        }
        for (rank, (offset, size)) in seats(place, &crowd, &layout).into_iter().enumerate() {
            let z = Depth::Token.z() + RANK_STEP * rank as f32;
            seatings[crowd[rank].id.index()] =
                Seating { place: Some(entity), offset, size, z, rank };
        }
    }
    for (&Token(id), mut seating) in &mut tokens {
        *seating = match sight.scene().token(id).under.map(|captor| seatings[captor.index()]) {
            Some(captor) => Seating {
                offset: captor.offset
                    + Vec2::from_angle(id.index() as f32) * captor.size * CAPTIVE_OFFSET,
                size: captor.size * CAPTIVE_SIZE,
                z: Depth::Captive.z(),
                ..captor
            },
            None => seatings[id.index()],
        };
    }
}
