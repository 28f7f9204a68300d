//! Sliders and lines of text to type.

use bevy_egui::egui::output::IMEOutput;
use bevy_egui::egui::{self, Rect, pos2, vec2};

use super::focus::Role;
use super::{Gui, Spot};
use crate::input::{Control, Device};
use crate::theme::{BODY, EDGE, GOLD, INK, MUTED, TEXT};

impl Gui {
    /// A value from 0 to 1, changed by dragging or by `step` with left and right.
    pub(crate) fn slider(&mut self, rect: Rect, name: &str, value: f32, step: f32) -> Option<f32> {
        let touch = self.spot(Spot { role: Role::Slider, ..Spot::new(name, rect) });
        let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 20.0, 6.0));
        let knob = pos2(track.left() + track.width() * value, track.center().y);
        self.painter.rect_filled(track, 3.0, EDGE);
        self.painter.rect_filled(track.with_max_x(knob.x), 3.0, GOLD);
        self.painter.circle(knob, if touch.hot { 11.0 } else { 8.0 }, TEXT, (2.0, INK));
        let wanted = match self.pointer.filter(|_| self.input.device == Device::Pointer) {
            _ if !touch.hot => return None,
            Some(pointer) => self
                .input
                .held
                .contains(&Control::Click)
                .then(|| (pointer.x - track.left()) / track.width())?,
            None => {
                value
                    + step
                        * (f32::from(self.pressed(Control::Right))
                            - f32::from(self.pressed(Control::Left)))
            }
        };
        Some(((wanted / step).round() * step).clamp(0.0, 1.0))
            .filter(|new| (new - value).abs() > step / 4.0)
    }

    /// A line of text to type. Returns whether it changed.
    pub(crate) fn field(
        &mut self,
        rect: Rect,
        name: &str,
        value: &mut String,
        longest: usize,
    ) -> bool {
        let (touch, before) = (self.spot(Spot::new(name, rect)), value.clone());
        if self.editing.as_deref() == Some(name) {
            for event in self.painter.ctx().input(|input| input.events.clone()) {
                match event {
                    egui::Event::Text(text)
                    | egui::Event::Paste(text)
                    | egui::Event::Ime(egui::ImeEvent::Commit(text)) => {
                        value.extend(
                            text.chars()
                                .filter(|c| !c.is_control())
                                .take(longest.saturating_sub(value.chars().count())),
                        );
                    }
                    egui::Event::Key { key: egui::Key::Backspace, pressed: true, .. } => {
                        _ = value.pop()
                    }
                    egui::Event::Key {
                        key: egui::Key::Enter | egui::Key::Escape | egui::Key::Tab,
                        pressed: true,
                        repeat: false,
                        ..
                    } => self.editing = None,
                    _ => {}
                }
            }
        } else if touch.chosen {
            self.editing = Some(name.into());
        }
        let editing = self.editing.as_deref() == Some(name);
        self.plate(
            rect,
            INK,
            if editing {
                GOLD
            } else if touch.hot {
                TEXT
            } else {
                EDGE
            },
        );
        let (shown, style) = if value.is_empty() && !editing {
            (name, BODY.color(MUTED))
        } else {
            (value.as_str(), BODY)
        };
        let taken = self.text(rect.shrink2(vec2(10.0, 3.0)), shown, style);
        if editing {
            self.painter.vline(taken.right() + 2.0, rect.shrink(8.0).y_range(), (2.0, GOLD));
            // This opens the system's input method, or a phone's keyboard.
            let ime = IMEOutput {
                purpose: Default::default(),
                rect,
                cursor_rect: rect,
                should_interrupt_composition: false,
            };
            self.painter.ctx().output_mut(|output| output.ime = Some(ime));
        }
        *value != before
    }
}
