//! A main player at the reveal: its alien, which faces the other, its name and its card.

use bevy_egui::egui::{Align, Align2, Rect, Vec2};
use warpfall_rules::{Card, Outcome, Side};

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::text;
use crate::ui::draw::{
    Pose, aliens_of, card, explain_card, halo, outline, shortened, turning, write,
};
use crate::ui::gui::Gui;

/// The most of the fighter's width and height that the card covers.
const CARD_SHARE: Vec2 = Vec2::new(0.34, 0.62);
/// The height of the names under the portrait.
pub const CAPTION: f32 = 42.0;

/// The card has `turned` from 0, face down, to 1.
pub fn fighter(gui: &mut Gui, rect: Rect, side: Side, played: Card, turned: f32, sight: &Sight) {
    let scene = sight.scene();
    let Some(seat) = scene.main(side) else { return };
    let (tint, faces_left) = (color::of_seat(seat), side == Side::Defense);
    let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION);
    gui.painter().rect_filled(rect, size::ROUNDING, color::INK);
    aliens_of(gui, picture, seat, scene, Pose { faces_left, ..Pose::of(seat, sight) });
    outline(gui, rect.shrink(size::HAIRLINE), size::LINE, tint);

    let (inward, outward) =
        if faces_left { (Align::Min, Align::Max) } else { (Align::Max, Align::Min) };
    let card_size = size::CARD * (rect.size() * CARD_SHARE / size::CARD).min_elem();
    let slot = Align2([inward, Align::Max]).align_size_within_rect(card_size, rect);
    if scene.outcome() == Some(Outcome::Won(side)) {
        halo(gui, slot.expand(size::TIGHT), color::GOLD);
    }
    turning(gui, slot, turned, tint, |gui| card(gui, slot, played, false));
    explain_card(gui, slot, played);

    let beside =
        if faces_left { caption.with_min_x(slot.right()) } else { caption.with_max_x(slot.left()) };
    let (upper, lower) =
        beside.shrink2(Vec2::new(size::GAP, size::LINE)).split_top_bottom_at_fraction(0.5);
    for (room, words, style) in [
        (upper, sight.names().of(seat), style::SUBHEADING.color(tint)),
        (lower, text::reveal::fights_as(seat, side, scene), style::SMALL.color(color::TEXT)),
    ] {
        let style = Style { align: outward, ..style };
        write(gui, room, &shortened(gui, &words, style, room.width()), style);
    }
}
