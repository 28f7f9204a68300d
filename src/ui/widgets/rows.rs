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
    let height = gui.target(size::CONTROL);
    let lowest = room.with_min_y(room.bottom() - height);
    let mut cells = Vec::new();
    for (level, row) in rows.iter().enumerate() {
        let rise = level as f32 * (height + size::TIGHT);
        cells.extend(squeezed(gui, lowest.translate(vec2(0.0, -rise)), row));
    }
    cells.reverse();
    cells
}
