//! The two cards of the challenge, and the sums that decide it.

use bevy_egui::egui::{Color32, Rect, pos2, vec2};
use warpfall_rules::{Card, CardSight, Outcome, Reckoning, Seat, Side, Sum};

use super::Hud;
use crate::gui::{Cut, Spot, grid};
use crate::theme::{self, BOLD, EDGE, GOLD, HEADING, INK, MUTED, PANEL, SMALL, TEXT};
use crate::words;

fn sum_text(sum: &Sum, card: Option<Card>, reckoning: &Reckoning, side: Side) -> String {
    let term = |amount: i32, what: &str| {
        format!(
            " {}\u{a0}{}\u{a0}{}",
            if amount < 0 { '−' } else { '+' },
            amount.abs(),
            what.replace(' ', "\u{a0}")
        )
    };
    let mut text = if card.is_some() { sum.attack.to_string() } else { "card".into() };
    text.extend(sum.factor.map(|factor| format!(" ×\u{a0}{factor}")));
    text.extend(
        (sum.factor.is_none())
            .then(|| term(sum.tokens, if sum.tokens.abs() == 1 { "token" } else { "tokens" })),
    );
    text.extend((sum.allies != 0).then(|| term(sum.allies, "allied")));
    text.extend(reckoning.bonuses(side).map(|bonus| {
        term(bonus.amount.into(), words::source(bonus.source).trim_end_matches(" moon"))
    }));
    text
}

impl Hud<'_> {
    pub(super) fn duel(&mut self) {
        self.gui.plate(self.layout.duel(), PANEL, EDGE);
        for (slot, side) in self.contest(self.layout.duel()).into_iter().zip(Side::ALL) {
            if let Some(card) = self.view.card(side).card()
                && self.gui.spot(Spot::new(format!("Card of the {side}"), slot).label()).hot
            {
                self.gui.tip(slot, words::about_card(card));
            }
        }
    }

    /// The reveal takes the middle of the table until tokens move.
    pub(super) fn showdown(&mut self) {
        if self.stage.showdown > 0.0 {
            let rect = self.layout.showdown();
            self.gui.painter.set_opacity((self.stage.showdown * 5.0).min(1.0));
            self.gui.floating(rect, PANEL, GOLD);
            let [offense, defense] = self.contest(rect);
            let between = Rect::from_center_size(
                offense.center().lerp(defense.center(), 0.5),
                vec2(40.0, 40.0),
            );
            self.gui.text(between, "vs", HEADING.size(22.0).color(MUTED).center());
            self.gui.painter.set_opacity(1.0);
        }
    }

    /// Returns where the two cards lie.
    fn contest(&mut self, rect: Rect) -> [Rect; 2] {
        let zoom = rect.width() / self.layout.duel().width();
        let view = self.view;
        let mut room = rect.shrink(8.0);
        let sights = Side::ALL.map(|side| view.card(side));
        // Once the losers have left, the sums would no longer add up.
        let (reckoning, cards) = match &self.session.story.verdict {
            Some((reckoning, cards)) => (reckoning.clone(), cards.map(Some)),
            None => (view.reckoning(), sights.map(CardSight::card)),
        };
        let both = cards.iter().all(Option::is_some);
        let sums = reckoning.sums(cards.map(|card| card.unwrap_or(Card::Attack(0))));
        let rules = [
            (view.is_reverse(), "reverse cone"),
            (reckoning.lower_wins(), "lower wins"),
            (reckoning.is_upset(), "upset"),
        ];
        let rules = words::list(rules.iter().filter(|rule| rule.0).map(|rule| rule.1.into()));
        let title = match (view.challenge_number(), rules.is_empty()) {
            (None, _) => words::warp(view.warp()).into(),
            (_, true) => format!("Challenge {}", view.challenges()),
            (_, false) => words::capital(&rules),
        };
        self.gui.text(
            room.cut_top(16.0),
            &title,
            BOLD.size(14.0).color(if rules.is_empty() { MUTED } else { GOLD }).center(),
        );
        let mut slots = [rect; 2];
        for (mut column, side) in grid(room.with_min_y(room.top() - 4.0), 2, 1).zip(Side::ALL) {
            let seat = view.main(side).filter(|_| view.challenge_number().is_some());
            let color = seat.map_or(MUTED, theme::seat);
            let name = seat.map_or(words::title(side.name()), |seat| self.names.of(seat));
            self.gui.text(
                column.cut_top(18.0 * zoom),
                &name,
                BOLD.size(16.0 * zoom).color(color).center(),
            );
            let slot = Rect::from_center_size(
                column.cut_top(86.0 * zoom).center() - vec2(0.0, 3.0),
                vec2(74.0, 90.0) * zoom,
            );
            slots[side] = slot;
            let edge = if side == Side::Offense { slot.left() - 15.0 } else { slot.right() + 15.0 };
            for (ally, row) in (view.team(side) - view.mains()).iter().zip(0u8..) {
                self.gui.token(ally, pos2(edge, slot.top() + 11.0 + 22.0 * f32::from(row)), 11.0);
            }
            self.played_card(slot, sights[side], seat, side);
            if seat.is_none() || view.target().is_none() || cards[side] == Some(Card::Compromise) {
                continue;
            }
            let total = column.with_min_y(column.bottom() - 30.0 * zoom);
            let sum = column.with_min_y(column.top() - 8.0).with_max_y(total.top());
            let terms = sum_text(&sums[side], cards[side], &reckoning, side);
            self.gui.text(sum, &terms, SMALL.size(14.0 * zoom.sqrt()).color(TEXT).center());
            if cards[side].is_some() {
                let counted = if both { (1.0 - self.stage.reveal / 0.9).max(0.0) } else { 1.0 };
                let won = view.outcome() == Some(Outcome::Won(side));
                let text = format!("= {}", (sums[side].total() as f32 * counted).round());
                self.gui.text(
                    total,
                    &text,
                    HEADING.size(25.0 * zoom).color(if won { GOLD } else { TEXT }).center(),
                );
            }
        }
        slots
    }

    fn played_card(&mut self, slot: Rect, sight: CardSight, seat: Option<Seat>, side: Side) {
        let color = seat.map_or(EDGE, theme::seat);
        if self.view.outcome() == Some(Outcome::Won(side)) {
            self.gui.halo(slot.expand(3.0), GOLD);
        }
        match sight {
            CardSight::NotPlayed => {
                self.gui.plate(slot, INK, color);
                if let Some(alien) = seat.and_then(|seat| self.view.alien(seat)) {
                    self.gui.portrait(slot.shrink(2.0), alien, Color32::WHITE);
                }
            }
            CardSight::FaceDown => self.gui.card_back(slot, color),
            CardSight::Kind { attack } => {
                self.gui.card_back(slot, color);
                let strip = Rect::from_center_size(slot.center(), vec2(slot.width() + 30.0, 22.0));
                self.gui.plate(strip, INK, color);
                self.gui.text(
                    strip,
                    if attack { "An Attack" } else { "A Compromise" },
                    BOLD.size(13.0).center(),
                );
            }
            CardSight::Known(card) => self.gui.card(slot, card, true),
            CardSight::Open(card) => {
                self.gui.turning(slot, (1.3 - self.stage.reveal) / 0.45, color, |gui, rect| {
                    gui.card(rect, card, false)
                })
            }
        }
    }
}
