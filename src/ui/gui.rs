//! What a system draws with: egui's `Ui`, which lays things out, with the game's look and focus
//! beside it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align, Id, LayerId, Layout, Painter, Rect, Ui, UiBuilder, Vec2, vec2};

use super::look::Look;
use super::tooltip::Tooltip;
use super::{Focus, Overflows};
use crate::base::theme::size;

#[derive(SystemParam)]
pub struct Surface<'w> {
    look: Res<'w, Look>,
    focus: ResMut<'w, Focus>,
    tooltip: ResMut<'w, Tooltip>,
    overflows: ResMut<'w, Overflows>,
}

impl Surface<'_> {
    /// Draws on the whole screen, over all that was drawn before. Each caller has its own `name`.
    pub fn show<R>(&mut self, name: &str, add: impl FnOnce(&mut Gui) -> R) -> R {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.look.screen);
        let mut ui = Ui::new(self.look.context.clone(), Id::new(name), builder);
        add(&mut Gui {
            ui: &mut ui,
            look: &self.look,
            focus: &mut self.focus,
            tooltip: &mut self.tooltip,
            overflows: &mut self.overflows,
        })
    }
}

pub struct Gui<'a> {
    pub ui: &'a mut Ui,
    pub look: &'a Look,
    pub focus: &'a mut Focus,
    pub tooltip: &'a mut Tooltip,
    pub overflows: &'a mut Overflows,
}

/// Left to right, right to left, down and up, with each widget as thick as the room.
pub const RIGHTWARD: fn() -> Layout =
    || Layout::left_to_right(Align::Center).with_cross_justify(true);
pub const LEFTWARD: fn() -> Layout =
    || Layout::right_to_left(Align::Center).with_cross_justify(true);
pub const DOWNWARD: fn() -> Layout = || Layout::top_down_justified(Align::Min);
pub const UPWARD: fn() -> Layout = || Layout::bottom_up(Align::Min).with_cross_justify(true);

impl Gui<'_> {
    pub fn painter(&self) -> &Painter {
        self.ui.painter()
    }

    pub fn is_handheld(&self) -> bool {
        self.look.form.is_handheld()
    }

    /// This length, or on a handheld at least a finger's.
    pub fn target(&self, length: f32) -> f32 {
        if self.is_handheld() { length.max(size::FINGER) } else { length }
    }

    /// Gives `add` the `Ui` that an egui container made.
    pub fn nest<R>(
        &mut self,
        container: impl FnOnce(&mut Ui, Box<dyn FnOnce(&mut Ui) -> R + '_>) -> R,
        add: impl FnOnce(&mut Gui) -> R,
    ) -> R {
        let Gui { ui, look, focus, tooltip, overflows } = self;
        container(ui, Box::new(|ui| add(&mut Gui { ui, look, focus, tooltip, overflows })))
    }

    /// Lays out inside `rect`, and takes no room here.
    pub fn within<R>(&mut self, rect: Rect, layout: Layout, add: impl FnOnce(&mut Gui) -> R) -> R {
        self.nest(
            |ui, add| add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))),
            add,
        )
    }

    /// Takes the next piece of the room: so high in a column, or so wide in a row.
    pub fn take(&mut self, length: f32) -> Rect {
        let size =
            if self.ui.layout().is_vertical() { vec2(0.0, length) } else { vec2(length, 0.0) };
        self.ui.allocate_space(size.max(Vec2::ZERO)).1
    }

    /// The room that is left.
    pub fn rest(&self) -> Rect {
        self.ui.available_rect_before_wrap()
    }

    /// Takes a piece of the room, and lays out inside it.
    pub fn strip<R>(&mut self, length: f32, layout: Layout, add: impl FnOnce(&mut Gui) -> R) -> R {
        let rect = self.take(length);
        self.within(rect, layout, add)
    }

    /// Lays out inside the room that is left.
    pub fn fill<R>(&mut self, layout: Layout, add: impl FnOnce(&mut Gui) -> R) -> R {
        self.within(self.rest(), layout, add)
    }

    /// Takes all the room that is left, in equal pieces.
    pub fn share_out(&mut self, pieces: usize) -> Vec<Rect> {
        let (room, gap) = (self.rest().size(), self.ui.spacing().item_spacing);
        let each = (room + gap) / pieces as f32 - gap;
        let length = if self.ui.layout().is_vertical() { each.y } else { each.x };
        (0..pieces).map(|_| self.take(length)).collect()
    }

    /// How many cells of this width go side by side.
    pub fn columns_in(&self, room: f32, width: f32) -> usize {
        let gap = self.ui.spacing().item_spacing.x;
        (((room + gap) / (width + gap)) as usize).max(1)
    }

    /// Takes as many rows of a column as `count` cells of at least this size need.
    pub fn tiles(&mut self, count: usize, least: Vec2) -> Vec<Rect> {
        let rows = count.div_ceil(self.columns_in(self.rest().width(), least.x));
        let columns = count.div_ceil(rows.max(1));
        let row = |_| self.strip(least.y, RIGHTWARD(), |gui| gui.share_out(columns));
        (0..rows).flat_map(row).take(count).collect()
    }

    /// Equal cells that fill `rect`, row by row.
    pub fn grid(&mut self, rect: Rect, columns: usize, rows: usize) -> Vec<Rect> {
        let rows = self.within(rect, DOWNWARD(), |gui| gui.share_out(rows));
        rows.into_iter()
            .flat_map(|row| self.within(row, RIGHTWARD(), |gui| gui.share_out(columns)))
            .collect()
    }
}
