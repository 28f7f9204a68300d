//! Buttons side by side.

use bevy_egui::egui::Rect;

use super::Button;
use crate::base::theme::size;
use crate::ui::gui::{Gui, LEFTWARD};

/// Puts buttons in a footer from the right, squeezed if need be. Returns which were chosen.
pub fn footer_buttons<const N: usize>(
    gui: &mut Gui,
    room: Rect,
    buttons: [Button; N],
) -> [bool; N] {
    let chosen = footer_choice(gui, room, buttons.into_iter().zip(0..).collect());
    std::array::from_fn(|place| chosen == Some(place))
}

/// The same, for buttons that each stand for something. Returns what was chosen.
pub fn footer_choice<T>(gui: &mut Gui, room: Rect, options: Vec<(Button, T)>) -> Option<T> {
    let width = |(button, _): &(Button, T)| (button.width(gui) + size::MARGIN).max(size::BUTTON);
    let widths: Vec<_> = options.iter().map(width).collect();
    let cells = squeezed(gui, room, &widths);
    chosen_in(gui, cells, options)
}

/// Puts a button in each cell. Returns what the chosen one stands for.
pub fn chosen_in<T>(gui: &mut Gui, cells: Vec<Rect>, options: Vec<(Button, T)>) -> Option<T> {
    let chosen = |(cell, (button, meaning)): (Rect, (Button, T))| {
        button.put(gui, cell).is_chosen.then_some(meaning)
    };
    cells.into_iter().zip(options).filter_map(chosen).last()
}

/// Cells of these widths from the right, all narrowed alike if they don't fit.
fn squeezed(gui: &mut Gui, row: Rect, widths: &[f32]) -> Vec<Rect> {
    let gaps = gui.ui.spacing().item_spacing.x * widths.len().saturating_sub(1) as f32;
    let squeeze = ((row.width() - gaps) / widths.iter().sum::<f32>()).min(1.0);
    gui.within(row, LEFTWARD(), |gui| {
        widths.iter().map(|width| gui.take(width * squeeze)).collect()
    })
}

/// How much a row is squeezed before another is begun. A desk has little room for a second.
const HANDHELD_SQUEEZE: f32 = 1.15;
const DESK_SQUEEZE: f32 = 2.0;

/// Cells of these widths, in reading order, in rows that are stacked upwards. They end just before
/// the cell `next`, or without one in the lower right corner of `room`.
pub fn cells_before(gui: &mut Gui, room: Rect, next: Option<Rect>, widths: &[f32]) -> Vec<Rect> {
    let (gap, height) = (gui.ui.spacing().item_spacing.x, gui.target(size::CONTROL));
    let squeeze = if gui.is_handheld() { HANDHELD_SQUEEZE } else { DESK_SQUEEZE };
    let whole_row = |bottom: f32| Rect::from_x_y_ranges(room.x_range(), bottom - height..=bottom);
    let beside = |next: Rect| whole_row(next.bottom()).with_max_x(next.left() - gap);
    let mut row = next.map_or(whole_row(room.bottom()), beside);
    let (mut cells, mut in_row) = (Vec::new(), Vec::new());
    for &width in widths.iter().rev() {
        let taken: f32 = in_row.iter().map(|width| width + gap).sum();
        let is_whole_and_empty = in_row.is_empty() && row.right() == room.right();
        if taken + width > row.width() * squeeze && !is_whole_and_empty {
            cells.extend(squeezed(gui, row, &std::mem::take(&mut in_row)));
            row = whole_row(row.top() - size::TIGHT);
        }
        in_row.push(width);
    }
    cells.extend(squeezed(gui, row, &in_row));
    cells.reverse();
    cells
}
