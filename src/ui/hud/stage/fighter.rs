//! A main player in a duel: its alien, which faces the other, its name and its card.

use bevy_egui::egui::{Align, Align2, Rect, Vec2, vec2};
use warpfall_rules::{CardSight, Outcome, Seat, Side};

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::Sight;
use crate::text;
use crate::ui::draw::{
    Pose, aliens_of, explain_card, halo, outline, plate, played_card, shade_from_below, shortened,
    turning, wrap, write,
};
use crate::ui::gui::Gui;

/// The most of the fighter's width and height that the card covers.
const CARD_SHARE: Vec2 = vec2(0.3, 0.56);
const SHARE_OF_A_CARD_BESIDE: f32 = 0.7;
/// A lower portrait has room for the alien's name, but not for the player's.
const LOWEST_WITH_TWO_NAMES: f32 = 110.0;

pub struct Fighter {
    pub seat: Seat,
    pub side: Side,
    pub card: CardSight,
    /// From 0 to 1, as a card that is face up turns over.
    pub turned: f32,
}

/// Where nobody defends.
pub fn vacancy(gui: &mut Gui, rect: Rect) {
    plate(gui, rect, color::INK, color::RAISED);
    write(gui, rect, "Nobody defends", style::SUBHEADING.color(color::MUTED).center());
}

impl Fighter {
    pub fn show(&self, gui: &mut Gui, rect: Rect, sight: &Sight) {
        let (scene, tint, faces_left) =
            (sight.scene(), color::of_seat(self.seat), self.side == Side::Defense);
        plate(gui, rect, color::mix(color::INK, tint, color::FAINT), tint);
        aliens_of(gui, rect, self.seat, scene, Pose { faces_left, ..Pose::of(self.seat, sight) });

        let (inward, outward) =
            if faces_left { (Align::Min, Align::Max) } else { (Align::Max, Align::Min) };
        let card_size = size::CARD * (rect.size() * CARD_SHARE / size::CARD).min_elem();
        let slot = Align2([inward, Align::Max]).align_size_within_rect(card_size, rect);
        let beside =
            if faces_left { rect.with_min_x(slot.right()) } else { rect.with_max_x(slot.left()) };
        self.names(gui, rect, beside.shrink2(vec2(size::BAND, size::LINE)), outward, sight);
        outline(gui, rect.shrink(size::HAIRLINE), size::LINE, tint);

        if scene.outcome() == Some(Outcome::Won(self.side)) {
            halo(gui, slot.expand(size::TIGHT), color::GOLD);
        }
        match self.card {
            CardSight::Open(_) => {
                turning(gui, slot, self.turned, tint, |gui| played_card(gui, slot, self.card, tint))
            }
            CardSight::NotPlayed => {}
            _ => played_card(gui, slot, self.card, tint),
        }
        if let Some(card) = self.card.card() {
            explain_card(gui, slot, card);
        }
        self.cards_beside(gui, slot, sight);
    }

    /// A Kicker and the allies' cards stand in a row above the challenge card.
    fn cards_beside(&self, gui: &mut Gui, slot: Rect, sight: &Sight) {
        let scene = sight.scene();
        let size = slot.size() * SHARE_OF_A_CARD_BESIDE;
        let outward = if self.side == Side::Defense { 1.0 } else { -1.0 };
        let mut middle = slot.center_top() - vec2(0.0, size.y / 2.0 + size::LINE);
        for seat in
            scene.team(self.side).filter(|seat| scene.card_beside(seat) != CardSight::NotPlayed)
        {
            let (rect, laid) = (Rect::from_center_size(middle, size), scene.card_beside(seat));
            played_card(gui, rect, laid, color::of_seat(seat));
            laid.card().into_iter().for_each(|card| explain_card(gui, rect, card));
            middle.x += outward * (size.x + size::LINE);
        }
    }

    /// At the bottom of `room`, on a shade across the whole `picture`.
    fn names(&self, gui: &mut Gui, picture: Rect, room: Rect, align: Align, sight: &Sight) {
        let aliens = text::reveal::fights_as(self.seat, self.side, sight.scene());
        let small = Style { align, ..style::SMALL_BOLD };
        let height = wrap(gui, &aliens, small, room.width()).size().y.min(room.height());
        let lower = room.with_min_y(room.bottom() - height);
        let has_room = lower.top() - picture.top() + size::TAG >= LOWEST_WITH_TWO_NAMES;
        let upper = lower
            .with_max_y(lower.top())
            .with_min_y(lower.top() - if has_room { size::TOKEN } else { 0.0 });
        shade_from_below(gui, picture.with_min_y((upper.top() - size::MARGIN).max(picture.top())));
        write(gui, lower, &aliens, small);
        if has_room {
            let style = Style { align, ..style::SUBHEADING.color(color::of_seat(self.seat)) };
            let name = shortened(gui, &sight.names().of(self.seat), style, upper.width());
            write(gui, upper, &name, style);
        }
    }
}
