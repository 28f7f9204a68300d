//! The bargaining sheet: what each side gives in the offer on the table, or in one that is being
//! put together. It leaves the planets in view, and a base is offered by picking its planet.

use bevy::prelude::{App, Local, MessageWriter, Res};
use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use warpfall_host::Draft;
use warpfall_rules::{Action, Card, Expansion, Prompt, Question, Seat, Term, Terms, Zone};

use super::answering::Answering;
use super::drawers::{Drawer, Drawers, Toggle};
use super::places::{KeptRow, Place};
use super::{Part, add_part};
use crate::base::theme::{color, size, style};
use crate::play::{Intent, Sight};
use crate::table::Layout;
use crate::text::{self, Note, hud};
use crate::ui::draw::{
    Pose, aliens_of, card, card_back, card_frame, coin, label_rest, outline, plate, ship, write,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::{Button, Scroll, sheet, spot};

const SHEET: Vec2 = vec2(456.0, 528.0);
/// A tray without its buttons, and one of those.
const TRAY_HEIGHT: f32 = 158.0;
const ADDITION: Vec2 = vec2(92.0, 32.0);
/// The part of a tile that its picture takes.
const PICTURE_SHARE: f32 = 0.74;

pub fn plugin(app: &mut App) {
    add_part(app, Part::Sheets, draw_deal);
}

/// Something that can change hands.
#[derive(Clone, Copy, PartialEq)]
enum Good {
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
    fn all(terms: &Terms, unnamed_cards: usize) -> Vec<Good> {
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
    fn is_like(&self, other: &Good) -> bool {
        use Good::*;
        matches!((self, other), (Random(_), Random(_)) | (Lucre(_), Lucre(_))) || self == other
    }

    /// The answer that adds one of it, on the speaker's own side or on the other.
    fn term(self, is_own: bool) -> Option<Action> {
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
}

fn draw_deal(
    mut surface: Surface,
    sight: Sight,
    (layout, drawers): (Res<Layout>, Res<Drawers>),
    mut answering: Answering,
    mut toggles: MessageWriter<Toggle>,
    mut rows: Local<[KeptRow<Good>; 2]>,
) {
    let scene = sight.scene();
    // A phone that only watches has the log, and no room for more.
    let overheard = sight.overheard().filter(|_| !layout.form.is_cramped());
    let asked = sight.questioning().or(overheard);
    let Some(asked) = asked.filter(|asked| asked.prompt.question == Question::Deal) else { return };
    let (prompt, draft) = (asked.prompt.clone(), asked.draft.clone());
    let Some((side, other)) = scene.side_of(prompt.seat).zip(scene.opponent(prompt.seat)) else {
        return;
    };
    let standing = scene.offer().cloned().filter(|_| draft == Draft::default());
    let title = format!(
        "{}'s offer",
        sight.names().of(if standing.is_some() { other } else { prompt.seat })
    );
    let is_draft = standing.is_none();

    let offer = standing.unwrap_or(draft.offer);
    let trays = [(prompt.seat, side), (other, side.other())].map(|(giver, side)| Tray {
        giver,
        goods: rows[side].arrange(
            &sight,
            &Good::all(&offer[side], draft.unnamed_cards[side]),
            Good::is_like,
        ),
        terms: &offer[side],

        unnamed_cards: draft.unnamed_cards[side],
        is_draft,
        prompt: &prompt,
        sight: &sight,
    });
    let (board, is_in_drawer) = (layout.panes.board.shrink(size::TIGHT), layout.form.is_cramped());
    let is_open = !is_in_drawer || drawers.is_open(Drawer::Offer);
    let center = if is_in_drawer { board.center() } else { layout.middle().center() };
    // A tablet's sheet must leave the planets beside it in reach.
    let widest = if is_in_drawer { board.width() } else { layout.middle().width() };
    let rect = Rect::from_center_size(center, SHEET.min(vec2(widest, board.height())));
    let offers_left = hud::offers_left(scene.offers_left());
    surface.show("deal", |gui| {
        if is_open {
            gui.focus.cover("Deal", rect);
            sheet(gui, rect, &title, |gui| {
                gui.fill(UPWARD(), |gui| {
                    let foot = gui.take(if is_in_drawer { size::FINGER } else { size::TAG });
                    let foot = if is_in_drawer {
                        foot.with_max_x(foot.right() - size::BUTTON)
                    } else {
                        foot
                    };
                    write(gui, foot, &offers_left, style::SMALL.center());
                    show_trays(gui, &trays, &mut answering);
                });
            });
        }
        if is_in_drawer {
            let handle = Align2::RIGHT_BOTTOM
                .align_size_within_rect(vec2(size::BUTTON, size::FINGER), rect.shrink(size::GAP));
            let button = Button::new(if is_open { "Pick a base" } else { "The offer" })
                .named("Offer drawer");
            toggles.write_batch(button.put(gui, handle).is_chosen.then_some(Toggle(Drawer::Offer)));
        }
    });
}

fn show_trays(gui: &mut Gui, trays: &[Tray], answering: &mut Answering) {
    Scroll::new("Trays").show(gui, |gui| {
        for tray in trays {
            let columns = gui.columns_in(gui.rest().width() - 2.0 * size::GAP, ADDITION.x);
            let rows = tray.wanted().len().div_ceil(columns) as f32;
            let rect = gui.take(
                TRAY_HEIGHT + rows * (gui.target(ADDITION.y) + gui.ui.spacing().item_spacing.y),
            );
            tray.show(gui, rect, answering);
        }
    });
}

/// What one side gives, and what can be added to it.
struct Tray<'a> {
    giver: Seat,
    goods: Vec<Place<Good>>,
    terms: &'a Terms,

    unnamed_cards: usize,
    is_draft: bool,
    prompt: &'a Prompt,
    sight: &'a Sight<'a>,
}

impl Tray<'_> {
    fn is_own(&self) -> bool {
        self.giver == self.prompt.seat
    }

    fn show(&self, gui: &mut Gui, rect: Rect, answering: &mut Answering) {
        let (tint, names) = (color::of_seat(self.giver), self.sight.names());
        plate(gui, rect, color::INK, tint);
        gui.within(rect.shrink(size::GAP), DOWNWARD(), |gui| {
            gui.strip(size::CONTROL, RIGHTWARD(), |gui| {
                let picture = gui.take(size::CONTROL);
                aliens_of(gui, picture, self.giver, self.sight.scene(), Pose::default());
                label_rest(
                    gui,
                    &hud::gives(&names.of(self.giver), self.terms, self.unnamed_cards, names),
                    style::BOLD.color(tint),
                );
            });
            gui.strip(size::CARD.y, RIGHTWARD(), |gui| self.goods(gui, answering));
            self.additions(gui, answering);
        });
    }

    fn goods(&self, gui: &mut Gui, answering: &mut Answering) {
        let width = (gui.rest().width() / self.goods.len() as f32
            - gui.ui.spacing().item_spacing.x)
            .min(size::CARD.x);
        for (index, &Place { thing: good, is_taken }) in self.goods.iter().enumerate() {
            let rect = gui.take(width);
            if !is_taken {
                continue;
            }
            self.tile(gui, rect, good);
            let added_by = good
                .term(self.is_own())
                .filter(|&action| self.is_draft && self.sight.can_retract(action));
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
        let cells = gui.tiles(wanted.len().max(2), vec2(ADDITION.x, gui.target(ADDITION.y)));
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

    fn tile(&self, gui: &mut Gui, rect: Rect, good: Good) {
        let (sign, caption) = rect.shrink(size::TIGHT).split_top_bottom_at_fraction(PICTURE_SHARE);
        let radius = sign.size().min_elem() / 2.0 - size::TIGHT;
        let words = match good {
            Good::Card(given) => return card(gui, rect, given, false),
            Good::Unnamed => return card_back(gui, rect, color::of_seat(self.giver)),
            Good::Base(zone) => {
                let system = zone.system().unwrap_or(self.giver);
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
                "A base".into()
            }
            Good::Random(count) => {
                card_back(gui, rect, color::of_seat(self.giver));
                gui.painter().rect_filled(caption, size::PICTURE_ROUNDING, color::INK);
                format!("{count} random")
            }
            Good::BestAttack | Good::ACompromise => {
                let is_attack = matches!(good, Good::BestAttack);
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
                format!("{count} Lucre")
            }
        };
        write(gui, caption, &words, style::SMALL_BOLD.center());
    }
}
