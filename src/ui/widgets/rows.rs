//! Buttons side by side.

use bevy_egui::egui::{Rect, vec2};

use super::Button;
use crate::base::theme::size;
use crate::ui::gui::{Gui, LEFTWARD};

/// Puts buttons in a footer from the right, squeezed if need be. Returns which were chosen.
pub fn footer_buttons<const N: usize>(
    gui: &mut Gui,
    room: Rect,
    buttons: [Button; N],
) -> [bool; N] {
    let widths =
        buttons.each_ref().map(|button| (button.width(gui) + size::MARGIN).max(size::BUTTON));
    let mut cells = squeezed(gui, room, &widths).into_iter();
    buttons.map(|button| cells.next().is_some_and(|cell| button.put(gui, cell).is_chosen))
}

/// Cells of these widths from the right, all narrowed alike if they don't fit.
fn squeezed(gui: &mut Gui, row: Rect, widths: &[f32]) -> Vec<Rect> {
    let gaps = gui.ui.spacing().item_spacing.x * widths.len().saturating_sub(1) as f32;
    let squeeze = ((row.width() - gaps) / widths.iter().sum::<f32>()).min(1.0);
    gui.within(row, LEFTWARD(), |gui| {
        widths.iter().map(|width| gui.take(width * squeeze)).collect()
    })
}

/// How much a row is squeezed before another is begun.
const TOLERABLE_SQUEEZE: f32 = 1.15;

/// Cells of these widths, in reading order, that end in the lower right corner of `room`. A desk
/// squeezes them into one row, and a handheld stacks rows upwards.
pub fn cells_from_corner(gui: &mut Gui, room: Rect, widths: &[f32]) -> Vec<Rect> {
    let gap = gui.ui.spacing().item_spacing.x;
    let mut rows: Vec<Vec<f32>> = Vec::new();
    for &width in widths.iter().rev() {
        let has_room = |row: &&mut Vec<f32>| {
            let taken: f32 = row.iter().map(|width| width + gap).sum();
            !gui.is_handheld() || taken + width <= room.width() * TOLERABLE_SQUEEZE
        };
        match rows.last_mut().filter(has_room) {
            Some(row) => row.push(width),
            None => rows.push(vec![width]),
        }
    }
    let mut cells = Vec::new();
    for (level, widths) in rows.iter().enumerate() {
        cells.extend(squeezed(gui, row_at(gui, room, level), widths));
    }
    cells.reverse();
    cells
}

/// A cell in the lowest row that has room for it to the left of those that are taken.
pub fn cell_beside(gui: &Gui, room: Rect, taken: &[Rect], width: f32) -> Rect {
    let (gap, width) = (gui.ui.spacing().item_spacing.x, width.min(room.width()));
    let cell_at = |level| {
        let row = row_at(gui, room, level);
        let in_row = taken.iter().filter(|cell| row.y_range().contains(cell.center().y));
        let right = in_row.map(|cell| cell.left() - gap).fold(row.right(), f32::min);
        Rect::from_x_y_ranges(right - width..=right, row.y_range())
    };
    let fitting =
        (0..taken.len()).map(cell_at).find(|cell| cell.left() + size::HAIRLINE >= room.left());
    fitting.unwrap_or_else(|| cell_at(taken.len()))
}

/// Rows count upwards from the foot of `room`.
fn row_at(gui: &Gui, room: Rect, level: usize) -> Rect {
    let height = gui.target(size::CONTROL);
    let rise = level as f32 * (height + size::TIGHT);
    room.with_min_y(room.bottom() - height).translate(vec2(0.0, -rise))
}
