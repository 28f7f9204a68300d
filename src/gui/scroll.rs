//! Scrolling and turning pages.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::{Button, Cut, Gui, Icon};
use crate::theme::{MUTED, SMALL};

impl Gui {
    /// How far content of this height is scrolled in `room`, which gives up its right edge to the
    /// bar. With `from_end` it is measured from the bottom, so that new lines stay in view.
    pub(crate) fn scroll(
        &mut self,
        name: &'static str,
        room: &mut Rect,
        height: f32,
        from_end: bool,
    ) -> f32 {
        let (area, mut bar) = (*room, room.cut_right(22.0));
        let most = (height - room.height()).max(0.0);
        let mut down = 0.0;
        if most > 0.0 {
            let page = room.height() * 0.7;
            down -= page
                * f32::from(self.button(
                    bar.cut_top(24.0),
                    Button::default().named(format!("{name} up")).icon(Icon::Up),
                ));
            down += page
                * f32::from(self.button(
                    bar.cut_bottom(24.0),
                    Button::default().named(format!("{name} down")).icon(Icon::Down),
                ));
            if self.is_pointing_at(area) {
                down -= self.painter.ctx().input(|input| input.smooth_scroll_delta.y);
            }
        }
        let offset = self.scrolls.entry(name).or_default();
        *offset = (*offset + if from_end { -down } else { down }).clamp(0.0, most);
        if most > 0.0 {
            let share = if from_end { 1.0 - *offset / most } else { *offset / most };
            let thumb = pos2(bar.center().x, bar.top() + 12.0 + (bar.height() - 24.0) * share);
            self.painter.rect_filled(Rect::from_center_size(thumb, vec2(6.0, 24.0)), 3.0, MUTED);
        }
        *offset
    }

    pub(crate) fn rewind(&mut self, name: &'static str) {
        self.scrolls.remove(name);
    }

    /// Buttons that turn pages. Returns the items of the page in view.
    pub(crate) fn pages(
        &mut self,
        name: &'static str,
        mut rect: Rect,
        items: usize,
        each: usize,
    ) -> std::ops::Range<usize> {
        let last = items.saturating_sub(1) / each;
        let mut page = (self.scrolls.get(name).copied().unwrap_or(0.0) as usize).min(last);
        if last > 0 {
            let turn =
                |way: &str, icon| Button::default().named(format!("{name}: {way} page")).icon(icon);
            page +=
                last * usize::from(self.button(rect.cut_left(44.0), turn("Previous", Icon::Left)));
            page = (page
                + usize::from(self.button(rect.cut_right(44.0), turn("Next", Icon::Right))))
                % (last + 1);
            self.text(rect, &format!("{} of {}", page + 1, last + 1), SMALL.center());
        }
        self.scrolls.insert(name, page as f32);
        page * each..items.min((page + 1) * each)
    }
}
