//! A line of text to type, on a spot.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod editor;

use bevy_egui::egui::Key;

use super::spot;
use crate::base::input::{Control, Device, InputContext};
use crate::base::theme::{color, size};
use crate::ui::draw::plate;
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::Gui;
pub use editor::sweep_fields;

/// The keys that leave a field and steer on.
const STEPS: [(Key, Control); 3] =
    [(Key::Tab, Control::Next), (Key::ArrowDown, Control::Down), (Key::ArrowUp, Control::Up)];
const LONGEST_SEARCH: usize = 30;

pub struct TextField<'a> {
    /// Its spot's name, which it also shows while it is empty.
    name: &'a str,
    text: &'a mut String,
    longest: usize,
    /// A search has nothing to submit, so Enter does not leave it.
    is_search: bool,
    takes_keyboard: bool,
}

#[derive(Default)]
pub struct Typed {
    pub has_changed: bool,
    /// It was left with Esc.
    pub is_escaped: bool,
    /// It was left with Enter.
    pub is_submitted: bool,
}

/// What a platform's editor reports of one frame.
#[derive(Default)]
struct Edited {
    has_changed: bool,
    /// A key that leaves the field.
    key: Option<Key>,
    is_shift_held: bool,
}

impl<'a> TextField<'a> {
    pub fn new(name: &'a str, text: &'a mut String, longest: usize) -> Self {
        Self { name, text, longest, is_search: false, takes_keyboard: false }
    }

    pub fn search(text: &'a mut String) -> Self {
        Self { is_search: true, ..Self::new("Search", text, LONGEST_SEARCH) }
    }

    /// Typing begins in this frame, without a press.
    pub fn focused_if(self, takes_keyboard: bool) -> Self {
        Self { takes_keyboard, ..self }
    }

    /// Takes this much of the room.
    pub fn show(mut self, gui: &mut Gui, length: f32) -> Typed {
        let rect = gui.take(gui.target(length));
        let touch = spot(gui, Spot::new(self.name, rect, Role::Plain));
        let was_typing = self.is_typed_in(gui);
        let device = gui.focus.presses().device;

        // Whoever presses Backspace here means the text, not the dialog or the last move.
        let is_in_mind =
            gui.focus.focused() == Some(self.name) || (self.is_search && !self.text.is_empty());
        let erases = is_in_mind && device != Device::Gamepad && gui.focus.take(Control::Back);
        let has_erased = erases && self.text.pop().is_some();
        let begins =
            touch.is_chosen || erases || (self.takes_keyboard && device != Device::Gamepad);

        let edge = [(was_typing, color::GOLD), (touch.is_hot, color::TEXT)]
            .into_iter()
            .find(|&(holds, _)| holds);
        plate(gui, rect, color::INK, edge.map_or(color::EDGE, |(_, edge)| edge));
        let is_in_reach = gui.focus.is_on_top() || self.takes_keyboard || was_typing;
        let Edited { has_changed, key, is_shift_held } = self.edit(gui, rect, is_in_reach);

        let pad_takes_over = was_typing && !gui.focus.presses().pressed.is_empty();
        if begins && !pad_takes_over {
            self.set_typed_in(gui, true);
        } else if key.is_some() || pad_takes_over {
            self.set_typed_in(gui, false);
            let step = STEPS.into_iter().find(|&(steering, _)| Some(steering) == key);
            gui.focus.owed_step = step.map(|(_, control)| match control {
                Control::Next if is_shift_held => Control::Previous,
                other => other,
            });
        }
        if self.is_typed_in(gui) {
            gui.focus.keyboard_claim = Some(InputContext::Typing);
            gui.focus.focus_on(self.name);
        }
        Typed {
            has_changed: has_changed || has_erased,
            is_escaped: key == Some(Key::Escape),
            is_submitted: key == Some(Key::Enter),
        }
    }
}

/// A row of text that can be selected and copied, but not changed.
pub fn selectable_text(gui: &mut Gui, name: &str, text: &str) {
    TextField::new(name, &mut text.into(), text.chars().count()).show(gui, size::CONTROL);
}
