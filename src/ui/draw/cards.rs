//! Cards.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Rect, StrokeKind, Vec2, vec2};
use warpfall_rules::{Card, CardSight};

use super::{Icon, can_fit, clipped, icon, picture, plate, write, write_caption};
use crate::base::theme::color::{self, mix};
use crate::base::theme::{size, style};
use crate::text;
use crate::ui::gui::Gui;

/// The Attacks from which the picture changes.
const FAIR_ATTACK: u8 = 9;
const STRONG_ATTACK: u8 = 15;
// Against the card's height.
const BORDER: f32 = 0.036;
const NAME_SIZE: f32 = 0.125;
const VALUE_SIZE: f32 = 0.36;
/// Against its width.
const WIDEST_VALUE: f32 = 0.6;
/// The height of the name's box, in the name's size.
const ONE_LINE: f32 = 1.5;
const TWO_LINES: f32 = 2.3;
/// A narrower card goes without its name.
const NARROWEST_NAMED: f32 = 56.0;
/// The few names that can be too long even in the smallest type, and where they break.
const LONG_NAMES: [(&str, &str); 10] = [
    ("Compromise", "Com-promise"),
    ("Philanthropist", "Philan-thropist"),
    ("Reincarnator", "Reincar-nator"),
    ("Changeling", "Change-ling"),
    ("Boomerang", "Boome-rang"),
    ("Doppelganger", "Doppel-ganger"),
    ("Extortionist", "Extor-tionist"),
    ("Industrialist", "Indus-trialist"),
    ("Aristocrat", "Aristo-crat"),
    ("Pentaform", "Penta-form"),
];

/// A card's colour and picture.
fn face(card: Card) -> (Color32, &'static str) {
    match card {
        Card::Attack(..FAIR_ATTACK) => (color::ATTACK, "attack-weak"),
        Card::Attack(FAIR_ATTACK..STRONG_ATTACK) => (color::ATTACK, "attack-fair"),
        Card::Attack(_) => (color::ATTACK, "attack-strong"),
        Card::Compromise => (color::COMPROMISE, "compromise"),
        Card::Edict(edict) => (color::EDICT, edict.name()),
        Card::Reinforcement(_) => (color::REINFORCEMENT, "reinforcement"),
        Card::Kicker(_) => (color::KICKER, "kicker"),
        Card::Flare(alien) => (color::GOLD, alien.name()),
    }
}

/// A card's border. Returns the room inside it.
pub fn card_frame(gui: &Gui, rect: Rect, tint: Color32) -> Rect {
    plate(gui, rect, mix(tint, color::INK, color::SOFT), mix(tint, color::TEXT, color::SOFT));
    let inner = rect.shrink((rect.height() * BORDER).min(rect.width() / 2.0));
    let fill = mix(tint, color::INK, color::NEARLY_ALL);
    gui.painter().rect(
        inner,
        size::PICTURE_ROUNDING,
        fill,
        (size::HAIRLINE, color::INK),
        StrokeKind::Outside,
    );
    inner
}

pub fn card_back(gui: &Gui, rect: Rect, tint: Color32) {
    let tint = mix(color::WARP, tint, color::STRONG);
    picture(gui, card_frame(gui, rect, tint), "card-back", size::PICTURE_ROUNDING, tint);
}

fn caption(gui: &Gui, card: Card, width: f32) -> String {
    let name = match card {
        Card::Attack(_) => "Attack".into(),
        Card::Reinforcement(_) => "Reinforce".into(),
        Card::Kicker(_) => "Kicker".into(),
        Card::Flare(alien) => text::title(alien.name()),
        _ => text::card(card),
    };
    let broken = LONG_NAMES
        .iter()
        .find(|(long, _)| *long == name && !can_fit(gui, long, style::BOLD, width));
    broken.map_or(name, |(_, broken)| broken.to_string())
}

pub fn card(gui: &mut Gui, rect: Rect, card: Card, is_dim: bool) {
    let shade = |tint| if is_dim { mix(tint, color::INK, color::HALF) } else { tint };
    let (tint, art) = face(card);
    let inner = card_frame(gui, rect, shade(tint));
    let mut art_room = inner;
    let name = caption(gui, card, inner.width());
    let fits = |word| can_fit(gui, word, style::BOLD, inner.width());
    if rect.width() >= NARROWEST_NAMED && name.split_inclusive([' ', '-']).all(fits) {
        let style = style::BOLD
            .size(
                (rect.height() * NAME_SIZE)
                    .clamp(style::TINY.size.max(gui.look.smallest_type()), style::BODY.size),
            )
            .color(shade(color::TEXT))
            .center();
        let lines = if name.contains([' ', '-']) { TWO_LINES } else { ONE_LINE };
        art_room.max.y -= lines * style.size;
        write_caption(gui, inner.with_min_y(art_room.bottom()), &name, style);
    }
    picture(gui, art_room, art, size::PICTURE_ROUNDING, shade(color::UNTINTED));
    match card {
        _ if let Some(number) = text::number_on(card) => {
            let size = (rect.height() * VALUE_SIZE)
                .max(style::SMALL.size)
                .min(rect.width() * WIDEST_VALUE * 2.0 / number.chars().count().max(2) as f32)
                / gui.look.text_scale;
            write(
                gui,
                art_room.expand(size::TIGHT),
                &number,
                style::HEADING.size(size).color(shade(color::TEXT)).center(),
            );
        }
        Card::Flare(_) => icon(
            gui,
            Icon::Star,
            art_room.left_top() + Vec2::splat(size::ICON),
            size::SMALL_ICON,
            shade(color::GOLD),
        ),
        _ => {}
    }
}

/// Shows a card's note while it is pointed at.
pub fn explain_card(gui: &mut Gui, rect: Rect, card: Card) {
    if gui
        .focus
        .reading_at()
        .is_some_and(|point| rect.intersect(gui.ui.clip_rect()).contains(point))
    {
        gui.tooltip.show(rect, text::about_card(card));
    }
}

/// A card that turns over as `turned` goes from 0 to 1.
pub fn turning(gui: &mut Gui, rect: Rect, turned: f32, back: Color32, face: impl FnOnce(&mut Gui)) {
    let width = (rect.width() * (turned.clamp(0.0, 1.0) * PI).cos().abs()).max(size::TIGHT);
    let narrowed = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
    if turned < 0.5 {
        card_back(gui, narrowed, back)
    } else {
        clipped(gui, narrowed.expand(size::HAIRLINE), face)
    }
}

/// What is known of the card on one side of the challenge.
pub fn played_card(gui: &mut Gui, rect: Rect, sight: CardSight, tint: Color32) {
    match sight {
        CardSight::NotPlayed => plate(gui, rect, color::INK, mix(tint, color::INK, color::HALF)),
        CardSight::FaceDown => card_back(gui, rect, tint),
        CardSight::Kind { attack } => {
            let inner =
                card_frame(gui, rect, if attack { color::ATTACK } else { color::COMPROMISE });
            write(gui, inner, if attack { "A?" } else { "C" }, style::SMALL_BOLD.center());
        }
        CardSight::Known(known) => card(gui, rect, known, true),
        CardSight::Open(open) => card(gui, rect, open, false),
    }
}
