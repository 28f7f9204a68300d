//! The replay viewer's controls, and every hand laid open.

use bevy::prelude::{App, MessageWriter, Res, ResMut};
use bevy_egui::egui::Rect;
use warpfall_host::{ReplayCommand, Scene};

use super::drawers::{Drawer, Drawers};
use super::prompt::QuestionPanel;
use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::{color, size};
use crate::play::{Go, Intent, Sight};
use crate::table::Layout;
use crate::text::{self, Note, hud};
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::{card, plate, ship};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, footer_buttons, slider, spot};

/// The least that one press moves the slider.
const FINEST_STEP: f32 = 0.01;
const HAND_COLUMNS: usize = 2;
const HAND_ROWS: usize = 3;
/// A small card's width against its height.
const CHIP_SHAPE: f32 = 0.85;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Prompt, draw_replay);
}

fn draw_replay(
    mut surface: Surface,
    sight: Sight,
    (layout, drawers): (Res<Layout>, Res<Drawers>),
    mut panel: ResMut<QuestionPanel>,
    mut intents: MessageWriter<Intent>,
    (mut go, mut navigate): (MessageWriter<Go>, MessageWriter<Navigate>),
) {
    let Some(replay) = sight.replay() else { return };
    let mut send = |intent| _ = intents.write(intent);
    surface.show("replay", |gui| {
        let (pane, height) =
            (layout.panes.question, 2.0 * (gui.target(size::CONTROL) + size::PADDING));
        let controls = pane.with_min_y(pane.bottom() - height);
        *panel = QuestionPanel { height, room: pane.width() };
        plate(gui, controls, color::PANEL, color::EDGE);
        gui.within(controls.shrink(size::GAP), DOWNWARD(), |gui| {
            let play = Button::new(if replay.is_paused { "Play" } else { "Pause" });
            let play_on = Button::new("Play on from here")
                .barred(replay.is_at_an_end.then_some(hud::GAME_IS_OVER_HERE));
            let buttons = [
                play_on,
                Button::new("Step").in_series("step"),
                play.named("Play").main_if(true).shortcut(Control::Done),
                Button::new("Step back").in_series("back"),
            ];
            let row = gui.take(gui.target(size::CONTROL));
            let [plays_on, steps, plays, steps_back] = footer_buttons(gui, row, buttons);
            go.write_batch(plays_on.then_some(Go::PlayOnFromHere));
            let length = replay.recorded.max(1) as f32;
            let (share, step) = (replay.played as f32 / length, length.recip().max(FINEST_STEP));
            let sought = gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| {
                if way_back(gui, replay.opened_for.is_some()) {
                    go.write(Go::ToResult);
                    navigate.write_batch(
                        replay.opened_for.is_some().then_some(Navigate::Open(Dialog::Review)),
                    );
                }
                slider(gui, "Position", share, step)
            });
            let wanted = [
                steps.then_some(ReplayCommand::Step),
                plays.then_some(ReplayCommand::PlayOrPause),
                steps_back.then_some(ReplayCommand::StepBack),
                sought.map(|share| ReplayCommand::Seek((share * length).round() as usize)),
            ];
            wanted.into_iter().flatten().for_each(|command| send(Intent::Replay(command)));
        });
        let cells = hand_cells(gui, &layout, &drawers, sight.scene().seats().len());
        hands(gui, cells, &sight, send);
    });
}

/// Returns whether it was chosen.
fn way_back(gui: &mut Gui, is_from_review: bool) -> bool {
    let button =
        Button::new(if is_from_review { "Back to the list" } else { "Back to the result" });
    let width = button.width(gui).min(gui.rest().width() / 2.0);
    button.show(gui, width)
}

fn hand_cells(gui: &mut Gui, layout: &Layout, drawers: &Drawers, seats: usize) -> Vec<Rect> {
    match layout.panes.hand {
        // Three rows would be too low for a finger.
        Some(pane) if gui.is_handheld() => gui.grid(pane, HAND_ROWS, HAND_COLUMNS),
        Some(pane) => gui.grid(pane, HAND_COLUMNS, HAND_ROWS),
        None if drawers.is_open(Drawer::Hand) => {
            let board = layout.panes.board.shrink(size::TIGHT);
            let height = seats as f32 * (size::FINGER + size::GAP);
            let sheet = board.with_min_y(board.bottom() - height);
            gui.focus.cover("Hand drawer", sheet);
            gui.grid(sheet, 1, seats)
        }
        None => Vec::new(),
    }
}

fn hands(gui: &mut Gui, cells: Vec<Rect>, sight: &Sight, mut send: impl FnMut(Intent)) {
    for (cell, seat) in cells.into_iter().zip(sight.scene().seats()) {
        let Some(own) = sight.laid_open(seat) else { continue };
        let touch = spot(gui, Spot::new(format!("Watch {seat}"), cell, Role::Plain));
        let edge = if sight.viewer() == Some(seat) { color::of_seat(seat) } else { color::EDGE };
        plate(gui, cell, color::PANEL, if touch.is_hot { color::TEXT } else { edge });
        ship(gui, seat, cell.left_center() + size::ONLY_ACROSS * size::PADDING, size::SMALL_ICON);
        open_hand(gui, cell.with_min_x(cell.left() + size::MARGIN).shrink(size::LINE), own);
        if touch.is_hot {
            gui.tooltip.show(
                cell,
                Note::new(
                    hud::watch_from(&sight.names().of(seat)),
                    text::cards(own.hand().chain(own.hoard())),
                ),
            );
        }
        if touch.is_chosen {
            send(Intent::Watch(seat));
        }
    }
}

/// A seat's cards, small, side by side.
pub fn open_hand(gui: &mut Gui, rect: Rect, own: &Scene) {
    let cards: Vec<_> = own.hand().chain(own.hoard()).collect();
    let width = rect.height() * CHIP_SHAPE;
    let step =
        ((rect.width() - width) / cards.len().saturating_sub(1) as f32).min(width + size::LINE);
    for (index, held) in cards.into_iter().enumerate() {
        let left = rect.left() + step * index as f32;
        card(gui, Rect::from_x_y_ranges(left..=left + width, rect.y_range()), held, false);
    }
}
