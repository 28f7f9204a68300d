//! Badges on the places: what a stack counts for, and whether a moon is known.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::{Seat, Zone};

use crate::base::theme::{color, size, style};
use crate::table::{Layout, Viewport};
use crate::text;
use crate::ui::draw::{Icon, icon, plate, square, width_of, write};
use crate::ui::gui::Gui;

/// Where a badge stands, in the radii of its place.
const MOON_BADGE_AT: Vec2 = vec2(0.8, -0.8);
const STACK_BADGE_AT: Vec2 = vec2(0.0, -1.0);

pub fn show(gui: &mut Gui, zone: Zone, layout: &Layout, viewport: &Viewport, scene: &Scene) {
    for seat in scene.seats().filter(|seat| scene.captives(seat, zone).next().is_some()) {
        let shield = layout.shield().filter(|_| text::is_on_shield(scene.sides(), seat, zone));
        let disc = viewport.disc(shield.unwrap_or(layout.orbit(zone)));
        stack(gui, disc.center + STACK_BADGE_AT * disc.radius, seat, zone, scene);
    }
    if let Zone::Moon(moon) = zone {
        let disc = viewport.disc(layout.disc(zone));
        moon_badge(gui, disc.center + MOON_BADGE_AT * disc.radius, scene.moon(moon).is_some());
    }
}

fn stack(gui: &mut Gui, center: Pos2, seat: Seat, zone: Zone, scene: &Scene) {
    let tokens = usize::from(scene.count(seat, zone));
    let words = format!("{tokens} as {}", tokens + scene.captives(seat, zone).count());
    let style = style::SMALL_BOLD.color(color::of_seat(seat)).center();
    let rect =
        Rect::from_center_size(center, vec2(width_of(gui, &words, style) + size::GAP, size::TAG));
    plate(gui, rect, color::INK, color::of_seat(seat));
    write(gui, rect, &words, style);
}

fn moon_badge(gui: &mut Gui, center: Pos2, is_known: bool) {
    let fill: Color32 = if is_known { color::GOLD } else { color::INK };
    gui.painter().circle_filled(center, size::ICON, fill);
    if is_known {
        icon(gui, Icon::Tick, center, size::BAND, color::INK);
    } else {
        write(gui, square(center, size::ICON), "?", style::TINY.center());
    }
}
