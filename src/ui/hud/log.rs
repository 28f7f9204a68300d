//! The log: its last line in the top bar, and a drawer with all of it.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::{Rect, vec2};

use super::drawers::{Drawer, Drawers, Toggle};
use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{LogLine, Sight};
use crate::table::Layout;
use crate::text::Note;
use crate::ui::draw::{Icon, floating, icon, ship, write_elided};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, Surface};
use crate::ui::widgets::{Scroll, spot_with_shortcuts};

const DRAWER_WIDTH: f32 = 520.0;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Overlays, draw_log);
}

pub fn draw_log(
    mut surface: Surface,
    sight: Sight,
    (layout, drawers): (Res<Layout>, Res<Drawers>),
    mut toggles: MessageWriter<Toggle>,
) {
    let (is_open, board) = (drawers.is_open(Drawer::Log), layout.panes.board);
    surface.show("log", |gui| {
        if layout.panes.last_line.is_some_and(|rect| last_line(gui, rect, &sight, is_open)) {
            toggles.write(Toggle(Drawer::Log));
        }
        if is_open {
            let drawer =
                board.with_min_x(board.right() - DRAWER_WIDTH).intersect(board).shrink(size::TIGHT);
            gui.focus.cover("Log drawer", drawer);
            floating(gui, drawer, color::PANEL, color::EDGE);
            gui.within(drawer.shrink(size::GAP), DOWNWARD(), |gui| {
                Scroll::new("Lines").of_text().following_end().show(gui, |gui| lines(gui, &sight))
            });
        }
    });
}

/// The drawer's handle. Returns whether it was chosen.
fn last_line(gui: &mut Gui, rect: Rect, sight: &Sight, is_open: bool) -> bool {
    let touch = spot_with_shortcuts(gui, Spot::new("Log", rect, Role::Plain), &[Control::Log]);
    let tint = if touch.is_hot { color::TEXT } else { color::MUTED };
    let last = sight.log().next_back().map_or("Log", |line| &line.text);
    let sign = rect.left_center() + size::ONLY_ACROSS * size::ICON;
    icon(gui, if is_open { Icon::Up } else { Icon::Down }, sign, size::SMALL_ICON, tint);
    write_elided(gui, rect.with_min_x(rect.left() + size::MARGIN), last, style::SMALL.color(tint));
    if touch.is_hot && !is_open {
        let title = format!("Log ({})", gui.look.control_name(Control::Log));
        gui.tooltip.show(rect, Note::new(title, last));
    }
    touch.is_chosen
}

/// Every row is as high as the next, so that only those in view are laid out.
fn lines(gui: &mut Gui, sight: &Sight) {
    let all: Vec<_> = sight.log().collect();
    let runs: Vec<_> = all.chunk_by(|one, other| one.text == other.text).collect();
    let row = if gui.look.form.is_cramped() { size::CONTROL } else { size::TEXT_ROW };
    let height = (row * gui.look.text_scale).round();
    let whole = gui.take(height * runs.len() as f32);
    for (index, run) in runs.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            whole.min + vec2(0.0, height * index as f32),
            vec2(whole.width(), height),
        );
        if gui.ui.is_rect_visible(rect) {
            line(gui, rect, run[0], run.len());
        }
    }
}

fn line(gui: &mut Gui, rect: Rect, line: &LogLine, times: usize) {
    let words = if times > 1 { format!("{} ×{times}", line.text) } else { line.text.clone() };
    let style = if line.is_heading {
        style::BOLD.color(line.seat.map_or(color::GOLD, color::of_seat))
    } else {
        style::SMALL.color(color::TEXT)
    };
    if line.is_heading {
        gui.painter().hline(rect.x_range(), rect.top(), (size::HAIRLINE, color::EDGE));
    }
    if let Some(seat) = line.seat {
        ship(gui, seat, rect.left_center() + size::ONLY_ACROSS * size::ICON, size::BAND);
    }
    let is_cut = write_elided(gui, rect.with_min_x(rect.left() + size::MARGIN), &words, style);
    if is_cut
        && gui.focus.is_on_top()
        && gui
            .focus
            .pointer
            .position
            .is_some_and(|point| rect.intersect(gui.ui.clip_rect()).contains(point))
    {
        gui.tooltip.show(rect, Note::new("Log", words));
    }
}
