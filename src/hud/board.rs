//! The places on the table: what glows, how many tokens are there, and the piles beside the cone.

use std::f32::consts::TAU;

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};
use warpfall_rules::{Action, Expansion, Pick, Pile, Seat, Side, Zone, ZoneSet};

use super::Hud;
use crate::gui::{Icon, Spot, Tip};
use crate::table::{Disc, is_on_shield};
use crate::theme::{self, BOLD, DANGER, EDGE, GOLD, HEADING, INK, SMALL, TEXT};
use crate::words;

impl Hud<'_> {
    fn zones(&self) -> ZoneSet {
        let only = |on: bool, zones| if on { zones } else { ZoneSet::EMPTY };
        let system = |seat| {
            let moons = only(self.view.has(Expansion::Moons), ZoneSet::moons_of(seat));
            ZoneSet::planets_of(seat)
                | moons
                | only(self.view.warp().has_fan(), ZoneSet::of(Zone::Fan(seat)))
                | self.view.occupied(seat)
        };
        let praw = only(self.view.warp().has_praw(), ZoneSet::of(Zone::Praw));
        self.view
            .seats()
            .iter()
            .fold(praw, |all, seat| all | system(seat))
            .with(Zone::Warp)
            .with(Zone::Cone)
            .without(Zone::Void)
    }

    pub(super) fn board(&mut self) {
        for zone in self.zones() {
            let shielded =
                self.prompt.is_some_and(|prompt| is_on_shield(self.view, prompt.seat, zone));
            let disc = if shielded { self.layout.shield() } else { self.layout.disc(zone) };
            let pick = self.stage.pick.unwrap_or(Pick::Plain);
            let action =
                self.place(Action::Token(zone, pick)).or_else(|| self.place(Action::Zone(zone)));
            let touch = self.gui.spot(
                Spot::new(zone.to_string(), disc.rect().shrink(disc.radius * 0.06))
                    .answering(action),
            );
            let ring = |width, color| {
                _ = self.gui.painter.circle_stroke(disc.center, disc.radius + 3.0, (width, color))
            };
            if let Some(action) = action {
                ring(9.0, self.gui.glow(touch.hot).gamma_multiply(0.22));
                ring(if touch.hot { 4.5 } else { 3.0 }, self.gui.glow(touch.hot));
                self.respond(touch, action);
            } else if touch.hot {
                ring(1.5, TEXT);
                self.gui.tip(disc.rect(), self.about_zone(zone));
            }
            if self.view.target() == Some(zone) {
                self.reticle(disc);
            }
            if let Zone::Planet(planet) = zone {
                let tag = Rect::from_center_size(
                    disc.center + vec2(-0.62, -0.78) * disc.radius,
                    vec2(15.0, 15.0),
                );
                self.gui.painter.circle_filled(tag.center(), 7.5, INK);
                self.gui.text(tag, words::letter(planet), SMALL.size(11.0).center());
            }
            if zone != Zone::Cone && self.motion.orbit(zone, self.layout).is_none() {
                self.counts(zone, disc);
            }
        }
        self.unplaced.retain(|action| {
            self.stage.pick.is_none() || !matches!(action, Action::Token(_, Pick::Plain))
        });
        self.label_warp();
        self.piles();
        self.lucre();
    }

    /// Stacks of five. The plaque has the number, which may be more than there is room for.
    fn lucre(&self) {
        for seat in self.view.seats().filter(|_| self.view.has(Expansion::Lucre)) {
            for coin in 0..self.view.lucre(seat).min(15) {
                let at =
                    vec2([0.0, -15.0, 15.0][usize::from(coin / 5)], -3.2 * f32::from(coin % 5));
                self.gui.coin(self.layout.treasury(seat) + at, 7.0);
            }
        }
    }

    pub(super) fn about_zone(&self, zone: Zone) -> Tip {
        let present = self.view.seats().filter(|seat| self.view.count(seat, zone) > 0);
        let tokens = words::list(
            present
                .iter()
                .map(|seat| format!("{} {}", self.names.of(seat), self.view.count(seat, zone))),
        );
        let tokens = if present.any() { format!("Tokens: {tokens}.") } else { "No tokens.".into() };
        let more = match zone {
            Zone::Moon(moon) => match self.view.moon(moon).map(words::about_moon) {
                Some(tip) => format!("\n{}. {}", tip.title, tip.body),
                None => "\nWhat it does is secret until you land.".into(),
            },
            Zone::Warp | Zone::Praw | Zone::Fan(_) => {
                format!("\n{}", words::TEXT.warps[&self.view.warp()])
            }
            _ => String::new(),
        };
        Tip::new(words::capital(&self.names.zone(zone)), tokens + &more)
    }

    fn reticle(&self, disc: Disc) {
        let color = theme::seat(self.view.offense());
        for quarter in 0..4u8 {
            let way = Vec2::angled(TAU * (f32::from(quarter) + 0.5) / 4.0);
            self.gui.painter.line_segment(
                [1.0, 11.0].map(|reach| disc.center + way * (disc.radius + reach)),
                (4.0, color),
            );
        }
        self.gui.painter.circle_stroke(disc.center, disc.radius + 6.0, (1.5, color));
    }

    /// A number for each colour, on the lower edge.
    fn counts(&mut self, zone: Zone, disc: Disc) {
        let present = self.view.seats().filter(|seat| self.view.count(seat, zone) > 0);
        if present.is_empty() || matches!(zone, Zone::Fan(_)) && present.len() > 3 {
            return;
        }
        let wide = matches!(zone, Zone::Warp | Zone::Praw);
        let step = if wide { 34.0 } else { 17.0 };
        let strip = Rect::from_center_size(
            disc.center + vec2(0.0, disc.radius + if wide { 7.0 } else { 0.0 }),
            vec2(step * present.len() as f32 + 4.0, 16.0),
        );
        self.gui.painter.rect_filled(strip, 8.0, INK);
        for (seat, index) in present.iter().zip(0u8..) {
            let mut cell = Rect::from_min_size(
                strip.min + vec2(2.0 + step * f32::from(index), 0.0),
                vec2(step, 16.0),
            );
            if wide {
                self.gui.ship(seat, cell.left_center() + vec2(8.0, 0.0), 5.0);
                cell.min.x += 14.0;
            }
            if self.view.doomed(seat, zone) > 0 {
                self.gui.outline(cell, 1.5, DANGER);
            }
            self.gui.text(
                cell,
                &self.view.count(seat, zone).to_string(),
                BOLD.size(13.0).color(theme::seat(seat)).center(),
            );
        }
    }

    fn label_warp(&mut self) {
        let (warp, total) = (self.layout.disc(Zone::Warp), self.view.total(Zone::Warp));
        let beside = |disc: Disc| {
            Rect::from_min_size(disc.center + vec2(disc.radius + 16.0, -34.0), vec2(86.0, 68.0))
        };
        if let Some(mass) = self.view.critical_mass() {
            let (total, text) = match self.motion.is_dumping() {
                true => (mass, "Critical mass!".into()),
                false => (total, format!("{total} of {mass}\nto critical mass")),
            };
            let color = if total + 4 >= mass { DANGER } else { GOLD };
            for step in 0..mass {
                let at = |part: f32| {
                    warp.center
                        + Vec2::angled(
                            TAU * (0.36 + 0.78 * (f32::from(step) + part) / f32::from(mass)),
                        ) * (warp.radius + 9.0)
                };
                self.gui.painter.line(
                    [0.12, 0.5, 0.88].map(at).into(),
                    (5.0, if step < total { color } else { EDGE }),
                );
            }
            self.gui.text(
                beside(warp).translate(vec2(-2.0 * warp.radius - 118.0, 0.0)),
                &text,
                BOLD.size(15.0).color(color).right(),
            );
        }
        if self.view.warp().has_praw() {
            for (zone, name, color) in
                [(Zone::Warp, "Warp", theme::WARP), (Zone::Praw, "Praw", theme::PRAW)]
            {
                self.gui.text(
                    beside(self.layout.disc(zone)),
                    name,
                    HEADING.size(20.0).color(color),
                );
            }
        } else {
            let below = Rect::from_center_size(
                warp.center + vec2(0.0, warp.radius + 28.0),
                vec2(120.0, 26.0),
            );
            self.gui.text(below, "Warp", HEADING.size(20.0).color(theme::WARP).center());
        }
        if self.view.warp().has_fan() {
            for section in self.view.seats() {
                let disc = self.layout.disc(Zone::Fan(section));
                let tip =
                    disc.center + (disc.center - warp.center).normalized() * (disc.radius + 1.0);
                self.gui.painter.circle_filled(tip, 9.0, INK);
                self.gui.ship(section, tip, 6.0);
            }
        }
    }

    fn caption(&mut self, x: f32, text: &str) {
        let rect = Rect::from_center_size(
            pos2(x, self.layout.destiny().bottom() + 13.0),
            vec2(96.0, 18.0),
        );
        self.gui.text(rect, text, SMALL.size(13.0).center());
    }

    fn piles(&mut self) {
        let (destiny, discards) = (self.layout.destiny(), self.layout.discards());
        let (color, reverse) = (self.view.destiny(), self.view.is_reverse());
        self.gui.card_back(destiny.translate(vec2(-3.0, 3.0)), GOLD);
        if color.is_some() || self.stage.wild {
            let name = color.map_or("Wild".into(), |seat| self.names.of(seat));
            self.gui.turning(destiny, 1.0 - self.stage.destiny_turn / 0.6, GOLD, |gui, rect| {
                let tint = color.map_or(TEXT, theme::seat);
                let (sign, words) = gui.frame(rect, tint).split_top_bottom_at_fraction(0.58);
                match color {
                    Some(seat) => {
                        gui.token(seat, sign.center() + vec2(0.0, 3.0), sign.height() * 0.42)
                    }
                    None => gui.icon(Icon::Star, sign.center(), sign.height() * 0.36, tint),
                }
                gui.text(
                    words,
                    &if reverse { format!("{name}\nreverse") } else { name },
                    BOLD.size(14.0).center(),
                );
            });
        }
        self.gui.card_back(discards.translate(vec2(3.0, 3.0)), theme::WARP);
        self.view.top_discard().into_iter().for_each(|card| self.gui.card(discards, card, true));
        if self.gui.spot(Spot::new("Destiny", destiny).label()).hot {
            let left = |color: Option<Seat>| {
                format!(
                    "{} {}",
                    color.map_or("Wild".into(), |seat| self.names.of(seat)),
                    self.view.destiny_left(color)
                )
            };
            let left = words::list(self.view.seats().iter().map(Some).chain([None]).map(left));
            let body = format!(
                "Names the defense. With a reverse cone, the offense's allies take rewards and the defense's allies land.\nStill in the pile: {left}."
            );
            self.gui.tip(destiny, Tip::new("Destiny", body));
        }
        if let (true, Some(card)) =
            (self.gui.spot(Spot::new("Discards", discards).label()).hot, self.view.top_discard())
        {
            let tip = words::about_card(card);
            self.gui.tip(discards, Tip { title: format!("Top discard: {}", tip.title), ..tip });
        }
        self.caption(destiny.center().x, "Destiny");
        self.caption(discards.center().x, &format!("Deck: {}", self.view.size(Pile::Deck)));
        let tokens = |side| {
            (self.view.team(side).iter()).map(|seat| self.view.count(seat, Zone::Cone)).sum::<u8>()
        };
        let [offense, defense] = Side::ALL.map(tokens);
        self.caption(self.layout.disc(Zone::Cone).center.x, &format!("Cone: {offense}"));
        self.caption(self.layout.shield().center.x, &format!("Shield: {defense}"));
    }
}
