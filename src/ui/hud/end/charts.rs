//! How the game went, challenge by challenge.

use bevy_egui::egui::{Rect, pos2, vec2};
use warpfall_host::Standing;

use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::ui::draw::{label, plate, ship, write};
use crate::ui::gui::{DOWNWARD, Gui};

/// The steps of an axis, and the ships along a line.
const STEPS: u8 = 5;
const SHIPS_ON_A_LINE: usize = 4;

struct Chart {
    title: &'static str,
    top: u8,
    value: fn(Standing) -> u8,
}

pub fn show(gui: &mut Gui, rect: Rect, sight: &Sight) {
    let most_lost =
        sight.standings().flatten().map(|standing| standing.lost_tokens).max().unwrap_or(0);
    let charts = [
        Chart {
            title: "Foreign bases, challenge by challenge",
            top: sight.scene().house_rules().bases_to_win() as u8,
            value: |standing| standing.foreign_bases,
        },
        Chart {
            title: "Lost tokens",
            top: most_lost.max(1).next_multiple_of(STEPS),
            value: |standing| standing.lost_tokens,
        },
    ];
    for (rect, chart) in gui.grid(rect, 1, charts.len()).into_iter().zip(charts) {
        plate(gui, rect, color::INK, color::EDGE);
        gui.within(rect.shrink(size::PADDING), DOWNWARD(), |gui| {
            label(gui, size::TEXT_ROW, chart.title, style::BOLD);
            chart.plot(gui, gui.rest().shrink(size::GAP), sight);
        });
    }
}

impl Chart {
    fn plot(&self, gui: &mut Gui, rect: Rect, sight: &Sight) {
        let area = rect.with_min_x(rect.left() + size::MARGIN);
        let height = |value: u8| {
            area.bottom() - area.height() * f32::from(value.min(self.top)) / f32::from(self.top)
        };
        for mark in (0..=self.top).step_by(usize::from(self.top / STEPS).max(1)) {
            gui.painter().hline(area.x_range(), height(mark), (size::HAIRLINE, color::RAISED));
            write(
                gui,
                Rect::from_center_size(
                    pos2(rect.left(), height(mark)),
                    vec2(size::TEXT_ROW, size::TAG),
                ),
                &mark.to_string(),
                style::SMALL.center(),
            );
        }
        let (seats, gaps) =
            (sight.scene().seats(), sight.standings().count().saturating_sub(1).max(1));
        for seat in seats {
            // Lines that run together stay apart by a hair.
            let nudge = size::LINE * (seat.index() as f32 - seats.len() as f32 / 2.0);
            let point = |(index, all): (usize, &[Standing; _])| {
                pos2(
                    area.left() + area.width() * index as f32 / gaps as f32,
                    height((self.value)(all[seat])) + nudge,
                )
            };
            let points: Vec<_> = sight.standings().enumerate().map(point).collect();
            points.windows(2).for_each(|pair| {
                _ = gui
                    .painter()
                    .line_segment([pair[0], pair[1]], (size::LINE, color::of_seat(seat)))
            });
            points
                .iter()
                .rev()
                .step_by(points.len() / SHIPS_ON_A_LINE + 1)
                .for_each(|&at| ship(gui, seat, at, size::BAND));
        }
    }
}
