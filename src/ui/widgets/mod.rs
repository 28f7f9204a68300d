//! The game's widgets. Each paints itself in the theme and is a spot.

mod aims;
mod aliens;
mod button;
mod chart;
mod choices;
mod field;
mod gallery;
mod rows;
mod scroll;
mod sheet;
mod slider;

use bevy_egui::egui::Align;

pub use aims::{aims, star};
pub use aliens::{alien_entry, alien_page};
pub use button::Button;
pub use chart::{CHART_STEPS, Chart};
pub use choices::{captioned, captioned_cells, captioned_cells_for, choice, setting};
pub use field::{TextField, selectable_text, sweep_fields};
pub use gallery::{Browsing, Exhibit, Gallery};
pub use rows::{cells_before, chosen_in, footer_buttons, footer_choice};
pub use scroll::{Scroll, column};
pub use sheet::{back_button, beside_back, dialog, dialog_with_footer, sheet};
pub use slider::slider;

use super::focus::{Spot, Touch};
use super::gui::Gui;
use crate::base::input::Control;

/// Adds a spot of which only the part in view can be pointed at, and scrolls to it when it gets the
/// focus.
pub fn spot(gui: &mut Gui, spot: Spot) -> Touch {
    spot_with_shortcuts(gui, spot, &[])
}

pub fn spot_with_shortcuts(gui: &mut Gui, spot: Spot, shortcuts: &[Control]) -> Touch {
    let (rect, reach) = (spot.rect, spot.rect.intersect(gui.ui.clip_rect()));
    let touch = gui.focus.add(Spot { reach, ..spot }, shortcuts);
    if touch.is_hot && gui.focus.has_moved() && reach != rect {
        gui.ui.scroll_to_rect(rect, Some(Align::Center));
    }
    touch
}
