//! What one side gives in an offer, and what can be added to it.

use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::{Expansion, Prompt, Seat, Terms};

use super::good::Good;
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight};
use crate::text::{self, Note, hud};
use crate::ui::draw::{Pose, aliens_of, label_rest, outline, paragraph, plate};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD};
use crate::ui::hud::answering::Answering;
use crate::ui::hud::places::Place;
use crate::ui::widgets::{Button, spot};

const GOOD: Vec2 = vec2(58.0, 66.0);
const ADDITION: Vec2 = vec2(108.0, 32.0);
/// Its heading and its goods.
pub const HEIGHT: f32 = size::TOKEN + GOOD.y + 2.0 * size::BAND + size::TIGHT;

pub struct Tray<'a> {
    pub giver: Seat,
    pub goods: Vec<Place<Good>>,
    pub terms: &'a Terms,
    pub unnamed_cards: usize,
    pub prompt: &'a Prompt,
    pub sight: &'a Sight<'a>,
}

impl Tray<'_> {
    fn is_own(&self) -> bool {
        self.giver == self.prompt.seat
    }

    pub fn show(&self, gui: &mut Gui, rect: Rect, answering: &mut Answering) {
        let tint = color::of_seat(self.giver);
        plate(gui, rect, color::INK, tint);
        gui.within(rect.shrink(size::BAND), DOWNWARD(), |gui| {
            gui.ui.spacing_mut().item_spacing = Vec2::splat(size::TIGHT);
            gui.strip(size::TOKEN, RIGHTWARD(), |gui| {
                let picture = gui.take(size::TOKEN);
                aliens_of(gui, picture, self.giver, self.sight.scene(), Pose::default());
                label_rest(
                    gui,
                    &format!("From {}", self.sight.names().of(self.giver)),
                    style::BOLD.color(tint),
                );
            });
            gui.strip(GOOD.y, RIGHTWARD(), |gui| self.goods(gui, answering));
        });
    }

    /// Under the tray. The sentence comes last, so that it moves no button as it grows.
    pub fn show_choices(&self, gui: &mut Gui, answering: &mut Answering) {
        self.additions(gui, answering);
        let names = self.sight.names();
        let words = hud::gives(&names.of(self.giver), self.terms, self.unnamed_cards, names);
        paragraph(gui, &words, style::SMALL.color(color::of_seat(self.giver)));
    }

    fn goods(&self, gui: &mut Gui, answering: &mut Answering) {
        let width = (gui.rest().width() / self.goods.len() as f32
            - gui.ui.spacing().item_spacing.x)
            .min(GOOD.x);
        for (index, &Place { thing: good, is_taken }) in self.goods.iter().enumerate() {
            let rect = gui.take(width);
            if !is_taken {
                continue;
            }
            good.show(gui, rect, self.giver);
            let added_by =
                good.term(self.is_own()).filter(|&action| self.sight.can_retract(action));
            let touch = spot(
                gui,
                Spot::new(
                    format!("Tray {} {index}", self.giver),
                    rect,
                    if added_by.is_some() { Role::Plain } else { Role::Label },
                ),
            );
            if touch.is_hot {
                let mut note = match good {
                    Good::Base(zone) => {
                        text::about_zone(zone, self.sight.scene(), self.sight.names())
                    }
                    Good::Card(card) => text::about_card(card),
                    Good::BestAttack | Good::ACompromise => {
                        Note::new("A kind of card", hud::OR_A_RANDOM_CARD)
                    }
                    Good::Random(_) => Note::new("A random card", hud::RANDOM_CARD),
                    Good::Lucre(_) | Good::Unnamed => Note::new(
                        if matches!(good, Good::Unnamed) { "A card" } else { "Lucre" },
                        "",
                    ),
                };
                note.body = format!("{}\n{}", note.body, added_by.map_or("", |_| hud::TAKE_OUT))
                    .trim()
                    .into();
                gui.tooltip.show(rect, note);
                outline(
                    gui,
                    rect,
                    size::LINE,
                    if added_by.is_some() { color::DANGER } else { color::TEXT },
                );
            }
            answering
                .intents
                .write_batch(added_by.filter(|_| touch.is_chosen).map(Intent::Retract));
        }
    }

    /// Bases are picked on the table, and one's own cards in the hand.
    fn wanted(&self) -> Vec<(Good, String)> {
        if self.sight.is_watching() {
            return Vec::new();
        }
        let has_lucre = self.sight.scene().has(Expansion::Lucre);
        let mut wanted = vec![(Good::Random(1), "+ Random".to_string())];
        wanted.extend(has_lucre.then(|| (Good::Lucre(1), "+ Lucre".into())));
        if !self.is_own() {
            wanted.extend([
                (Good::BestAttack, "+ Best Attack".into()),
                (Good::ACompromise, "+ Compromise".into()),
            ]);
            // Those that are in the offer keep their places.
            let mut known: Vec<_> = self.sight.scene().known_cards(self.giver).collect();
            known.dedup();
            wanted.extend(
                known
                    .into_iter()
                    .map(|card| (Good::Card(card), format!("+ Its {}", text::card(card)))),
            );
        }
        wanted
    }

    fn additions(&self, gui: &mut Gui, answering: &mut Answering) {
        let wanted = self.wanted();
        let cells = gui.tiles(wanted.len(), vec2(ADDITION.x, gui.target(ADDITION.y)));
        for (cell, (good, label)) in cells.into_iter().zip(wanted) {
            let Some(action) =
                good.term(self.is_own()).filter(|action| self.prompt.actions.contains(action))
            else {
                continue;
            };
            let touch =
                Button::new(label).named(action.to_string()).answering(action).put(gui, cell);
            match good {
                Good::Card(_) => answering.give_unless_private(touch, action, self.sight),
                _ => answering.give(touch, action),
            }
        }
    }
}
