//! The bargaining sheet: the offer on the table, and a counter-offer drafted term by term.

use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::{Action, Question, Term};

use super::Hud;
use crate::gui::{Button, Cut, grid};
use crate::theme::{BODY, BOLD, EDGE, GOLD, INK, SMALL};
use crate::words;

const TERMS: usize = 12;

impl Hud<'_> {
    pub(super) fn deal(&mut self) {
        let Some(seat) = self.prompt.filter(|prompt| prompt.question == Question::Deal).map(|prompt| prompt.seat)
        else {
            return;
        };
        let (Some(side), Some(other)) = (self.view.side_of(seat), self.view.opponent(seat)) else { return };
        let (me, them) = (self.names.of(seat), self.names.of(other));
        let mut room = self.cover(&format!("{me} and {them} bargain"), vec2(900.0, 500.0));
        let standing = match self.view.offer() {
            Some(offer) => format!(
                "{them} offers {} for {}.",
                words::terms(&offer[side.other()], self.names),
                words::terms(&offer[side], self.names)
            ),
            None => "There is no offer on the table.".into(),
        };
        self.gui.text(room.cut_top(42.0), &standing, BOLD.size(18.0));
        let bases = |seat| words::count(self.view.foreign_bases(seat), "foreign base");
        let left = words::count(self.view.offers_left(), "offer");
        let note = format!(
            "You have {left} left, and {}; {them} has {}. With no deal you each lose three tokens.",
            bases(seat),
            bases(other)
        );
        self.gui.text(room.cut_bottom(20.0), &note, SMALL);
        let draft = self.session.game().view(seat).draft();
        let mut given = draft[side].clone();
        if self.view.seat() != Some(seat) {
            // A card is named aloud only when the offer is made.
            given.cards.clear();
        }
        let terms: Vec<_> = self.unplaced.extract_if(.., |action| matches!(action, Action::Term(_))).collect();
        for (column, gives) in grid(room, 2, 1).zip([true, false]) {
            let text = if gives {
                format!("In your offer you give {}.", words::terms(&given, self.names))
            } else {
                format!("In return you ask for {}.", words::terms(&draft[side.other()], self.names))
            };
            self.terms(column, &text, &terms, gives);
        }
    }

    fn terms(&mut self, column: Rect, text: &str, terms: &[Action], gives: bool) {
        self.gui.plate(column, INK, EDGE);
        let mut room = column.shrink(10.0);
        self.gui.text(room.cut_top(62.0), text, BODY.color(GOLD).top());
        let label = |&action: &Action| {
            let Action::Term(term) = action else { return None };
            let (given, rank, label) = match term {
                Term::GiveBase(zone) | Term::AskBase(zone) => {
                    (term == Term::GiveBase(zone), 0, format!("Base: {}", self.names.zone(zone)))
                }
                Term::GiveRandom | Term::AskRandom => (term == Term::GiveRandom, 1, "A random card".into()),
                Term::GiveLucre | Term::AskLucre => (term == Term::GiveLucre, 2, "One Lucre".into()),
                Term::GiveCard(card) | Term::AskCard(card) => (term == Term::GiveCard(card), 3, words::card(card)),
            };
            (given == gives).then_some((rank, label, action))
        };
        let mut options: Vec<_> = terms.iter().filter_map(label).collect();
        options.sort_by_key(|option| option.0);
        let page = self.gui.pages(if gives { "Give" } else { "Ask" }, room.cut_bottom(26.0), options.len(), TERMS);
        for (cell, (_, label, action)) in grid(room, 2, TERMS / 2).zip(options.drain(page)) {
            let touch =
                self.gui.touch_button(cell, Button::from(label).named(action.to_string()).answering(action));
            self.respond(touch, action);
        }
    }
}
