//! The camera. It shows the whole table unless the player moves it, or the screen is too small.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use warpfall_rules::Seat;

use super::layout::Upheaval;
use super::{Centre, Disc, Layout, Subject, in_world};
use crate::base::{Pace, Stage};
use crate::play::Sight;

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
    LookAt(Subject),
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

    pub fn rect(self, rect: egui::Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    pub fn is_closest(self) -> bool {
        self.zoom >= CLOSEST
    }

    fn zoomed(self, factor: f32, about: Pos2) -> Self {
        let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        Self { zoom, shift: about - (about - self.shift) * (zoom / self.zoom) }
    }

    /// The table's edges never come into its pane.
    fn kept_on(self, layout: &Layout) -> Self {
        let (pane, table) = (layout.panes.board, layout.table);
        let (least, most) = (pane.max - table.max * self.zoom, pane.min - table.min * self.zoom);
        Self { shift: self.shift.max(least).min(most), ..self }
    }

    fn looking_at(self, subject: Subject, layout: &Layout) -> Self {
        let shift = layout.panes.board.center() - subject.center(layout) * self.zoom;
        Self { shift, ..self }.kept_on(layout)
    }
}

/// What the camera keeps from frame to frame.
#[derive(Default)]
struct Operator {
    /// Where the player, or a change of subject, has put it.
    chosen: Viewport,
    /// Where the action is, and what the stage holds.
    action: Option<(Subject, Centre)>,
    /// The action's, unless the player has asked for another since.
    subject: Subject,
    viewer: Option<Seat>,
}

impl Operator {
    /// Returns whether the camera must jump there.
    fn follow_action(&mut self, sight: &Sight, layout: &Layout, is_upheaval: bool) -> bool {
        // Where the camera was in private is private too.
        if std::mem::replace(&mut self.viewer, sight.viewer()) != sight.viewer() {
            (self.chosen, self.action) = default();
        }
        let subject = Subject::of_action(sight, self.action.map(|(last, _)| last));
        let last = self.action.replace((subject, layout.centre));
        if last != self.action {
            self.subject = subject;
        }
        if last != self.action || is_upheaval {
            self.chosen = self.chosen.looking_at(self.subject, layout);
        }
        last.is_none() || is_upheaval
    }

    /// Returns whether the camera must jump there.
    fn obey(&mut self, change: CameraMove, layout: &Layout) -> bool {
        let moved = match change {
            CameraMove::Zoom(factor, about) => self.chosen.zoomed(factor, about),
            CameraMove::Pan(by) => Viewport { shift: self.chosen.shift + by, ..self.chosen },
            CameraMove::LookAt(subject) => {
                self.subject = subject;
                self.chosen.looking_at(subject, layout)
            }
        };
        let before = std::mem::replace(&mut self.chosen, moved.kept_on(layout));
        self.chosen != before && !matches!(change, CameraMove::LookAt(_))
    }
}

fn move_viewport(
    mut viewport: ResMut<Viewport>,
    mut moves: MessageReader<CameraMove>,
    sight: Option<Sight>,
    upheaval: Res<Upheaval>,
    (layout, pace, time): (Res<Layout>, Res<Pace>, Res<Time>),
    mut operator: Local<Operator>,
) {
    let Some(sight) = sight else {
        viewport.set_if_neq(default());
        return *operator = default();
    };
    let mut must_jump = pace.reduced_motion || pace.is_instant();
    must_jump |=
        layout.form.is_cramped() && operator.follow_action(&sight, &layout, upheaval.is_now);
    for &change in moves.read() {
        must_jump |= operator.obey(change, &layout);
    }
    let goal = operator.chosen.kept_on(&layout);
    let width = layout.panes.board.width();
    let as_vector =
        |viewport: Viewport| Vec3::new(viewport.shift.x, viewport.shift.y, viewport.zoom * width);
    let mut next = as_vector(*viewport);
    next.smooth_nudge(&as_vector(goal), FOLLOWING, time.delta_secs());
    let is_there = must_jump || next.distance(as_vector(goal)) < AS_GOOD_AS_THERE;
    let on_the_way = Viewport { zoom: next.z / width, shift: egui::vec2(next.x, next.y) };
    viewport.set_if_neq(if is_there { goal } else { on_the_way });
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
