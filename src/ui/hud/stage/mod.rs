//! What is drawn on the stage: the duel, headlines, and banners.

mod banner;
mod duel;
mod fighter;
mod gauges;
mod headline;
mod spectacle;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoScheduleConfigs, Res, not};
use bevy_egui::egui::Rect;

use super::{Part, add_part};
use crate::base::theme::seconds;
use crate::table::{Layout, Spotlight, Viewport};
use crate::ui::draw::{clipped, faded};
use crate::ui::gui::Gui;

pub use duel::taunt;
pub use gauges::label_lost_tokens;

pub fn plugin(app: &mut App) {
    app.add_plugins((duel::plugin, banner::plugin));
    add_part(app, Part::Stage, (duel::draw_duel, spectacle::draw_spectacle).chain());
    add_part(app, Part::Banner, banner::draw_banner.run_if(not(banner::is_over_the_top_bar)));
    add_part(app, Part::HangingBanner, banner::draw_banner.run_if(banner::is_over_the_top_bar));
}

/// The stage, as the camera shows it.
#[derive(SystemParam)]
struct Theatre<'w> {
    layout: Res<'w, Layout>,
    viewport: Res<'w, Viewport>,
    spotlight: Res<'w, Spotlight>,
}

impl Theatre<'_> {
    fn on_screen(&self, rect: Rect) -> Rect {
        self.viewport.rect(rect)
    }

    /// Draws within the board, fading in as the spotlight has just moved.
    fn show(&self, gui: &mut Gui, add: impl FnOnce(&mut Gui)) {
        let board = self.layout.panes.board;
        if board.shrink(1.0).intersects(self.on_screen(self.layout.stage)) {
            let opacity = (self.spotlight.age / seconds::ENTRANCE).min(1.0);
            clipped(gui, board, |gui| faded(gui, opacity, add));
        }
    }
}
