//! The two cards of the challenge, and the sums that decide it.

use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_rules::{Card, CardSight, Outcome, Reckoning, Side, Sum};

use super::Hud;
use crate::gui::{Cut, Spot, grid};
use crate::theme::{self, BOLD, EDGE, GOLD, HEADING, MUTED, PANEL, SMALL, TEXT};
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
        (sum.factor.is_none()).then(|| term(sum.tokens, if sum.tokens.abs() == 1 { "token" } else { "tokens" })),
    );
    text.extend((sum.allies != 0).then(|| term(sum.allies, "allied")));
    text.extend(
        reckoning
            .bonuses(side)
            .map(|bonus| term(bonus.amount.into(), words::source(bonus.source).trim_end_matches(" moon"))),
    );
    text
}

impl Hud<'_> {
    pub(super) fn duel(&mut self, rect: Rect) {
        self.gui.plate(rect, PANEL, EDGE);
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
        for (mut column, side) in grid(room.with_min_y(room.top() - 4.0), 2, 1).zip(Side::ALL) {
            let seat = view.main(side).filter(|_| view.challenge_number().is_some());
            let color = seat.map_or(MUTED, theme::seat);
            self.gui.text(
                column.cut_top(18.0),
                &seat.map_or(words::title(side.name()), |seat| self.names.of(seat)),
                BOLD.color(color).center(),
            );
            let slot = Rect::from_center_size(column.cut_top(86.0).center() - vec2(0.0, 3.0), vec2(66.0, 88.0));
            for (ally, row) in (view.team(side) - view.mains()).iter().zip(0u8..) {
                self.gui.ship(ally, slot.right_top() + vec2(14.0, 10.0 + 20.0 * f32::from(row)), 7.0);
            }
            self.played_card(slot, sights[side], color, side);
            if seat.is_none() || view.target().is_none() || cards[side] == Some(Card::Compromise) {
                continue;
            }
            let total = column.with_min_y(column.bottom() - 30.0);
            let sum = column.with_min_y(column.top() - 8.0).with_max_y(total.top());
            self.gui.text(sum, &sum_text(&sums[side], cards[side], &reckoning, side), SMALL.color(TEXT).center());
            if cards[side].is_some() {
                let counted = if both { (1.0 - self.stage.reveal / 0.9).max(0.0) } else { 1.0 };
                let won = view.outcome() == Some(Outcome::Won(side));
                let text = format!("= {}", (sums[side].total() as f32 * counted).round());
                self.gui.text(total, &text, HEADING.color(if won { GOLD } else { TEXT }).center());
            }
        }
    }

    fn played_card(&mut self, slot: Rect, sight: CardSight, color: Color32, side: Side) {
        match sight {
            CardSight::NotPlayed => self.gui.plate(slot, Color32::TRANSPARENT, EDGE),
            CardSight::FaceDown => self.gui.card_back(slot, color),
            CardSight::Kind { attack } => {
                self.gui.card_back(slot, color);
                self.gui.text(
                    slot.expand2(vec2(14.0, 0.0)),
                    if attack { "An Attack" } else { "A Compromise" },
                    BOLD.size(14.0).center(),
                );
            }
            CardSight::Known(card) => self.gui.card(slot, card, true),
            CardSight::Open(card) => {
                self.gui
                    .turning(slot, (1.3 - self.stage.reveal) / 0.45, color, |gui, rect| gui.card(rect, card, false))
            }
        }
        if self.view.outcome() == Some(Outcome::Won(side)) {
            self.gui.outline(slot, 3.0, GOLD);
        }
        if let Some(card) =
            sight.card().filter(|_| self.gui.spot(Spot::new(format!("Card of the {side}"), slot).label()).hot)
        {
            self.gui.tip(slot, words::about_card(card));
        }
    }
}
