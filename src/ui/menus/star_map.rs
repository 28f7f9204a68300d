//! The campaign: its missions as stars along one winding path.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Vec2, vec2};
use warpfall_campaign::{Ending, Mission};
use warpfall_rules::Dice;

use crate::base::Progress;
use crate::base::theme::{color, size, style};
use crate::text::{self, MISSIONS, Note, campaign};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{picture, square, write, write_caption};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::{Scroll, back_button, beside_back, dialog_with_footer, spot, star};

/// The room of one mission on a desk, and on a handheld.
const CELL: Vec2 = vec2(150.0, 172.0);
const HANDHELD_CELL: Vec2 = vec2(100.0, 150.0);
const RADIUS: f32 = 34.0;
/// From a mission's centre to the foot of its caption.
const CAPTION_DEPTH: f32 = RADIUS + size::MARGIN + size::SMALL_CONTROL;
/// How far the path rises and falls along a row, and by what angle it goes on with each mission.
const WAVE: f32 = 14.0;
const WAVE_STEP: f32 = 1.9;
const DISTANT_STARS: usize = 160;
const STARS_OF_A_MISSION: usize = 3;

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::StarMap, draw_star_map);
}

fn draw_star_map(
    mut surface: Surface,
    (progress, dialog): (Res<Progress>, Res<State<Dialog>>),
    mut navigate: MessageWriter<Navigate>,
) {
    let frontier = progress.frontier(&MISSIONS);
    let earned = |mission| progress.in_mission(mission).unwrap_or_default().earned;
    surface.show("star map", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "Campaign", size::LARGE_DIALOG, |gui| {
            Scroll::new("Star map").show(gui, |gui| {
                let centers = lay_out_path(gui, frontier);
                for (place, (mission, center)) in MISSIONS.iter().zip(centers).enumerate() {
                    let is_open = place <= frontier || progress.in_mission(mission).is_some();
                    let stop = Stop {
                        mission,
                        center,
                        earned: earned(mission),
                        is_open,
                        is_next: place == frontier,
                    };
                    if stop.is_next && dialog.is_changed() {
                        gui.ui.scroll_to_rect(square(center, HANDHELD_CELL.y), None);
                    }
                    navigate.write_batch(
                        stop.show(gui).then_some(Navigate::Open(Dialog::Brief(place))),
                    );
                }
            })
        });
        let stars = MISSIONS.iter().map(|mission| earned(mission).stars()).sum();
        let words = campaign::stars(stars, STARS_OF_A_MISSION * MISSIONS.len());
        write(gui, beside_back(gui, footer), &words, style::SMALL.right());
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Draws the sky and the path, which turns round at the end of each row. Returns each mission's
/// centre.
fn lay_out_path(gui: &mut Gui, frontier: usize) -> Vec<Pos2> {
    let cell = if gui.is_handheld() { HANDHELD_CELL } else { CELL };
    let columns = gui.columns_in(gui.rest().width(), cell.x);
    let sky = gui.take(cell.y * MISSIONS.len().div_ceil(columns) as f32);
    distant_stars(gui, sky);
    let center = |place: usize| {
        let (row, step) = (place / columns, place % columns);
        let column = if row % 2 == 0 { step } else { columns - 1 - step };
        let across = sky.width() * (column as f32 + 0.5) / columns as f32;
        let down = cell.y * row as f32
            + RADIUS
            + size::GAP
            + WAVE * (1.0 + (WAVE_STEP * place as f32).sin());
        sky.min + vec2(across, down)
    };
    let centers: Vec<_> = (0..MISSIONS.len()).map(center).collect();
    for (place, pair) in centers.windows(2).enumerate() {
        // A leg that drops to the next row starts under the caption.
        let ends_a_row = (place + 1) % columns == 0;
        let start = pair[0] + vec2(0.0, if ends_a_row { CAPTION_DEPTH } else { 0.0 });
        let leg = [start, pair[1]];
        if place < frontier {
            gui.painter().line(leg.into(), (size::LINE, color::GOLD.gamma_multiply(color::HALF)));
        } else {
            gui.painter().extend(Shape::dashed_line(
                &leg,
                Stroke::new(size::LINE, color::EDGE),
                size::BAND,
                size::BAND,
            ));
        }
    }
    centers
}

fn distant_stars(gui: &Gui, sky: Rect) {
    gui.painter().rect_filled(sky, size::ROUNDING, color::INK);
    let mut dice = Dice::new(0);
    for _ in 0..DISTANT_STARS {
        let (place, brightness) = (sky.lerp_inside(vec2(dice.unit(), dice.unit())), dice.unit());
        gui.painter().circle_filled(place, size::HAIRLINE, color::MUTED.gamma_multiply(brightness));
    }
}

/// One mission on the path.
struct Stop<'a> {
    mission: &'a Mission,
    center: Pos2,
    earned: Ending,
    is_open: bool,
    is_next: bool,
}

impl Stop<'_> {
    /// Returns whether it was chosen.
    fn show(&self, gui: &mut Gui) -> bool {
        let (disc, title) = (square(self.center, RADIUS), &self.mission.title);
        let role = match (self.is_next, self.is_open) {
            (true, _) => Role::Main,
            (false, true) => Role::Plain,
            (false, false) => Role::Label,
        };
        let touch = spot(gui, Spot::new(title, disc, role));
        let ring = match (self.is_open, self.earned.is_won) {
            _ if touch.is_hot || self.is_next => gui.look.glow(touch.is_hot),
            (_, true) => color::GOLD,
            (true, false) => color::MUTED,
            (false, _) => color::EDGE,
        };
        gui.painter().circle_filled(self.center, RADIUS, color::PANEL);
        picture(
            gui,
            disc,
            &self.mission.picture,
            RADIUS,
            if self.is_open { color::UNTINTED } else { color::GREYED },
        );
        gui.painter().circle_stroke(self.center, RADIUS, (size::HEAVY_LINE, ring));
        self.caption(gui, disc.center_bottom());
        if touch.is_hot {
            let body = if self.is_open { &self.mission.goal.text } else { campaign::LOCKED };
            gui.tooltip.show(disc, Note::new(text::capital(title), body));
        }
        touch.is_chosen && self.is_open
    }

    fn caption(&self, gui: &mut Gui, foot: Pos2) {
        let stars = [self.earned.is_won].into_iter().chain(self.earned.feats);
        for (is_earned, across) in stars.zip([-size::TAG, 0.0, size::TAG]).filter(|_| self.is_open)
        {
            star(gui, foot + vec2(across, size::PADDING), size::SMALL_ICON, is_earned);
        }
        let room = vec2(HANDHELD_CELL.x, size::SMALL_CONTROL);
        let rect = Rect::from_center_size(foot + vec2(0.0, size::MARGIN + room.y / 2.0), room);
        let tint = if self.is_open { color::TEXT } else { color::MUTED };
        write_caption(gui, rect, &self.mission.title, style::SMALL_BOLD.color(tint).center());
    }
}
