//! Cards and portraits.

use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{Color32, Direction, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use warpfall_rules::{Alien, Card};

use super::{Gui, Icon};
use crate::theme::{self, ATTACK, BOLD, COMPROMISE, EDICT, GOLD, HEADING, INK, TEXT, WARP};
use crate::words;

impl Gui {
    pub(crate) fn portrait(&self, rect: Rect, alien: Alien, tint: Color32) {
        self.picture(rect, alien.name(), 6.0, tint);
    }

    pub(crate) fn picture(&self, rect: Rect, name: &str, rounding: f32, tint: Color32) {
        if let Some(&texture) = self.pictures.get(name) {
            self.painter.add(
                RectShape::filled(rect, rounding, tint)
                    .with_texture(texture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0))),
            );
        }
    }

    fn blank(&self, rect: Rect, color: Color32) {
        self.painter.rect(rect, 7.0, INK, (2.0, color), StrokeKind::Inside);
        if rect.width() > 12.0 {
            self.painter.add(Shape::gradient_rect(
                rect.shrink(4.0),
                Direction::TopDown,
                [0.5, 0.88].map(|dark| theme::mix(color, INK, dark)),
            ));
        }
    }

    pub(crate) fn card_back(&self, rect: Rect, color: Color32) {
        self.blank(rect, theme::mix(WARP, color, 0.7));
        for share in [0.12, 0.22, 0.33] {
            self.painter.circle_stroke(
                rect.center(),
                rect.width() * share,
                (1.5, theme::mix(color, INK, share * 1.5)),
            );
        }
    }

    pub(crate) fn card(&mut self, rect: Rect, card: Card, dim: bool) {
        let shade = |color| if dim { theme::mix(color, INK, 0.4) } else { color };
        let color = shade(match card {
            Card::Attack(_) => ATTACK,
            Card::Compromise => COMPROMISE,
            Card::Edict(_) => EDICT,
            Card::Flare(_) => GOLD,
        });
        self.blank(rect, color);
        let inner = rect.shrink(4.0);
        let (picture, caption) = inner.split_top_bottom_at_fraction(0.6);
        let radius = picture.size().min_elem() * 0.32;
        let frame = Rect::from_center_size(picture.center() + vec2(0.0, 1.0), vec2(2.9, 2.9) * radius);
        match card {
            Card::Attack(value) => {
                self.burst(
                    inner.with_max_y(caption.center().y),
                    value,
                    shade(theme::mix(ATTACK, GOLD, f32::from(value) / 30.0)),
                );
                self.text(
                    inner.with_max_y(caption.center().y),
                    &value.to_string(),
                    HEADING.size((rect.height() * 0.33).min(rect.width() * 0.56)).color(shade(TEXT)).center(),
                );
                if inner.width() > 40.0 {
                    self.text(
                        caption.with_min_y(caption.center().y - 4.0),
                        "Attack",
                        BOLD.size(12.0).color(color).center(),
                    );
                }
                return;
            }
            Card::Compromise => self.icon(Icon::Rings, picture.center(), radius * 1.15, shade(TEXT)),
            Card::Edict(edict) => self.picture(frame, edict.name(), radius * 1.45, shade(Color32::WHITE)),
            Card::Flare(alien) => {
                self.portrait(frame, alien, shade(Color32::WHITE));
                self.icon(Icon::Star, picture.left_top() + vec2(8.0, 8.0), 7.0, color);
            }
        }
        let name = if let Card::Flare(alien) = card { words::title(alien.name()) } else { words::card(card) };
        let name = if inner.width() < 80.0 {
            name.replace("Compromise", "Com-promise")
                .replace("Philanth", "Philan-th")
                .replace("Reincarn", "Reincar-n")
        } else {
            name
        };
        self.text(caption, &name, BOLD.size(13.0).color(shade(TEXT)).center());
    }

    /// The stronger the Attack, the more rays it has.
    fn burst(&self, rect: Rect, value: u8, color: Color32) {
        let (center, reach, rays) = (rect.center(), rect.size().min_elem() / 2.0, 6 + value / 3 * 2);
        for ray in 0..rays {
            let way = |shift: f32| Vec2::angled((f32::from(ray) + shift) * std::f32::consts::TAU / f32::from(rays));
            let points = vec![
                center + way(-0.45) * reach * 0.66,
                center + way(0.0) * reach,
                center + way(0.45) * reach * 0.66,
            ];
            self.painter.add(Shape::convex_polygon(points, theme::mix(color, INK, 0.25), Stroke::NONE));
        }
        self.painter.circle_filled(center, reach * 0.68, theme::mix(color, INK, 0.8));
    }

    /// A card that turns over as `turned` goes from 0 to 1.
    pub(crate) fn turning(&mut self, rect: Rect, turned: f32, back: Color32, face: impl FnOnce(&mut Gui, Rect)) {
        let width = (turned.min(1.0) * std::f32::consts::PI).cos().abs();
        let narrow = Rect::from_center_size(rect.center(), rect.size() * vec2(width.max(0.05), 1.0));
        if turned < 0.5 {
            return self.card_back(narrow, back);
        }
        let whole = self.painter.clone();
        self.painter = whole.with_clip_rect(narrow.expand(1.0));
        face(self, rect);
        self.painter = whole;
    }
}
