//! On the desktop a field is egui's text edit.

use bevy_egui::egui::{self, Align, EventFilter, Id, Key, Rect, RichText, TextEdit};

use super::{Edited, STEPS, TextField};
use crate::base::theme::{color, size, style};
use crate::ui::draw::text_format;
use crate::ui::gui::{Gui, RIGHTWARD};

/// Only a page has inputs of its own to take away.
pub fn sweep_fields() {}

impl TextField<'_> {
    fn id(&self) -> Id {
        Id::new(("field", self.name))
    }

    pub(super) fn is_typed_in(&self, gui: &Gui) -> bool {
        gui.ui.memory(|memory| memory.has_focus(self.id()))
    }

    pub(super) fn set_typed_in(&self, gui: &Gui, is_typed_in: bool) {
        gui.ui.memory_mut(|memory| {
            if is_typed_in {
                memory.request_focus(self.id())
            } else {
                memory.surrender_focus(self.id())
            }
        });
    }

    pub(super) fn edit(&mut self, gui: &mut Gui, rect: Rect, is_in_reach: bool) -> Edited {
        let (id, was_typing) = (self.id(), self.is_typed_in(gui));
        let font = text_format(gui, style::BODY).font_id;
        let keeps_every_key =
            EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
        let mut edit = TextEdit::singleline(self.text)
            .id(id)
            .frame(egui::Frame::NONE)
            .char_limit(self.longest)
            .hint_text(RichText::new(self.name).font(font.clone()))
            .font(font)
            .text_color(color::TEXT)
            .vertical_align(Align::Center)
            .event_filter(keeps_every_key)
            .interactive(is_in_reach)
            .desired_width(f32::INFINITY);
        if self.is_search {
            edit = edit.return_key(None);
        }
        let room = rect.shrink2(size::ONLY_ACROSS * size::GAP);
        let response = gui.within(room, RIGHTWARD(), |gui| gui.ui.add(edit));
        let submitting = (!self.is_search).then_some(Key::Enter);
        let mut steering_keys =
            STEPS.into_iter().map(|(key, _)| key).chain([Key::Escape]).chain(submitting);
        let key =
            steering_keys.find(|&key| was_typing && gui.ui.input(|input| input.key_pressed(key)));
        let is_shift_held = gui.ui.input(|input| input.modifiers.shift);
        Edited { has_changed: response.changed(), key, is_shift_held }
    }
}
