//! The replay viewer's controls, and every hand laid open.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::Rect;
use warpfall_rules::View;

use super::{Part, add_part, dock};
use crate::base::input::Control;
use crate::base::theme::{color, size};
use crate::play::{Go, Intent, ReplayCommand, Sight};
use crate::table::Layout;
use crate::text::{self, Note, hud};
use crate::ui::draw::{card, plate, ship};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, LEFTWARD, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, slider, spot};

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
    layout: Res<Layout>,
    mut intents: MessageWriter<Intent>,
    mut go: MessageWriter<Go>,
) {
    let Some(replay) = sight.replay() else { return };
    let [hands, controls] = dock(&layout);
    let mut command = |command| _ = intents.write(Intent::Replay(command));
    surface.show("replay", |gui| {
        plate(gui, controls, color::PANEL, color::EDGE);
        gui.within(controls.shrink(size::GAP), DOWNWARD(), |gui| {
            gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
                let play = Button::new(if replay.is_paused { "Play" } else { "Pause" })
                    .named("Play")
                    .main_if(true)
                    .shortcut(Control::Done);
                let buttons = [
                    (Button::new("Step back").in_series("back"), ReplayCommand::StepBack),
                    (play, ReplayCommand::PlayOrPause),
                    (Button::new("Step").in_series("step"), ReplayCommand::Step),
                ];
                buttons
                    .into_iter()
                    .filter_map(|(button, wanted)| button.show(gui, size::BUTTON).then_some(wanted))
                    .for_each(&mut command);
                let play_on = Button::new("Play on from here")
                    .barred(sight.winners().any().then_some(hud::GAME_IS_OVER_HERE));
                go.write_batch(
                    gui.fill(LEFTWARD(), |gui| play_on.show(gui, size::WIDE_BUTTON))
                        .then_some(Go::PlayOnFromHere),
                );
            });
            let length = replay.recorded.max(1) as f32;
            if let Some(share) = slider(
                gui,
                "Position",
                replay.played as f32 / length,
                length.recip().max(FINEST_STEP),
            ) {
                command(ReplayCommand::Seek((share * length).round() as usize));
            }
        });
        for (cell, seat) in
            gui.grid(hands, HAND_COLUMNS, HAND_ROWS).into_iter().zip(sight.view().seats())
        {
            let Some(own) = sight.laid_open(seat) else { continue };
            let touch = spot(gui, Spot::new(format!("Watch {seat}"), cell, Role::Plain));
            let edge =
                if sight.viewer() == Some(seat) { color::of_seat(seat) } else { color::EDGE };
            plate(gui, cell, color::PANEL, if touch.is_hot { color::TEXT } else { edge });
            ship(
                gui,
                seat,
                cell.left_center() + size::ONLY_ACROSS * size::PADDING,
                size::SMALL_ICON,
            );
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
                command(ReplayCommand::Watch(seat));
            }
        }
    });
}

/// A seat's cards, small, side by side.
pub fn open_hand(gui: &mut Gui, rect: Rect, own: View) {
    let cards: Vec<_> = own.hand().chain(own.hoard()).collect();
    let width = rect.height() * CHIP_SHAPE;
    let step =
        ((rect.width() - width) / cards.len().saturating_sub(1) as f32).min(width + size::LINE);
    for (index, held) in cards.into_iter().enumerate() {
        let left = rect.left() + step * index as f32;
        card(gui, Rect::from_x_y_ranges(left..=left + width, rect.y_range()), held, false);
    }
}
