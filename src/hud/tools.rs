//! The buttons that are always there, and the curtain.

use bevy_egui::egui::{Rect, vec2};

use super::{Hud, Intent};
use crate::gui::{Button, Cut, grid};
use crate::input::Control;
use crate::screens::Overlay;
use crate::session::{Mode, Wish};
use crate::theme::{self, BODY, SMALL};

impl Hud<'_> {
    pub(super) fn tools(&mut self) {
        let session = self.session;
        let playing = session.people().first().filter(|_| !matches!(session.mode, Mode::Replay(_)));
        let break_in = match playing {
            Some(seat) if !session.is_shared() => Intent::Wish(seat, Wish::Anything),
            _ => Intent::Open(Overlay::BreakIn),
        };
        let wishing = session.wishes.contains(&Some(Wish::Anything));
        let sees = self.prompt.is_some_and(|prompt| session.viewer() == Some(prompt.seat));
        let tools = [
            (
                Button::from("Undo").unless(
                    !session.can_undo(),
                    "Only your own steps that have revealed nothing can be taken back.",
                ),
                Control::Back,
                Intent::Undo,
            ),
            (
                Button::from("Hint")
                    .unless(!sees, "A hint needs a decision of yours, and your cards in view."),
                Control::Hint,
                Intent::Hint,
            ),
            (
                Button::from("Skip").unless(session.has_caught_up(), "Nothing is moving."),
                Control::Skip,
                Intent::Skip,
            ),
            (
                Button::from("Break in")
                    .on(wishing)
                    .tip("Stop at the next moment at which you can use anything.")
                    .unless(playing.is_none(), "No person is playing."),
                Control::BreakIn,
                break_in,
            ),
            (Button::from("Manual"), Control::Manual, Intent::Open(Overlay::Manual)),
            (Button::from("Menu"), Control::Menu, Intent::Open(Overlay::Pause)),
        ];
        for (cell, (button, control, intent)) in grid(self.layout.tools, 3, 2).zip(tools) {
            if self.gui.button(cell, button.shortcut(control)) {
                self.intent = Some(intent);
            }
        }
    }

    pub(super) fn curtain(&mut self) {
        let Some(seat) = self.session.curtain() else { return };
        let name = self.names.of(seat);
        let mut room = self.gui.dialog(&format!("Pass the screen to {name}"), 520.0, 290.0);
        self.gui.token(seat, room.cut_top(70.0).center(), 36.0);
        let mut buttons = room.cut_bottom(52.0);
        if self.gui.button(buttons.cut_right(110.0), Button::from("Menu").shortcut(Control::Menu)) {
            self.intent = Some(Intent::Open(Overlay::Pause));
        }
        if self.gui.button(
            buttons,
            Button {
                tint: Some(theme::seat(seat)),
                ..Button::from(format!("I am {name}")).named("Lift the curtain").main()
            },
        ) {
            self.intent = Some(Intent::Hold(Some(seat)));
        }
        self.gui.text(room.cut_top(30.0), "Everyone else, look away.", BODY.size(18.0).center());
        let note = format!("Or hold {} to peek.", self.gui.key_name(Control::Peek));
        self.gui.text(
            Rect::from_min_size(room.min, vec2(room.width(), 22.0)),
            &note,
            SMALL.center(),
        );
    }
}
