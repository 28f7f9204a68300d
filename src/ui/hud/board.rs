//! The places on the table: what glows, how many tokens are there, and the Warp's labels.

use std::f32::consts::TAU;

use bevy::prelude::{App, Has, Query, Res};
use bevy_egui::egui::{Align, Align2, Color32, Rect, StrokeKind, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::{Action, Expansion, Pick, Prompt, Seat, SeatSet, Term, Zone, ZoneSet};

use super::answering::{Answering, Choice};
use super::prompt_buttons::suggested;
use super::{Part, add_part, marks};
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::table::{Disc, Dump, Lap, Layout, Place, Viewport};
use crate::text;
use crate::ui::draw::{clipped, outline, ship, square, wrap, write};
use crate::ui::focus::Spot;
use crate::ui::gui::{Gui, Surface};
use crate::ui::widgets::spot;

/// Where a planet's letter and a shortcut's change stand, in its radii.
const LETTER_AT: Vec2 = vec2(-0.66, -0.76);
const CHANGE_AT: Vec2 = vec2(0.62, -0.76);
const COUNT_WIDTH: f32 = 16.0;
/// A section has room for this many counts.
const MOST_COUNTS_ON_FAN: usize = 3;
/// The gauge round the Warp: where it starts and how far it goes, in turns, and each mark's ends.
const GAUGE_START: f32 = 0.36;
const GAUGE_LENGTH: f32 = 0.78;
const GAUGE_MARK: [f32; 3] = [0.12, 0.5, 0.88];
/// One challenge can lose this many tokens from the cone.
const NEARLY_CRITICAL: u8 = 4;
const SIDE_LABEL: Vec2 = vec2(112.0, 68.0);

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

pub fn draw_board(
    mut surface: Surface,
    sight: Sight,
    (layout, viewport): (Res<Layout>, Res<Viewport>),
    places: Query<(&Place, Has<Lap>, Has<Dump>)>,
    mut answering: Answering,
) {
    let (scene, prompt) = (sight.scene(), sight.prompt());
    let target = scene.target().filter(|_| scene.challenge_number().is_some());
    let disc_of = |zone| {
        let is_on_shield = prompt
            .as_ref()
            .is_some_and(|prompt| text::is_on_shield(scene.sides(), prompt.seat, zone));
        let disc = if zone == Zone::Cone {
            layout.shield(target).filter(|_| is_on_shield).unwrap_or(layout.cone(target))
        } else {
            layout.disc(zone)
        };
        viewport.disc(disc)
    };
    surface.show("board", |gui| {
        clipped(gui, layout.panes.board, |gui| {
            for seat in scene.seats() {
                let home = layout.system(seat).expand(size::LINE);
                let (rect, tint) = (
                    Rect::from_min_max(viewport.point(home.min), viewport.point(home.max)),
                    color::of_seat(seat),
                );
                gui.painter().rect_stroke(
                    rect,
                    size::PADDING,
                    (size::HAIRLINE, tint.gamma_multiply(color::SOFT)),
                    StrokeKind::Outside,
                );
            }
            if let Some(target) = target {
                reticle(gui, disc_of(target), color::of_seat(scene.offense()));
            }
            for zone in zones(scene) {
                place(gui, zone, disc_of(zone), prompt.as_ref(), &sight, &mut answering);
                let is_moving = places
                    .iter()
                    .any(|(&place, is_lapping, _)| is_lapping && place == Place::Zone(zone));
                if zone != Zone::Cone && !is_moving {
                    counts(gui, zone, disc_of(zone), scene);
                }
                if !is_moving {
                    marks::show(gui, zone, &layout, &viewport, scene);
                }
            }
            label_warp(gui, scene, disc_of, places.iter().any(|(.., is_dumping)| is_dumping));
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
    let ring = |width, color| {
        _ = gui.painter().circle_stroke(disc.center, disc.radius + size::LINE, (width, color))
    };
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
        let ends = [0.0, size::PADDING]
            .map(|reach| disc.center + way.normalized() * (disc.radius + reach));
        gui.painter().line_segment(ends, (size::TIGHT, color));
    }
    gui.painter().circle_stroke(disc.center, disc.radius + size::BAND, (size::LINE, color));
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
    let center = disc.center + vec2(0.0, disc.radius + if has_ships { size::GAP } else { 0.0 });
    let strip = Rect::from_center_size(center, vec2(cell.x * present.len() as f32, cell.y));
    gui.painter().rect_filled(
        strip.expand2(size::ONLY_ACROSS * size::LINE),
        size::ROUNDING,
        color::INK,
    );
    for (index, seat) in present.iter().enumerate() {
        let mut cell = Rect::from_min_size(strip.min + vec2(cell.x * index as f32, 0.0), cell);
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

fn beside(disc: Disc, side: f32) -> Rect {
    Rect::from_center_size(
        disc.center + vec2(side * (disc.radius + size::MARGIN + SIDE_LABEL.x / 2.0), 0.0),
        SIDE_LABEL,
    )
}

fn gauge(gui: &mut Gui, warp: Disc, filled: u8, mass: u8, is_dumping: bool) {
    let filled = if is_dumping { mass } else { filled };
    let color = if filled + NEARLY_CRITICAL >= mass { color::DANGER } else { color::GOLD };
    for mark in 0..mass {
        let at = |part| {
            warp.center
                + Vec2::angled(
                    TAU * (GAUGE_START + GAUGE_LENGTH * (f32::from(mark) + part) / f32::from(mass)),
                ) * (warp.radius + size::GAP)
        };
        gui.painter().line(
            GAUGE_MARK.map(at).into(),
            (size::BAND, if mark < filled { color } else { color::EDGE }),
        );
    }
    let words = if is_dumping {
        text::hud::CRITICAL_MASS.into()
    } else {
        format!("{filled} of {mass}\nto critical mass")
    };
    write_if_in_view(gui, beside(warp, -1.0), &words, style::BOLD.color(color).right());
}

/// A camera that is on a planet would cut a label at the edge in mid-word.
fn write_if_in_view(gui: &mut Gui, room: Rect, words: &str, style: style::Style) {
    let size = wrap(gui, words, style, room.width()).size();
    let place = Align2([style.align, Align::Center]).align_size_within_rect(size, room);
    if gui.ui.clip_rect().contains_rect(place) {
        write(gui, room, words, style);
    }
}

fn label_warp(gui: &mut Gui, scene: &Scene, disc_of: impl Fn(Zone) -> Disc, is_dumping: bool) {
    let warp = disc_of(Zone::Warp);
    if let Some(mass) = scene.critical_mass() {
        gauge(gui, warp, scene.total(Zone::Warp), mass, is_dumping);
    }
    if scene.warp().has_praw() {
        write_if_in_view(gui, beside(warp, 1.0), "Warp", style::SUBHEADING.color(color::WARP));
        write_if_in_view(
            gui,
            beside(disc_of(Zone::Praw), 1.0),
            "Praw",
            style::SUBHEADING.color(color::PRAW),
        );
    } else {
        let below = Rect::from_center_size(
            warp.center + vec2(0.0, warp.radius + size::SMALL_CONTROL),
            vec2(SIDE_LABEL.x, size::TEXT_ROW),
        );
        write_if_in_view(gui, below, "Warp", style::SUBHEADING.color(color::WARP).center());
    }
    let sections = scene.seats().iter().filter(|_| scene.warp().has_fan());
    sections.for_each(|section: Seat| {
        let disc = disc_of(Zone::Fan(section));
        let tip = disc.center + (disc.center - warp.center).normalized() * disc.radius;
        gui.painter().circle_filled(tip, size::ICON + size::HAIRLINE, color::INK);
        ship(gui, section, tip, size::SMALL_ICON);
    });
}
