//! How the game went, challenge by challenge.

use bevy_egui::egui::Rect;
use warpfall_host::Standing;

use crate::play::Sight;
use crate::ui::gui::Gui;
use crate::ui::widgets::{CHART_STEPS, Chart};

pub fn show(gui: &mut Gui, rect: Rect, sight: &Sight) {
    let most_lost =
        sight.standings().flatten().map(|standing| standing.lost_tokens).max().unwrap_or(0);
    let lines = |value: fn(Standing) -> u8| {
        let line = |seat| (seat, sight.standings().map(|all| value(all[seat]).into()).collect());
        sight.scene().seats().iter().map(line).collect()
    };
    let charts = [
        Chart {
            title: "Foreign bases, challenge by challenge",
            top: sight.scene().house_rules().bases_to_win() as u8,
            lines: lines(|standing| standing.foreign_bases),
        },
        Chart {
            title: "Lost tokens",
            top: most_lost.max(1).next_multiple_of(CHART_STEPS),
            lines: lines(|standing| standing.lost_tokens),
        },
    ];
    for (rect, chart) in gui.grid(rect, 1, charts.len()).into_iter().zip(charts) {
        chart.show(gui, rect);
    }
}
