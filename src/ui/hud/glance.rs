//! Where a phone's question leaves room in its pane, the hand is there to be looked at.

use bevy::prelude::{App, IntoScheduleConfigs, Res};

use super::drawers::{Drawer, Drawers};
use super::prompt::QuestionPanel;
use super::ribbons::{Ribbons, draw_ribbons};
use super::{Part, add_part};
use crate::base::theme::size;
use crate::play::Sight;
use crate::table::Layout;
use crate::ui::draw::{card, explain_card};
use crate::ui::gui::Surface;

const SMALLEST_SCALE: f32 = 0.5;
const MOST_ROWS: usize = 2;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Overlays, draw_glance.after(draw_ribbons).run_if(super::is_played));
}

fn draw_glance(
    mut surface: Surface,
    sight: Sight,
    drawers: Res<Drawers>,
    (layout, panel, ribbons): (Res<Layout>, Res<QuestionPanel>, Res<Ribbons>),
) {
    let (pane, cards) = (layout.panes.question, Vec::from_iter(sight.scene().hand()));
    let is_wanted = layout.form.is_cramped() && !drawers.is_open(Drawer::Hand) && !sight.is_over();
    if !is_wanted || cards.is_empty() {
        return;
    }
    let room = pane.with_max_y(pane.bottom() - panel.height - ribbons.height_in_dock - size::TIGHT);
    let in_rows = |rows: usize| {
        let grid =
            size::ONLY_ACROSS * cards.len().div_ceil(rows) as f32 + size::ONLY_DOWN * rows as f32;
        (grid, (room.size() / grid / size::CARD).min_elem().min(1.0))
    };
    let largest =
        (1..=MOST_ROWS).rev().map(in_rows).max_by(|(_, one), (_, other)| one.total_cmp(other));
    let Some((grid, scale)) = largest.filter(|&(_, scale)| scale >= SMALLEST_SCALE) else { return };
    surface.show("glance", |gui| {
        let mut whole = room;
        whole.set_height(grid.y * size::CARD.y * scale);
        let whole =
            whole.shrink2(size::ONLY_ACROSS * (room.width() - grid.x * size::CARD.x * scale) / 2.0);
        for (cell, held) in gui.grid(whole, grid.x as usize, grid.y as usize).into_iter().zip(cards)
        {
            card(gui, cell, held, false);
            explain_card(gui, cell, held);
        }
    });
}
