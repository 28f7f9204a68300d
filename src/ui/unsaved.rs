//! The mark that stays on every screen while a game can't be saved.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, State};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};

use super::Layer;
use super::gui::Surface;
use super::widgets::Button;
use crate::base::theme::{color, size};
use crate::play::{Autosave, Screen, ShelfIntent};
use crate::table::Layout;
use crate::text::{menus, shelf};

pub fn plugin(app: &mut App) {
    let is_failing = |autosave: Res<Autosave>| autosave.is_failing();
    app.add_systems(EguiPrimaryContextPass, draw_mark.in_set(Layer::Marks).run_if(is_failing));
}

fn draw_mark(
    mut surface: Surface,
    (layout, screen): (Res<Layout>, Res<State<Screen>>),
    mut intents: MessageWriter<ShelfIntent>,
) {
    surface.show("unsaved", |gui| {
        let room = if *screen == Screen::Table { layout.panes.board } else { gui.look.screen };
        let rect = Align2::CENTER_TOP.align_size_within_rect(
            vec2(size::WIDE_BUTTON, gui.target(size::SMALL_CONTROL)),
            room.shrink(size::TIGHT),
        );
        let mark = Button::new(shelf::NOT_SAVED_MARK).tint(color::DANGER).on(true);
        if mark.explained(menus::NOT_SAVED).put(gui, rect).is_chosen {
            intents.write(ShelfIntent::ExportUnsaved);
        }
    });
}
