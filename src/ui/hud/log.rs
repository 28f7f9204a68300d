//! The log: its last line in the top bar, and a drawer with all of it.

use bevy::prelude::{App, Res, ResMut, Resource};
use bevy_egui::egui::{Pos2, Rect, vec2};

use super::{Part, add_part, top_bar};
use crate::base::input::Control;
use crate::base::theme::{color, size, style};
use crate::play::{LogLine, Sight, exists_at_table};
use crate::table::Layout;
use crate::text::Note;
use crate::ui::draw::{Icon, floating, icon, ship, write_elided};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, Surface};
use crate::ui::widgets::{Scroll, spot_with_shortcuts};

const DRAWER_WIDTH: f32 = 520.0;

pub fn plugin(app: &mut App) {
    exists_at_table::<LogDrawer>(app);
    add_part(app, Part::Overlays, draw_log);
}

#[derive(Resource, Default)]
pub struct LogDrawer {
    is_open: bool,
}

fn drawer(layout: &Layout) -> Rect {
    layout.board.with_min_x(layout.board.right() - DRAWER_WIDTH).shrink(size::TIGHT)
}

impl LogDrawer {
    pub fn covers(&self, point: Pos2, layout: &Layout) -> bool {
        self.is_open && drawer(layout).contains(point)
    }
}

pub fn draw_log(
    mut surface: Surface,
    sight: Sight,
    layout: Res<Layout>,
    mut log: ResMut<LogDrawer>,
) {
    let tools = top_bar(&layout).tools;
    let handle = tools.with_min_y(tools.bottom() - size::TEXT_ROW);
    surface.show("log", |gui| {
        let touch =
            spot_with_shortcuts(gui, Spot::new("Log", handle, Role::Plain), &[Control::Log]);
        log.is_open ^= touch.is_chosen;
        let (tint, last) = (
            if touch.is_hot { color::TEXT } else { color::MUTED },
            sight.log().next_back().map_or("Log", |line| line.text),
        );
        icon(
            gui,
            if log.is_open { Icon::Up } else { Icon::Down },
            handle.left_center() + size::ONLY_ACROSS * size::ICON,
            size::SMALL_ICON,
            tint,
        );
        write_elided(
            gui,
            handle.with_min_x(handle.left() + size::MARGIN),
            last,
            style::SMALL.color(tint),
        );
        if touch.is_hot && !log.is_open {
            gui.tooltip.show(
                handle,
                Note::new(format!("Log ({})", gui.look.control_name(Control::Log)), last),
            );
        }
        if log.is_open {
            floating(gui, drawer(&layout), color::PANEL, color::EDGE);
            gui.within(drawer(&layout).shrink(size::GAP), DOWNWARD(), |gui| {
                Scroll::new("Lines").of_text().following_end().show(gui, |gui| lines(gui, &sight))
            });
        }
    });
}

/// Every row is as high as the next, so that only those in view are laid out.
fn lines(gui: &mut Gui, sight: &Sight) {
    let all: Vec<_> = sight.log().collect();
    let runs: Vec<_> = all.chunk_by(|one, other| one.text == other.text).collect();
    let height = (size::TEXT_ROW * gui.look.text_scale).round();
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

fn line(gui: &mut Gui, rect: Rect, line: LogLine, times: usize) {
    let words = if times > 1 { format!("{} ×{times}", line.text) } else { line.text.into() };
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
