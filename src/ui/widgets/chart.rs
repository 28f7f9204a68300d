//! A line for each seat, over the course of a game.

use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use warpfall_rules::Seat;

use crate::base::theme::{color, size, style};
use crate::ui::draw::{label, plate, ship, write};
use crate::ui::gui::{DOWNWARD, Gui};

/// The steps of the axis, and the ships along a line.
pub const CHART_STEPS: u8 = 5;
const SHIPS_ON_A_LINE: usize = 4;

pub struct Chart<'a> {
    pub title: &'a str,
    pub top: u8,
    /// The values of a line are spread evenly from left to right.
    pub lines: Vec<(Seat, Vec<f32>)>,
}

impl Chart<'_> {
    /// Returns where the values of each line came to lie.
    pub fn show(&self, gui: &mut Gui, rect: Rect) -> Vec<Vec<Pos2>> {
        plate(gui, rect, color::INK, color::EDGE);
        gui.within(rect.shrink(size::PADDING), DOWNWARD(), |gui| {
            label(gui, size::TEXT_ROW, self.title, style::BOLD);
            self.plot(gui, gui.rest().shrink(size::GAP))
        })
    }

    fn plot(&self, gui: &mut Gui, rect: Rect) -> Vec<Vec<Pos2>> {
        let (area, top) = (rect.with_min_x(rect.left() + size::MARGIN), f32::from(self.top));
        let height = |value: f32| area.bottom() - area.height() * value.min(top) / top;
        for mark in (0..=self.top).step_by(usize::from(self.top / CHART_STEPS).max(1)) {
            let level = height(mark.into());
            gui.painter().hline(area.x_range(), level, (size::HAIRLINE, color::RAISED));
            let room = vec2(size::SMALL_CONTROL, size::TAG);
            let room = Rect::from_center_size(pos2(rect.left(), level), room);
            write(gui, room, &mark.to_string(), style::SMALL.center());
        }
        let line = |(place, (seat, values)): (usize, &(Seat, Vec<f32>))| {
            // Lines that run together stay apart by a hair.
            let nudge = size::LINE * (place as f32 - (self.lines.len() - 1) as f32 / 2.0);
            let step = area.width() / values.len().saturating_sub(1).max(1) as f32;
            let point = |(index, &value): (usize, &f32)| {
                pos2(area.left() + step * index as f32, height(value) + nudge)
            };
            let points: Vec<_> = values.iter().enumerate().map(point).collect();
            gui.painter().line(points.clone(), (size::LINE, color::of_seat(*seat)));
            let ships = points.iter().rev().step_by(points.len() / SHIPS_ON_A_LINE + 1);
            ships.for_each(|&at| ship(gui, *seat, at, size::BAND));
            points
        };
        self.lines.iter().enumerate().map(line).collect()
    }
}
