//! Titled panels: a sheet over a part of the screen, and a dialog over all of it.

use bevy_egui::egui::{Rect, Vec2, vec2};

use super::Button;
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::ui::draw::{dim, floating, write};
use crate::ui::gui::{DOWNWARD, Gui, UPWARD};

/// The gold bracket on two corners.
const BRACKET: [Vec2; 5] =
    [vec2(1.0, 44.0), vec2(1.0, 8.0), vec2(3.0, 3.0), vec2(8.0, 1.0), vec2(44.0, 1.0)];

/// On a handheld, the larger dialogs all have this shape.
const LONG_COLUMN: Vec2 = vec2(760.0, 900.0);

pub fn sheet<R>(gui: &mut Gui, rect: Rect, title: &str, add: impl FnOnce(&mut Gui) -> R) -> R {
    gui.announce(title, title);
    floating(gui, rect, color::PANEL, color::EDGE);
    for (corner, way) in [(rect.left_top(), 1.0), (rect.right_bottom(), -1.0)] {
        gui.painter()
            .line(BRACKET.map(|point| corner + point * way).into(), (size::LINE, color::GOLD));
    }
    let (margins, title_height) = if gui.look.form.is_cramped() {
        (vec2(size::PADDING, size::GAP), size::SMALL_CONTROL)
    } else {
        (vec2(size::MARGIN, size::PADDING), size::CONTROL)
    };
    gui.within(rect.shrink2(margins), DOWNWARD(), |gui| {
        let row = gui.take(title_height);
        let heading = write(gui, row, title, style::HEADING);
        if heading.right() + size::MARGIN < row.right() {
            gui.painter().hline(
                heading.right() + size::PADDING..=row.right(),
                row.center().y,
                (size::HAIRLINE, color::EDGE),
            );
        }
        add(gui)
    })
}

/// Puts everything else out of reach.
pub fn dialog<R>(gui: &mut Gui, title: &str, size: Vec2, add: impl FnOnce(&mut Gui) -> R) -> R {
    gui.focus.barrier();
    dim(gui, gui.look.screen, color::STRONG);
    let room = gui.look.screen.shrink(size::TIGHT);
    let is_long = gui.is_handheld() && size.y >= size::MEDIUM_DIALOG.y;
    let size = if is_long { LONG_COLUMN } else { size };
    sheet(gui, Rect::from_center_size(room.center(), size.min(room.size())), title, add)
}

/// A dialog that keeps a row free for its buttons. Returns that row, and what `add` returns.
pub fn dialog_with_footer<R>(
    gui: &mut Gui,
    title: &str,
    size: Vec2,
    add: impl FnOnce(&mut Gui) -> R,
) -> (Rect, R) {
    dialog(gui, title, size, |gui| {
        gui.fill(UPWARD(), |gui| {
            let footer = gui.take(size::LARGE_CONTROL);
            gui.ui.add_space(size::TIGHT);
            (footer, gui.fill(DOWNWARD(), add))
        })
    })
}

/// At the left of a footer. The Back and Menu controls press it too.
pub fn back_button(gui: &mut Gui, footer: Rect) -> bool {
    let button = Button::new("Back").shortcut(Control::Back).shortcut(Control::Menu);
    button.put(gui, footer.with_max_x(beside_back(gui, footer).left() - size::GAP)).is_chosen
}

/// The part of a footer that Back leaves free.
pub fn beside_back(gui: &Gui, footer: Rect) -> Rect {
    let back = if gui.look.form.is_cramped() { size::NARROW_BUTTON } else { size::BUTTON };
    footer.with_min_x(footer.left() + back + size::GAP)
}
