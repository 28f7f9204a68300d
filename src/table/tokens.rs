//! Tokens. Each has the zone that the shown game gives it, rides the place that stands for that
//! zone, and has a seat among the others there. `flights` moves a token whose zone has changed.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use warpfall_rules::{Cause, Event, TokenId, TokenState, Zone};

use super::places::FollowSight;
use super::{Depth, Layout, Place, sprite};
use crate::base::theme::{color, size};
use crate::base::{Art, ship_picture};
use crate::play::{Screen, Shown, Sight};
use crate::text::is_on_shield;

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

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Table), spawn_tokens);
    app.add_systems(Update, (follow_zones, seat_tokens, paint_tokens).chain().in_set(FollowSight));
}

#[derive(Component, Debug, Clone, Copy)]
#[require(InZone(Zone::Box), Arrival, Seating, Transform::from_scale(Vec3::Z))]
pub struct Token(pub TokenId);

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct InZone(pub Zone);

/// How a token came to its zone. It changes when the zone does.
#[derive(Component, Default)]
pub(super) struct Arrival {
    /// The place that it left.
    pub left: Option<Entity>,
    /// None, if the table jumped there, as with an undo.
    pub cause: Option<Cause>,
}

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

fn spawn_tokens(mut commands: Commands) {
    commands.spawn_batch(
        TokenId::all()
            .map(|id| {
                (
                    Token(id),
                    sprite(default(), Color::WHITE, Vec2::ONE),
                    DespawnOnExit(Screen::Table),
                )
            })
            .collect::<Vec<_>>(),
    );
}

fn follow_zones(
    mut tokens: Query<(&Token, &mut InZone, &mut Arrival, &Seating)>,
    mut shown: MessageReader<Shown>,
    sight: Sight,
) {
    let mut moves = Vec::new();
    for Shown { event, .. } in shown.read() {
        if let Event::TokensMoved { cause, moves: steps } = event {
            moves.extend(steps.iter().map(|&step| (step, *cause)));
        }
    }
    for (token, mut zone, mut arrival, seating) in &mut tokens {
        if zone.set_if_neq(InZone(sight.scene().token(token.0).zone)) {
            let cause =
                moves.iter().rfind(|(step, _)| step.token == token.0).map(|&(_, cause)| cause);
            *arrival = Arrival { left: seating.place, cause };
        }
    }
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
fn keep_ranks(crowd: &mut Vec<TokenId>, last_rank: impl Fn(TokenId) -> Option<usize>) {
    let kept: Vec<_> = (0..crowd.len())
        .map(|rank| crowd.iter().copied().find(|&id| last_rank(id) == Some(rank)))
        .collect();
    let mut newcomers = crowd.iter().copied().filter(|&id| !kept.contains(&Some(id)));
    *crowd = kept.iter().filter_map(|kept| kept.or_else(|| newcomers.next())).collect();
}

fn seat_tokens(
    mut tokens: Query<(&Token, &mut Seating)>,
    places: Query<(Entity, &Place)>,
    sight: Sight,
    layout: Res<Layout>,
) {
    let scene = sight.scene();
    let place_of = |token: TokenState| {
        if is_on_shield(scene.sides(), token.holder, token.zone) {
            Place::Shield
        } else {
            Place::Zone(token.zone)
        }
    };
    let mut before = [Seating::default(); TokenId::COUNT];
    tokens.iter().for_each(|(token, seating)| before[token.0.index()] = *seating);
    let mut free: Vec<_> = TokenId::all()
        .map(|id| (id, sight.scene().token(id)))
        .filter(|(_, token)| token.under.is_none())
        .map(|(id, token)| (place_of(token), token.holder, id))
        .collect();
    free.sort();

    let mut seatings = [Seating::default(); TokenId::COUNT];
    for group in free.chunk_by(|(one, ..), (other, ..)| one == other) {
        let Some((entity, &place)) = places.iter().find(|(_, place)| **place == group[0].0) else {
            continue;
        };
        let mut crowd: Vec<_> = group.iter().map(|&(.., id)| id).collect();
        let is_vortex = matches!(place, Place::Zone(Zone::Warp | Zone::Praw));
        if is_vortex {
            keep_ranks(&mut crowd, |id| {
                Some(before[id.index()])
                    .filter(|last| last.place == Some(entity))
                    .map(|last| last.rank)
            });
        }
        let radius = match place {
            Place::Shield | Place::Zone(Zone::Cone) => layout.cone(scene.target()).radius,
            // A crowd keeps clear of the numbers on the lower edge.
            Place::Zone(zone) => layout.disc(zone).radius - size::HEAVY_LINE,
        };
        for (rank, id) in crowd.iter().enumerate() {
            let (offset, size) =
                pack(rank, crowd.len(), radius, size::TOKEN * layout.scale, is_vortex);
            seatings[id.index()] = Seating {
                place: Some(entity),
                offset,
                size,
                z: Depth::Token.z() + RANK_STEP * rank as f32,
                rank,
            };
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

/// A thrall keeps its shape and takes its master's colour.
fn paint_tokens(mut tokens: Query<(&Token, &mut Sprite)>, sight: Sight, art: Res<Art>) {
    let ships = warpfall_rules::Seat::ALL.map(|seat| art.get(&ship_picture(seat)));
    for (&Token(id), mut sprite) in &mut tokens {
        let token = sight.scene().token(id);
        let tint = color::of_seat(if token.under.is_some() { token.owner } else { token.holder });
        let tint = color::for_sprite(if id.is_second_color() {
            color::mix(tint, color::TEXT, color::HALF)
        } else {
            tint
        });
        if sprite.color != tint || sprite.image != ships[token.owner] {
            (sprite.color, sprite.image) = (tint, ships[token.owner].clone());
        }
    }
}
