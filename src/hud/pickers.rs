//! Sheets over the table for choosing an alien, or a card that is not in the hand.

use bevy_egui::egui::{Rect, vec2};
use warpfall_rules::{Action, Alien, Barred, Prompt, Question, Source};

use super::Hud;
use crate::gui::{Cut, Exhibit, Spot, grid};
use crate::words;

impl Hud<'_> {
    pub(super) fn picks_from_hand(&self, prompt: &Prompt) -> bool {
        let held = |card| self.view.hand().chain(self.view.hoard()).any(|own| own == card);
        let from_discards = prompt.question == Question::KeepCard
            && prompt
                .actions
                .iter()
                .any(|action| matches!(*action, Action::Card(card) if !held(card)));
        matches!(
            prompt.question,
            Question::Play
                | Question::GiveCard
                | Question::Discard
                | Question::AddCard
                | Question::KeepCard
        ) && !from_discards
    }

    /// Covers the table, and leaves the hand, the prompt and the log in reach.
    pub(super) fn cover(&mut self, title: &str, size: bevy_egui::egui::Vec2) -> Rect {
        self.gui.barrier();
        self.gui.sheet(Rect::from_center_size(self.layout.table.center(), size), title)
    }

    pub(super) fn pickers(&mut self) {
        let Some(prompt) = self.prompt else { return };
        if self.unplaced.iter().any(|action| matches!(action, Action::Alien(_))) {
            self.aliens(prompt);
        } else if !self.picks_from_hand(prompt)
            && self.unplaced.iter().any(|action| matches!(action, Action::Card(_)))
        {
            self.named_cards();
        }
    }

    fn why_barred(&self, barred: Barred) -> String {
        match barred {
            Barred::InGame(seat) => format!("{} has this power.", self.names.of(seat)),
            Barred::Picked => "It was already picked in this challenge.".into(),
            Barred::Conflict(other) => {
                format!("It conflicts with your {}.", words::title(other.name()))
            }
            Barred::NeedsSetup => "It needs tokens of its own.".into(),
            Barred::NotInPool => "It is not in this game's pool.".into(),
        }
    }

    fn aliens(&mut self, prompt: &Prompt) {
        let by_nova = matches!(prompt.source, Some(Source::Nova(_)));
        let own = self.session.game().view(prompt.seat);
        let exhibit = |alien| {
            let offered = self.unplaced.contains(&Action::Alien(alien));
            let barred = if offered {
                None
            } else {
                Some(self.why_barred(own.barred(alien).filter(|_| by_nova)?))
            };
            // What is useful may depend on the hand.
            let useful = offered
                && by_nova
                && self.view.seat() == Some(prompt.seat)
                && warpfall_ai::suits_now(own, alien);
            Some(Exhibit { alien, barred, useful })
        };
        let mut exhibits: Vec<_> = Alien::ALL.into_iter().filter_map(exhibit).collect();
        exhibits.sort_by_key(|exhibit| {
            (!exhibit.useful, exhibit.barred.is_some(), exhibit.alien.name())
        });
        self.unplaced.retain(|action| !matches!(action, Action::Alien(_)));
        let title = if prompt.question == Question::KeepAlien {
            "Choose your alien"
        } else {
            "Pick a power"
        };
        let size = if exhibits.len() <= 3 {
            vec2(40.0 + 300.0 * exhibits.len() as f32, 520.0)
        } else {
            vec2(980.0, 540.0)
        };
        let room = self.cover(title, size);
        let selected =
            if let Some(Action::Alien(alien)) = self.stage.selected { Some(alien) } else { None };
        let flares = self.view.setup().flares;
        if let Some((alien, touch)) =
            self.gui.gallery(room, &exhibits, selected, &mut self.stage.search, flares)
        {
            self.select(touch, Action::Alien(alien));
        }
    }

    fn named_cards(&mut self) {
        let cards: Vec<_> =
            self.unplaced.extract_if(.., |action| matches!(action, Action::Card(_))).collect();
        let rows = cards.len().div_ceil(13);
        let mut room = self.cover("Choose a card", vec2(980.0, 84.0 + 100.0 * rows as f32));
        for (cell, action) in grid(room.cut_top(100.0 * rows as f32 - 6.0), 13, rows).zip(cards) {
            let Action::Card(card) = action else { continue };
            let touch = self.gui.spot(Spot::new(action.to_string(), cell).answering(Some(action)));
            self.gui.card(cell, card, false);
            if touch.hot || self.stage.selected == Some(action) {
                self.gui.outline(
                    cell,
                    2.5,
                    if touch.hot { crate::theme::TEXT } else { crate::theme::GOLD },
                );
            }
            self.select(touch, action);
        }
    }
}
