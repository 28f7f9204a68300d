//! The replay viewer's controls, and every hand laid open.

use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::Seat;

use super::{Hud, Intent};
use crate::gui::{Button, Cut, Spot, Tip, grid};
use crate::input::Control;
use crate::session::{Mode, Session};
use crate::theme::{self, EDGE, PANEL, TEXT};
use crate::words;

pub enum Command {
    Back,
    Step,
    Toggle,
    Seek(usize),
    Watch(Seat),
    PlayOn,
}

impl Command {
    pub fn run(self, session: &mut Session) {
        let Mode::Replay(tape) = &mut session.mode else { return };
        tape.playing = match self {
            Command::Toggle => !tape.playing,
            Command::Watch(_) => tape.playing,
            _ => false,
        };
        match self {
            Command::Watch(seat) => {
                tape.watching = Some(seat).filter(|_| tape.watching != Some(seat))
            }
            Command::Back => session.step_back(),
            Command::Step => session.step_forward(),
            Command::Seek(actions) => session.seek(actions),
            Command::PlayOn => session.play_on(),
            Command::Toggle => {}
        }
    }
}

impl Hud<'_> {
    pub(super) fn replay(&mut self) {
        let Mode::Replay(tape) = &self.session.mode else { return };
        self.gui.plate(self.layout.prompt, PANEL, EDGE);
        let mut room = self.layout.prompt.shrink2(vec2(12.0, 5.0));
        let over = self.session.game().pending().is_none();
        let buttons = [
            (room.cut_left(110.0), Button::from("Step back"), Command::Back),
            (
                room.cut_left(100.0),
                Button::from(if tape.playing { "Pause" } else { "Play" })
                    .named("Play")
                    .main()
                    .shortcut(Control::Done),
                Command::Toggle,
            ),
            (room.cut_left(100.0), Button::from("Step"), Command::Step),
            (
                room.cut_right(180.0),
                Button::from("Play on from here").unless(over, "The game is over here."),
                Command::PlayOn,
            ),
        ];
        for (cell, button, command) in buttons {
            if self.gui.button(cell, button) {
                self.intent = Some(Intent::Replay(command));
            }
        }
        let length = tape.whole.actions.len().max(1) as f32;
        if let Some(share) = self.gui.slider(
            room,
            "Position",
            self.session.save.actions.len() as f32 / length,
            (1.0 / length).max(0.01),
        ) {
            self.intent = Some(Intent::Replay(Command::Seek((share * length).round() as usize)));
        }
        for (cell, seat) in grid(self.layout.hand, 3, 2).zip(self.view.seats()) {
            let touch = self.gui.spot(Spot::new(format!("Watch {seat}"), cell));
            self.gui.plate(
                cell,
                PANEL,
                if touch.hot {
                    TEXT
                } else if tape.watching == Some(seat) {
                    theme::seat(seat)
                } else {
                    EDGE
                },
            );
            let (mut room, view) = (cell.shrink2(vec2(8.0, 3.0)), self.session.shown().view(seat));
            self.gui.ship(seat, room.cut_left(14.0).center(), 7.0);
            let cards: Vec<_> = view.hand().chain(view.hoard()).collect();
            let step = (room.width() / cards.len().max(1) as f32).min(34.0);
            for (index, card) in cards.into_iter().enumerate() {
                let chip = Rect::from_min_size(
                    room.min + vec2(step * index as f32, 0.0),
                    vec2(step - 2.0, room.height()),
                );
                self.gui.chip(chip, card);
            }
            if touch.hot {
                let title =
                    format!("{}'s hand: pick it to watch from that seat", self.names.of(seat));
                self.gui.tip(cell, Tip::new(title, words::cards(view.hand().chain(view.hoard()))));
            }
            if touch.chosen {
                self.intent = Some(Intent::Replay(Command::Watch(seat)));
            }
        }
    }
}
