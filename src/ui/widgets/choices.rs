//! Rows of buttons of which one is on.

use bevy_egui::egui::{Rect, vec2};

use super::Button;
use crate::base::theme::{color, size, style};
use crate::ui::draw::{label, paragraph, width_of};
use crate::ui::gui::{Gui, RIGHTWARD};

const CAPTION: style::Style = style::BOLD.color(color::MUTED);
const NARROWEST_OPTION: f32 = 76.0;

/// Fills what is left of a row. Returns the option that was chosen.
pub fn choice<T: Copy + PartialEq>(
    gui: &mut Gui,
    name: &str,
    value: T,
    options: &[(T, &str)],
) -> Option<T> {
    let cells = gui.share_out(options.len());
    choice_in(gui, cells, name, value, options)
}

fn choice_in<T: Copy + PartialEq>(
    gui: &mut Gui,
    cells: Vec<Rect>,
    name: &str,
    value: T,
    options: &[(T, &str)],
) -> Option<T> {
    let chosen = |(cell, &(option, label)): (Rect, &(T, &str))| {
        let button = Button::new(label).named(format!("{name} {label}")).on(option == value);
        button.put(gui, cell).is_chosen.then_some(option)
    };
    cells.into_iter().zip(options).filter_map(chosen).last()
}

/// A row with its caption: before it, or on a handheld above it.
pub fn captioned<R>(gui: &mut Gui, caption: &str, add: impl FnOnce(&mut Gui) -> R) -> R {
    if gui.is_handheld() {
        paragraph(gui, caption, CAPTION);
        return gui.strip(size::FINGER, RIGHTWARD(), add);
    }
    gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
        label(gui, size::CAPTION, caption, CAPTION);
        add(gui)
    })
}

/// Equal cells with a caption. On a handheld they take as many rows as they need.
pub fn captioned_cells(gui: &mut Gui, caption: &str, count: usize) -> Vec<Rect> {
    captioned_cells_for(gui, caption, count, "")
}

/// Wide enough for `longest_word`, which can't be broken.
pub fn captioned_cells_for(
    gui: &mut Gui,
    caption: &str,
    count: usize,
    longest_word: &str,
) -> Vec<Rect> {
    if gui.is_handheld() {
        paragraph(gui, caption, CAPTION);
        let width = width_of(gui, longest_word, style::BODY) + size::MARGIN;
        return gui.tiles(count, vec2(width.max(NARROWEST_OPTION), size::FINGER));
    }
    captioned(gui, caption, |gui| gui.share_out(count))
}

pub fn setting<T: Copy + PartialEq>(
    gui: &mut Gui,
    caption: &str,
    value: T,
    options: &[(T, &str)],
) -> Option<T> {
    let cells = captioned_cells(gui, caption, options.len());
    choice_in(gui, cells, caption, value, options)
}
