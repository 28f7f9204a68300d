//! The hand of the person at the screen.

use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::{Action, Card, Pile, Question, Seat};

use super::{Hud, Intent};
use crate::gui::{Button, Cut, Icon, Spot};
use crate::input::Control;
use crate::session::Wish;
use crate::theme::{self, BOLD, GOLD, INK, MUTED, SMALL};
use crate::words;

/// Copies of one card, from the hand or the hoard.
struct Stack {
    card: Card,
    hoarded: bool,
    copies: usize,
}

impl Hud<'_> {
    pub(super) fn hand(&mut self) {
        let mut room = self.layout.hand;
        let asked = self.session.asked().map(|prompt| prompt.seat);
        if self.session.is_shared() {
            let (label, holder) = if self.session.holder.is_some() {
                ("Hide my cards", None)
            } else {
                ("Show my cards", asked)
            };
            let button = Button::from(label).unless(
                holder.is_none() && self.session.holder.is_none(),
                "Nobody is deciding now. To look at your cards, pick your plaque.",
            );
            if self.gui.button(room.cut_right(80.0), button) {
                self.intent = Some(Intent::Hold(holder));
            }
        }
        let viewer = self.session.viewer();
        if let Some(seat) = viewer.filter(|_| self.view.setup().novas > 0) {
            let button = Button { tint: Some(GOLD), ..Button::from("Nova") }
                .icon(Icon::Star)
                .on(self.session.wishes[seat] == Some(Wish::Nova));
            if self.gui.button(
                room.cut_right(80.0),
                button.tip(
                    "Be asked at the next chance to reveal or use a Nova. It must be in the Warp.",
                ),
            ) {
                self.intent = Some(Intent::Wish(seat, Wish::Nova));
            }
        }
        match (viewer, asked) {
            (Some(seat), _) => self.cards(room, seat),
            (None, Some(seat)) => self.backs(room, seat),
            (None, None) if self.session.is_shared() => {
                _ = self.gui.text(room, "All hands are hidden.", SMALL.center())
            }
            _ => {}
        }
        if self.session.is_shared()
            && self.session.holder.is_none()
            && self.gui.input.held.contains(&Control::Click)
        {
            self.peeking |= self.gui.is_pointing_at(room);
        }
    }

    fn backs(&mut self, mut room: Rect, seat: Seat) {
        let note = format!(
            "{}: hold here, or hold {}, to peek.",
            self.names.of(seat),
            self.gui.key_name(Control::Peek)
        );
        self.gui.text(room.cut_left(170.0).shrink(8.0), &note, SMALL);
        let count = self.view.size(Pile::Hand(seat));
        let step = ((room.width() - 68.0) / count.max(1) as f32).min(44.0);
        for index in 0..count {
            self.gui.card_back(
                Rect::from_min_size(
                    room.min + vec2(step * index as f32, 4.0),
                    vec2(68.0, room.height() - 4.0),
                ),
                theme::seat(seat),
            );
        }
    }

    fn cards(&mut self, room: Rect, seat: Seat) {
        let cards: Vec<_> = self
            .view
            .hand()
            .map(|card| (card, false))
            .chain(self.view.hoard().map(|card| (card, true)))
            .collect();
        let crowded = cards.len() > 11;
        let stacks: Vec<_> = cards
            .chunk_by(|a, b| crowded && a == b)
            .map(|same| Stack { card: same[0].0, hoarded: same[0].1, copies: same.len() })
            .collect();
        // A number needs less room than a name.
        let share =
            |stack: &Stack| if crowded && stack.card.attack().is_some() { 0.62 } else { 1.0 };
        let shares: f32 = stacks.iter().map(share).sum();
        let unit = (room.width() / shares).min(room.height() * 0.8 + 8.0);
        let mut left = room.center().x - unit * shares / 2.0;
        let mut placed = Vec::new();
        for (index, stack) in stacks.iter().enumerate() {
            let rect = Rect::from_x_y_ranges(
                left + 2.0..=left + unit * share(stack) - 2.0,
                room.top() + 2.0..=room.bottom(),
            );
            left += unit * share(stack);
            placed.extend(self.hand_card(rect, stack, index, seat));
        }
        self.unplaced.retain(|action| !placed.contains(action) || matches!(action, Action::Use(_)));
    }

    /// Returns the answer that the card stands for.
    fn hand_card(
        &mut self,
        rect: Rect,
        &Stack { card, hoarded, copies }: &Stack,
        index: usize,
        seat: Seat,
    ) -> Option<Action> {
        let from_hand = self.prompt.is_some_and(|prompt| self.picks_from_hand(prompt));
        let action = self.unplaced.iter().copied().find(|&action| match action {
            Action::Card(named) => {
                from_hand
                    && named == card
                    && (!hoarded
                        || self.prompt.is_some_and(|prompt| prompt.question == Question::AddCard))
            }
            Action::Hoard(named) => named == card && hoarded,
            Action::Use(source) => source.card() == Some(card),
            _ => false,
        });
        let touch =
            self.gui.spot(Spot::new(format!("Hand {index} {card}"), rect).answering(action));
        let picked = action.is_some() && self.stage.selected == action;
        let wished = self.session.wishes[seat] == Some(Wish::Card(card));
        let rect =
            rect.translate(vec2(0.0, if picked { -8.0 } else { -4.0 * f32::from(touch.hot) }));
        if picked || action.is_some() {
            self.gui.halo(
                rect.shrink(2.0),
                if picked { GOLD } else { self.gui.glow(false).gamma_multiply(0.7) },
            );
        }
        self.gui.card(rect, card, from_hand && action.is_none());
        if picked || wished {
            self.gui.outline(rect, 3.0, GOLD);
        } else if action.is_some() || touch.hot {
            self.gui.outline(rect, 1.0 + f32::from(touch.hot), self.gui.glow(touch.hot));
        }
        let tag = [(copies > 1).then(|| format!("×{copies}")), hoarded.then(|| "hoard".into())]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ");
        if !tag.is_empty() {
            let strip = Rect::from_center_size(
                rect.center_top() + vec2(0.0, 4.0),
                vec2(self.gui.width_of(&tag, BOLD.size(12.0)) + 10.0, 16.0),
            );
            self.gui.plate(strip, INK, MUTED);
            self.gui.text(strip, &tag, BOLD.size(12.0).center());
        }
        match action {
            Some(action @ Action::Use(_)) => self.respond(touch, action),
            Some(action) => self.select(touch, action),
            None if touch.hot => {
                let mut tip = words::about_card(card);
                tip.body += match card.is_challenge() {
                    true if from_hand => "\nIt can't be chosen for this.",
                    true => "\nIt is played when you are the offense or the defense.",
                    false if wished => {
                        "\nYou will be asked at its next moment. Pick it again to cancel."
                    }
                    false => "\nThis is not its moment. Pick it to be asked when that comes.",
                };
                self.gui.tip(rect.with_min_y(self.layout.prompt.top()), tip);
                if touch.chosen && !card.is_challenge() {
                    self.intent = Some(Intent::Wish(seat, Wish::Card(card)));
                }
            }
            None => {}
        }
        action
    }
}
