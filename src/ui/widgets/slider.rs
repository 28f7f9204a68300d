//! A slider. egui's own would bring its number field along, into the download.

use bevy_egui::egui::{Rect, Sense, vec2};

use super::spot;
use crate::base::input::{Control, Device};
use crate::base::theme::{color, size};
use crate::ui::draw::outline;
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::Gui;

const KNOB: f32 = 11.0;

/// Fills what is left of a row with a value from 0 to 1, which is dragged, or changed by `step`
/// with left and right. Returns a new value.
pub fn slider(gui: &mut Gui, name: &str, value: f32, step: f32) -> Option<f32> {
    let rect = gui.rest();
    let touch = spot(gui, Spot::new(name, rect, Role::Slider));
    let (mut wanted, track) = (value, rect.shrink2(vec2(KNOB, 0.0)));
    // egui then keeps the drag from a list that the slider is in.
    let drag = gui.ui.interact(rect, gui.ui.id().with(name), Sense::click_and_drag());
    if let Some(pointer) = drag.interact_pointer_pos() {
        wanted = (pointer.x - track.left()) / track.width();
    }
    let (knob, rail) = (
        track.lerp_inside([value, 0.5]),
        Rect::from_center_size(track.center(), vec2(track.width(), size::GAP)),
    );
    gui.painter().rect_filled(rail, size::TIGHT, color::EDGE);
    gui.painter().rect_filled(rail.with_max_x(knob.x), size::TIGHT, color::WARP);
    gui.painter().circle(
        knob,
        KNOB,
        if touch.is_hot { color::GOLD } else { color::TEXT },
        (size::LINE, color::INK),
    );
    if touch.is_hot && gui.focus.presses().device != Device::Pointer {
        outline(gui, rect, size::LINE, color::TEXT);
        wanted += step
            * (f32::from(gui.focus.take(Control::Right))
                - f32::from(gui.focus.take(Control::Left)));
    }
    let stepped = ((wanted / step).round() * step).clamp(0.0, 1.0);
    (gui.focus.is_on_top() && wanted != value && stepped != value).then_some(stepped)
}
