//! The mouse and fingers, as one pointer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use leafwing_input_manager::prelude::*;

use crate::base::theme::size;
use crate::base::{Canvas, Stage};

/// The zoom for one notch of the wheel.
const ZOOM_PER_NOTCH: f32 = 1.15;

pub fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<PointerControl>::default()).init_resource::<Pointer>();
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
    /// It moved or was pressed in this frame.
    pub(super) is_active: bool,
    /// The press has become a drag or a pinch.
    has_strayed: bool,
}

/// The input map knows no touch, so a finger presses the mouse's button.
pub(super) fn press_with_finger(
    touches: Res<Touches>,
    mut buttons: ResMut<ButtonInput<MouseButton>>,
) {
    if touches.any_just_pressed() {
        buttons.press(MouseButton::Left);
    }
    if (touches.any_just_released() || touches.any_just_canceled())
        && touches.iter().next().is_none()
    {
        buttons.release(MouseButton::Left);
    }
}

fn pinch(touches: &Touches) -> Option<f32> {
    let mut fingers = touches.iter();
    let (first, second) = (fingers.next()?, fingers.next()?);
    let before = first.previous_position().distance(second.previous_position());
    Some(first.position().distance(second.position()) / before.max(1.0))
}

pub(super) fn follow_pointer(
    mut pointer: ResMut<Pointer>,
    controls: Single<&ActionState<PointerControl>>,
    mut moves: MessageReader<CursorMoved>,
    touches: Res<Touches>,
    canvas: Res<Canvas>,
) {
    let finger = touches.iter().chain(touches.iter_just_released()).min_by_key(|touch| touch.id());
    let mouse = moves.read().last().map(|moved| moved.position);
    let moved_to =
        finger.map(|finger| finger.position()).or(mouse).map(|pixel| canvas.point_at(pixel));
    let before = pointer.position;
    pointer.position = moved_to.or(before);
    pointer.just_pressed = controls.just_pressed(&PointerControl::Press);
    pointer.is_active = moved_to.is_some() || pointer.just_pressed;

    let was_pressed = pointer.pressed_at.is_some();
    if pointer.just_pressed {
        (pointer.pressed_at, pointer.has_strayed) = (pointer.position, false);
    }
    let travel =
        pointer.pressed_at.zip(pointer.position).map_or(0.0, |(from, to)| from.distance(to));
    pointer.has_strayed |= travel > size::POINTER_SLOP || pinch(&touches).is_some();
    let is_dragging = was_pressed && pointer.has_strayed;
    pointer.drag = before
        .zip(moved_to)
        .filter(|_| is_dragging)
        .map(|(from, to)| to - from)
        .unwrap_or_default();
    let is_let_go =
        !controls.pressed(&PointerControl::Press) && pointer.pressed_at.take().is_some();
    pointer.clicked = is_let_go && !pointer.has_strayed;

    // A touchpad counts pixels, not notches.
    let notches = controls.clamped_value(&PointerControl::Wheel);
    pointer.zoom = pinch(&touches).or((notches != 0.0).then(|| ZOOM_PER_NOTCH.powf(notches)));
}
