//! egui's slider, on a spot.

use bevy_egui::egui::{Slider, Vec2};

use super::spot;
use crate::base::input::{Control, Device};
use crate::base::theme::{color, size};
use crate::ui::draw::outline;
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::Gui;

/// Fills what is left of a row with a value from 0 to 1, which is dragged, or changed by `step`
/// with left and right. Returns a new value.
pub fn slider(gui: &mut Gui, name: &str, value: f32, step: f32) -> Option<f32> {
    let rect = gui.rest();
    let touch = spot(gui, Spot::new(name, rect, Role::Slider));
    let (mut wanted, track) = (value, rect.shrink2(Vec2::new(size::GAP, 0.0)));
    gui.ui.spacing_mut().slider_width = track.width();
    if gui.is_handheld() {
        gui.ui.spacing_mut().interact_size.y = size::FINGER;
    }
    let slider = Slider::new(&mut wanted, 0.0..=1.0).show_value(false).trailing_fill(true);
    gui.ui.place(track, slider);
    if touch.is_hot && gui.focus.presses().device != Device::Pointer {
        outline(gui, rect, size::LINE, color::TEXT);
        wanted += step
            * (f32::from(gui.focus.take(Control::Right))
                - f32::from(gui.focus.take(Control::Left)));
    }
    let stepped = ((wanted / step).round() * step).clamp(0.0, 1.0);
    (gui.focus.is_on_top() && wanted != value && stepped != value).then_some(stepped)
}
