//! The log, and above it a lesson's tip.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{Hud, Intent};
use crate::gui::{Button, Cut, Icon};
use crate::input::Control;
use crate::session::Mode;
use crate::theme::{self, BODY, BOLD, EDGE, GOLD, PANEL, RAISED, SMALL, TEXT};

/// The log scrolls by lines, so that only those in view are laid out.
const LINE: f32 = 24.0;

impl Hud<'_> {
    pub(super) fn coach(&mut self, side: &mut Rect) {
        let Mode::Lesson(coach) = &self.session.mode else { return };
        let Some(tip) = coach.tip else { return };
        let wanted = self.gui.wrap(&tip.text, BODY, side.width() - 24.0).size().y
            + if coach.holds { 76.0 } else { 24.0 };
        let rect = side.cut_top(wanted.min(side.height()));
        self.gui.plate(rect, RAISED, GOLD);
        self.gui.outline(rect, 2.0 * self.gui.pulse(), GOLD);
        let mut room = rect.shrink(12.0);
        if coach.holds
            && self
                .gui
                .button(room.cut_bottom(44.0), Button::from("Next").main().shortcut(Control::Done))
        {
            self.intent = Some(Intent::NextTip);
        }
        self.gui.text(room, &tip.text, BODY);
        if let Some(target) = self
            .gui
            .spots()
            .iter()
            .find(|spot| Some(&spot.name) == tip.at.as_ref())
            .map(|spot| spot.rect)
        {
            let (way, edge) = if target.top() < 40.0 {
                (1.0, target.center_bottom())
            } else {
                (-1.0, target.center_top())
            };
            let center = edge + vec2(0.0, way * (16.0 + 8.0 * self.gui.pulse()));
            for (radius, color) in [(20.0, theme::INK), (15.0, GOLD)] {
                self.gui.icon(if way > 0.0 { Icon::Up } else { Icon::Down }, center, radius, color);
            }
        }
    }

    pub(super) fn log(&mut self, rect: Rect) {
        if rect.height() < 70.0 {
            return;
        }
        self.gui.plate(rect, PANEL, EDGE);
        let (mut room, viewer) = (rect.shrink(6.0), self.session.viewer());
        let lines = self.session.story.lines.iter().rev().filter_map(|line| {
            let secret = line
                .secret
                .as_ref()
                .filter(|secret| viewer.is_some_and(|seat| secret.0.contains(seat)));
            Some((line, secret.map_or(&line.text, |secret| &secret.1)))
                .filter(|shown| !shown.1.is_empty())
        });
        let count = lines.clone().count() as f32;
        let height = if count * LINE * 1.5 < room.height() {
            0.0
        } else {
            room.height() + LINE * (count - 3.0)
        };
        let skipped = (self.gui.scroll("Log", &mut room, height, true) / LINE) as usize;
        let mut bottom = room.bottom();
        let mut lines = lines.skip(skipped).peekable();
        while let Some((line, text)) = lines.next() {
            let repeats = std::iter::from_fn(|| lines.next_if(|next| next.1 == text)).count();
            let text =
                &if repeats > 0 { format!("{text} ×{}", repeats + 1) } else { text.clone() };
            let style = if line.heading {
                BOLD.size(15.0).color(line.seat.map_or(GOLD, theme::seat))
            } else {
                SMALL.color(TEXT)
            };
            let galley = self.gui.wrap(text, style, room.width() - 12.0);
            bottom -= galley.size().y + 2.0;
            if bottom < room.top() {
                break;
            }
            if let Some(seat) = line.seat {
                self.gui.ship(seat, pos2(room.left() + 6.0, bottom + 9.0), 4.5);
            }
            self.gui.painter.galley(pos2(room.left(), bottom) + vec2(16.0, 0.0), galley, TEXT);
            if line.heading {
                bottom -= 6.0;
                self.gui.painter.hline(room.x_range(), (bottom + 3.0).max(room.top()), (1.0, EDGE));
            }
        }
    }
}
