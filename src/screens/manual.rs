//! The manual: the rules from `docs/manual.md`, and every alien, Edict and moon in the words of its
//! card.

use std::sync::LazyLock;

use bevy::prelude::{App, Local, ResMut};
use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_rules::{Alien, Card, Edict, MoonKind, Source};

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, grid};
use crate::settings::{Ask, Settings};
use crate::theme::{BODY, EDGE, HEADING, INK, MUTED, TEXT};
use crate::words;

const ROWS: usize = 12;
const SHELVES: [(Shelf, &str); 4] = [
    (Shelf::Rules, "Rules"),
    (Shelf::Aliens, "Aliens"),
    (Shelf::Edicts, "Edicts"),
    (Shelf::Moons, "Moons"),
];

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Manual, draw);
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Shelf {
    #[default]
    Rules,
    Aliens,
    Edicts,
    Moons,
}

struct Page {
    shelf: Shelf,
    title: String,
    body: String,
    /// What the page describes that can be used.
    sources: Vec<Source>,
}

/// Markdown's paragraphs and lists as plain text.
fn unwrapped(markdown: &str) -> String {
    markdown
        .trim()
        .replace("**", "")
        .replace("\n\n", "\r\r")
        .replace("\n- ", "\r• ")
        .replace("\r- ", "\r• ")
        .replace("\n  ", " ")
        .replace('\n', " ")
        .replace('\r', "\n")
}

static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let page = |shelf, title, body, sources| Page { shelf, title, body, sources };
    let markdown = include_str!("../../docs/manual.md").replace('\r', "");
    let chapters = markdown.split("\n## ").skip(1).filter_map(|chapter| chapter.split_once('\n'));
    let mut pages: Vec<_> = chapters
        .map(|(title, body)| {
            page(
                Shelf::Rules,
                title.into(),
                unwrapped(&format!("\n{body}")).replacen(
                    "- ",
                    "• ",
                    usize::from(body.trim().starts_with("- ")),
                ),
                Vec::new(),
            )
        })
        .collect();
    let rules = pages.len();
    for alien in Alien::ALL {
        let text = &words::TEXT.aliens[&alien];
        let mut body = format!(
            "{}.\n\n{}\n\nWild Flare: {}\n\nSuper Flare: {}",
            text.motto, text.power, text.wild, text.super_
        );
        body.extend(alien.needs_setup().then_some("\n\nIt can't be borrowed or copied."));
        let conflicts =
            words::list(alien.conflicts().iter().map(|other| words::title(other.name())));
        body.extend(
            alien
                .conflicts()
                .any()
                .then(|| format!("\n\nNobody can have it together with: {conflicts}.")),
        );
        pages.push(page(
            Shelf::Aliens,
            words::title(alien.name()),
            body,
            vec![Source::Power(alien), Source::Wild(alien), Source::Super(alien)],
        ));
    }
    for edict in Edict::ALL {
        let body = format!(
            "{}\n\nCopies in the deck: {}.",
            words::effect(Source::Edict(edict)),
            edict.copies()
        );
        pages.push(page(
            Shelf::Edicts,
            words::title(edict.name()),
            body,
            vec![Source::Edict(edict)],
        ));
    }
    pages.extend(MoonKind::ALL.map(|kind| {
        page(
            Shelf::Moons,
            words::title(kind.name()),
            words::about_moon(kind).body,
            vec![Source::Moon(kind)],
        )
    }));
    pages[rules..].sort_by(|a, b| a.title.cmp(&b.title));
    pages
});

#[derive(Default)]
struct Reader {
    shelf: Shelf,
    search: String,
    page: usize,
}

fn draw(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    mut settings: ResMut<Settings>,
    mut reader: Local<Reader>,
) {
    let mut room = gui.dialog("Manual", 1180.0, 680.0);
    let mut left = room.cut_left(330.0);
    let mut foot = left.cut_bottom(42.0);
    let mut turned = gui.field(left.cut_top(36.0), "Search", &mut reader.search, 30);
    if let Some(shelf) = gui.choice(left.cut_top(34.0), "Shelf", reader.shelf, &SHELVES) {
        (reader.shelf, reader.search, turned) = (shelf, String::new(), true);
    }
    let wanted = reader.search.trim().to_lowercase();
    let has = |text: &str| text.to_lowercase().contains(&wanted);
    let fits = |page: &Page| {
        if wanted.is_empty() {
            page.shelf == reader.shelf
        } else {
            has(&page.title) || has(&page.body)
        }
    };
    let mut found: Vec<_> = PAGES.iter().enumerate().filter(|entry| fits(entry.1)).collect();
    found.sort_by_key(|entry| !has(&entry.1.title));
    let before = reader.page;
    if turned {
        gui.rewind("Index");
        reader.page = found.first().map_or(before, |entry| entry.0);
    }
    let back = foot.cut_left(120.0);
    let shown = gui.pages("Index", foot, found.len(), ROWS);
    for (cell, &(index, page)) in grid(left, 1, ROWS).zip(&found[shown]) {
        if gui.button(
            cell,
            Button::from(&page.title).named(format!("Page {index}")).on(index == reader.page),
        ) {
            reader.page = index;
        }
    }
    if found.is_empty() {
        gui.text(left, "Nothing has those words.", BODY.color(MUTED).center());
    }
    if reader.page != before {
        gui.rewind("Page");
    }
    gui.plate(room, INK, EDGE);
    PAGES
        .get(reader.page)
        .into_iter()
        .for_each(|page| read(&mut gui, room.shrink(18.0), page, &mut settings));
    if gui.back(back) {
        nav.pop();
    }
}

fn read(gui: &mut Gui, mut room: Rect, page: &Page, settings: &mut ResMut<Settings>) {
    gui.text(room.cut_top(34.0), &page.title, HEADING);
    let optional: Vec<_> =
        page.sources.iter().copied().filter(|source| !source.is_mandatory()).collect();
    let mut asks = room.cut_bottom(50.0 * optional.len() as f32);
    for source in optional {
        let mut ask = settings.ask(source);
        gui.setting(
            &mut asks,
            &words::source(source),
            &mut ask,
            &[
                (Ask::Always, "Always ask"),
                (Ask::WhenUseful, "Ask when useful"),
                (Ask::Never, "Never ask"),
            ],
        );
        if ask != settings.ask(source) {
            settings.asks.insert(source, ask);
        }
    }
    if let Some(alien) = page.sources.first().and_then(|&source| words::alien_of(source)) {
        gui.portrait(
            Rect::from_min_size(room.cut_left(204.0).min, vec2(192.0, 192.0)),
            alien,
            Color32::WHITE,
        );
    }
    if let [Source::Edict(edict)] = page.sources[..] {
        gui.card(
            Rect::from_min_size(room.cut_left(162.0).min, vec2(150.0, 196.0)),
            Card::Edict(edict),
            false,
        );
    }
    let galley = gui.wrap(&page.body, BODY.size(17.0), room.width() - 32.0);
    let offset = gui.scroll("Page", &mut room, galley.size().y, false);
    gui.painter.with_clip_rect(room).galley(room.min - vec2(0.0, offset), galley, TEXT);
}
