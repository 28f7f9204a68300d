//! How each form of screen is shared out between the board and the HUD.

use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::Seat;

use crate::base::Form;
use crate::base::theme::size;

/// The desk's top bar's middle, and the dock's left part, as shares of their widths.
const MATCHUP_SHARE: f32 = 0.56;
const HAND_SHARE: f32 = 0.46;
/// A row of things that a finger can hit, with the room round it.
const ROW: f32 = size::FINGER + size::TIGHT;
const TOOLS_WIDTH: f32 = 336.0;
const TABLET_RACE_WIDTH: f32 = 220.0;
const TABLET_DOCK: f32 = 136.0;
/// Three lines of text over a row of buttons.
const UPRIGHT_QUESTION: f32 = 120.0;
/// However much the dock needs, the board keeps this height: on a phone, and where all of it is in view.
const LOWEST_BOARD: f32 = 230.0;
const LOWEST_WHOLE_BOARD: f32 = 440.0;
const SEAT_COLUMN: f32 = 60.0;

/// The height that the question and its ribbons want. The HUD says, and the board makes way.
#[derive(Resource, Default, PartialEq)]
pub struct DockRoom {
    /// For whom it was measured.
    pub viewer: Option<Seat>,
    pub height: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Panes {
    pub board: Rect,
    /// The ground on which the rest lies.
    pub bars: [Rect; 2],
    /// The race track, or on a cramped screen the strip of seats.
    pub standings: Rect,
    pub matchup: Rect,
    pub phases: Option<Rect>,
    pub tools: Rect,
    /// The log's last line. Without it, the log is one of the tools.
    pub last_line: Option<Rect>,
    /// Without it, the hand is a sheet over the board.
    pub hand: Option<Rect>,
    pub question: Rect,
    /// The height to which the question's pane can grow.
    pub tallest_question: f32,
}

fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    rect.split_top_bottom_at_y(rect.top() + height)
}

fn cut_bottom(rect: Rect, height: f32) -> (Rect, Rect) {
    rect.split_top_bottom_at_y(rect.bottom() - height)
}

fn inset(rect: Rect) -> Rect {
    rect.shrink2(vec2(size::TIGHT, size::LINE))
}

impl Panes {
    pub(super) fn new(screen: Rect, form: Form, wanted: f32) -> Self {
        let wanted = wanted + 2.0 * size::TIGHT;
        match form {
            Form::Desk => Self::desk(screen, size::DOCK, wanted),
            Form::Tablet => Self::tablet(screen, wanted),
            Form::Upright => Self::upright(screen, wanted),
            Form::Sideways => Self::sideways(screen),
        }
    }

    fn desk(screen: Rect, usual_dock: f32, wanted: f32) -> Self {
        let (top_bar, rest) = cut_top(screen, size::TOP_BAR);
        let tallest = rest.height() - LOWEST_WHOLE_BOARD;
        let (board, dock) = cut_bottom(rest, wanted.min(tallest).max(usual_dock));
        let bar = top_bar.shrink2(vec2(size::GAP, size::LINE));
        let middle = bar.scale_from_center2(vec2(MATCHUP_SHARE, 1.0));
        let (matchup, phases) = cut_bottom(middle, size::TAG);
        let (tools, last_line) =
            cut_bottom(bar.with_min_x(middle.right() + size::PADDING), size::TEXT_ROW);
        let (hand, question) = dock.shrink(size::LINE).split_left_right_at_fraction(HAND_SHARE);
        Self {
            board,
            bars: [top_bar, dock],
            standings: bar.with_max_x(middle.left() - size::PADDING).shrink2(vec2(0.0, size::LINE)),
            matchup: matchup.with_max_y(matchup.bottom() - size::HEAVY_LINE),
            phases: Some(phases),
            tools: tools.shrink2(vec2(0.0, size::LINE)),
            last_line: Some(last_line),
            // The cards keep their places as the dock grows.
            hand: Some(hand.with_min_y(dock.bottom() - usual_dock + size::LINE).shrink(size::LINE)),
            question: question.shrink(size::LINE),
            tallest_question: tallest - size::GAP,
        }
    }

    fn tablet(screen: Rect, wanted: f32) -> Self {
        let desk = Self::desk(screen, TABLET_DOCK, wanted);
        let standings = desk.standings.with_max_x(TABLET_RACE_WIDTH);
        let tools = desk.bars[0].shrink(size::GAP).with_min_x(screen.right() - TOOLS_WIDTH);
        let between = |pane: Rect| {
            pane.with_min_x(standings.right() + size::GAP).with_max_x(tools.left() - size::GAP)
        };
        let (matchup, phases) = (between(desk.matchup), desk.phases.map(between));
        Self { standings, matchup, phases, tools, last_line: None, ..desk }
    }

    /// What is pressed most lies lowest, under the thumb.
    fn upright(screen: Rect, wanted: f32) -> Self {
        let (top_bar, rest) = cut_top(screen, 2.0 * ROW + size::LINE);
        let tallest = rest.height() - LOWEST_BOARD - ROW;
        let (board, dock) = cut_bottom(rest, wanted.min(tallest).max(UPRIGHT_QUESTION) + ROW);
        let (matchup, standings) = cut_top(top_bar, ROW);
        let (question, tools) = cut_bottom(dock, ROW);
        let panes = Self::cramped(board, [top_bar, dock], [standings, matchup, tools, question]);
        Self { tallest_question: tallest - 2.0 * size::TIGHT, ..panes }
    }

    fn sideways(screen: Rect) -> Self {
        let (standings, rest) = screen.split_left_right_at_x(screen.left() + SEAT_COLUMN);
        let (board, panel) = rest.split_left_right_at_x(rest.right() - TOOLS_WIDTH);
        let (matchup, rest) = cut_top(panel, ROW);
        let (question, tools) = cut_bottom(rest, ROW);
        Self::cramped(board, [standings, panel], [standings, matchup, tools, question])
    }

    fn cramped(board: Rect, bars: [Rect; 2], panes: [Rect; 4]) -> Self {
        let [standings, matchup, tools, question] = panes.map(inset);
        let (phases, last_line, hand) = (None, None, None);
        let tallest_question = question.height();
        Self {
            board,
            bars,
            standings,
            matchup,
            phases,
            tools,
            last_line,
            hand,
            question,
            tallest_question,
        }
    }
}
