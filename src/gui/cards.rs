//! Cards, portraits and other pictures.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Pos2, Rect, StrokeKind, Vec2, pos2, vec2};
use warpfall_rules::{Alien, Card};

use super::{Gui, Icon};
use crate::theme::{self, ATTACK, BOLD, COMPROMISE, EDICT, GOLD, HEADING, INK, TEXT, WARP};
use crate::words;

/// A card's colour and picture.
fn face(card: Card) -> (Color32, &'static str) {
    match card {
        Card::Attack(..9) => (ATTACK, "attack-weak"),
        Card::Attack(9..15) => (ATTACK, "attack-fair"),
        Card::Attack(_) => (ATTACK, "attack-strong"),
        Card::Compromise => (COMPROMISE, "compromise"),
        Card::Edict(edict) => (EDICT, edict.name()),
        Card::Flare(alien) => (GOLD, alien.name()),
    }
}

impl Gui {
    pub(crate) fn portrait(&self, rect: Rect, alien: Alien, tint: Color32) {
        self.picture(rect, alien.name(), 6.0, tint);
    }

    /// Fills `rect`, cropping what does not fit.
    pub(crate) fn picture(&self, rect: Rect, name: &str, rounding: f32, tint: Color32) {
        if let Some(&(texture, size)) = self.pictures.get(name) {
            let part = rect.size() / size;
            let crop = Rect::from_center_size(pos2(0.5, 0.5), part / part.max_elem());
            self.painter.add(RectShape::filled(rect, rounding, tint).with_texture(texture, crop));
        }
    }

    /// The whole picture, as large as `rect` allows.
    pub(crate) fn emblem(&self, rect: Rect, name: &str) {
        if let Some(&(_, size)) = self.pictures.get(name) {
            let whole =
                Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem());
            self.picture(whole, name, 0.0, Color32::WHITE);
        }
    }

    /// A card's border. Returns the room inside it.
    pub(crate) fn frame(&self, rect: Rect, color: Color32) -> Rect {
        self.plate(rect, theme::mix(color, INK, 0.2), theme::mix(color, TEXT, 0.3));
        let inner = rect.shrink((rect.height() * 0.036).min(rect.width() / 4.0));
        self.painter.rect(
            inner,
            5.0,
            theme::mix(color, INK, 0.86),
            (1.0, INK),
            StrokeKind::Outside,
        );
        inner
    }

    pub(crate) fn card_back(&self, rect: Rect, color: Color32) {
        let color = theme::mix(WARP, color, 0.7);
        self.picture(self.frame(rect, color), "card-back", 5.0, color);
    }

    /// A card too small for its name.
    pub(crate) fn chip(&mut self, rect: Rect, card: Card) {
        let (color, picture) = face(card);
        self.picture(self.frame(rect, color), picture, 4.0, Color32::WHITE);
        if let Some(value) = card.attack() {
            self.text(rect.expand(3.0), &value.to_string(), BOLD.size(15.0).center());
        }
    }

    pub(crate) fn card(&mut self, rect: Rect, card: Card, dim: bool) {
        let shade = |color| if dim { theme::mix(color, INK, 0.45) } else { color };
        let (color, picture) = face(card);
        let inner = self.frame(rect, shade(color));
        let name = match card {
            Card::Attack(_) if inner.width() < 44.0 => String::new(),
            Card::Attack(_) => "Attack".into(),
            Card::Flare(alien) => words::title(alien.name()),
            _ => words::card(card),
        };
        let style =
            BOLD.size((rect.height() * 0.125).clamp(12.0, 17.0)).color(shade(TEXT)).center();
        let name = self.hyphenated(name, inner.width() - 2.0);
        let lines = if name.contains([' ', '-']) { 2.3 } else { f32::from(!name.is_empty()) * 1.5 };
        let (art, caption) = inner.split_top_bottom_at_y(inner.bottom() - lines * style.size);
        self.picture(art, picture, 4.0, shade(Color32::WHITE));
        if !name.is_empty() {
            self.text(caption.shrink2(vec2(1.0, 0.0)), &name, style);
        }
        match card {
            Card::Attack(value) => {
                let size = (art.size().max_elem() * 0.37).min(art.width() * 0.66);
                self.text(
                    art.translate(vec2(-1.0, -2.0)),
                    &value.to_string(),
                    HEADING.size(size).color(shade(TEXT)).center(),
                );
            }
            Card::Flare(_) => {
                self.icon(Icon::Star, art.left_top() + vec2(8.0, 8.0), 7.0, shade(GOLD))
            }
            _ => {}
        }
    }

    /// Breaks the few names that can be too long for a card even in the smallest type.
    fn hyphenated(&self, name: String, width: f32) -> String {
        let breaks =
            [("Compromise", 3), ("Philanthropist", 6), ("Reincarnator", 7), ("Changeling", 6)];
        match breaks.iter().find(|long| long.0 == name) {
            Some(&(_, at)) if !self.can_fit(&name, BOLD, width) => {
                format!("{}-{}", &name[..at], &name[at..])
            }
            _ => name,
        }
    }

    /// A card that turns over as `turned` goes from 0 to 1.
    pub(crate) fn turning(
        &mut self,
        rect: Rect,
        turned: f32,
        back: Color32,
        face: impl FnOnce(&mut Gui, Rect),
    ) {
        let width = (turned.min(1.0) * std::f32::consts::PI).cos().abs();
        let narrow =
            Rect::from_center_size(rect.center(), rect.size() * vec2(width.max(0.05), 1.0));
        if turned < 0.5 {
            return self.card_back(narrow, back);
        }
        let whole = self.painter.clone();
        self.painter = whole.with_clip_rect(narrow.expand(1.0));
        face(self, rect);
        self.painter = whole;
    }

    /// A coin that lies flat.
    pub(crate) fn coin(&self, center: Pos2, radius: f32) {
        for (drop, color) in [(0.45, INK), (0.25, theme::mix(GOLD, ATTACK, 0.45)), (0.0, GOLD)] {
            let size = Vec2::new(radius, radius * 0.5);
            self.painter.add(bevy_egui::egui::Shape::ellipse_filled(
                center + vec2(0.0, drop * radius),
                size,
                color,
            ));
        }
    }
}
