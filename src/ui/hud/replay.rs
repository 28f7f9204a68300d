//! The replay viewer's controls, and every hand laid open.

use bevy::prelude::{App, Res, ResMut};
use bevy_egui::egui::Rect;
use warpfall_host::{Lapse, ReplayCommand, ReplayStatus, Scene};

use super::drawers::{Drawer, Drawers};
use super::prompt::QuestionPanel;
use super::{Part, add_part};
use crate::base::input::Control;
use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Intent, Sight};
use crate::table::Layout;
use crate::text::{self, Note, coach, hud};
use crate::ui::draw::{card, paragraph, plate, ship, wrap};
use crate::ui::exits::{Exit, Exits};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Button, footer_choice, slider, spot};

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
    mut exits: Exits,
) {
    let Some(replay) = sight.replay() else { return };
    let lapse = sight.lapse().filter(|lapse| lapse.decision == replay.played);
    surface.show("replay", |gui| {
        let pane = layout.panes.question;
        let words =
            lapse.map_or_else(Default::default, |lapse| about_the_lapse(gui, lapse, &sight));
        let height_of = |(words, style): &(String, Style)| {
            wrap(gui, words, *style, pane.width() - 2.0 * size::GAP).size().y
                + gui.ui.spacing().item_spacing.y
        };
        let height = 2.0 * (gui.target(size::CONTROL) + size::PADDING)
            + words.iter().map(height_of).sum::<f32>();
        let controls = pane.with_min_y(pane.bottom() - height);
        *panel = QuestionPanel { height, room: pane.width() };
        if controls.top() + size::HAIRLINE < pane.top() {
            gui.focus.cover("Question", controls);
        }
        plate(gui, controls, color::PANEL, color::EDGE);
        gui.within(controls.shrink(size::GAP), DOWNWARD(), |gui| {
            words.iter().for_each(|(words, style)| paragraph(gui, words, *style));
            buttons(gui, replay, lapse.is_some(), &mut exits);
            way_back_and_slider(gui, replay, sight.lapse().is_some(), &mut exits);
        });
        let cells = hand_cells(gui, &layout, &drawers, sight.scene().seats().len());
        hands(gui, cells, &sight, |intent| exits.take(Exit::Intent(intent)));
    });
}

/// Its question, and then what was chosen and what was better.
fn about_the_lapse(gui: &mut Gui, lapse: &Lapse, sight: &Sight) -> Vec<(String, Style)> {
    let question = text::question(&lapse.prompt, &lapse.scene, sight.names());
    let contrast =
        sight.coach_voice(&lapse.prompt, &lapse.scene).contrast(&lapse.given, &lapse.better);
    gui.announce("question", &format!("{question} {contrast}"));
    vec![(question, style::BOLD), (contrast, style::SMALL.color(color::GOLD))]
}

fn buttons(gui: &mut Gui, replay: ReplayStatus, is_at_a_lapse: bool, exits: &mut Exits) {
    let steer = |command| Exit::Intent(Intent::Replay(command));
    let play = Button::new(if replay.is_paused { "Play" } else { "Pause" }).named("Play");
    let play_on = Button::new("Play on from here")
        .barred(replay.is_at_an_end.then_some(hud::GAME_IS_OVER_HERE));
    let last = match is_at_a_lapse {
        true => {
            (Button::new(coach::TRY_THE_BETTER_ONE).main_if(true), Exit::Go(Go::TryTheBetterAnswer))
        }
        false => (Button::new("Step back").in_series("back"), steer(ReplayCommand::StepBack)),
    };
    let buttons = vec![
        (play_on, Exit::Go(Go::PlayOnFromHere)),
        (Button::new("Step").in_series("step"), steer(ReplayCommand::Step)),
        (play.main_if(!is_at_a_lapse).shortcut(Control::Done), steer(ReplayCommand::PlayOrPause)),
        last,
    ];
    let row = gui.take(gui.target(size::CONTROL));
    footer_choice(gui, row, buttons).into_iter().for_each(|exit| exits.take(exit));
}

fn way_back_and_slider(
    gui: &mut Gui,
    replay: ReplayStatus,
    is_from_review: bool,
    exits: &mut Exits,
) {
    gui.strip(gui.target(size::CONTROL), RIGHTWARD(), |gui| {
        let back = Button::new(if is_from_review {
            coach::BACK_TO_THE_LIST
        } else {
            "Back to the result"
        });
        let width = back.width(gui).min(gui.rest().width() / 2.0);
        match back.show(gui, width) {
            true if is_from_review => exits.back_to_the_list(),
            is_chosen => exits.take_if(is_chosen, Exit::Go(Go::ToResult)),
        }
        let length = replay.recorded.max(1) as f32;
        let (share, step) = (replay.played as f32 / length, length.recip().max(FINEST_STEP));
        if let Some(share) = slider(gui, "Position", share, step) {
            let sought = ReplayCommand::Seek((share * length).round() as usize);
            exits.take(Exit::Intent(Intent::Replay(sought)));
        }
    });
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
