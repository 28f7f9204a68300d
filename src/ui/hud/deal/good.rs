//! The things in an offer, and their pictures.

use bevy_egui::egui::{Rect, Vec2};
use warpfall_rules::{Action, Card, Seat, Term, Terms, Zone};

use crate::base::theme::{color, size, style};
use crate::text;
use crate::ui::draw::{can_fit, card, card_back, card_frame, coin, ship, write};
use crate::ui::gui::Gui;

/// The part of a tile that its picture takes.
const PICTURE_SHARE: f32 = 0.72;

/// Something that can change hands.
#[derive(Clone, Copy, PartialEq)]
pub enum Good {
    Base(Zone),
    Random(u8),
    BestAttack,
    ACompromise,
    Lucre(u8),
    Card(Card),
    /// A card that is not named until the offer is made.
    Unnamed,
}

impl Good {
    pub fn all(terms: &Terms, unnamed_cards: usize) -> Vec<Good> {
        let unseen = [
            (terms.best_attack, Good::BestAttack),
            (terms.compromise, Good::ACompromise),
            (terms.random_cards > 0, Good::Random(terms.random_cards)),
        ];
        let unseen = unseen.into_iter().filter_map(|(is_in, good)| is_in.then_some(good));
        let lucre = (terms.lucre > 0).then_some(Good::Lucre(terms.lucre));
        let cards = terms
            .cards
            .iter()
            .copied()
            .map(Good::Card)
            .chain(std::iter::repeat_n(Good::Unnamed, unnamed_cards));
        terms.base.map(Good::Base).into_iter().chain(unseen).chain(lucre).chain(cards).collect()
    }

    /// Whether it is the same thing, in whatever number.
    pub fn is_like(&self, other: &Good) -> bool {
        use Good::*;
        matches!((self, other), (Random(_), Random(_)) | (Lucre(_), Lucre(_))) || self == other
    }

    /// The answer that adds one of it, on the speaker's own side or on the other.
    pub fn term(self, is_own: bool) -> Option<Action> {
        let (give, ask) = match self {
            Good::Base(zone) => (Term::GiveBase(zone), Term::AskBase(zone)),
            Good::Random(_) => (Term::GiveRandom, Term::AskRandom),
            Good::Lucre(_) => (Term::GiveLucre, Term::AskLucre),
            Good::Card(card) => (Term::GiveCard(card), Term::AskCard(card)),
            Good::Unnamed => return None,
            Good::BestAttack => return (!is_own).then_some(Action::Term(Term::AskBestAttack)),
            Good::ACompromise => return (!is_own).then_some(Action::Term(Term::AskCompromise)),
        };
        Some(Action::Term(if is_own { give } else { ask }))
    }

    pub fn show(self, gui: &mut Gui, rect: Rect, giver: Seat) {
        let (sign, caption) = rect.shrink(size::TIGHT).split_top_bottom_at_fraction(PICTURE_SHARE);
        let radius = sign.size().min_elem() / 2.0 - size::TIGHT;
        let words = match self {
            Good::Card(given) => return card(gui, rect, given, false),
            Good::Unnamed => return card_back(gui, rect, color::of_seat(giver)),
            Good::Base(zone) => {
                let system = zone.system().unwrap_or(giver);
                let tint = color::of_seat(system);
                card_frame(gui, rect, color::EDGE);
                gui.painter().circle(
                    sign.center(),
                    radius,
                    color::mix(tint, color::INK, color::STRONG),
                    (size::LINE, tint),
                );
                ship(gui, system, sign.left_top() + Vec2::splat(size::ICON), size::BAND);
                write(
                    gui,
                    sign,
                    if let Zone::Planet(planet) = zone { text::letter(planet) } else { "" },
                    style::HEADING.color(color::TEXT).center(),
                );
                "Base".into()
            }
            Good::Random(count) => {
                card_back(gui, rect, color::of_seat(giver));
                gui.painter().rect_filled(caption, size::PICTURE_ROUNDING, color::INK);
                format!("×{count}")
            }
            Good::BestAttack | Good::ACompromise => {
                let is_attack = matches!(self, Good::BestAttack);
                let inner = card_frame(
                    gui,
                    rect,
                    if is_attack { color::ATTACK } else { color::COMPROMISE },
                );
                write(
                    gui,
                    inner.with_max_y(caption.top()),
                    if is_attack { "A" } else { "C" },
                    style::HEADING.color(color::TEXT).center(),
                );
                if is_attack { "Best" } else { "Any" }.into()
            }
            Good::Lucre(count) => {
                card_frame(gui, rect, color::GOLD);
                coin(gui, sign.center(), radius);
                format!("×{count}")
            }
        };
        let caption = caption.expand2(size::ONLY_ACROSS * size::TIGHT);
        let fits = can_fit(gui, &words, style::SMALL_BOLD, caption.width());
        write(gui, caption, if fits { &words } else { "" }, style::SMALL_BOLD.center());
    }
}
