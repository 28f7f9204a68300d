//! What is drawn over and around the table, and how a person answers there.

mod answering;
mod board;
mod cargo;
mod curtain;
mod deal;
mod drawers;
mod end;
mod glance;
mod hand;
mod hand_card;
mod log;
mod marks;
mod matchup;
mod own_alien;
mod pickers;
mod piles;
mod places;
mod plaques;
mod prompt;
mod prompt_buttons;
mod replay;
mod ribbons;
mod seat_strip;
mod speech;
mod stage;
mod status;
mod steering;
mod tips;
mod tools;
mod tracks;
mod watching;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::{App, IntoScheduleConfigs, Res, SystemSet, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::StrokeKind;

use super::Layer;
use super::draw::shade_from_below;
use super::gui::Surface;
use crate::base::theme::{color, size};
use crate::play::{Screen, Sight};
use crate::table::Layout;

pub fn plugin(app: &mut App) {
    let parts = (
        Part::Board,
        Part::Plaques,
        Part::Stage,
        Part::Bars,
        Part::Banner,
        Part::Sheets,
        Part::Hand,
        Part::Prompt,
        Part::TopBar,
        Part::HangingBanner,
        Part::Speech,
        Part::Overlays,
        Part::Covers,
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        parts.chain().in_set(Layer::Screen).run_if(in_state(Screen::Table)),
    );
    add_part(app, Part::Bars, draw_bars);
    app.add_plugins((
        answering::plugin,
        board::plugin,
        piles::plugin,
        plaques::plugin,
        steering::plugin,
        drawers::plugin,
        seat_strip::plugin,
        ribbons::plugin,
        speech::plugin,
        glance::plugin,
    ));
    app.add_plugins((
        stage::plugin,
        deal::plugin,
        pickers::plugin,
        hand::plugin,
        prompt::plugin,
        replay::plugin,
        watching::plugin,
    ));
    app.add_plugins((
        tracks::plugin,
        matchup::plugin,
        tools::plugin,
        log::plugin,
        cargo::plugin,
        tips::plugin,
        curtain::plugin,
        end::plugin,
    ));
}

/// The HUD from the bottom up, which is also the order of the Next control.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    /// Labels on the places.
    Board,
    Plaques,
    /// The duel and headlines.
    Stage,
    /// The ground of the top bar and the dock.
    Bars,
    Banner,
    /// A deal, or a choice of aliens or cards.
    Sheets,
    Hand,
    Prompt,
    TopBar,
    HangingBanner,
    Speech,
    /// The log, ribbons, tips, and cards on their way.
    Overlays,
    /// The curtain and the end screen.
    Covers,
}

fn add_part<M>(app: &mut App, part: Part, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, systems.in_set(part));
}

/// Whether the match is played, not watched.
fn is_played(sight: Option<Sight>) -> bool {
    sight.is_some_and(|sight| sight.replay().is_none())
}

fn draw_bars(mut surface: Surface, layout: Res<Layout>) {
    let (fill, edge) =
        (color::mix(color::INK, color::PANEL, color::HALF), (size::HAIRLINE, color::RAISED));
    surface.show("bars", |gui| {
        let [top_bar, dock] = layout.panes.bars;
        gui.painter().rect(top_bar, 0.0, fill, edge, StrokeKind::Outside);
        if layout.form.is_cramped() {
            gui.painter().rect(dock, 0.0, fill, edge, StrokeKind::Outside);
        } else {
            shade_from_below(gui, dock);
        }
    });
}
