//! All that a player who counts would know of the cards.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_host::Scene;
use warpfall_rules::Card;

use crate::base::theme::style::Style;
use crate::base::theme::{color, size, style};
use crate::play::{Screen, Sight};
use crate::text::{self, Names, counting};
use crate::ui::dialogs::{CardPage, Dialog, Navigate, add_dialog};
use crate::ui::draw::{
    Icon, card, icon, label, label_rest, outline, paragraph, token, write, write_elided,
};
use crate::ui::focus::{Role, Spot};
use crate::ui::gui::{Gui, RIGHTWARD, Surface};
use crate::ui::widgets::{Scroll, back_button, choice, dialog_with_footer, spot};

const PAGES: [(CardPage, &str); 5] = [
    (CardPage::Discards, "Discards"),
    (CardPage::Unseen, "Unseen"),
    (CardPage::Hands, "Hands"),
    (CardPage::Flares, "Flares"),
    (CardPage::Destiny, "Destiny"),
];
/// A card with its figure under it.
const TILE: Vec2 = vec2(size::CARD.x, size::CARD.y + size::TEXT_ROW);

const CHANCE_WIDTH: f32 = 48.0;
/// For a viewer who holds no Attack, or has no hand.
const TYPICAL_ATTACKS: [u8; 4] = [8, 12, 15, 20];

pub fn plugin(app: &mut App) {
    add_dialog(
        app,
        |dialog| matches!(dialog, Dialog::Cards(_)),
        draw_cards.run_if(in_state(Screen::Table)),
    );
}

fn draw_cards(
    mut surface: Surface,
    (sight, dialog): (Sight, Res<State<Dialog>>),
    mut navigate: MessageWriter<Navigate>,
    mut page: Local<CardPage>,
) {
    if let (&Dialog::Cards(first), true) = (dialog.get(), dialog.is_changed()) {
        *page = first;
    }
    let (scene, names) = (sight.scene(), sight.names());
    surface.show("cards", |gui| {
        let (footer, ()) = dialog_with_footer(gui, "The cards", size::LARGE_DIALOG, |gui| {
            let turned =
                gui.strip(size::FINGER, RIGHTWARD(), |gui| choice(gui, "Cards", *page, &PAGES));
            *page = turned.unwrap_or(*page);
            Scroll::new("Cards").rewound_if(turned.is_some()).show(gui, |gui| match *page {
                CardPage::Discards => discards(gui, scene),
                CardPage::Unseen => unseen(gui, scene, names),
                CardPage::Hands => hands(gui, scene, names),
                CardPage::Flares => flares(gui, scene),
                CardPage::Destiny => destiny(gui, scene, names),
            });
        });
        if back_button(gui, footer) {
            navigate.write(Navigate::Close);
        }
    });
}

/// Each kind among `sorted` cards, with its number of copies.
fn kinds(sorted: impl Iterator<Item = Card>) -> Vec<(Card, usize)> {
    let cards: Vec<_> = sorted.collect();
    cards.chunk_by(Card::eq).map(|same| (same[0], same.len())).collect()
}

/// Shows one card of each kind. `describe` gives the figure under it, and whether it is dim.
fn spread(
    gui: &mut Gui,
    name: &str,
    sorted: impl Iterator<Item = Card>,
    describe: impl Fn(Card, usize) -> (String, bool),
) {
    let columns = gui.columns_in(gui.rest().width(), TILE.x);
    for row in kinds(sorted).chunks(columns) {
        let cells = gui.strip(TILE.y, RIGHTWARD(), |gui| gui.share_out(columns));
        for (cell, &(kind, copies)) in cells.into_iter().zip(row) {
            let face = Rect::from_center_size(
                cell.center_top() + size::ONLY_DOWN * size::CARD.y / 2.0,
                size::CARD,
            );
            let (figure, is_dim) = describe(kind, copies);
            card(gui, face, kind, is_dim);
            write(gui, cell.with_min_y(face.bottom()), &figure, style::SMALL_BOLD.center());
            let caption = Some(format!("{} {figure}", text::card(kind)));
            if spot(gui, Spot { caption, ..Spot::new(format!("{name} {kind}"), face, Role::Label) })
                .is_hot
            {
                outline(gui, face, size::LINE, color::TEXT);
                gui.tooltip.show(face, text::about_card(kind));
            }
        }
    }
}

fn by_number(_: Card, copies: usize) -> (String, bool) {
    (if copies > 1 { format!("×{copies}") } else { String::new() }, false)
}

fn discards(gui: &mut Gui, scene: &Scene) {
    let is_empty = scene.discards().next().is_none();
    paragraph(
        gui,
        &if is_empty { counting::NO_DISCARDS.into() } else { counting::piles(scene) },
        style::BODY,
    );
    spread(gui, "Discarded", scene.discards(), by_number);
}

fn unseen(gui: &mut Gui, scene: &Scene, names: Names) {
    let uncounted = scene.uncounted();
    paragraph(gui, &counting::totals(&uncounted), style::BODY);
    higher_attacks(gui, scene, names);
    paragraph(gui, counting::UNSEEN, style::BODY);
    spread(gui, "Unseen", scene.all_cards(), |kind, copies| {
        let unseen = uncounted.iter().filter(|&&card| card == kind).count();
        (format!("{unseen} of {copies}"), unseen == 0)
    });
}

/// A row for each rival, and a column for each Attack that the viewer could play.
fn higher_attacks(gui: &mut Gui, scene: &Scene, names: Names) {
    let mut attacks: Vec<_> = scene.hand().filter_map(Card::attack).collect();
    attacks.dedup();
    let attacks = if attacks.is_empty() { TYPICAL_ATTACKS.into() } else { attacks };
    paragraph(gui, counting::HIGHER_ATTACKS, style::BODY);
    let columns = gui.columns_in(gui.rest().width() - size::NARROW_BUTTON, CHANCE_WIDTH);
    for attacks in attacks.chunks(columns) {
        row(gui, "Attack", style::BOLD.color(color::MUTED), attacks.iter().map(u8::to_string));
        for rival in scene.seats().filter(|seat| scene.seat() != Some(seat)) {
            let chance = |&attack: &u8| scene.chance_of_a_higher_attack(rival, attack);
            let style = style::BODY.color(color::of_seat(rival));
            row(gui, &names.of(rival), style, attacks.iter().map(chance).map(text::percent));
        }
    }
}

fn row(gui: &mut Gui, heading: &str, style: Style, cells: impl Iterator<Item = String>) {
    let cells: Vec<_> = cells.collect();
    gui.announce(
        &format!("{heading} {}", cells.join(" ")),
        &format!("{heading}: {}", cells.join(", ")),
    );
    gui.strip(size::TEXT_ROW, RIGHTWARD(), |gui| {
        let name = gui.take(size::NARROW_BUTTON);
        write_elided(gui, name, heading, style);
        cells.iter().for_each(|cell| _ = label(gui, CHANCE_WIDTH, cell, style.right()));
    });
}

fn hands(gui: &mut Gui, scene: &Scene, names: Names) {
    for seat in scene.seats().filter(|seat| scene.seat() != Some(seat)) {
        label(
            gui,
            size::SMALL_CONTROL,
            &names.of(seat),
            style::SUBHEADING.color(color::of_seat(seat)),
        );
        paragraph(gui, &counting::hand(seat, scene), style::BODY);
        spread(gui, seat.name(), scene.known_cards(seat), by_number);
    }
}

fn flares(gui: &mut Gui, scene: &Scene) {
    paragraph(
        gui,
        if scene.flares().any() { counting::FLARES } else { counting::NO_FLARES },
        style::BODY,
    );
    spread(gui, "Flare", scene.flares().iter().map(Card::Flare), |flare, _| {
        let is_discarded = scene.discards().any(|card| card == flare);
        (if is_discarded { "discarded" } else { "" }.into(), is_discarded)
    });
}

fn destiny(gui: &mut Gui, scene: &Scene, names: Names) {
    paragraph(gui, counting::DESTINY, style::BODY);
    for color in scene.seats().iter().map(Some).chain([None]) {
        gui.strip(size::SMALL_CONTROL, RIGHTWARD(), |gui| {
            let sign = gui.take(size::SMALL_CONTROL).center();
            match color {
                Some(seat) => token(gui, seat, sign, size::LARGE_ICON),
                None => icon(gui, Icon::Star, sign, size::PADDING, color::TEXT),
            }
            let name = color.map_or("Wild".into(), |seat| names.of(seat));
            label_rest(gui, &format!("{name}: {}", scene.destiny_left(color)), style::LARGE_BOLD);
        });
    }
    for &omen in scene.omens_left() {
        let note = text::about_omen(omen);
        paragraph(gui, &format!("{}: {}", note.title, note.body), style::BODY);
    }
}
