//! One card of the hand, and what picking it does.

use bevy_egui::egui::{Rect, vec2};
use warpfall_host::Wish;
use warpfall_rules::{Action, Card, Prompt, Seat, Term};

use super::answering::{AnswerPlace, Answering, picks_from_hand, place_of};
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight};
use crate::text::{self, hud};
use crate::ui::draw::{card, halo, outline, plate, width_of, write};
use crate::ui::focus::Spot;
use crate::ui::gui::Gui;
use crate::ui::widgets::spot;

/// Copies of one card, from the hand or the hoard.
#[derive(Clone, Copy, PartialEq)]
pub struct Stack {
    pub card: Card,
    pub is_hoarded: bool,
    pub copies: usize,
}

pub struct HandCard<'a> {
    pub stack: Stack,
    pub index: usize,
    pub seat: Seat,
    pub prompt: Option<&'a Prompt>,
    pub sight: &'a Sight<'a>,
}

impl HandCard<'_> {
    /// The answer that the card stands for.
    fn answer(&self) -> Option<Action> {
        let (Stack { card, is_hoarded, .. }, prompt) = (self.stack, self.prompt?);
        prompt.actions.iter().copied().find(|&action| match action {
            Action::Card(named) | Action::Term(Term::GiveCard(named)) => {
                named == card
                    && !is_hoarded
                    && place_of(action, prompt, self.sight.scene()) == AnswerPlace::Hand
            }
            Action::Hoard(named) => named == card && is_hoarded,
            Action::Use(source) => source.card() == Some(card),
            _ => false,
        })
    }

    fn is_usable_in_the_pause(&self) -> bool {
        let uses_it = |action: &Action| matches!(*action, Action::Use(source) if source.card() == Some(self.stack.card));
        self.sight.usable().iter().any(uses_it)
    }

    pub fn show(self, gui: &mut Gui, rect: Rect, answering: &mut Answering) {
        let (held, action) = (self.stack.card, self.answer());
        let series = action
            .filter(|action| matches!(action, Action::Card(_) | Action::Hoard(_)))
            .map(|action| action.to_string());
        let touch = spot(
            gui,
            Spot::answering(format!("Hand {} {held}", self.index), rect, action).in_series(series),
        );
        let is_card_wanted =
            self.prompt.is_some_and(|prompt| picks_from_hand(prompt, self.sight.scene()));
        let is_picked = action.is_some() && answering.choice.selected == action;
        let is_wished = self.sight.wish(self.seat) == Some(Wish::Card(held));
        let rect = rect.translate(
            size::ONLY_DOWN
                * -size::TIGHT
                * (f32::from(is_picked) + f32::from(touch.is_hot || is_picked)),
        );
        let is_lit = action.is_some() || self.is_usable_in_the_pause();
        if is_lit {
            halo(
                gui,
                rect.shrink(size::LINE),
                if is_picked {
                    color::GOLD
                } else {
                    gui.look.glow(false).gamma_multiply(color::STRONG)
                },
            );
        }
        card(gui, rect, held, is_card_wanted && action.is_none());
        if is_picked || is_wished {
            outline(gui, rect, size::HEAVY_LINE, color::GOLD);
        } else if is_lit || touch.is_hot {
            outline(
                gui,
                rect,
                if touch.is_hot { size::LINE } else { size::HAIRLINE },
                gui.look.glow(touch.is_hot),
            );
        }
        self.tag(gui, rect);
        if touch.is_hot && gui.focus.pointer.is_reading {
            gui.tooltip.show(rect, text::about_card(held));
        }
        match action {
            Some(action @ (Action::Card(_) | Action::Hoard(_))) => {
                answering.select(touch, action, self.sight)
            }
            Some(action @ Action::Term(_)) => {
                answering.give_unless_private(touch, action, self.sight)
            }
            Some(action) => answering.give(touch, action),
            None if touch.is_hot => {
                let mut note = text::about_card(held);
                let advice = match is_lit && !is_wished {
                    true => hud::USE_IT_NOW,
                    false => hud::card_must_wait(held, is_card_wanted, is_wished),
                };
                note.body = format!("{}\n{advice}", note.body);
                gui.tooltip.show(rect, note);
                answering.intents.write_batch(
                    (touch.is_chosen && !held.is_challenge())
                        .then_some(Intent::Wish(self.seat, Wish::Card(held))),
                );
            }
            None => {}
        }
    }

    fn tag(&self, gui: &mut Gui, rect: Rect) {
        let hoard = if rect.width() > size::LARGE_CONTROL { "hoard" } else { "H" };
        let parts = [
            (self.stack.copies > 1).then(|| format!("×{}", self.stack.copies)),
            self.stack.is_hoarded.then(|| hoard.into()),
        ];
        let (tag, style) = (
            parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
            style::SMALL_BOLD.size(style::TINY.size).center(),
        );
        if !tag.is_empty() {
            let strip = Rect::from_center_size(
                rect.center_top() + size::ONLY_DOWN * size::TIGHT,
                vec2((width_of(gui, &tag, style) + size::GAP).min(rect.width()), size::TAG),
            );
            plate(gui, strip, color::INK, color::MUTED);
            write(gui, strip, &tag, style);
        }
    }
}
