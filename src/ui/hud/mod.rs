//! What is drawn over and around the table, and how a person answers there.

mod answering;
mod banner;
mod board;
mod cargo;
mod curtain;
mod deal;
mod end;
mod hand;
mod log;
mod matchup;
mod pickers;
mod piles;
mod plaques;
mod prompt;
mod prompt_buttons;
mod replay;
mod reveal;
mod steering;
mod tips;
mod tools;
mod tracks;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::{App, IntoScheduleConfigs, Res, SystemSet, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Rect;

use super::Layer;
use super::gui::Surface;
use crate::base::theme::{color, size};
use crate::play::{Screen, Sight};
use crate::table::Layout;

/// The top bar's middle, and the dock's left part, as shares of their widths.
const MATCHUP_SHARE: f32 = 0.56;
const HAND_SHARE: f32 = 0.46;

pub fn plugin(app: &mut App) {
    let parts = (
        Part::Board,
        Part::Plaques,
        Part::Stage,
        Part::Sheets,
        Part::Bars,
        Part::Hand,
        Part::Prompt,
        Part::TopBar,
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
    ));
    app.add_plugins((
        reveal::plugin,
        banner::plugin,
        deal::plugin,
        pickers::plugin,
        hand::plugin,
        prompt::plugin,
        replay::plugin,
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
    /// The reveal and the banner, in the middle of the table.
    Stage,
    /// A deal, or a choice of aliens or cards.
    Sheets,
    /// The ground of the top bar and the dock.
    Bars,
    Hand,
    Prompt,
    TopBar,
    /// The log, tips, and cards on their way.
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

/// The three parts of the top bar.
struct TopBar {
    race: Rect,
    challenge: Rect,
    tools: Rect,
}

fn top_bar(layout: &Layout) -> TopBar {
    let bar = layout.top_bar.shrink2(size::ONLY_DOWN * size::LINE + size::ONLY_ACROSS * size::GAP);
    let challenge = bar.scale_from_center2(size::ONLY_ACROSS * MATCHUP_SHARE + size::ONLY_DOWN);
    TopBar {
        race: bar.with_max_x(challenge.left() - size::PADDING),
        challenge,
        tools: bar.with_min_x(challenge.right() + size::PADDING),
    }
}

/// The dock's room for the hand, and for the question.
fn dock(layout: &Layout) -> [Rect; 2] {
    let (hand, question) = layout.dock.shrink(size::LINE).split_left_right_at_fraction(HAND_SHARE);
    [hand, question].map(|part| part.shrink(size::LINE))
}

fn draw_bars(mut surface: Surface, layout: Res<Layout>) {
    surface.show("bars", |gui| {
        for (bar, edge) in
            [(layout.top_bar, layout.top_bar.bottom()), (layout.dock, layout.dock.top())]
        {
            gui.painter().rect_filled(bar, 0.0, color::mix(color::INK, color::PANEL, color::HALF));
            gui.painter().hline(bar.x_range(), edge, (size::HAIRLINE, color::RAISED));
        }
    });
}
