//! Each player's plaque: alien, part in the challenge, bases, hand and Lucre.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use warpfall_rules::{Action, BASES_FOR_POWER, BASES_TO_WIN, Expansion, Pile, Seat, Side, Source};

use super::{Hud, Intent};
use crate::gui::{Button, Cut, Icon, Spot, Tip};
use crate::screens::Overlay;
use crate::session::Wish;
use crate::theme::{self, BODY, BOLD, DANGER, EDGE, GOLD, INK, MUTED, PANEL, SMALL, TEXT};
use crate::words;

impl Hud<'_> {
    pub(super) fn plaques(&mut self) {
        self.view.seats().iter().for_each(|seat| self.plaque(seat));
        for seat in self.view.seats().filter(|seat| self.stage.bubbles[seat].1 > 0.0) {
            let (plaque, text) = (self.layout.plaque(seat), self.stage.bubbles[seat].0.clone());
            let width =
                (self.gui.width_of(&text, BODY.size(14.0)) + 20.0).min(plaque.width() - 40.0);
            let rect =
                Rect::from_min_size(plaque.left_bottom() + vec2(20.0, -4.0), vec2(width, 24.0));
            self.gui.plate(rect, TEXT, theme::seat(seat));
            self.gui.text(rect.shrink2(vec2(6.0, 2.0)), &text, BODY.size(14.0).color(INK).center());
        }
    }

    fn role(&self, seat: Seat) -> &'static str {
        match self.view.side_of(seat).filter(|_| self.view.challenge_number().is_some()) {
            Some(Side::Offense) if self.view.offense() == seat => "offense",
            Some(side) if self.view.main(side) == Some(seat) => "defense",
            Some(_) => "ally",
            None if Side::ALL.iter().any(|&side| self.view.invited(side).contains(seat))
                && !self.view.alliances_are_made() =>
            {
                "invited"
            }
            None => "",
        }
    }

    fn plaque(&mut self, seat: Seat) {
        let (mut rect, color, view) = (self.layout.plaque(seat), theme::seat(seat), self.view);
        if self.session.is_shared() && self.session.people().contains(seat) {
            let tip = Tip::new(
                "Break in",
                format!(
                    "Stop at the next moment at which {} can play a card or reveal a Nova.",
                    self.names.of(seat)
                ),
            );
            let button = Button { tip: Some(tip), tint: Some(color), ..Button::default() }
                .named(format!("Break in {seat}"))
                .icon(Icon::Bolt);
            if self.gui.button(rect.cut_right(30.0), button.on(self.session.wishes[seat].is_some()))
            {
                self.intent = Some(Intent::Wish(seat, Wish::Anything));
            }
            rect.max.x += 5.0;
        }
        let role = self.role(seat);
        let leads = matches!(role, "offense" | "defense");
        if leads {
            self.gui.halo(rect.shrink(1.0), color.gamma_multiply(0.45));
        }
        self.gui.plate(
            rect,
            theme::mix(PANEL, color, if leads { 0.22 } else { 0.05 }),
            if leads { color } else { theme::mix(EDGE, color, 0.25) },
        );
        let touch = self.gui.spot(Spot::new(format!("Seat {seat}"), rect).label());
        let action = Some(Action::Seat(seat)).filter(|action| self.unplaced.contains(action));
        if action.is_some() || touch.hot {
            self.gui.outline(rect, 2.0, self.gui.glow(touch.hot));
        }
        match action {
            Some(action) => self.respond(touch, action),
            None if touch.chosen => self.intent = Some(Intent::Open(Overlay::Seat(seat))),
            None => {}
        }
        let (alien, powers) = (view.alien(seat), view.powers(seat));
        if let (true, Some(alien)) = (touch.hot, alien) {
            self.gui.tip(rect, words::about_source(Source::Power(alien)));
        }
        let mut room = rect.shrink(3.0);
        let picture = room.cut_left(40.0);
        let works = alien.is_none_or(|alien| powers.contains(alien));
        match alien {
            Some(alien) => self.gui.portrait(
                picture,
                alien,
                if works { Color32::WHITE } else { Color32::from_gray(90) },
            ),
            None => self.gui.card_back(picture, color),
        }
        let (mut top, mut bottom) =
            room.with_min_x(room.left() - 3.0).split_top_bottom_at_fraction(0.52);
        let pips = top.cut_right(78.0);
        for base in 0..BASES_TO_WIN {
            let at = pos2(pips.left() + 7.0 + 15.5 * base as f32, pips.center().y);
            self.gui.painter.circle(
                at,
                6.0,
                if base < view.foreign_bases(seat) { GOLD } else { INK },
                (1.0, MUTED),
            );
        }
        self.gui.ship(seat, top.cut_left(6.0).right_center(), 6.0);
        let you = !self.session.is_shared() && self.session.people().contains(seat);
        let name = self.gui.text(
            top.with_min_x(top.left() + 2.0),
            &(self.names.of(seat) + if you { " (you)" } else { "" }),
            BOLD.color(color),
        );
        if top.right() - name.right() > 48.0 {
            self.gui.text(top.with_min_x(name.right() + 5.0), role, SMALL.size(13.0).color(TEXT));
        }
        let homes = view.home_bases(seat);
        let cards = view.size(Pile::Hand(seat)) + view.size(Pile::Hoard(seat));
        let lucre =
            view.has(Expansion::Lucre).then(|| (Icon::Coin, usize::from(view.lucre(seat)), GOLD));
        let figures = [
            (Icon::Cards, cards, MUTED),
            (Icon::Home, homes, if homes < BASES_FOR_POWER { DANGER } else { MUTED }),
        ];
        for (icon, number, tint) in figures.into_iter().chain(lucre) {
            let cell = bottom.cut_right(34.0);
            bottom.max.x += 7.0;
            self.gui.icon(icon, cell.left_center() + vec2(6.0, 0.0), 6.0, tint);
            self.gui.text(
                cell.with_min_x(cell.left() + 15.0),
                &number.to_string(),
                BOLD.size(14.0),
            );
        }
        let more = powers.filter(|power| Some(power) != alien);
        let label = match (alien, more.first()) {
            (_, Some(power)) => format!("+ {}", words::title(power.name())),
            (Some(alien), None) if view.points(seat) > 0 => {
                format!("{} +{}", words::title(alien.name()), view.points(seat))
            }
            (alien, None) => alien.map(|alien| words::title(alien.name())).unwrap_or_default(),
        };
        self.gui.text(
            bottom,
            &label,
            SMALL.color(if more.any() {
                GOLD
            } else if works {
                TEXT
            } else {
                DANGER
            }),
        );
    }
}
