//! Typed lines, which are part of the Talk dialog.

use warpfall_protocol::{ChatLine, Lobby, Request};

use crate::base::theme::{color, size, style};
use crate::play::Visit;
use crate::text::friends;
use crate::ui::draw::paragraph;
use crate::ui::gui::{Gui, LEFTWARD};
use crate::ui::widgets::{Button, TextField};

/// A long visit has more, but no frame has the time to lay them all out.
const LINES_SHOWN: usize = 60;

/// Returns the request, once a line is to be sent.
pub fn chat_field(gui: &mut Gui, lobby: &Lobby, typed: &mut String) -> Option<Request> {
    if lobby.own_seat.is_none() {
        paragraph(gui, friends::CHAT_NEEDS_A_SEAT, style::SMALL);
        return None;
    }
    gui.strip(gui.target(size::CONTROL), LEFTWARD(), |gui| {
        let beside = gui.take(size::NARROW_BUTTON);
        let field = TextField::new("A line for everyone", typed, ChatLine::LONGEST);
        let is_submitted = field.show(gui, gui.rest().width()).is_submitted;
        let is_blank = typed.trim().is_empty();
        let send = Button::new("Send").barred(is_blank.then_some(friends::TYPE_A_LINE));
        let is_sent = send.put(gui, beside).is_chosen || (is_submitted && !is_blank);
        is_sent.then(|| Request::Chat(std::mem::take(typed)))
    })
}

/// The newest first, next to the field.
pub fn chat_lines(gui: &mut Gui, visit: &Visit) {
    for line in visit.chat().iter().rev().take(LINES_SHOWN) {
        let tint = color::mix(color::of_seat(line.seat), color::TEXT, color::HALF);
        paragraph(gui, &friends::chat(line), style::BODY.color(tint));
    }
}
