//! Zooming and panning the board by wheel, pinch, drag, keys and stick.

use bevy::prelude::{App, MessageWriter, Real, Res, Time};
use bevy_egui::egui::Vec2;

use super::{Part, add_part};
use crate::base::input::{Control, Device};
use crate::table::{CameraMove, Layout, Viewport};
use crate::ui::gui::Surface;

const ZOOM_PER_PRESS: f32 = 1.45;
/// In points a second.
const PAN_SPEED: f32 = 600.0;
const PANS: [(Control, Vec2); 4] = [
    (Control::PanUp, Vec2::DOWN),
    (Control::PanDown, Vec2::UP),
    (Control::PanLeft, Vec2::RIGHT),
    (Control::PanRight, Vec2::LEFT),
];

pub fn plugin(app: &mut App) {
    add_part(app, Part::Board, steer_camera);
}

fn steer_camera(
    mut surface: Surface,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
    time: Res<Time<Real>>,
    mut moves: MessageWriter<CameraMove>,
) {
    surface.show("steering", |gui| {
        if !gui.focus.is_on_top() {
            return;
        }
        let pointer = gui.focus.pointer.clone();
        let is_on_board =
            |point: &_| layout.panes.board.contains(*point) && !gui.focus.is_on_sheet(*point);
        if let Some(point) = pointer.position.filter(is_on_board) {
            moves.write_batch(pointer.zoom.map(|factor| CameraMove::Zoom(factor, point)));
        }
        if pointer.pressed_at.filter(is_on_board).is_some() && pointer.drag != Vec2::ZERO {
            moves.write(CameraMove::Pan(pointer.drag));
        }
        // A gamepad has one button for zooming, so that goes round.
        let goes_round = gui.focus.presses().device == Device::Gamepad && viewport.is_closest();
        let zooms = [
            (Control::ZoomIn, if goes_round { 0.0 } else { ZOOM_PER_PRESS }),
            (Control::ZoomOut, ZOOM_PER_PRESS.recip()),
        ];
        for (control, factor) in zooms {
            moves.write_batch(
                gui.focus
                    .take(control)
                    .then_some(CameraMove::Zoom(factor, layout.panes.board.center())),
            );
        }
        let held = PANS.iter().filter(|(control, _)| gui.focus.presses().held.contains(control));
        moves.write_batch(
            held.map(|&(_, way)| CameraMove::Pan(way * PAN_SPEED * time.delta_secs())),
        );
    });
}
