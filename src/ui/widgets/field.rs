//! A line of text to type: egui's text edit, on a spot.

use bevy_egui::egui::{Align, EventFilter, Frame, Id, Key, RichText, TextEdit, Vec2};

use super::spot;
use crate::base::input::{Control, Device, InputContext};
use crate::base::theme::{color, size, style};
use crate::ui::draw::{plate, text_format};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, RIGHTWARD};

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
    pub fn show(self, gui: &mut Gui, length: f32) -> Typed {
        let (rect, id) = (gui.take(length), Id::new(("field", self.name)));
        let touch = spot(gui, Spot::new(self.name, rect, Role::Plain));
        let was_typing = gui.ui.memory(|memory| memory.has_focus(id));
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
        let font = text_format(gui, style::BODY).font_id;
        let mut edit = TextEdit::singleline(self.text)
            .id(id)
            .frame(Frame::NONE)
            .char_limit(self.longest)
            .hint_text(RichText::new(self.name).font(font.clone()))
            .font(font)
            .text_color(color::TEXT)
            .vertical_align(Align::Center)
            .event_filter(EventFilter {
                tab: true,
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
            })
            .interactive(gui.focus.is_on_top() || self.takes_keyboard || was_typing)
            .desired_width(f32::INFINITY);
        if self.is_search {
            edit = edit.return_key(None);
        }
        let response = gui
            .within(rect.shrink2(Vec2::new(size::GAP, 0.0)), RIGHTWARD(), |gui| gui.ui.add(edit));

        let is_pressed = |key| was_typing && gui.ui.input(|input| input.key_pressed(key));
        let steps = [
            (Key::Tab, Control::Next),
            (Key::ArrowDown, Control::Down),
            (Key::ArrowUp, Control::Up),
        ];
        let step = steps.into_iter().find(|&(key, _)| is_pressed(key)).map(|(_, control)| control);
        let is_escaped = is_pressed(Key::Escape);
        let pad_takes_over = was_typing && !gui.focus.presses().pressed.is_empty();
        if begins && !pad_takes_over {
            response.request_focus();
        } else if step.is_some() || is_escaped || pad_takes_over {
            response.surrender_focus();
            gui.focus.owed_step = step;
        }
        if gui.ui.memory(|memory| memory.has_focus(id)) {
            gui.focus.keyboard_claim = Some(InputContext::Typing);
            gui.focus.focus_on(self.name);
        }
        Typed { has_changed: response.changed() || has_erased, is_escaped }
    }
}
