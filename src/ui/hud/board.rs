//! The places on the table: what glows, and how many tokens are there.

use bevy::prelude::{App, Has, Query, Res};
use bevy_egui::egui::{Color32, Rect, StrokeKind, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::{Action, Expansion, Pick, Prompt, SeatSet, Term, Zone, ZoneSet};

use super::answering::{Answering, Choice};
use super::prompt_buttons::suggested;
use super::stage::label_lost_tokens;
use super::{Part, add_part, marks};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::{Disc, Dump, Lap, Layout, Place, Viewport};
use crate::text;
use crate::ui::draw::{clipped, outline, ship, square, write};
use crate::ui::focus::Spot;
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::spot;

/// Where a planet's letter and a shortcut's change stand, in its radii.
const LETTER_AT: Vec2 = vec2(0.0, -0.52);
const CHANGE_AT: Vec2 = vec2(0.8, -0.1);
const COUNTS_AT: Vec2 = vec2(0.0, 0.6);
const COUNT_WIDTH: f32 = 16.0;
/// A section has room for this many counts.
const MOST_COUNTS_ON_FAN: usize = 3;
const COUNTS_IN_A_ROW_ON_PLANET: usize = 3;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Board, draw_board);
}

fn zones(scene: &Scene) -> ZoneSet {
    let only = |is_on: bool, zones| if is_on { zones } else { ZoneSet::EMPTY };
    let of_seat = |seat| {
        scene.house_rules().planets_of(seat)
            | only(scene.has(Expansion::Moons), ZoneSet::moons_of(seat))
            | only(scene.warp().has_fan(), ZoneSet::of(Zone::Fan(seat)))
    };
    let middle =
        only(scene.warp().has_praw(), ZoneSet::of(Zone::Praw)).with(Zone::Warp).with(Zone::Cone);
    scene.seats().iter().fold(middle, |all, seat| all | of_seat(seat))
}

fn answer_at(zone: Zone, prompt: &Prompt, choice: &Choice) -> Option<Action> {
    let answers = [
        Action::Token(zone, choice.pick.unwrap_or(Pick::Plain)),
        Action::Zone(zone),
        Action::Term(Term::GiveBase(zone)),
        Action::Term(Term::AskBase(zone)),
    ];
    answers.into_iter().find(|answer| prompt.actions.contains(answer))
}

pub(super) fn draw_board(
    mut surface: Surface,
    sight: Sight,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
    places: Query<(&Place, Has<Lap>, Has<Dump>)>,
    mut answering: Answering,
) {
    let (scene, prompt) = (sight.scene(), sight.prompt());
    let disc_of = |zone| {
        let is_on_shield = prompt
            .as_ref()
            .is_some_and(|prompt| text::is_on_shield(scene.sides(), prompt.seat, zone));
        viewport.disc(layout.shield().filter(|_| is_on_shield).unwrap_or(layout.disc(zone)))
    };
    surface.show("board", |gui| {
        clipped(gui, layout.panes.board, |gui| {
            for seat in scene.seats() {
                let (rect, tint) =
                    (viewport.rect(layout.system(seat).expand(size::LINE)), color::of_seat(seat));
                gui.painter().rect_stroke(
                    rect,
                    size::PADDING,
                    (size::HAIRLINE, tint.gamma_multiply(color::SOFT)),
                    StrokeKind::Outside,
                );
            }
            if let Some(target) = scene.duel() {
                reticle(gui, viewport.disc(layout.orbit(target)), color::of_seat(scene.offense()));
            }
            for zone in zones(scene) {
                place(gui, zone, disc_of(zone), prompt.as_ref(), &sight, &mut answering);
                let is_moving = places
                    .iter()
                    .any(|(&place, is_lapping, _)| is_lapping && place == Place::Zone(zone));
                let has_counts = ZoneSet::SITES.contains(zone)
                    || zone != Zone::Cone && layout.is_warp_in_the_centre();
                if has_counts && !is_moving {
                    counts(gui, zone, disc_of(zone), scene);
                }
                if !is_moving {
                    marks::show(gui, zone, &layout, &viewport, scene);
                }
            }
            let is_dumping = places.iter().any(|(.., is_dumping)| is_dumping);
            label_lost_tokens(gui, scene, &layout, &viewport, is_dumping);
            let shortcuts = sight.shortcuts();
            let pointed = shortcuts
                .iter()
                .find(|shortcut| Some(shortcut.kind) == answering.choice.pointed_shortcut);
            for &(zone, change) in
                pointed.or(suggested(shortcuts)).iter().flat_map(|shortcut| &shortcut.changes)
            {
                let disc = disc_of(zone);
                let badge = square(disc.center + CHANGE_AT * disc.radius, size::PADDING);
                gui.painter().circle(
                    badge.center(),
                    size::PADDING,
                    color::GOLD,
                    (size::LINE, color::INK),
                );
                write(
                    gui,
                    badge,
                    &format!("{change:+}").replace('-', "−"),
                    style::SMALL_BOLD.color(color::INK).center(),
                );
            }
        });
    });
}

fn place(
    gui: &mut Gui,
    zone: Zone,
    disc: Disc,
    prompt: Option<&Prompt>,
    sight: &Sight,
    answering: &mut Answering,
) {
    let action = prompt.and_then(|prompt| answer_at(zone, prompt, &answering.choice));
    // Tokens are picked one after another, but only for one question.
    let series = prompt.filter(|_| matches!(action, Some(Action::Token(..)))).map(|prompt| {
        format!("{} {:?} {zone}", prompt.seat, std::mem::discriminant(&prompt.question))
    });
    let series = if sight.is_private() { action.map(|action| action.to_string()) } else { series };
    let target = square(disc.center, gui.target(2.0 * (disc.radius - size::LINE)) / 2.0);
    let touch = spot(gui, Spot::answering(zone.to_string(), target, action).in_series(series));
    // Round a planet, the tokens are there.
    let radius =
        disc.radius + if matches!(zone, Zone::Planet(_)) { -size::LINE } else { size::LINE };
    let ring = |width, color| _ = gui.painter().circle_stroke(disc.center, radius, (width, color));
    if let Some(action) = action {
        let glow = if answering.choice.selected == Some(action) {
            color::GOLD
        } else {
            gui.look.glow(touch.is_hot)
        };
        ring(size::GAP, glow.gamma_multiply(color::SOFT));
        ring(if touch.is_hot { size::BAND } else { size::HEAVY_LINE }, glow);
        answering.give_unless_private(touch, action, sight);
    } else if touch.is_hot {
        ring(size::HAIRLINE, color::TEXT);
    }
    if touch.is_hot && (action.is_none() || gui.focus.pointer.is_reading) {
        gui.tooltip.show(disc.rect(), text::about_zone(zone, sight.scene(), sight.names()));
    }
    if let Zone::Planet(planet) = zone {
        let tag = square(disc.center + LETTER_AT * disc.radius, size::ICON);
        gui.painter().circle_filled(tag.center(), size::ICON, color::INK);
        write(gui, tag, text::letter(planet), style::TINY.center());
    }
}

fn reticle(gui: &Gui, disc: Disc, color: Color32) {
    for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let ends = [-size::BAND, size::BAND]
            .map(|reach| disc.center + way.normalized() * (disc.radius + reach));
        gui.painter().line_segment(ends, (size::TIGHT, color));
    }
    gui.painter().circle_stroke(disc.center, disc.radius, (size::LINE, color));
}

/// A number for each colour, on the lower edge.
fn counts(gui: &mut Gui, zone: Zone, disc: Disc, scene: &Scene) {
    let present: SeatSet = scene.seats().filter(|seat| scene.count(seat, zone) > 0);
    if present.is_empty() || (matches!(zone, Zone::Fan(_)) && present.len() > MOST_COUNTS_ON_FAN) {
        return;
    }
    let has_ships = matches!(zone, Zone::Warp | Zone::Praw);
    let cell =
        vec2(if has_ships { 2.0 * COUNT_WIDTH + size::LINE } else { COUNT_WIDTH }, size::TAG);
    let (center, columns) = match zone {
        Zone::Planet(_) => {
            (disc.center + COUNTS_AT * disc.radius, present.len().min(COUNTS_IN_A_ROW_ON_PLANET))
        }
        _ => (
            disc.center + vec2(0.0, disc.radius + if has_ships { size::GAP } else { 0.0 }),
            present.len(),
        ),
    };
    let strip = Rect::from_center_size(
        center,
        cell * vec2(columns as f32, present.len().div_ceil(columns) as f32),
    );
    gui.painter().rect_filled(
        strip.expand2(size::ONLY_ACROSS * size::LINE),
        size::ROUNDING,
        color::INK,
    );
    for (index, seat) in present.iter().enumerate() {
        let mut cell = Rect::from_min_size(
            strip.min + cell * vec2((index % columns) as f32, (index / columns) as f32),
            cell,
        );
        if has_ships {
            ship(gui, seat, cell.left_center() + vec2(size::ICON, 0.0), size::BAND);
            cell.min.x += COUNT_WIDTH - size::LINE;
        }
        if scene.doomed(seat, zone) > 0 {
            outline(gui, cell, size::HAIRLINE, color::DANGER);
        }
        write(
            gui,
            cell,
            &scene.count(seat, zone).to_string(),
            style::SMALL_BOLD.color(color::of_seat(seat)).center(),
        );
    }
}
