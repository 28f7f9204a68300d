//! Tokens: entities whose `Zone` follows the game, and which travel whenever it changes.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use warpfall_rules::{self as rules, TokenId, TokenState};

use super::{
    Disc, Layout, Motion, SLIDE, approach, easing, is_on_shield, slid, smooth, sprite, world,
};
use crate::art::Art;
use crate::session::{Session, Stamp};
use crate::settings::Pace;
use crate::{Step, theme};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        ((follow_game, take_off).chain().in_set(Step::Layout), fly.in_set(Step::Animate)),
    );
}

#[derive(Component, Debug, Clone, Copy)]
pub struct Token(pub TokenId);

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct Zone(pub rules::Zone);

/// Where a token rests: an offset from the middle of its zone, which in the Warp goes round.
#[derive(Component, Default)]
pub(super) struct Berth {
    center: Vec2,
    offset: Vec2,
    size: f32,
    height: f32,
    slot: usize,
}

#[derive(Component)]
struct Flight {
    from_zone: rules::Zone,
    from: Vec2,
    path: Path,
    /// Below 0 while it waits for its turn, and 1 once it has arrived.
    progress: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Path {
    Arc,
    Dump,
    Slide,
}

fn spawn(mut commands: Commands) {
    for id in TokenId::all() {
        let flight = Flight {
            from_zone: rules::Zone::Box,
            from: Vec2::ZERO,
            path: Path::Arc,
            progress: 1.0,
        };
        commands.spawn((
            Token(id),
            Zone(rules::Zone::Box),
            Berth::default(),
            flight,
            sprite(default(), Color::WHITE),
        ));
    }
}

/// The place of one token among `count`, and their size: a ring for a few, a sunflower for many.
fn packed(index: usize, count: usize, disc: Disc, largest: f32, hollow: f32) -> (Vec2, f32) {
    let (index, count) = (index as f32, count as f32);
    let size = (disc.radius * 1.62 / count.sqrt()).min(largest).min(disc.radius * 1.1);
    let offset = if hollow == 0.0 && count <= 6.0 {
        Vec2::from_angle(TAU * (0.375 - index / count))
            * if count > 1.0 { size * 0.52 / (PI / count).sin() } else { 0.0 }
    } else {
        let reach = (hollow + (1.0 - hollow) * (index + 0.5) / count).sqrt();
        Vec2::from_angle(index * 2.399_963)
            * reach
            * (disc.radius - size * 0.45).min(size * (count.sqrt() * 0.85 + hollow * 14.0))
    };
    (offset, size)
}

fn is_vortex(zone: rules::Zone) -> bool {
    matches!(zone, rules::Zone::Warp | rules::Zone::Praw)
}

fn follow_game(
    session: Option<Res<Session>>,
    layout: Res<Layout>,
    art: Res<Art>,
    mut tokens: Query<(&Token, &mut Zone, &mut Berth, &mut Sprite)>,
    mut seen: Local<Option<Stamp>>,
) {
    let stamp = session.as_ref().map(|session| session.stamp);
    if std::mem::replace(&mut *seen, stamp) == stamp && !layout.is_changed() {
        return;
    }
    let Some(session) = session else {
        return tokens.iter_mut().for_each(|(_, mut zone, mut berth, _)| {
            (*zone, berth.size) = (Zone(rules::Zone::Box), 0.0)
        });
    };
    let (game, view) = (session.shown(), session.view());
    let place = |state: TokenState| (state.zone, is_on_shield(view, state.holder, state.zone));
    let mut kept = [None; TokenId::COUNT];
    tokens
        .iter()
        .for_each(|(token, zone, berth, _)| kept[token.0.index()] = Some((zone.0, berth.slot)));
    let mut order: Vec<_> = TokenId::all().filter(|&id| game.token(id).under.is_none()).collect();
    order.sort_by_key(|&id| (place(game.token(id)), game.token(id).holder));
    let mut ranks = [(0, 1); TokenId::COUNT];
    for group in order.chunk_by(|&a, &b| place(game.token(a)) == place(game.token(b))) {
        let zone = game.token(group[0]).zone;
        // A large crowd would churn if it were sorted anew for each arrival, so its tokens keep
        // their slots.
        let mut slots: Vec<_> = (0..group.len())
            .map(|slot| {
                group
                    .iter()
                    .copied()
                    .find(|id| is_vortex(zone) && kept[id.index()] == Some((zone, slot)))
            })
            .collect();
        let newcomers: Vec<_> = group.iter().filter(|&&id| !slots.contains(&Some(id))).collect();
        slots
            .iter_mut()
            .filter(|slot| slot.is_none())
            .zip(newcomers)
            .for_each(|(slot, &id)| *slot = Some(id));
        slots
            .iter()
            .flatten()
            .enumerate()
            .for_each(|(slot, id)| ranks[id.index()] = (slot, group.len()));
    }
    for (&Token(id), mut zone, mut berth, mut sprite) in &mut tokens {
        let state = game.token(id);
        zone.set_if_neq(Zone(state.zone));
        let disc = if place(state).1 { layout.shield() } else { layout.disc(state.zone) };
        // A crowd keeps clear of the numbers on a planet's lower edge.
        let raised = Disc {
            center: disc.center - bevy_egui::egui::vec2(0.0, 3.0),
            radius: disc.radius - 3.0,
        };
        let disc = if state.zone.system().is_some() { raised } else { disc };
        let (index, count) = ranks[state.under.unwrap_or(id).index()];
        let hollow = if is_vortex(state.zone) { 0.1 } else { 0.0 };
        let (offset, size) = packed(index, count, disc, 24.0 * layout.scale, hollow);
        *berth = match state.zone {
            rules::Zone::Box | rules::Zone::Void => {
                Berth { center: world(disc.center), height: 10.0, ..default() }
            }
            _ if state.under.is_some() => Berth {
                center: world(disc.center),
                offset: offset + Vec2::from_angle(id.index() as f32) * size * 0.35,
                size: size * 0.7,
                height: 9.0,
                slot: index,
            },
            _ => Berth {
                center: world(disc.center),
                offset,
                size,
                height: 10.0 + 0.01 * index as f32,
                slot: index,
            },
        };
        // A thrall keeps its shape and takes its master's colour.
        let color = theme::seat(if state.under.is_some() { state.owner } else { state.holder });
        sprite.color = theme::paint(theme::mix(
            color,
            theme::TEXT,
            if id.is_second_color() { 0.55 } else { 0.0 },
        ));
        sprite.image = art.ship(state.owner);
    }
}

fn take_off(
    mut tokens: Query<(&Zone, &Berth, &mut Transform, &mut Flight), Changed<Zone>>,
    layout: Res<Layout>,
) {
    let batch = tokens.iter().count().max(1) as f32;
    for (index, (&Zone(to), berth, mut transform, mut flight)) in tokens.iter_mut().enumerate() {
        let (path, spread) = match (flight.from_zone, to) {
            (rules::Zone::Warp, rules::Zone::Praw) => (Path::Dump, 1.1),
            (rules::Zone::Fan(_), rules::Zone::Warp) => (Path::Slide, 0.0),
            _ => (Path::Arc, (0.1 * batch).min(0.6)),
        };
        if flight.from_zone == rules::Zone::Box {
            transform.translation =
                world(layout.disc(rules::Zone::Warp).center).extend(berth.height);
        }
        if flight.from_zone != to {
            *flight = Flight {
                from_zone: to,
                from: transform.translation.xy(),
                path,
                progress: -spread * index as f32 / batch,
            };
        }
    }
}

fn fly(
    mut tokens: Query<(&Zone, &Berth, &mut Flight, &mut Transform)>,
    layout: Res<Layout>,
    motion: Res<Motion>,
    pace: Res<Pace>,
    time: Res<Time>,
) {
    let (step, warp) = (pace.step(&time), world(layout.disc(rules::Zone::Warp).center));
    for (&Zone(zone), berth, mut flight, mut transform) in &mut tokens {
        let turn = if zone == rules::Zone::Warp { -0.3 * motion.phase } else { 0.0 };
        let orbit = motion.orbit(zone, &layout);
        let goal =
            berth.center + Vec2::from_angle(turn).rotate(berth.offset) + orbit.unwrap_or_default();
        // A moon carries its tokens behind the planets.
        let rest = Transform::from_translation(goal.extend(if orbit.is_some() {
            2.6
        } else {
            berth.height
        }))
        .with_scale(Vec3::new(berth.size, berth.size, 1.0));
        if flight.progress >= 1.0 {
            approach(&mut transform, rest, if orbit.is_some() { 1.0 } else { easing(step) });
            continue;
        }
        let path = if pace.calm { Path::Arc } else { flight.path };
        flight.progress += step / [0.55, 1.25, SLIDE][path as usize];
        let (t, from) = (flight.progress.clamp(0.0, 1.0), flight.from);
        let at = match path {
            Path::Arc => {
                from.lerp(goal, smooth(t))
                    + (goal - from).perp() * if pace.calm { 0.0 } else { 0.14 * (t * PI).sin() }
            }
            Path::Dump if t < 0.55 => {
                warp + Vec2::from_angle(-9.0 * (t / 0.55).powi(2)).rotate(from - warp)
                    * (1.0 - (t / 0.55).powi(2))
            }
            Path::Dump => {
                let fall = (t - 0.55) / 0.45;
                warp.lerp(berth.center, smooth((fall * 1.5).min(1.0)))
                    + Vec2::from_angle(6.0 * (1.0 - fall)).rotate(berth.offset) * fall
            }
            Path::Slide => {
                let carried = from
                    + (warp - from).normalize_or_zero() * 146.0 * layout.scale * slid(t.min(0.5));
                carried.lerp(goal, smooth((t * 2.0 - 1.0).max(0.0)))
            }
        };
        let effort = if pace.calm { 0.0 } else { (t * PI).sin() };
        let stretch = if path == Path::Dump {
            Vec2::new(1.0 - 0.55 * effort, 1.0 + 1.6 * effort)
        } else {
            Vec2::splat(1.0 + 0.3 * effort)
        };
        let heading = (at - transform.translation.xy())
            .try_normalize()
            .filter(|_| path != Path::Slide && !pace.calm && t < 1.0);
        let size =
            if berth.size > 0.0 { berth.size } else { transform.scale.x.min(24.0) * (1.0 - t * t) };
        *transform = Transform {
            translation: at.extend(20.0),
            rotation: heading.map_or(Quat::IDENTITY, |heading| {
                Quat::from_rotation_z(heading.to_angle() - PI / 2.0)
            }),
            scale: (stretch * size).extend(1.0),
        };
    }
}
