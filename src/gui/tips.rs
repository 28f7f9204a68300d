//! The note that appears beside what is pointed at.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use warpfall_rules::Alien;

use super::Gui;
use crate::theme::{BODY, BOLD, GOLD, PANEL, TEXT};

#[derive(Debug, Clone, Default)]
pub struct Tip {
    pub title: String,
    pub body: String,
    pub portrait: Option<Alien>,
}

impl Tip {
    pub fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), portrait: None }
    }
}

impl Gui {
    pub(crate) fn tip(&mut self, near: Rect, tip: Tip) {
        self.tip = Some((near, tip));
    }

    pub(super) fn draw_tip(&mut self) {
        let Some((near, tip)) = self.tip.take() else { return };
        let indent = if tip.portrait.is_some() { 84.0 } else { 0.0 };
        let (title, body) = (
            self.wrap(&tip.title, BOLD.color(GOLD), 300.0),
            self.wrap(&tip.body, BODY.size(15.0), 300.0),
        );
        let size = vec2(
            indent + title.size().x.max(body.size().x),
            (title.size().y + body.size().y + 2.0).max(indent - 8.0),
        ) + vec2(24.0, 20.0);
        let y = if near.top() > size.y + 12.0 {
            near.top() - size.y - 8.0
        } else {
            near.bottom() + 8.0
        };
        let corner = pos2(near.center().x - size.x / 2.0, y)
            .min(self.screen.max - size - vec2(6.0, 6.0))
            .max(pos2(6.0, 6.0));
        self.floating(Rect::from_min_size(corner, size), PANEL, GOLD);
        let inner = corner + vec2(12.0, 10.0);
        if let Some(alien) = tip.portrait {
            self.portrait(Rect::from_min_size(inner, vec2(74.0, 74.0)), alien, Color32::WHITE);
        }
        self.painter.galley(inner + vec2(indent, title.size().y + 2.0), body, TEXT);
        self.painter.galley(inner + vec2(indent, 0.0), title, TEXT);
    }
}
