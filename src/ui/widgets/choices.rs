//! Rows of buttons of which one is on.

use super::Button;
use crate::base::theme::{color, size, style};
use crate::ui::draw::label;
use crate::ui::gui::{Gui, RIGHTWARD};

/// Fills what is left of a row. Returns the option that was chosen.
pub fn choice<T: Copy + PartialEq>(
    gui: &mut Gui,
    name: &str,
    value: T,
    options: &[(T, &str)],
) -> Option<T> {
    let mut chosen = None;
    for (cell, &(option, label)) in gui.share_out(options.len()).into_iter().zip(options) {
        if Button::new(label)
            .named(format!("{name} {label}"))
            .on(option == value)
            .put(gui, cell)
            .is_chosen
        {
            chosen = Some(option);
        }
    }
    chosen
}

/// A row that begins with its caption.
pub fn captioned<R>(gui: &mut Gui, caption: &str, add: impl FnOnce(&mut Gui) -> R) -> R {
    gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
        label(gui, size::CAPTION, caption, style::BOLD.color(color::MUTED));
        add(gui)
    })
}

pub fn setting<T: Copy + PartialEq>(
    gui: &mut Gui,
    caption: &str,
    value: T,
    options: &[(T, &str)],
) -> Option<T> {
    captioned(gui, caption, |gui| choice(gui, caption, value, options))
}
