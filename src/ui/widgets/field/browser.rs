//! In a browser the page lays a real input over the field, so that every keyboard and input method
//! works. `web/page/fields.js` has the other half.

use bevy_egui::egui::{Key, Rect};
use skrifa::MetadataProvider;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Edited, TextField};
use crate::base::theme::{color, size, style};
use crate::text::{Note, menus};
use crate::ui::draw::write_elided;
use crate::ui::gui::Gui;

#[wasm_bindgen(js_namespace = warpfallPage)]
extern "C" {
    /// Keeps the input on the page for this frame. Its place is in shares of the canvas.
    #[wasm_bindgen(js_name = showField)]
    fn show_field(name: &str, place: &[f32], longest: usize, is_search: bool);
    /// Gives the input this text, unless something has been typed in it. Returns what it holds.
    #[wasm_bindgen(js_name = exchangeText)]
    fn exchange_text(name: &str, text: &str) -> String;
    /// Such as "Escape", or "Shift+Tab".
    #[wasm_bindgen(js_name = takeSteeringKey)]
    fn take_steering_key(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = fieldHasFocus)]
    fn field_has_focus(name: &str) -> bool;
    #[wasm_bindgen(js_name = focusField)]
    fn focus_field(name: &str, is_focused: bool);
    #[wasm_bindgen(js_name = sweepFields)]
    pub fn sweep_fields();
}

fn can_draw(text: &str) -> bool {
    let font = skrifa::FontRef::new(crate::ui::fonts::REGULAR);
    font.is_ok_and(|font| text.chars().all(|letter| font.charmap().map(letter).is_some()))
}

impl TextField<'_> {
    pub(super) fn is_typed_in(&self, _gui: &Gui) -> bool {
        field_has_focus(self.name)
    }

    pub(super) fn set_typed_in(&self, _gui: &Gui, is_typed_in: bool) {
        focus_field(self.name, is_typed_in);
    }

    pub(super) fn edit(&mut self, gui: &mut Gui, rect: Rect, is_in_reach: bool) -> Edited {
        if !is_in_reach || !gui.ui.clip_rect().contains_rect(rect) {
            let (words, tint) = match self.text.as_str() {
                "" => (self.name, color::MUTED),
                text => (text, color::TEXT),
            };
            write_elided(gui, rect.shrink(size::GAP), words, style::BODY.color(tint));
            return Edited::default();
        }
        let screen = gui.look.screen.size();
        let (corner, size) = (rect.min.to_vec2() / screen, rect.size() / screen);
        show_field(self.name, &[corner.x, corner.y, size.x, size.y], self.longest, self.is_search);
        let before = std::mem::replace(self.text, exchange_text(self.name, self.text));
        if !self.is_search && field_has_focus(self.name) && !can_draw(self.text) {
            gui.tooltip.insist(rect, Note::new(menus::NO_SUCH_LETTERS, menus::LETTERS_ARE_KEPT));
        }
        let chord = take_steering_key(self.name).unwrap_or_default();
        let shifted = chord.strip_prefix("Shift+");
        let key = Key::from_name(shifted.unwrap_or(&chord));
        Edited { has_changed: before != *self.text, key, is_shift_held: shifted.is_some() }
    }
}
