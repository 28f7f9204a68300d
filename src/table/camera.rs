//! The camera. It leans in on the duel and on the Warp's big moments, unless the player has moved
//! it.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use warpfall_rules::{Action, CardSight, Side, Zone};

use super::fan::Slide;
use super::{Disc, Dump, Layout, in_world};
use crate::base::{Pace, Stage};
use crate::play::Sight;

const LEAN: f32 = 1.15;
const CLOSEST: f32 = 3.0;
/// How briskly it follows, as a decay rate.
const FOLLOWING: f32 = 5.0;
const AS_GOOD_AS_THERE: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .init_resource::<Viewport>()
        .add_message::<CameraMove>();
    app.add_systems(Startup, |mut commands: Commands| {
        _ = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None))
    });
    app.add_systems(Update, (move_viewport, aim_camera).chain().in_set(Stage::Animate));
}

/// The player moves the camera.
#[derive(Message, Debug, Clone, Copy)]
pub enum CameraMove {
    /// By a factor, about a point of the screen.
    Zoom(f32, Pos2),
    /// Drags the board by this many points.
    Pan(egui::Vec2),
}

/// How the layout's points fall on the screen.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub zoom: f32,
    shift: egui::Vec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { zoom: 1.0, shift: egui::Vec2::ZERO }
    }
}

impl Viewport {
    pub fn point(self, point: Pos2) -> Pos2 {
        point * self.zoom + self.shift
    }

    pub fn disc(self, disc: Disc) -> Disc {
        Disc { center: self.point(disc.center), radius: disc.radius * self.zoom }
    }

    /// The middle column, moved aside with the camera, so that what is staged there covers no
    /// system.
    pub fn stage(self, layout: &Layout) -> egui::Rect {
        let middle = layout.middle();
        let x = layout
            .board
            .x_range()
            .shrink(middle.width() / 2.0)
            .clamp(self.point(middle.center()).x);
        egui::Rect::from_center_size(egui::pos2(x, middle.center().y), middle.size())
    }

    pub fn is_closest(self) -> bool {
        self.zoom >= CLOSEST
    }

    fn zoomed(self, factor: f32, about: Pos2) -> Self {
        let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        Self { zoom, shift: about - (about - self.shift) * (zoom / self.zoom) }
    }

    /// The board's edges never come into the frame.
    fn kept_on(self, board: egui::Rect) -> Self {
        let [least, most] =
            [board.max, board.min].map(|corner| corner.to_vec2() * (1.0 - self.zoom));
        Self { shift: self.shift.clamp(least, most), ..self }
    }
}

/// What the camera leans in on. Whoever must pick a place needs the whole board.
fn point_of_interest(sight: &Sight, layout: &Layout, is_warp_astir: bool) -> Option<Pos2> {
    let view = sight.view();
    let picks_place = sight.prompt().is_some_and(|prompt| {
        prompt.actions.iter().any(|action| matches!(action, Action::Token(..) | Action::Zone(_)))
    });
    let is_duel = Side::ALL.iter().all(|&side| view.card(side) != CardSight::NotPlayed)
        && view.outcome().is_none()
        && view.challenge_number().is_some();
    match view.target().and_then(Zone::system) {
        _ if picks_place => None,
        _ if is_warp_astir => Some(layout.middle().center_top()),
        Some(defender) if is_duel => {
            // Leaning from the outer corner keeps the whole system in the frame.
            let system = layout.system(defender);
            let outer = |near: f32, far: f32, middle: f32| {
                if near.midpoint(far) < middle { near } else { far }
            };
            let center = layout.board.center();
            Some(egui::pos2(
                outer(system.left(), system.right(), center.x),
                outer(system.top(), system.bottom(), center.y),
            ))
        }
        _ => None,
    }
}

fn move_viewport(
    mut viewport: ResMut<Viewport>,
    mut moves: MessageReader<CameraMove>,
    sight: Option<Sight>,
    stirring: Query<(), Or<(With<Dump>, With<Slide>)>>,
    (layout, pace, time): (Res<Layout>, Res<Pace>, Res<Time>),
    mut chosen: Local<Viewport>,
) {
    let Some(sight) = sight else { return (*viewport, *chosen) = default() };
    for &change in moves.read() {
        let moved = match change {
            CameraMove::Zoom(factor, about) => chosen.zoomed(factor, about),
            CameraMove::Pan(by) => Viewport { shift: chosen.shift + by, ..*chosen },
        };
        *chosen = moved.kept_on(layout.board);
    }
    let may_lean = chosen.zoom == 1.0 && !pace.reduced_motion && !pace.is_instant();
    let interest = point_of_interest(&sight, &layout, !stirring.is_empty()).filter(|_| may_lean);
    let goal = interest.map_or(*chosen, |point| chosen.zoomed(LEAN, point)).kept_on(layout.board);
    let as_vector = |viewport: Viewport| {
        Vec3::new(viewport.shift.x, viewport.shift.y, viewport.zoom * layout.board.width())
    };
    let mut next = as_vector(*viewport);
    next.smooth_nudge(&as_vector(goal), FOLLOWING, time.delta_secs());
    let is_there = pace.reduced_motion
        || chosen.zoom > 1.0
        || next.distance(as_vector(goal)) < AS_GOOD_AS_THERE;
    viewport.set_if_neq(if is_there {
        goal
    } else {
        Viewport { zoom: next.z / layout.board.width(), shift: egui::vec2(next.x, next.y) }
    });
}

fn aim_camera(
    viewport: Res<Viewport>,
    layout: Res<Layout>,
    camera: Single<(&mut Projection, &mut Transform), With<Camera2d>>,
) {
    if !viewport.is_changed() && !layout.is_changed() {
        return;
    }
    let (mut projection, mut transform) = camera.into_inner();
    let seen = layout.screen.translate(-viewport.shift) / viewport.zoom;
    let scaling_mode = ScalingMode::Fixed { width: seen.width(), height: seen.height() };
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        ..OrthographicProjection::default_2d()
    });
    transform.translation = in_world(seen.center()).extend(0.0);
}
