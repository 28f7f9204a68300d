//! Short messages at the top of the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, pos2, vec2};

use super::Gui;
use crate::theme::{BODY, DANGER, GLOW, INK, TEXT};

#[derive(Resource, Default)]
pub struct Notices(Vec<(String, Color32, f32)>);

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(text.into(), GLOW, 4.0);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.post(text.into(), DANGER, 10.0);
    }

    fn post(&mut self, text: String, color: Color32, seconds: f32) {
        self.0.retain(|notice| notice.0 != text);
        self.0.push((text, color, seconds));
    }
}

pub(super) fn draw(gui: Res<Gui>, mut notices: ResMut<Notices>, time: Res<Time>) {
    let mut top = 10.0;
    notices.0.retain_mut(|(text, color, left)| {
        let galley = gui.wrap(text, BODY, 640.0);
        let rect = Rect::from_min_size(
            pos2((gui.screen.width() - galley.size().x) / 2.0 - 16.0, top),
            galley.size() + vec2(32.0, 20.0),
        );
        gui.floating(rect, INK, *color);
        gui.painter.galley(rect.min + vec2(16.0, 10.0), galley, TEXT);
        (top, *left) = (rect.bottom() + 6.0, *left - time.delta_secs());
        *left > 0.0
    });
}
