//! The labels of the Warp, the Praw and the Fan, and how near the Warp is to critical mass.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::Zone;

use crate::base::theme::{color, size, style};
use crate::table::{Disc, Layout, Viewport};
use crate::text;
use crate::ui::draw::{ship, width_of, write};
use crate::ui::gui::Gui;

/// The gauge round the Warp: where it starts and how far it goes, in turns, and each mark's ends.
const GAUGE_START: f32 = 0.36;
const GAUGE_LENGTH: f32 = 0.78;
const GAUGE_MARK: [f32; 3] = [0.12, 0.5, 0.88];
/// One challenge can lose this many tokens from the cone.
const NEARLY_CRITICAL: u8 = 4;
const SIDE_LABEL: Vec2 = vec2(104.0, 68.0);
const FOOT_LABEL: Vec2 = vec2(104.0, 44.0);

pub fn label_lost_tokens(
    gui: &mut Gui,
    scene: &Scene,
    layout: &Layout,
    viewport: &Viewport,
    is_dumping: bool,
) {
    let disc_of = |zone| viewport.disc(layout.disc(zone));
    let gauge = scene.critical_mass().map(|mass| Gauge {
        filled: if is_dumping { mass } else { scene.total(Zone::Warp) },
        mass,
    });
    if let Some(gauge) = gauge {
        gauge.show(gui, disc_of(Zone::Warp));
    }
    if layout.is_warp_in_the_centre() {
        in_the_centre(gui, scene, gauge.filter(|_| !is_dumping), disc_of);
    } else {
        at_the_foot(gui, scene, gauge, disc_of);
    }
}

#[derive(Clone, Copy)]
struct Gauge {
    filled: u8,
    mass: u8,
}

impl Gauge {
    fn color(self) -> Color32 {
        if self.filled + NEARLY_CRITICAL >= self.mass { color::DANGER } else { color::GOLD }
    }

    fn show(self, gui: &mut Gui, warp: Disc) {
        let width = (warp.radius / size::BAND).min(size::BAND);
        for mark in 0..self.mass {
            let turns =
                |part| GAUGE_START + GAUGE_LENGTH * (f32::from(mark) + part) / f32::from(self.mass);
            let at =
                |part| warp.center + Vec2::angled(TAU * turns(part)) * (warp.radius + 1.5 * width);
            let color = if mark < self.filled { self.color() } else { color::EDGE };
            gui.painter().line(GAUGE_MARK.map(at).into(), (width, color));
        }
    }
}

fn beside(disc: Disc, side: f32) -> Rect {
    Rect::from_center_size(
        disc.center + vec2(side * (disc.radius + size::MARGIN + SIDE_LABEL.x / 2.0), 0.0),
        SIDE_LABEL,
    )
}

fn in_the_centre(
    gui: &mut Gui,
    scene: &Scene,
    gauge: Option<Gauge>,
    disc_of: impl Fn(Zone) -> Disc,
) {
    let warp = disc_of(Zone::Warp);
    if let Some(gauge @ Gauge { filled, mass }) = gauge {
        let words = format!("{filled} of {mass}\nto critical mass");
        write(gui, beside(warp, -1.0), &words, style::BOLD.color(gauge.color()).right());
    }
    if scene.warp().has_praw() {
        write(gui, beside(warp, 1.0), "Warp", style::SUBHEADING.color(color::WARP));
        write(gui, beside(disc_of(Zone::Praw), 1.0), "Praw", style::SUBHEADING.color(color::PRAW));
    } else {
        let below = warp.center + vec2(0.0, warp.radius + size::SMALL_CONTROL);
        let below = Rect::from_center_size(below, vec2(SIDE_LABEL.x, size::TEXT_ROW));
        write(gui, below, "Warp", style::SUBHEADING.color(color::WARP).center());
    }
    for section in scene.seats().filter(|_| scene.warp().has_fan()) {
        let disc = disc_of(Zone::Fan(section));
        let tip = disc.center + (disc.center - warp.center).normalized() * disc.radius;
        gui.painter().circle_filled(tip, size::ICON + size::HAIRLINE, color::INK);
        ship(gui, section, tip, size::SMALL_ICON);
    }
}

fn at_the_foot(gui: &mut Gui, scene: &Scene, gauge: Option<Gauge>, disc_of: impl Fn(Zone) -> Disc) {
    let total = |zone| scene.total(zone).to_string();
    if scene.warp().has_fan() {
        let sections = scene.seats().iter().map(Zone::Fan).filter(|&zone| scene.total(zone) > 0);
        return sections
            .chain([Zone::Warp])
            .for_each(|zone| badge(gui, disc_of(zone), &total(zone)));
    }
    let tokens = |zone| (text::count(scene.total(zone), "token"), color::TEXT);
    let in_the_warp =
        gauge.map(|gauge| (format!("{} of {}", gauge.filled, gauge.mass), gauge.color()));
    let warp = (Zone::Warp, "Warp", color::WARP, in_the_warp.unwrap_or(tokens(Zone::Warp)));
    let praw =
        scene.warp().has_praw().then(|| (Zone::Praw, "Praw", color::PRAW, tokens(Zone::Praw)));
    for (zone, name, tint, (words, ink)) in [warp].into_iter().chain(praw) {
        let disc = disc_of(zone);
        let corner = disc.center + vec2(disc.radius + size::PADDING, -FOOT_LABEL.y / 2.0);
        let (upper, lower) =
            Rect::from_min_size(corner, FOOT_LABEL).split_top_bottom_at_fraction(0.5);
        write(gui, upper, name, style::SUBHEADING.size(style::BODY.size).color(tint));
        write(gui, lower, &words, style::SMALL_BOLD.color(ink));
    }
}

fn badge(gui: &mut Gui, disc: Disc, words: &str) {
    let size = vec2(width_of(gui, words, style::SMALL_BOLD) + size::GAP, size::TAG);
    let rect = Rect::from_center_size(disc.center + vec2(0.0, disc.radius), size);
    gui.painter().rect_filled(rect, size::ROUNDING, color::INK);
    write(gui, rect, words, style::SMALL_BOLD.center());
}
