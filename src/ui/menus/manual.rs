//! The manual's reader.

use bevy::prelude::{App, DetectChanges, Local, MessageWriter, Res, State};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Rect, TextFormat, Vec2, vec2};
use warpfall_host::Ask;
use warpfall_rules::{Card, Source};

use crate::base::theme::{color, size, style};
use crate::base::{Settings, SettingsChange};
use crate::text::manual::{self, PAGES, Page, Paragraph, Span, Topic};
use crate::text::search::Query;
use crate::text::{self, menus};
use crate::ui::dialogs::{Dialog, Navigate, add_dialog};
use crate::ui::draw::{
    card, explain_names, label, label_rest, plate, portrait, square, text_format,
};
use crate::ui::gui::{DOWNWARD, Gui, RIGHTWARD, Surface, UPWARD};
use crate::ui::widgets::{Button, Scroll, TextField, back_button, choice, dialog, setting};

const INDEX_WIDTH: f32 = 330.0;
const TOPICS: [(Topic, &str); 4] = [
    (Topic::Rules, "Rules"),
    (Topic::Aliens, "Aliens"),
    (Topic::Edicts, "Edicts"),
    (Topic::Moons, "Moons"),
];
const ASKS: [(Ask, &str); 3] =
    [(Ask::Always, "Always ask"), (Ask::WhenUseful, "Ask when useful"), (Ask::Never, "Never ask")];

pub fn plugin(app: &mut App) {
    add_dialog(app, |dialog| *dialog == Dialog::Manual, draw_manual);
}

#[derive(Default)]
struct Reader {
    topic: Topic,
    search: String,
    query: Query,
    /// The pages in the index, by their places in `PAGES`.
    listed: Vec<usize>,
    open: Option<usize>,
    /// A handheld shows the page in place of the index.
    is_reading: bool,
    /// The page that was shown in the last frame, and the search for which it was.
    shown: Option<(usize, Query)>,
}

/// A page as it is shown.
struct Reading<'a> {
    number: usize,
    page: &'static Page,
    query: &'a Query,
    /// It has just come up, and goes to its top or to its first hit.
    is_fresh: bool,
}

impl Reader {
    fn list_pages(&mut self) {
        let of_topic = (0..PAGES.len()).filter(|&page| PAGES[page].topic == self.topic);
        self.query = manual::query(&self.search);
        self.listed = if self.search.trim().is_empty() {
            of_topic.collect()
        } else {
            manual::search(&self.query)
        };
        self.open = self.listed.first().copied();
    }

    fn reading(&mut self) -> Option<Reading<'_>> {
        let now = self.open.map(|number| (number, self.query.clone()));
        let is_fresh = std::mem::replace(&mut self.shown, now) != self.shown;
        self.open.map(|number| Reading {
            number,
            page: &PAGES[number],
            query: &self.query,
            is_fresh,
        })
    }

    /// Returns whether the manual is to be closed.
    fn index(&mut self, gui: &mut Gui, has_just_opened: bool) -> bool {
        let typed = TextField::search(&mut self.search)
            .focused_if(has_just_opened && !gui.focus.pointer.is_finger)
            .show(gui, size::SMALL_CONTROL);
        let topic = gui.strip(gui.target(size::SMALL_CONTROL), RIGHTWARD(), |gui| {
            choice(gui, "Topic", self.topic, &TOPICS)
        });
        if let Some(topic) = topic {
            (self.topic, self.search) = (topic, String::new());
        }
        let is_new_list =
            typed.has_changed || topic.is_some() || (has_just_opened && self.open.is_none());
        if is_new_list {
            self.list_pages();
        }
        let footer = gui.fill(UPWARD(), |gui| {
            let footer = gui.take(gui.target(size::CONTROL));
            Scroll::new("Index").rewound_if(is_new_list).show(gui, |gui| {
                for &page in &self.listed {
                    if Button::new(&PAGES[page].title)
                        .named(format!("Page {page}"))
                        .on(self.open == Some(page))
                        .show(gui, size::SMALL_CONTROL)
                    {
                        (self.open, self.is_reading) = (Some(page), true);
                    }
                }
            });
            footer
        });
        back_button(gui, footer) || (typed.is_escaped && self.search.is_empty())
    }
}

fn draw_manual(
    mut surface: Surface,
    (settings, state): (Res<Settings>, Res<State<Dialog>>),
    (mut changes, mut navigate): (MessageWriter<SettingsChange>, MessageWriter<Navigate>),
    mut reader: Local<Reader>,
) {
    surface.show("manual", |gui| {
        dialog(gui, "Manual", size::LARGE_DIALOG, |gui| {
            if gui.is_handheld() {
                reader.is_reading &= !state.is_changed();
                if !reader.is_reading {
                    let is_closed = reader.index(gui, state.is_changed());
                    navigate.write_batch(is_closed.then_some(Navigate::Close));
                } else {
                    let read = |reading| read_alone(gui, &reading, &settings, &mut changes);
                    reader.is_reading = reader.reading().is_some_and(read);
                }
                return;
            }
            gui.fill(RIGHTWARD(), |gui| {
                if gui.strip(INDEX_WIDTH, DOWNWARD(), |gui| reader.index(gui, state.is_changed())) {
                    navigate.write(Navigate::Close);
                }
                plate(gui, gui.rest(), color::INK, color::EDGE);
                gui.within(gui.rest().shrink(size::MARGIN), DOWNWARD(), |gui| {
                    match reader.reading() {
                        Some(reading) => read(gui, &reading, &settings, &mut changes),
                        None => {
                            _ = label_rest(
                                gui,
                                menus::NOTHING_FOUND,
                                style::BODY.color(color::MUTED).center(),
                            )
                        }
                    }
                });
            });
        });
    });
}

/// A page without the index beside it. Returns whether it stays open.
fn read_alone(
    gui: &mut Gui,
    reading: &Reading,
    settings: &Settings,
    changes: &mut MessageWriter<SettingsChange>,
) -> bool {
    let Reading { number, page, .. } = reading;
    gui.fill(UPWARD(), |gui| {
        let footer = gui.take(size::FINGER);
        Scroll::new(&format!("Text {number}")).of_text().show(gui, |gui| {
            label(gui, size::SMALL_CONTROL, &page.title, style::SUBHEADING);
            if let Some(&Source::Power(alien)) = page.sources.first() {
                let picture =
                    square(gui.take(size::LARGE_PORTRAIT).center(), size::LARGE_PORTRAIT / 2.0);
                portrait(gui, picture, alien, color::UNTINTED);
            }
            paragraphs(gui, reading);
            page.sources.iter().for_each(|&source| when_to_ask(gui, source, settings, changes));
        });
        !back_button(gui, footer)
    })
}

fn when_to_ask(
    gui: &mut Gui,
    source: Source,
    settings: &Settings,
    changes: &mut MessageWriter<SettingsChange>,
) {
    if !source.is_mandatory() {
        let chosen = setting(gui, &text::source(source), settings.ask(source), &ASKS);
        changes.write_batch(chosen.map(|ask| SettingsChange::Ask(source, ask)));
    }
}

fn read(
    gui: &mut Gui,
    reading: &Reading,
    settings: &Settings,
    changes: &mut MessageWriter<SettingsChange>,
) {
    let page = reading.page;
    label(gui, size::SMALL_CONTROL, &page.title, style::HEADING);
    gui.fill(UPWARD(), |gui| {
        page.sources.iter().rev().for_each(|&source| when_to_ask(gui, source, settings, changes));
        gui.fill(RIGHTWARD(), |gui| {
            match page.sources.first() {
                Some(&Source::Power(alien)) => {
                    let corner = gui.take(size::LARGE_PORTRAIT + size::GAP).min;
                    portrait(
                        gui,
                        Rect::from_min_size(corner, Vec2::splat(size::LARGE_PORTRAIT)),
                        alien,
                        color::UNTINTED,
                    );
                }
                Some(&Source::Edict(edict)) => {
                    let corner = gui.take(size::LARGE_CARD.x + size::GAP).min;
                    card(
                        gui,
                        Rect::from_min_size(corner, size::LARGE_CARD),
                        Card::Edict(edict),
                        false,
                    );
                }
                _ => {}
            }
            Scroll::new("Page")
                .of_text()
                .rewound_if(reading.is_fresh)
                .show(gui, |gui| paragraphs(gui, reading));
        });
    });
}

fn paragraphs(gui: &mut Gui, reading: &Reading) {
    let mut is_seeking = reading.is_fresh;
    for one in &reading.page.paragraphs {
        let (job, has_hit) = marked(gui, one, reading.query);
        let rect = paragraph(gui, one, job);
        if has_hit && std::mem::take(&mut is_seeking) {
            gui.ui.scroll_to_rect(rect, None);
        }
    }
}

/// A paragraph's text with the searched words marked, and whether there are any.
fn marked(gui: &Gui, paragraph: &Paragraph, query: &Query) -> (LayoutJob, bool) {
    let (mut job, mut has_hit) = (LayoutJob::default(), false);
    for Span { text, is_bold } in &paragraph.spans {
        let plain =
            text_format(gui, if *is_bold { style::BOLD.color(color::GOLD) } else { style::BODY });
        let mark = TextFormat { color: color::INK, background: color::GOLD, ..plain.clone() };
        let mut written = 0;
        for hit in query.hits(text) {
            job.append(&text[written..hit.start], 0.0, plain.clone());
            job.append(&text[hit.clone()], 0.0, mark.clone());
            (written, has_hit) = (hit.end, true);
        }
        job.append(&text[written..], 0.0, plain);
    }
    (job, has_hit)
}

/// Returns the room that it takes.
fn paragraph(gui: &mut Gui, paragraph: &Paragraph, mut job: LayoutJob) -> Rect {
    let indent = if paragraph.is_list_item { size::MARGIN } else { 0.0 };
    job.wrap.max_width = gui.rest().width() - indent - size::GAP;
    let galley = gui.painter().layout_job(job);
    let rect = gui.take(galley.size().y + size::TIGHT);
    let corner = rect.min;
    if paragraph.is_list_item {
        gui.painter().circle_filled(
            corner + vec2(size::GAP, size::PADDING),
            size::HEAVY_LINE,
            color::MUTED,
        );
    }
    explain_names(gui, corner + vec2(indent, 0.0), &galley);
    gui.painter().galley(corner + vec2(indent, 0.0), galley, color::TEXT);
    rect
}
