//! The mouse and fingers, as one pointer.

use std::time::Duration;

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::input::touch::Touch;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use leafwing_input_manager::prelude::*;

use crate::base::theme::{seconds, size};
use crate::base::{Canvas, Stage, platform};

/// The zoom for one notch of the wheel.
const ZOOM_PER_NOTCH: f32 = 1.15;

pub fn plugin(app: &mut App) {
    app.add_plugins(super::maps::follow::<PointerControl>);
    app.insert_resource(Pointer {
        is_finger: platform::is_touch_first() == Some(true),
        ..default()
    });
    let map = InputMap::new([(PointerControl::Press, MouseButton::Left)])
        .with_axis(PointerControl::Wheel, MouseScrollAxis::Y);
    app.world_mut().spawn(map);
    app.add_systems(Update, follow_pointer.in_set(Stage::Input));
}

#[derive(Actionlike, Reflect, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum PointerControl {
    Press,
    #[actionlike(Axis)]
    Wheel,
}

#[derive(Resource, Debug, Clone, Default)]
pub struct Pointer {
    pub position: Option<Pos2>,
    /// Where the press that is held began.
    pub pressed_at: Option<Pos2>,
    pub just_pressed: bool,
    /// It was let go in this frame, near where it was pressed.
    pub clicked: bool,
    /// How far it was dragged in this frame.
    pub drag: egui::Vec2,
    /// The factor that the wheel or two fingers ask for, if they do.
    pub zoom: Option<f32>,
    /// A finger was used last, not the mouse.
    pub is_finger: bool,
    /// A finger has been held still, which reads a thing and does not choose it.
    pub is_reading: bool,
    /// It moved or was pressed in this frame.
    pub(super) is_active: bool,
    /// The press has become a drag or a pinch.
    has_strayed: bool,
    pressed_since: Duration,
    /// The finger that came down last. Any other is resting.
    finger: Option<u64>,
    has_met_mouse: bool,
}

/// What a mouse or a finger did in one frame.
struct Stroke {
    moved_to: Option<Vec2>,
    just_pressed: bool,
    is_down: bool,
    is_cancelled: bool,
}

impl Pointer {
    pub fn has_only_known_fingers(&self) -> bool {
        self.is_finger && !self.has_met_mouse
    }

    fn finger_stroke(&mut self, touches: &Touches) -> Option<Stroke> {
        self.finger = touches.iter_just_pressed().map(Touch::id).max().or(self.finger);
        let id = self.finger?;
        let held = touches.get_pressed(id);
        self.finger = held.map(Touch::id);
        Some(Stroke {
            moved_to: held.or(touches.get_released(id)).map(Touch::position),
            just_pressed: touches.just_pressed(id),
            is_down: held.is_some(),
            is_cancelled: held.is_none() && !touches.just_released(id),
        })
    }

    fn follow(&mut self, stroke: Stroke, canvas: &Canvas, now: Duration) {
        let (before, moved_to) = (self.position, stroke.moved_to.map(|at| canvas.point_at(at)));
        self.position = moved_to.or(before);
        self.just_pressed = stroke.just_pressed;
        self.is_active = moved_to.is_some() || stroke.just_pressed;
        if stroke.just_pressed {
            (self.pressed_at, self.pressed_since) = (self.position, now);
            (self.has_strayed, self.is_reading) = (false, false);
        }
        let travel = self.pressed_at.zip(self.position).map_or(0.0, |(from, to)| from.distance(to));
        let is_pinching = self.is_finger && self.zoom.is_some();
        self.has_strayed |= travel > size::POINTER_SLOP || is_pinching || stroke.is_cancelled;
        let is_dragging = self.pressed_at.is_some() && self.has_strayed && !stroke.just_pressed;
        let step = before.zip(moved_to).map(|(from, to)| to - from);
        self.drag = step.filter(|_| is_dragging).unwrap_or_default();
        let is_long = (now - self.pressed_since).as_secs_f32() > seconds::LONG_PRESS;
        self.is_reading |= self.is_finger && stroke.is_down && is_long && !self.has_strayed;
        let is_let_go = !stroke.is_down && self.pressed_at.take().is_some();
        self.clicked = is_let_go && !self.has_strayed && !self.is_reading;
    }
}

/// Two fingers that have both moved. A thumb that rests on the screen is no part of it.
fn pinch(touches: &Touches) -> Option<f32> {
    let mut fingers = touches.iter().filter(|touch| touch.distance().length() > size::POINTER_SLOP);
    let (first, second) = (fingers.next()?, fingers.next()?);
    let before = first.previous_position().distance(second.previous_position());
    Some(first.position().distance(second.position()) / before.max(1.0))
}

pub(super) fn follow_pointer(
    mut pointer: ResMut<Pointer>,
    controls: Single<&ActionState<PointerControl>>,
    mut moves: MessageReader<CursorMoved>,
    scrolling: Res<AccumulatedMouseScroll>,
    (touches, canvas, time): (Res<Touches>, Res<Canvas>, Res<Time<Real>>),
) {
    // A touchpad counts pixels, not notches.
    let per_notch = match scrolling.unit {
        MouseScrollUnit::Line => 1.0,
        MouseScrollUnit::Pixel => MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
    };
    let notches = (controls.value(&PointerControl::Wheel) / per_notch).clamp(-1.0, 1.0);
    pointer.zoom = pinch(&touches).or((notches != 0.0).then(|| ZOOM_PER_NOTCH.powf(notches)));
    let mouse = Stroke {
        moved_to: moves.read().last().map(|moved| moved.position),
        just_pressed: controls.just_pressed(&PointerControl::Press),
        is_down: controls.pressed(&PointerControl::Press),
        is_cancelled: false,
    };
    let finger = pointer.finger_stroke(&touches);
    let is_mouse_used = mouse.moved_to.is_some() || mouse.just_pressed;
    pointer.is_finger = finger.is_some() || (pointer.is_finger && !is_mouse_used);
    pointer.has_met_mouse |= finger.is_none() && is_mouse_used;
    pointer.follow(finger.unwrap_or(mouse), &canvas, time.elapsed());
}
