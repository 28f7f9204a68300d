//! The bargaining sheet: what each side gives in the offer on the table, or in a counter-offer
//! drafted term by term.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use warpfall_rules::{Action, Card, Question, Seat, Term, Terms, Zone};

use super::Hud;
use crate::gui::{Cut, Spot, Tip, grid};
use crate::theme::{self, BODY, BOLD, EDGE, GOLD, HEADING, INK, SMALL, TEXT};
use crate::words;

const TILE: Vec2 = vec2(76.0, 92.0);
const COLUMNS: usize = 5;

/// Something that can change hands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Good {
    Base(Zone),
    Random(u8),
    Lucre(u8),
    Card(Card),
}

impl Good {
    /// What a term adds, and whether it is its speaker who gives it.
    fn of(term: Term) -> (Good, bool) {
        match term {
            Term::GiveBase(zone) | Term::AskBase(zone) => {
                (Good::Base(zone), term == Term::GiveBase(zone))
            }
            Term::GiveRandom | Term::AskRandom => (Good::Random(1), term == Term::GiveRandom),
            Term::GiveLucre | Term::AskLucre => (Good::Lucre(1), term == Term::GiveLucre),
            Term::GiveCard(card) | Term::AskCard(card) => {
                (Good::Card(card), term == Term::GiveCard(card))
            }
        }
    }

    fn all(terms: &Terms) -> Vec<Good> {
        let counted = [Good::Random(terms.random_cards), Good::Lucre(terms.lucre)];
        let counted =
            counted.into_iter().filter(|good| !matches!(good, Good::Random(0) | Good::Lucre(0)));
        terms
            .base
            .map(Good::Base)
            .into_iter()
            .chain(counted)
            .chain(terms.cards.iter().copied().map(Good::Card))
            .collect()
    }
}

impl Hud<'_> {
    pub(super) fn deal(&mut self) {
        let Some(seat) = self
            .prompt
            .filter(|prompt| prompt.question == Question::Deal)
            .map(|prompt| prompt.seat)
        else {
            return;
        };
        let (Some(side), Some(other)) = (self.view.side_of(seat), self.view.opponent(seat)) else {
            return;
        };
        let mut draft = self.session.game().view(seat).draft();
        let standing = self.view.offer().filter(|_| draft == <[Terms; 2]>::default());
        if self.view.seat() != Some(seat) {
            // A card is named aloud only when the offer is made.
            draft[side].cards.clear();
        }
        let title =
            format!("{}'s offer", self.names.of(if standing.is_some() { other } else { seat }));
        let mut room = self.cover(&title, vec2(950.0, 540.0));
        let left = words::count(self.view.offers_left(), "offer");
        self.gui.text(
            room.cut_bottom(18.0),
            &format!("You have {left} left. With no deal you each lose three tokens."),
            SMALL,
        );
        let terms: Vec<_> =
            self.unplaced.extract_if(.., |action| matches!(action, Action::Term(_))).collect();
        let heading = if standing.is_some() {
            "Or start an offer of your own with"
        } else {
            "Add to the offer"
        };
        let offer = standing.unwrap_or(draft);
        for (mut column, (giver, side)) in
            grid(room, 2, 1).zip([(seat, side), (other, side.other())])
        {
            self.tray(column.cut_top(164.0), giver, &offer[side]);
            self.market(column, heading, giver, &terms, giver == seat);
        }
    }

    fn tray(&mut self, rect: Rect, giver: Seat, terms: &Terms) {
        self.gui.plate(rect, INK, theme::seat(giver));
        let mut room = rect.shrink(10.0);
        let mut head = room.cut_top(44.0);
        if let Some(alien) = self.view.alien(giver) {
            self.gui.portrait(head.cut_left(44.0), alien, Color32::WHITE);
        }
        let bases = words::count(self.view.foreign_bases(giver), "foreign base");
        self.gui.text(head.cut_right(76.0), &format!("has {bases}"), SMALL.right());
        let gives = format!("{} gives {}.", self.names.of(giver), words::terms(terms, self.names));
        self.gui.text(head, &gives, BOLD.color(theme::seat(giver)));
        for (index, good) in Good::all(terms).into_iter().take(COLUMNS).enumerate() {
            self.good(
                Rect::from_min_size(room.min + vec2((TILE.x + 6.0) * index as f32, 0.0), TILE),
                good,
                giver,
            );
        }
    }

    /// What can still be added from one side.
    fn market(&mut self, rect: Rect, heading: &str, giver: Seat, terms: &[Action], own: bool) {
        self.gui.plate(rect, theme::mix(INK, theme::seat(giver), 0.1), EDGE);
        let mut room = rect.shrink2(vec2(12.0, 8.0));
        let offered = |&action: &Action| match action {
            Action::Term(term) if Good::of(term).1 == own => Some((Good::of(term).0, action)),
            _ => None,
        };
        let mut goods: Vec<_> = terms.iter().filter_map(offered).collect();
        goods.sort_by_key(|good| good.0);
        let mut bar = room.cut_top(26.0);
        let page = self.gui.pages(
            if own { "Give" } else { "Ask" },
            bar.cut_right(160.0),
            goods.len(),
            2 * COLUMNS,
        );
        self.gui.text(bar, if goods.is_empty() { "" } else { heading }, SMALL);
        for (cell, (good, action)) in grid(room, COLUMNS, 2).zip(goods.drain(page)) {
            let tile = Rect::from_center_size(cell.center(), TILE);
            let touch = self.gui.spot(Spot::new(action.to_string(), tile).answering(Some(action)));
            self.good(tile, good, giver);
            self.gui.outline(tile, 1.0 + f32::from(touch.hot), self.gui.glow(touch.hot));
            if touch.hot {
                let tip = match good {
                    Good::Base(zone) => self.about_zone(zone),
                    Good::Card(card) => words::about_card(card),
                    Good::Random(_) => {
                        Tip::new("A random card", "It is drawn blindly from the giver's hand.")
                    }
                    Good::Lucre(_) => Tip::new("One Lucre", "Pick it again for more."),
                };
                self.gui.tip(tile, tip);
            }
            self.respond(touch, action);
        }
    }

    fn good(&mut self, tile: Rect, good: Good, giver: Seat) {
        let (sign, caption) = tile.shrink(4.0).split_top_bottom_at_fraction(0.74);
        let label = match good {
            Good::Card(card) => return self.gui.card(tile, card, false),
            Good::Base(zone) => {
                let (system, radius) = (zone.system().unwrap_or(giver), sign.height() * 0.42);
                self.gui.frame(tile, EDGE);
                let color = theme::seat(system);
                self.gui.painter.circle(
                    sign.center(),
                    radius,
                    theme::mix(color, INK, 0.65),
                    (2.0, color),
                );
                self.gui.ship(system, sign.left_top() + vec2(9.0, 9.0), 5.0);
                let letter =
                    if let Zone::Planet(planet) = zone { words::letter(planet) } else { "" };
                self.gui.text(sign, letter, HEADING.color(TEXT).center());
                "A base".into()
            }
            Good::Random(count) => {
                self.gui.card_back(tile, theme::seat(giver));
                self.gui.painter.rect_filled(caption, 4.0, INK);
                format!("{count} random")
            }
            Good::Lucre(count) => {
                self.gui.frame(tile, GOLD);
                (0..count.min(5)).for_each(|coin| {
                    self.gui.coin(sign.center() + vec2(0.0, 8.0 - 6.0 * f32::from(coin)), 20.0)
                });
                format!("{count} Lucre")
            }
        };
        self.gui.text(caption, &label, BODY.size(13.0).center());
    }
}
