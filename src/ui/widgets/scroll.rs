//! egui's scroll area, which keys and gamepads can scroll too.

use bevy_egui::egui::scroll_area::{DragScroll, ScrollSource};
use bevy_egui::egui::{Rect, ScrollArea, vec2};

use super::spot;
use crate::base::input::{Control, Device};
use crate::base::theme::{color, size};
use crate::ui::draw::outline;
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui};

/// The part of its height that one press scrolls.
const PRESS_SHARE: f32 = 0.6;

/// Fills the room that is left. Spots in it scroll into view as they get the focus.
pub struct Scroll<'a> {
    name: &'a str,
    area: ScrollArea,
    is_text: bool,
}

impl<'a> Scroll<'a> {
    pub fn new(name: &'a str) -> Self {
        let source = ScrollSource { drag: DragScroll::Always, ..ScrollSource::ALL };
        Self {
            name,
            area: ScrollArea::vertical()
                .id_salt(name)
                .auto_shrink(false)
                .animated(false)
                .scroll_source(source),
            is_text: false,
        }
    }

    /// It has no spots in it, so it is one itself, which up and down scroll.
    pub fn of_text(self) -> Self {
        Self { is_text: true, ..self }
    }

    pub fn rewound_if(self, is_rewound: bool) -> Self {
        if is_rewound { Self { area: self.area.vertical_scroll_offset(0.0), ..self } } else { self }
    }

    /// New lines stay in view.
    pub fn following_end(self) -> Self {
        Self { area: self.area.stick_to_bottom(true), ..self }
    }

    /// How far keys or a gamepad scroll it in this frame.
    fn steer(&self, gui: &mut Gui, rect: Rect) -> f32 {
        let is_hot = self.is_text && spot(gui, Spot::new(self.name, rect, Role::Scrolling)).is_hot;
        if !is_hot || gui.focus.presses().device == Device::Pointer {
            return 0.0;
        }
        outline(gui, rect.expand(size::LINE), size::HAIRLINE, color::TEXT);
        if gui.focus.has_moved() {
            return 0.0;
        }
        rect.height()
            * PRESS_SHARE
            * (f32::from(gui.focus.take(Control::Up)) - f32::from(gui.focus.take(Control::Down)))
    }

    pub fn show(self, gui: &mut Gui, add: impl FnOnce(&mut Gui)) {
        let rect = gui.rest();
        let by = self.steer(gui, rect);
        let area = if gui.focus.is_on_top() {
            self.area
        } else {
            self.area.scroll_source(ScrollSource::NONE)
        };
        gui.within(rect, DOWNWARD(), |gui| {
            gui.nest(
                |ui, add| area.show(ui, add).inner,
                |gui| {
                    gui.ui.scroll_with_delta(vec2(0.0, by));
                    add(gui);
                },
            );
        });
    }
}

/// A dialog's column, which scrolls on a handheld. What is in it must say how much room it takes.
pub fn column<R: Default>(gui: &mut Gui, name: &str, add: impl FnOnce(&mut Gui) -> R) -> R {
    if !gui.is_handheld() {
        return add(gui);
    }
    let mut result = R::default();
    Scroll::new(name).show(gui, |gui| result = add(gui));
    result
}
